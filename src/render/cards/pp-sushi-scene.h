/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>

#include "core/cards/pp-rarity.h"

G_BEGIN_DECLS

/* What is behind a dish of @tier, one pixel to a unit: a counter, bamboo, waves, night, sunrise.
 * @headroom is how many more rows it has above the dish than in a plain card's window. */
void pp_sushi_scene_draw (cairo_t *cr, PpRarity tier, int width, int height, int headroom);

/* Overlapping fans of waves, in rings of @colors from the rim inward, with crests from y = 0 down.
 */
void pp_sushi_scene_draw_waves (cairo_t *cr, const guint32 colors[4], int width, int height);

G_END_DECLS
