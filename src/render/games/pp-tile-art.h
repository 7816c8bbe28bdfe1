/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/games/pp-sprite.h"

G_BEGIN_DECLS

/* The variant is a symbol, below %PP_N_PAIRS. */
void pp_tile_art_symbol (cairo_t *cr, guint symbol);
guint32 pp_tile_art_get_color (guint symbol);

/* The variant is a #PpTileState. The symbol is not part of it. */
void pp_tile_art_tile (cairo_t *cr, double width, double height, guint state);
void pp_tile_art_cursor (cairo_t *cr, double width, double height, guint color);

void pp_tile_art_scene (cairo_t *cr, double width, double height, guint variant);
void pp_tile_art_banner (cairo_t *cr, double width, double height, guint variant);

G_END_DECLS
