/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Chooses the book's set and tiers, and shows their figures. It emits `changed` when the player
 * chooses. */
#define PP_TYPE_BOOK_INDEX (pp_book_index_get_type ())
G_DECLARE_FINAL_TYPE (PpBookIndex, pp_book_index, PP, BOOK_INDEX, AdwBin)

/* Returns: (nullable): %NULL for all sets */
const char *pp_book_index_get_set_id (PpBookIndex *self);

/* Also lets go of any tiers. An unknown set counts as %NULL. */
void pp_book_index_set_set_id (PpBookIndex *self, const char *set_id);

/* Returns: a bit for each chosen tier */
guint pp_book_index_get_tiers (PpBookIndex *self);

/* Reads the party again, and drops any choice that it no longer offers. */
void pp_book_index_refresh (PpBookIndex *self);

/* Lays it out as a strip above the cards, with @button beside the set, or as a column. */
void pp_book_index_set_compact (PpBookIndex *self, gboolean compact);
void pp_book_index_add_button (PpBookIndex *self, GtkWidget *button);

void pp_book_index_clear_tiers (PpBookIndex *self);

/* Whether the player's islands are chosen in place of a set. */
gboolean pp_book_index_shows_islands (PpBookIndex *self);

G_END_DECLS
