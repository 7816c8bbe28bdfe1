/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A card in the book, with what the active player has of it. The caption is drawn, which costs
 * less than labels. */
#define PP_TYPE_CARD_TILE (pp_card_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpCardTile, pp_card_tile, PP, CARD_TILE, GtkWidget)

typedef enum
{
  PP_CARD_TILES_FINEST, /* a plain card stands for all its finishes, and shows the finest owned */
  PP_CARD_TILES_EXACT,
} PpCardTilesKind;

/* Makes @grid, whose model holds a PpCardList, show tiles, which a single click activates. */
void pp_card_tiles_attach (GtkGridView *grid, PpCardTilesKind kind);

G_END_DECLS
