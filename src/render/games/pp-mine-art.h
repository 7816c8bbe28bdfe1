/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/games/pp-sprite.h"

G_BEGIN_DECLS

/* Where a bomb's fuse burns, in sprite units. */
#define PP_FUSE_X 32
#define PP_FUSE_Y (-38)

#define PP_CART_HEAPS 8

/* The variant is a #PpLootKind. */
void pp_mine_art_loot (cairo_t *cr, guint kind);

/* A cart with its rim at the origin, filled from 0 to %PP_CART_HEAPS. */
void pp_mine_art_cart (cairo_t *cr, guint heap);

void pp_mine_art_scene (cairo_t *cr, double width, double height, guint variant);
void pp_mine_art_banner (cairo_t *cr, double width, double height, guint variant);

G_END_DECLS
