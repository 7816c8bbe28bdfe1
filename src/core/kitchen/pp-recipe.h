/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bar/pp-menu.h"

G_BEGIN_DECLS

typedef enum
{
  PP_LAYER_RICE,
  PP_LAYER_PREP,
  PP_LAYER_SAUCE,
  PP_LAYER_GARNISH,
} PpDishLayer;

#define PP_N_LAYERS (PP_LAYER_GARNISH + 1)

/* Layer by layer, each beginning with what a plain dish has. */
typedef enum
{
  PP_WHITE_RICE,
  PP_RED_RICE,
  PP_SWEET_RICE,
  PP_RAW,
  PP_SEAR,
  PP_ZUKE,
  PP_KELP,
  PP_CURE,
  PP_SCALD,
  PP_SIMMER,
  PP_SCORE,
  PP_NO_SAUCE,
  PP_NIKIRI,
  PP_NITSUME,
  PP_SALT,
  PP_PONZU,
  PP_MAYO,
  PP_NO_GARNISH,
  PP_WASABI,
  PP_GINGER,
  PP_SUDACHI,
  PP_MOMIJI,
  PP_SCALLION,
  PP_SANSHO,
} PpIngredient;

#define PP_N_INGREDIENTS (PP_SANSHO + 1)

/* A set of ingredients, a bit for each. */
typedef guint32 PpIngredients;
#define PP_WITH(ingredient) ((PpIngredients) 1 << PP_##ingredient)
#define PP_INGREDIENT_BIT(ingredient) ((PpIngredients) 1 << (ingredient))

typedef struct
{
  guint topping; /* the number of a dish at the bar */
  PpIngredient layers[PP_N_LAYERS];
} PpRecipe;

/* An id is unique only within its layer. */
const char *pp_ingredient_get_id (PpIngredient ingredient);
PpDishLayer pp_ingredient_get_layer (PpIngredient ingredient);

/* Returns: whether @layer has an ingredient with @id */
gboolean pp_ingredient_parse (PpDishLayer layer, const char *id, PpIngredient *ingredient);

/* On white rice, raw, with nothing on it. */
PpRecipe pp_recipe_plain (guint topping);

/* Puts @ingredient in place of what its layer held. */
void pp_recipe_use (PpRecipe *self, PpIngredient ingredient);

PpIngredients pp_recipe_get_ingredients (const PpRecipe *self);

gboolean pp_recipe_equal (const PpRecipe *self, const PpRecipe *other);

/* Counts from the plain recipe through all that @at_hand can make of the topping.
 * Returns: whether there was another */
gboolean pp_recipe_advance (PpRecipe *self, PpIngredients at_hand);

G_END_DECLS
