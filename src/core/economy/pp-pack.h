/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-booster.h"
#include "core/economy/pp-price.h"

G_BEGIN_DECLS

typedef enum
{
  PP_PACK_SINGLE, /* one card, by its weights */
  PP_PACK_BOOSTER,
  PP_PACK_COLLECTOR, /* cards by its weights, each in a finish */
  PP_PACK_ISLAND,
  PP_PACK_OUTRIGHT, /* no chance in it: the card that was asked for */
} PpPackKind;

/* A row of the table of packs. */
typedef struct
{
  const char *id;
  const char *name;              /* untranslated */
  gint64 price;                  /* in coins, for each card */
  double weights[PP_N_RARITIES]; /* of a one-card pack */
  PpPackKind kind;
} PpPackType;

/* A pack as the shop sells it. */
typedef struct
{
  const PpPackType *type;
  gboolean boosted;
} PpPack;

/* Chances from 0 to 1. */
typedef struct
{
  double per_card[PP_N_RARITIES];
  double per_pack[PP_N_RARITIES]; /* of at least one */
  double finishes[PP_N_FINISHES]; /* per card */
} PpOdds;

#define PP_N_STANDARD_PACKS 5
#define PP_COLLECTOR_SIZE 3

PpPack pp_pack_standard (guint index);
PpPack pp_pack_booster (void);

PpPack pp_pack_collector (void);
PpPack pp_pack_island (void);
PpPack pp_pack_outright (void);

guint pp_pack_count_cards (PpPack pack, PpCardSet *set);

/* Whether @set is sold in @pack. */
gboolean pp_pack_check_set (PpPack pack, PpCardSet *set, GError **error);

/* What the next @count cost after @n_bought. Only prices in tickets rise. */
PpPrice pp_pack_get_price (PpPack pack, PpCardSet *set, gint64 n_bought, gint64 count);

/* Returns: (transfer full): its translated name */
char *pp_pack_dup_title (PpPack pack);

/* The true long-run odds in @set, for a player who is missing no finish. A one-card pack is rolled
 * from these very numbers. */
PpOdds pp_pack_get_odds (PpPack pack, PpCardSet *set);

const PpCard *pp_pack_roll (const PpOdds *odds, PpCardSet *set, PpRandom *random);

G_END_DECLS
