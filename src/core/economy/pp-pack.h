/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-card-set.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

/* A row of the table of packs. */
typedef struct
{
  const char *id;
  const char *name; /* untranslated */
  gint64 price;
  double weights[PP_N_RARITIES];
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

/* Returns: (transfer full): its translated name */
char *pp_pack_dup_title (PpPack pack);

/* The true odds in @set, which are also what pp_pack_roll() is given. */
PpOdds pp_pack_get_odds (PpPack pack, PpCardSet *set);

const PpCard *pp_pack_roll (const PpOdds *odds, PpCardSet *set, PpRandom *random);

G_END_DECLS
