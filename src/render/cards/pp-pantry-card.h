/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/kitchen/pp-recipe.h"
#include "render/cards/pp-card-frame.h"

G_BEGIN_DECLS

/* One pixel to a unit, in Neta's frame. A card that is not owned is a nameless silhouette. */
void pp_pantry_card_draw (cairo_t *cr, PpIngredient ingredient, gboolean is_owned);

G_END_DECLS
