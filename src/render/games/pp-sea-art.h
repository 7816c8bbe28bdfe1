/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/games/pp-sprite.h"

G_BEGIN_DECLS

/* Where a tail joins its fish, and where the boat's rod ends, in sprite units. */
#define PP_FISH_TAIL_X (-22)
#define PP_ROD_TIP_X 44
#define PP_ROD_TIP_Y (-28)

/* The variant of these is a #PpSpecies. A tail turns about the origin. */
void pp_sea_art_fish (cairo_t *cr, guint species);
void pp_sea_art_tail (cairo_t *cr, guint species);

/* A weed of the given colour, rooted at the origin. */
void pp_sea_art_weed (cairo_t *cr, guint color);
void pp_sea_art_boat (cairo_t *cr, guint variant);
void pp_sea_art_hook (cairo_t *cr, guint variant);
void pp_sea_art_far_shoal (cairo_t *cr, guint variant);

void pp_sea_art_scene (cairo_t *cr, double width, double height, guint variant);
void pp_sea_art_waves (cairo_t *cr, double width, double height, guint n_crests);
void pp_sea_art_banner (cairo_t *cr, double width, double height, guint variant);

G_END_DECLS
