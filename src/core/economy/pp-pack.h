/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-booster.h"
#include "core/economy/pp-price.h"

G_BEGIN_DECLS

/* A row of the table of packs. */
typedef struct
{
  const char *id;
  const char *name;              /* untranslated */
  gint64 price;                  /* in coins */
  double weights[PP_N_RARITIES]; /* of a one-card pack */
  gboolean is_booster;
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
} PpOdds;

#define PP_N_STANDARD_PACKS 5

PpPack pp_pack_standard (guint index);
PpPack pp_pack_booster (void);

/* It holds one island, and is bought with pp_purchase_island(). */
PpPack pp_pack_island (void);
gboolean pp_pack_is_island (PpPack pack);

/* Whether @set is sold in @pack. */
gboolean pp_pack_check_set (PpPack pack, PpCardSet *set, GError **error);

/* What the next @count cost a player with @album, which may be %NULL. */
PpPrice pp_pack_get_price (PpPack pack, PpCardSet *set, const PpAlbum *album, gint64 count);

/* Returns: (transfer full): its translated name */
char *pp_pack_dup_title (PpPack pack);

/* The true long-run odds in @set. A one-card pack is rolled from these very numbers. */
PpOdds pp_pack_get_odds (PpPack pack, PpCardSet *set);

const PpCard *pp_pack_roll (const PpOdds *odds, PpCardSet *set, PpRandom *random);

G_END_DECLS
