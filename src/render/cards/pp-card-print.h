/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/*
 * A card's front for print: drawn straight onto any surface, where PpCardFace composes pixels. Its
 * words are text, and it has no light that a printer cannot make. @photo is as for a face.
 */

/* Returns: (transfer full) (nullable): an opaque image of what can only be made of pixels, which is
 * pixel art and the artwork of most finishes, with @zoom of them to a unit */
cairo_surface_t *pp_card_print_make_pixels (const PpCard *card, cairo_surface_t *photo, int zoom);

/* Draws in card units, and @bleed of them past each edge. @pixels are those, if there are any. */
void pp_card_print_draw (
    cairo_t *cr, const PpCard *card, cairo_surface_t *photo, cairo_surface_t *pixels, double bleed);

G_END_DECLS
