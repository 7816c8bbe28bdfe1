/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A card in the book, with what the active player has of it. The caption is drawn, which costs
 * less than labels. */
#define PP_TYPE_CARD_TILE (pp_card_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpCardTile, pp_card_tile, PP, CARD_TILE, GtkWidget)

/* Shows the PpCardItem of @item, and describes it there for screen readers; or nothing, if @item
 * is %NULL. */
void pp_card_tile_bind (PpCardTile *self, GtkListItem *item);

G_END_DECLS
