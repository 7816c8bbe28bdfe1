/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/kitchen/pp-serving.h"

#include "core/kitchen/pp-tasting.h"

PpServing
pp_serving_plain (guint topping)
{
  PpRecipe recipe = pp_recipe_plain (topping);

  if (!pp_taste (&recipe).is_served)
    pp_recipe_use (&recipe, PP_SIMMER);

  return (PpServing){ recipe, pp_taste (&recipe).stars, 1 };
}
