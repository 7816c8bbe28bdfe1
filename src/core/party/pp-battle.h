/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-pack.h"
#include "core/party/pp-party.h"

G_BEGIN_DECLS

#define PP_BATTLE_PRIZE 50 /* coins */
#define PP_BATTLE_MAX_SIDES 12

/* Stands for the house where a player's id would. */
#define PP_BATTLE_HOUSE ((PpPlayerId) 0)

typedef struct
{
  PpPlayerId player;
  char *name;
  PpPull pulls[PP_MAX_PULLS]; /* the best last */
  int points;
  gboolean won_tie_break; /* which is one of those points */
  int prize;              /* the coins that were paid to them */
} PpBattleSide;

/* What parted those who had the most points, in the order in which they are tried. */
typedef enum
{
  PP_TIE_UNBROKEN,
  PP_TIE_BY_RARITY,
  PP_TIE_BY_STAT,
  PP_TIE_BY_ORDER, /* in the set */
} PpTieRule;

typedef struct
{
  PpTieRule rule;
  const PpCard *card; /* the winner's, that decided it */
  guint field;
} PpTieBreak;

/**
 * PpBattle:
 *
 * What happened in one Pack Battle. It is counted by references, and outlives its players.
 */
typedef struct
{
  PpCardSet *set;
  guint n_slots;
  guint n_sides;
  PpBattleSide sides[PP_BATTLE_MAX_SIDES]; /* in the order given, and the house last */
  PpTieBreak tie_break;
} PpBattle;

/* What a card of @tier scores. */
int pp_battle_tier_points (PpRarity tier);

/* What each player pays, in coins. */
gint64 pp_battle_get_price (PpCardSet *set);

/* Returns: (transfer container) (element-type PpPlayer): who may be picked: those in the active
 * player's room or, in no room, everyone */
GPtrArray *pp_battle_list_candidates (PpParty *party);

/* Whether the battle would go ahead. The message names everyone who cannot pay. */
gboolean pp_battle_check (
    PpParty *party, const PpPlayerId *players, guint n_players, PpCardSet *set, GError **error);

PpBattle *pp_battle_ref (PpBattle *self);
void pp_battle_unref (PpBattle *self);

/* The points of @side's first @n_slots cards. */
int pp_battle_get_total (const PpBattle *self, guint side, guint n_slots);

/* Once all sides are dealt, gives one more point to the best cards of those who tie for first. */
void pp_battle_break_tie (PpBattle *self);

/* From 1, after @n_slots cards each. Those who tie share a place. */
guint pp_battle_get_place (const PpBattle *self, guint side, guint n_slots);

/* How many are in first place after @n_slots cards each. */
guint pp_battle_count_leaders (const PpBattle *self, guint n_slots);

/* What @side's duplicates paid. */
int pp_battle_side_count_pearls (const PpBattleSide *side);

/* Returns: (nullable) */
const PpBattleSide *pp_battle_find_side (const PpBattle *self, PpPlayerId player);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpBattle, pp_battle_unref)

G_END_DECLS
