/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/kitchen/pp-tasting.h"

static PpRecipe
cook (const char *topping_id, PpIngredients ingredients)
{
  PpRecipe recipe = pp_recipe_plain (0);

  while (!g_str_equal (pp_dish_get (recipe.topping).id, topping_id))
    g_assert_cmpuint (++recipe.topping, <, PP_N_DISHES);
  for (PpIngredient i = 0; i < PP_N_INGREDIENTS; i++)
    if (ingredients >> i & 1)
      pp_recipe_use (&recipe, i);

  return recipe;
}

/* Counts through every recipe of a topping. Returns: whether there was another */
static gboolean
advance (PpRecipe *recipe)
{
  for (PpDishLayer layer = 0; layer < PP_N_LAYERS; layer++)
    {
      if (++recipe->layers[layer] < PP_N_INGREDIENTS &&
          pp_ingredient_get_layer (recipe->layers[layer]) == layer)
        return TRUE;
      recipe->layers[layer] = pp_recipe_plain (0).layers[layer];
    }

  return FALSE;
}

static void
test_craft (void)
{
  static const struct
  {
    const char *topping;
    PpIngredients with;
    guint stars;
    const char *first_reason;
  } dishes[] = {
    { "akami", 0, 2, "Honest" },
    { "akami", PP_WITH (RED_RICE) | PP_WITH (ZUKE), 5, "deepens" },
    { "akami", PP_WITH (SEAR), 0, "dry" },
    { "akami", PP_WITH (SEAR) | PP_WITH (MAYO), 3, "moist" },
    { "otoro", PP_WITH (SEAR), 4, "melts" },
    { "otoro", PP_WITH (CURE), 0, "vinegar" },
    { "tai", PP_WITH (KELP), 4, "kelp" },
    { "tai", PP_WITH (ZUKE), 0, "soy" },
    { "saba", PP_WITH (CURE), 4, "vinegar" },
    { "ika", 0, 1, "Unscored" },
    { "ika", PP_WITH (SCORE) | PP_WITH (SALT) | PP_WITH (SUDACHI), 5, "scored" },
    { "unagi", PP_WITH (SIMMER) | PP_WITH (NITSUME), 5, "tender" },
    { "unagi", PP_WITH (SIMMER) | PP_WITH (NITSUME) | PP_WITH (WASABI), 3, "wasabi" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (dishes); i++)
    {
      PpRecipe recipe = cook (dishes[i].topping, dishes[i].with);
      PpVerdict verdict = pp_taste (&recipe);

      g_test_message ("%s: %s", dishes[i].topping, verdict.reasons[0]);
      g_assert_cmpuint (verdict.stars, ==, dishes[i].stars);
      g_assert_nonnull (strstr (verdict.reasons[0], dishes[i].first_reason));
    }
}

static void
test_every_dish (void)
{
  for (guint topping = 0; topping < PP_N_DISHES; topping++)
    {
      PpRecipe recipe = pp_recipe_plain (topping);
      guint with_stars[PP_MAX_STARS + 1] = { 0 };
      guint n_recipes = 0;

      do
        {
          PpVerdict verdict = pp_taste (&recipe);
          gboolean is_raw_eel = g_str_equal (pp_dish_get (topping).id, "unagi") &&
                                recipe.layers[PP_LAYER_PREP] != PP_SIMMER;

          g_assert_cmpint (verdict.is_served, ==, !is_raw_eel);
          g_assert_cmpuint (verdict.n_reasons, <, PP_MAX_REASONS);
          with_stars[verdict.stars]++;
          n_recipes++;
        }
      while (advance (&recipe));

      g_test_message ("%s: %u of %u have five stars", pp_dish_get (topping).id, with_stars[5],
                      n_recipes);
      g_assert_cmpuint (with_stars[0], >, 0);
      g_assert_cmpuint (with_stars[5], >, 0);
      g_assert_cmpuint (with_stars[5], <, n_recipes / 8);
    }
}

static void
test_classics (void)
{
  for (guint i = 0; i < PP_N_CLASSICS; i++)
    {
      const PpClassic *classic = pp_classic_get (i);
      PpRecipe recipe = cook (classic->topping_id, 0);
      guint best = 0;

      do
        {
          PpVerdict verdict = pp_taste (&recipe);

          if (verdict.classic != classic)
            continue;
          g_assert_cmpuint (verdict.stars, >=, 4);
          best = MAX (best, verdict.stars);
        }
      while (advance (&recipe));

      g_test_message ("%s", classic->name);
      g_assert_cmpuint (best, ==, PP_MAX_STARS);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/kitchen/craft", test_craft);
  g_test_add_func ("/kitchen/every-dish", test_every_dish);
  g_test_add_func ("/kitchen/classics", test_classics);

  return g_test_run ();
}
