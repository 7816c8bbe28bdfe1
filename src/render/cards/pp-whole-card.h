/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/cards/pp-card-art.h"
#include "render/cards/pp-photo.h"

G_BEGIN_DECLS

/* A card whose picture is all of it, with no frame of ours. These draw in card units. */

/* Adds its outline to the path, @inset units in. */
void pp_whole_card_trace (cairo_t *cr, double inset);

/* Draws the photo of @stage in its style, with square corners. Unless that is plain, @cr must be on
 * an image of the card's size. */
void pp_whole_card_draw (cairo_t *cr, const PpCardStage *stage);

G_END_DECLS
