/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-album.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

/* The booster of this number in a row is sure to have that tier or better. */
#define PP_EPIC_PITY 10
#define PP_LEGENDARY_PITY 40

typedef struct
{
  const PpCard *card;
  gboolean is_new;        /* they had none, in any finish */
  int pearls;             /* paid for a duplicate */
  gboolean is_new_finish; /* it has a special one, in which they had none */
  int tickets;            /* returned for a duplicate from a collector booster */
  gboolean was_wished;
  gboolean is_level_up; /* for its topping at the bar */
} PpPull;

/* Adds @card to @album, which a duplicate pays pearls if @pays_pearls. */
PpPull pp_pull_into (PpAlbum *album, const PpCard *card, gboolean pays_pearls);

/* Puts @pull among the @n_pulls before it, so that the best is last. */
void pp_pull_insert (PpPull *pulls, guint n_pulls, PpPull pull);

/* One of the special ones. */
PpFinish pp_finish_roll (PpRandom *random);

/* What a set's boosters can promise, given its layout and the tiers that it has. */
typedef struct
{
  gboolean rare; /* one rare or better in each */
  gboolean epic_pity;
  gboolean legendary_pity;
} PpPromises;

typedef enum
{
  PP_LIFT_NONE,
  PP_LIFT_EPIC,
  PP_LIFT_LEGENDARY,
  PP_N_LIFTS,
} PpLift;

/* A set's chances for each slot, from 0 to 1, after missing tiers have fallen back. The slot
 * that pity lifts is rolled last, wherever the layout has it. */
typedef struct
{
  PpPromises promises;
  guint n_slots;
  PpSlotGroup early[PP_MAX_SLOT_GROUPS + 1]; /* all but the last, up to an empty group */
  double last[PP_N_LIFTS][PP_N_RARITIES];    /* by the pity that is due */
} PpBoosterTable;

PpBoosterTable pp_booster_table (PpCardSet *set);

/* The long-run chances, with pity counted: of a card being of each tier, and of a booster having
 * one. */
void pp_booster_get_odds (const PpBoosterTable *table,
                          double per_card[PP_N_RARITIES],
                          double per_pack[PP_N_RARITIES]);

/* Opens one into @album, moving its pearls and pity too. @pulls come with the best last. */
void pp_booster_open (const PpBoosterTable *table, PpAlbum *album, PpRandom *random, PpPull *pulls);

/* Within how many boosters each pity is sure to pay, or 0 if the set does not promise it. */
typedef struct
{
  guint epic;
  guint legendary;
} PpPity;

/* @album is %NULL if the player has none of @set yet. */
PpPity pp_booster_get_pity (PpCardSet *set, const PpAlbum *album);

/* What a card of @tier costs in pearls. A duplicate pays a quarter of it. */
int pp_pearl_price (PpRarity tier);
int pp_pearl_refund (PpRarity tier);

G_END_DECLS
