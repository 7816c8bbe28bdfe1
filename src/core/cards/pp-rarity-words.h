/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-rarity.h"

G_BEGIN_DECLS

/* Each reads one spelling of a rarity by itself, and says whether it is of that kind. */

/* “Rare Holo”, “peu commune”. It @is_plain if it holds no word besides those of rarity. */
gboolean pp_rarity_read_words (const char *text, PpRarity *tier, gboolean *is_plain);

/* “Shiny” or “Foil” alone, which only hints at a tier. */
gboolean pp_rarity_is_finish (const char *text);

/* “SR”, “C, C”. Returns: (transfer full) (nullable): the highest code, in lower case */
char *pp_rarity_read_code (const char *text, PpRarity *tier);

/* From the lowest to the highest, where a list has several. */
typedef enum
{
  PP_MARK_NUMBER,
  PP_MARK_CHANCE, /* “5%”, “0.05”: the less, the rarer */
  PP_MARK_GRADE,  /* F to A, then S */
  PP_MARK_CIRCLE,
  PP_MARK_DIAMOND,
  PP_MARK_STAR,
  PP_MARK_SPARKLE,
  PP_MARK_CROWN,
} PpMark;

typedef struct
{
  PpMark mark;
  double amount;
} PpRank;

/* “♢♢”, “★★☆☆☆”, “3 stars”, “Tier 2”, “5%”. */
gboolean pp_rarity_read_rank (const char *text, PpRank *rank);

/* “B”, “A+”, “S tier”. */
gboolean pp_rarity_read_grade (const char *text, PpRank *rank);

G_END_DECLS
