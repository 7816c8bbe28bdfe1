/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bar/pp-menu.h"
#include "core/economy/pp-pack.h"
#include "core/kitchen/pp-recipe.h"
#include "core/party/pp-contestant.h"
#include "core/party/pp-tournament.h"
#include "core/party/pp-trade.h"

G_BEGIN_DECLS

typedef struct PpStepKind PpStepKind;

/**
 * PpStep:
 *
 * A change to a party that someone asks for. It is a plain value that only borrows, and the store
 * runs it. pp-steps.h lists the kinds, and which members each reads.
 */
typedef struct
{
  const PpStepKind *kind;
  PpPlayerId player; /* 0 stands for whoever is active when it runs */
  const char *room;  /* a code; %NULL stands for that player's */
  const char *id;
  const char *text;
  gint64 number;
  gint64 until;
  gint64 day; /* as pp_day_of() numbers it */
  PpMenu dishes;
  PpRecipe recipe;
  gboolean is_on;
  PpPack pack;
  PpCardSet *set;
  const PpCard *card;
  guint pocket; /* of a binder, counted through its pages from 0 */
  guint other_pocket;
  PpSetDraft *draft;
  GHashTable *erased; /* a set of the ids of rows */
  GHashTable *lost;   /* a set of PpContent */
  GHashTable *worlds; /* GBytes by id */
  GArray *players;    /* of PpPlayerId */
  PpTrade *trade;
  PpTournamentPlan plan;
  PpTurn turn;
  PpNightMove move;
  PpSeatScores scores;
  PpParty *game;
  PpParty *later_game;
} PpStep;

/* As in PP_STEP (rename_player, .player = id, .text = name). */
#define PP_STEP(name, ...) (&(PpStep){ &pp_step_##name, __VA_ARGS__ })

/* Returns: (transfer full): one that holds all that it names */
PpStep *pp_step_copy (const PpStep *self);
void pp_step_free (PpStep *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpStep, pp_step_free)

G_END_DECLS
