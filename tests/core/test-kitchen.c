/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/party/pp-holdings.h"
#include "core/pp-error.h"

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
      while (pp_recipe_advance (&recipe, PP_PANTRY_WHOLE));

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
      while (pp_recipe_advance (&recipe, PP_PANTRY_WHOLE));

      g_test_message ("%s", classic->name);
      g_assert_cmpuint (best, ==, PP_MAX_STARS);
    }
}

static PpOutcome *
taste (PpParty *party, PpRecipe recipe, GError **error)
{
  return play_step (party, PP_STEP (taste, .recipe = recipe), NULL, error);
}

static void
give (PpPlayer *player, guint topping, gint64 copies)
{
  PpAlbum *album = pp_player_ensure_album (player, pp_neta_get_set ());

  pp_album_add (album, pp_card_set_get_card (album->set, topping), copies);
}

static PpPull
pull (PpPlayer *player, guint topping)
{
  PpAlbum *album = pp_player_ensure_album (player, pp_neta_get_set ());

  return pp_pull_into (album, pp_card_set_get_card (album->set, topping), FALSE);
}

static void
test_first_dishes (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  PpRecipe kappa = cook ("house-kyuri", PP_WITH (SALT) | PP_WITH (WASABI));
  PpRecipe eel = cook ("unagi", 0);
  PpRecipe refused[] = { eel, cook ("house-corn", PP_WITH (MAYO)), { PP_N_DISHES }, { PP_N_NETA } };
  PpOutcome *outcome = taste (party, kappa, NULL);
  PpServing serving;

  g_assert_cmpstr (pp_outcome_find (outcome, PP_NEWS_CLASSIC_FOUND).id, ==, "Kappa");
  g_assert_true (pp_outcome_find (outcome, PP_NEWS_DISH_TASTED).is_first);
  g_assert_cmpint (player->kitchen.praise, ==, 2 + 2 * 3 + 5);
  g_assert_true (pp_kitchen_has_pack (&player->kitchen));

  /* Neither the same again nor a worse one changes what is served. */
  g_assert_cmpint (pp_outcome_find (taste (party, kappa, NULL), PP_NEWS_DISH_TASTED).amount, ==, 0);
  taste (party, cook ("house-kyuri", PP_WITH (SEAR)), NULL);
  serving = pp_player_get_serving (player, kappa.topping);
  g_assert_true (pp_recipe_equal (&serving.recipe, &kappa));
  g_assert_cmpuint (serving.stars, ==, 4);
  g_assert_cmpfloat (pp_player_get_income (player), ==, 75);

  for (guint i = 0; i < G_N_ELEMENTS (refused); i++)
    {
      g_autoptr (GError) error = NULL;

      g_assert_null (taste (party, refused[i], &error));
      g_assert_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED);
    }

  give (player, eel.topping, 1);
  g_assert_cmpint (pp_outcome_find (taste (party, eel, NULL), PP_NEWS_DISH_TASTED).amount, ==, 0);
  g_assert_null (pp_kitchen_find (&player->kitchen, &eel));
  g_assert_nonnull (taste (party, pp_player_get_serving (player, eel.topping).recipe, NULL));
}

static void
test_pay (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  PpBar bar = pp_bar_open (PP_MENU_HOUSE, 1);

  for (guint topping = 0; topping < PP_N_NETA; topping++)
    g_assert_false (pull (player, topping).is_level_up);
  g_assert_cmpfloat (pp_player_get_income (player), ==, 357);

  for (guint topping = 0; topping < PP_N_NETA; topping++)
    for (guint level = 1; level < PP_MAX_TOPPING_LEVEL; level++)
      {
        double before = pp_player_get_income (player);

        give (player, topping,
              pp_topping_get_copies_for_next (topping, level) - 1 -
                  pp_player_count_topping (player, topping));
        g_assert_cmpuint (pp_player_get_serving (player, topping).level, ==, level);
        g_assert_true (pull (player, topping).is_level_up);
        g_assert_cmpuint (pp_player_get_serving (player, topping).level, ==, level + 1);
        g_assert_cmpfloat (pp_player_get_income (player), >, before);
      }

  g_assert_false (pull (player, 0).is_level_up);

  /* Even at the top, the dearest booster is 15 minutes away from someone who never cooks. */
  g_assert_cmpfloat (pp_player_get_income (player), ==, 447);

  for (guint topping = 0; topping < PP_N_DISHES; topping++)
    {
      PpRecipe recipe = pp_recipe_plain (topping);

      while (pp_taste (&recipe).stars < PP_MAX_STARS)
        g_assert_true (pp_recipe_advance (&recipe, PP_PANTRY_WHOLE));
      pp_kitchen_note (&player->kitchen, &recipe);
    }
  pp_player_stock_bar (player, &bar);
  g_assert_cmpfloat (pp_menu_get_income (bar.menu, bar.extras), ==, 615);
}

