/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/kitchen/pp-recipe.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

/* A pantry is the #PpIngredients that a player has. */

#define PP_PANTRY_AT_FIRST                                                                         \
  (PP_WITH (WHITE_RICE) | PP_WITH (RAW) | PP_WITH (SEAR) | PP_WITH (SIMMER) | PP_WITH (NO_SAUCE) | \
   PP_WITH (NIKIRI) | PP_WITH (SALT) | PP_WITH (NO_GARNISH) | PP_WITH (WASABI))
#define PP_PANTRY_WHOLE (PP_INGREDIENT_BIT (PP_N_INGREDIENTS) - 1)
#define PP_PANTRY_PACK_SIZE 3

/* All of these are translated. A clue hints at an ingredient without naming it, and is %NULL for
 * those of a plain dish. */
const char *pp_layer_get_name (PpDishLayer layer);
const char *pp_ingredient_get_name (PpIngredient ingredient);
const char *pp_ingredient_get_description (PpIngredient ingredient);
const char *pp_ingredient_get_clue (PpIngredient ingredient);

/* The praise that wins the next pack, or 0 once @pantry is whole. */
gint64 pp_pantry_get_pack_price (PpIngredients pantry);

/* One that @pantry lacks, which must not be whole. While there are any that would improve a dish of
 * @menu, it is one of those. */
PpIngredient pp_pantry_draw (PpIngredients pantry, PpMenu menu, PpRandom *random);

G_END_DECLS
