/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-opening.h"
#include "core/goals/pp-news.h"
#include "core/party/pp-battle.h"
#include "core/party/pp-loss.h"
#include "core/steps/pp-step.h"

G_BEGIN_DECLS

/* What a write must see to before the save, for a step that replaces or removes something. */
typedef struct
{
  PpLoss loss; /* if it is of any kind, the game from before becomes a restore point */
  PpParty *before;
  gint64 at;          /* Unix time, in microseconds */
  PpErasure *erasure; /* nullable */
  GHashTable *drafts; /* nullable, and borrowed: worlds to add, as GBytes by id */
  guint point;        /* set to the id of that point */
} PpUpkeep;

/* What came of a step. It is counted by references. */
typedef struct
{
  PpStep *step;
  gboolean happened;
  /* Why not; or %NULL, if it had nothing to do or what it was about has gone. */
  GError *error;
  gboolean was_undone; /* because it could not be written */
  GArray *news;        /* of PpNews */
  PpUpkeep upkeep;

  /* What it made or met, for whoever shows it. Each is 0 or %NULL if there is none. */
  PpPlayerId player;
  PpOpening *opening;
  PpBattle *battle;
  PpCardSet *set;
  GArray *guests; /* of PpInvitee */
  PpTurn turn;
  PpStep *undo;
} PpOutcome;

/* Of a copy of @step, which has yet to run. */
PpOutcome *pp_outcome_new (const PpStep *step);
PpOutcome *pp_outcome_ref (PpOutcome *self);
void pp_outcome_unref (PpOutcome *self);

void pp_outcome_tell (PpOutcome *self, PpNews news);

/* Tells of @n_pulls of one set, with all the copies of a card together. */
void pp_outcome_tell_pulls (PpOutcome *self, PpPlayerId player, const PpPull *pulls, gsize n_pulls);

/* Returns: the first news of @kind, or one that is all zero */
PpNews pp_outcome_find (const PpOutcome *self, PpNewsKind kind);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpOutcome, pp_outcome_unref)

G_END_DECLS
