/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/economy/pp-pack.h"
#include "render/cards/pp-wrapper-shape.h"

G_BEGIN_DECLS

/**
 * pp_wrapper_fit_width:
 * @scale: device pixels to a unit of @max_width
 *
 * Returns: the largest width up to @max_width at which a pack of @set is crisp. Only pixel art
 *   gives up any room.
 */
double pp_wrapper_fit_width (PpCardSet *set, double max_width, double scale);

/* Returns: (nullable): the picture that the wrapper shows: its own, or a card's */
PpPicture *pp_wrapper_get_picture (PpPack pack, PpCardSet *set);

/* Draws from the origin, @width wide and %PP_WRAPPER_ASPECT times as high. @photo is that picture,
 * decoded; with %NULL its place is left empty. */
void
pp_wrapper_draw (cairo_t *cr, PpPack pack, PpCardSet *set, cairo_surface_t *photo, double width);

G_END_DECLS
