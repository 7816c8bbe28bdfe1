/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/kitchen/pp-recipe.h"

static const struct
{
  const char *id;
  PpDishLayer layer;
} pantry[PP_N_INGREDIENTS] = {
  [PP_WHITE_RICE] = { "white", PP_LAYER_RICE },
  [PP_RED_RICE] = { "red", PP_LAYER_RICE },
  [PP_SWEET_RICE] = { "sweet", PP_LAYER_RICE },
  [PP_RAW] = { "raw", PP_LAYER_PREP },
  [PP_SEAR] = { "sear", PP_LAYER_PREP },
  [PP_ZUKE] = { "zuke", PP_LAYER_PREP },
  [PP_KELP] = { "kelp", PP_LAYER_PREP },
  [PP_CURE] = { "cure", PP_LAYER_PREP },
  [PP_SCALD] = { "scald", PP_LAYER_PREP },
  [PP_SIMMER] = { "simmer", PP_LAYER_PREP },
  [PP_SCORE] = { "score", PP_LAYER_PREP },
  [PP_NO_SAUCE] = { "none", PP_LAYER_SAUCE },
  [PP_NIKIRI] = { "nikiri", PP_LAYER_SAUCE },
  [PP_NITSUME] = { "nitsume", PP_LAYER_SAUCE },
  [PP_SALT] = { "salt", PP_LAYER_SAUCE },
  [PP_PONZU] = { "ponzu", PP_LAYER_SAUCE },
  [PP_MAYO] = { "mayo", PP_LAYER_SAUCE },
  [PP_NO_GARNISH] = { "none", PP_LAYER_GARNISH },
  [PP_WASABI] = { "wasabi", PP_LAYER_GARNISH },
  [PP_GINGER] = { "ginger", PP_LAYER_GARNISH },
  [PP_SUDACHI] = { "sudachi", PP_LAYER_GARNISH },
  [PP_MOMIJI] = { "momiji", PP_LAYER_GARNISH },
  [PP_SCALLION] = { "scallion", PP_LAYER_GARNISH },
  [PP_SANSHO] = { "sansho", PP_LAYER_GARNISH },
};

const char *
pp_ingredient_get_id (PpIngredient ingredient)
{
  return pantry[ingredient].id;
}

PpDishLayer
pp_ingredient_get_layer (PpIngredient ingredient)
{
  return pantry[ingredient].layer;
}

gboolean
pp_ingredient_parse (PpDishLayer layer, const char *id, PpIngredient *ingredient)
{
  for (PpIngredient i = 0; i < PP_N_INGREDIENTS; i++)
    if (pantry[i].layer == layer && g_str_equal (pantry[i].id, id))
      {
        *ingredient = i;
        return TRUE;
      }

  return FALSE;
}

PpRecipe
pp_recipe_plain (guint topping)
{
  return (PpRecipe){ topping, { PP_WHITE_RICE, PP_RAW, PP_NO_SAUCE, PP_NO_GARNISH } };
}

void
pp_recipe_use (PpRecipe *self, PpIngredient ingredient)
{
  self->layers[pantry[ingredient].layer] = ingredient;
}

PpIngredients
pp_recipe_get_ingredients (const PpRecipe *self)
{
  PpIngredients ingredients = 0;

  for (guint layer = 0; layer < PP_N_LAYERS; layer++)
    ingredients |= (PpIngredients) 1 << self->layers[layer];

  return ingredients;
}

gboolean
pp_recipe_equal (const PpRecipe *self, const PpRecipe *other)
{
  return memcmp (self, other, sizeof *self) == 0;
}

gboolean
pp_recipe_advance (PpRecipe *self, PpIngredients at_hand)
{
  for (PpDishLayer layer = 0; layer < PP_N_LAYERS; layer++)
    {
      for (PpIngredient next = self->layers[layer] + 1; next < PP_N_INGREDIENTS; next++)
        if (pantry[next].layer == layer && at_hand & PP_INGREDIENT_BIT (next))
          {
            self->layers[layer] = next;
            return TRUE;
          }
      self->layers[layer] = pp_recipe_plain (0).layers[layer];
    }

  return FALSE;
}
