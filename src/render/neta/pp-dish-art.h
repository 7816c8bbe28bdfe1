/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/kitchen/pp-recipe.h"
#include "render/neta/pp-neta-art.h"

G_BEGIN_DECLS

/* The topping's sprite as @recipe makes it, within the same limits of size. Frames wrap around.
 * Returns: (transfer none): for the main thread, to be drawn at once and not kept */
const PpPixelArt *pp_dish_art_get (const PpRecipe *recipe, guint frame);

G_END_DECLS
