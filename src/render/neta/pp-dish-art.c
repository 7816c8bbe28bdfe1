/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/neta/pp-dish-art.h"

const PpPixelArt *
pp_dish_art_get (const PpRecipe *recipe, guint frame)
{
  return pp_neta_art_get (pp_dish_get (recipe->topping).id, frame);
}
