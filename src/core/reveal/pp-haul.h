/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-opening.h"

G_BEGIN_DECLS

#define PP_MAX_HIGHLIGHTS 10

/* All the copies of one card in one finish in an opening, or in a single pack one pull. */
typedef struct
{
  const PpCard *card;
  gboolean is_new;
  gint64 copies;
  gint64 pearls;
  gint64 tickets;
  gboolean is_new_finish;
  gboolean was_wished;
  gboolean is_level_up;
} PpHighlight;

/* What an opening comes to. Its cards live as long as the opening's set. */
typedef struct
{
  gint64 by_tier[PP_N_RARITIES];
  gint64 n_cards;
  gint64 n_new;
  gint64 n_new_finishes;
  gint64 n_level_ups;
  gint64 pearls;
  gint64 tickets;
  gboolean grants_wish;

  /* The best is last. Of one pack, every pull; of many, the best card, and others, new if any are.
   */
  PpHighlight highlights[PP_MAX_PULLS];
  guint n_highlights;

  /* How many of the last highlights are turned up one by one. */
  guint n_revealed;
} PpHaul;

PpHaul pp_haul_of (const PpOpening *opening);

/* The @nth card to be turned up. */
const PpHighlight *pp_haul_get_revealed (const PpHaul *self, guint nth);

/* Returns: (transfer full): a Neta booster for show, of commons and a last card of @best */
PpOpening *pp_opening_new_preview (PpRarity best, PpRandom *random);

G_END_DECLS
