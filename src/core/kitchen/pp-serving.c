/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/kitchen/pp-serving.h"

#include "core/kitchen/pp-tasting.h"

static const gint64 percent_for_stars[PP_MAX_STARS + 1] = { 0, 0, 0, 15, 30, 50 };

/* The last level of most tiers takes about 200 boosters, which is longer than the set does. */
static const struct
{
  gint64 copies[PP_MAX_TOPPING_LEVEL - 1];
  gint64 tickets; /* for each level after the first */
} levels[PP_N_RARITIES] = {
  { { 3, 12, 32, 70 }, 1 }, { { 2, 6, 13, 26 }, 1 }, { { 3, 9, 20, 42 }, 2 },
  { { 2, 4, 6, 10 }, 2 },   { { 2, 3, 5, 7 }, 3 },   { { 2, 3, 4, 5 }, 3 },
};

PpServing
pp_serving_plain (guint topping)
{
  PpRecipe recipe = pp_recipe_plain (topping);

  if (!pp_taste (&recipe).is_served)
    pp_recipe_use (&recipe, PP_SIMMER);

  return (PpServing){ recipe, pp_taste (&recipe).stars, 1 };
}

gint64
pp_serving_get_extra (const PpServing *self)
{
  PpDish dish = pp_dish_get (self->recipe.topping);

  return (dish.price * percent_for_stars[self->stars] + 50) / 100 +
         levels[dish.rarity].tickets * (self->level - 1);
}

gint64
pp_serving_get_price (const PpServing *self)
{
  return pp_dish_get (self->recipe.topping).price + pp_serving_get_extra (self);
}

gint64
pp_topping_get_copies_for_next (guint topping, guint level)
{
  PpDish dish = pp_dish_get (topping);

  return dish.is_house || level >= PP_MAX_TOPPING_LEVEL ? 0 : levels[dish.rarity].copies[level - 1];
}

guint
pp_topping_get_level (guint topping, gint64 copies)
{
  for (guint level = 1;; level++)
    {
      gint64 needed = pp_topping_get_copies_for_next (topping, level);

      if (needed == 0 || copies < needed)
        return level;
    }
}