static void
test_book_limits (void)
{
  PpKitchen kitchen = pp_kitchen_new ();
  PpRecipe classic = cook ("tai", PP_WITH (KELP));
  PpRecipe best = cook ("tai", PP_WITH (SCALD) | PP_WITH (NIKIRI) | PP_WITH (WASABI));
  PpRecipe recipe = cook ("tai", 0);
  PpRecipe first = recipe;
  g_autoptr (GError) error = NULL;
  guint n_named = 0;

  g_assert_false (pp_kitchen_name (&kitchen, &best, "Untasted", NULL));
  pp_kitchen_note (&kitchen, &classic);
  pp_kitchen_note (&kitchen, &best);
  do
    if (pp_taste (&recipe).stars < PP_GOOD_STARS)
      {
        pp_kitchen_note (&kitchen, &recipe);
        g_clear_error (&error);
        n_named += pp_kitchen_name (&kitchen, &recipe, " <b>Odd</b>\n", &error);
      }
  while (pp_recipe_advance (&recipe, PP_PANTRY_WHOLE));

  g_assert_error (error, PP_ERROR, PP_ERROR_LIMIT);
  g_assert_cmpuint (n_named, ==, PP_MAX_NAMED_RECIPES);
  g_assert_cmpuint (kitchen.book->len, ==, PP_MAX_RECIPES);
  g_assert_nonnull (pp_kitchen_find (&kitchen, &classic));
  g_assert_nonnull (pp_kitchen_find (&kitchen, &best));

  pp_kitchen_note (&kitchen, &first);
  g_assert_false (pp_kitchen_name (&kitchen, &first, " ", NULL));
  g_assert_cmpstr (pp_kitchen_find (&kitchen, &first)->name, ==, "<b>Odd</b>");
  g_assert_true (pp_kitchen_name (&kitchen, &first, NULL, NULL));
  g_assert_null (pp_kitchen_find (&kitchen, &first)->name);
  pp_kitchen_clear (&kitchen);
}

/* Thinks of @n_ideas untried dishes at random, and cooks the best of them. */
static PpRecipe
invent (const PpPlayer *player, guint n_ideas, PpRandom *random)
{
  guint toppings[PP_N_DISHES];
  guint n_toppings = pp_menu_list (pp_menu_of (player), toppings);
  PpRecipe best = { 0 };
  int most = -1;

  while (n_ideas > 0)
    {
      PpRecipe idea = pp_recipe_plain (toppings[pp_random_below (random, n_toppings)]);

      for (guint i = 0; i < 2 * PP_N_INGREDIENTS; i++)
        {
          PpIngredient card = pp_random_below (random, PP_N_INGREDIENTS);

          if (player->kitchen.pantry & PP_INGREDIENT_BIT (card))
            pp_recipe_use (&idea, card);
        }
      if (pp_kitchen_find (&player->kitchen, &idea) != NULL)
        continue;

      n_ideas--;
      if ((int) pp_taste (&idea).stars > most)
        {
          best = idea;
          most = (int) pp_taste (&idea).stars;
        }
    }

  return best;
}

/* Returns: the tastings that it takes to win the whole pantry */
static guint
fill_pantry (guint seed, guint n_ideas, gboolean has_booster)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  PpRandom random = pp_random_from_seed (seed);
  guint n_tastings = 0;

  if (has_booster)
    play_step (
        party,
        PP_STEP (buy_packs, .pack = pp_pack_booster (), .set = pp_neta_get_set (), .number = 1),
        &random, NULL);

  while (player->kitchen.pantry != PP_PANTRY_WHOLE)
    {
      int n_cards = __builtin_popcount (player->kitchen.pantry);

      if (play_step (party, PP_STEP (open_pantry_pack), &random, NULL) != NULL)
        {
          g_assert_cmpint (__builtin_popcount (player->kitchen.pantry), ==,
                           n_cards + PP_PANTRY_PACK_SIZE);
          continue;
        }

      g_assert_nonnull (taste (party, invent (player, n_ideas, &random), NULL));
      g_assert_cmpuint (++n_tastings, <, 200);
    }
  g_assert_null (play_step (party, PP_STEP (open_pantry_pack), &random, NULL));

  return n_tastings;
}

static void
test_pantry_pace (void)
{
  const guint n_seeds = g_test_thorough () ? 200 : 8;
  double keen = 0, mindless = 0, house = 0;

  for (guint seed = 0; seed < n_seeds; seed++)
    {
      keen += (double) fill_pantry (seed, 6, TRUE) / n_seeds;
      mindless += (double) fill_pantry (seed, 1, TRUE) / n_seeds;
      house += (double) fill_pantry (seed, 1, FALSE) / n_seeds;
    }

  g_test_message ("Tastings: %.1f keen, %.1f at random, %.1f with only house nigiri", keen,
                  mindless, house);
  g_assert_cmpfloat_with_epsilon (keen, 45, 15);
  g_assert_cmpfloat (mindless, >, 1.5 * keen);
}

static void
test_no_duds (void)
{
  /* None of these does anything for a house nigiri, and momiji needs ponzu. */
  PpIngredients duds =
      PP_WITH (RED_RICE) | PP_WITH (ZUKE) | PP_WITH (CURE) | PP_WITH (MOMIJI) | PP_WITH (SANSHO);
  PpRandom random = pp_random_from_seed (1);

  for (guint i = 0; i < 50; i++)
    g_assert_false (
        duds & PP_INGREDIENT_BIT (pp_pantry_draw (PP_PANTRY_AT_FIRST, PP_MENU_HOUSE, &random)));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/kitchen/craft", test_craft);
  g_test_add_func ("/kitchen/every-dish", test_every_dish);
  g_test_add_func ("/kitchen/classics", test_classics);
  g_test_add_func ("/kitchen/first-dishes", test_first_dishes);
  g_test_add_func ("/kitchen/pay", test_pay);
  g_test_add_func ("/kitchen/book-limits", test_book_limits);
  g_test_add_func ("/kitchen/pantry-pace", test_pantry_pace);
  g_test_add_func ("/kitchen/no-duds", test_no_duds);

  return g_test_run ();
}
