/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* What one cell looks like. */

/* The rarity of every row of a set that has everyone in every tier. */
#define PP_EVERY_TIER_WORD "all"

/* No heading or name is longer, and the bound keeps the patterns quick. */
#define PP_CELL_MAX_TO_MATCH 1000

/* Dates, times and telephone numbers too. */
gboolean pp_cell_is_number (const char *cell);
gboolean pp_cell_is_web_address (const char *cell);

/* A rarity in words or stars. @length may be -1. */
gboolean pp_cell_is_rarity (const char *text, gssize length);

/* Looser: a code such as R counts too. */
gboolean pp_cell_may_be_rarity (const char *cell);

/* Stricter, for where nothing else marks a heading: Green and White are names too. */
gboolean pp_cell_is_tier_heading (const char *text);

guint pp_cell_count_words (const char *cell);

/* Several words that end, or are parted, as a sentence is. */
gboolean pp_cell_is_sentence (const char *cell);

/* Returns: (transfer full) (nullable): @cell on one line, ending in … if it had to be cut */
char *pp_cell_shorten (const char *cell, guint max_length);

G_END_DECLS
