/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-neta.h"
#include "render/neta/pp-dish-art.h"
#include "render/neta/pp-pantry-art.h"

#define MIN_CHANGED 30  /* pixels */
#define MIN_CONTRAST 24 /* in some channel, for a pixel to count as changed */
#define MIN_OUTLINE_DIFFERENCE 100

/* With @art centred and standing on the bottom of the largest box. */
static guint32
get_pixel (const PpPixelArt *art, int index)
{
  int x = index % PP_NETA_ART_MAX_WIDTH - (PP_NETA_ART_MAX_WIDTH - art->width) / 2;
  int y = index / PP_NETA_ART_MAX_WIDTH - (PP_NETA_ART_MAX_HEIGHT - art->height);

  return x >= 0 && x < art->width && y >= 0 ? art->pixels[y * art->width + x] : 0;
}

/* Of the channels from bit @first up: 0 for colours, 24 for the silhouette. */
static int
count_changes (const PpPixelArt *a, const PpPixelArt *b, guint first)
{
  int count = 0;

  for (int i = 0; i < PP_NETA_ART_MAX_WIDTH * PP_NETA_ART_MAX_HEIGHT; i++)
    {
      guint32 from = get_pixel (a, i);
      guint32 to = get_pixel (b, i);
      gboolean changed = FALSE;

      for (guint shift = first; shift < 32 && from != to; shift += 8)
        changed |= ABS ((int) (from >> shift & 0xff) - (int) (to >> shift & 0xff)) >= MIN_CONTRAST;
      count += changed;
    }

  return count;
}

static void
assert_within_limits (const PpPixelArt *art)
{
  int standing = 0;

  g_assert_cmpint (art->width, <=, PP_NETA_ART_MAX_WIDTH);
  g_assert_cmpint (art->height, <=, PP_NETA_ART_MAX_HEIGHT);

  for (int x = 0; x < art->width; x++)
    standing += art->pixels[(art->height - 1) * art->width + x] != 0;
  g_assert_cmpint (standing, >, 0);
}

static const PpPixelArt *
get_dish (guint topping, PpIngredient ingredient, guint frame)
{
  PpRecipe recipe = pp_recipe_plain (topping);

  pp_recipe_use (&recipe, ingredient);
  return pp_dish_art_get (&recipe, frame);
}

static void
test_plain (void)
{
  for (guint topping = 0; topping < PP_N_DISHES; topping++)
    g_assert_true (get_dish (topping, PP_RAW, 1) == pp_neta_art_get (pp_dish_get (topping).id, 1));
}

/* Each layer begins with the plain dish, so this compares with that too. */
static void
test_ingredients_show (void)
{
  for (guint topping = 0; topping < PP_N_DISHES; topping++)
    for (PpIngredient a = 0; a < PP_N_INGREDIENTS; a++)
      for (PpIngredient b = 0; b < a; b++)
        if (pp_ingredient_get_layer (a) == pp_ingredient_get_layer (b))
          {
            int count = count_changes (get_dish (topping, a, 0), get_dish (topping, b, 0), 0);

            if (count < MIN_CHANGED)
              g_test_fail_printf ("On %s, %s and %s differ by only %d pixels",
                                  pp_dish_get (topping).id, pp_ingredient_get_id (a),
                                  pp_ingredient_get_id (b), count);
          }
}

/* Brown on brown is lost, however many pixels change. */
static void
test_glazes_gleam_on_eel (void)
{
  static const PpIngredient glazes[] = { PP_NIKIRI, PP_NITSUME };
  guint eel = pp_card_set_find (pp_neta_get_set (), "unagi")->index;

  for (guint i = 0; i < G_N_ELEMENTS (glazes); i++)
    {
      const PpPixelArt *plain = get_dish (eel, PP_NO_SAUCE, 0);
      const PpPixelArt *glazed = get_dish (eel, glazes[i], 0);
      int n_lit = 0;

      for (int at = 0; at < PP_NETA_ART_MAX_WIDTH * PP_NETA_ART_MAX_HEIGHT; at++)
        n_lit += (get_pixel (glazed, at) >> 8 & 0xff) >=
                 (get_pixel (plain, at) >> 8 & 0xff) + 2 * MIN_CONTRAST;
      g_assert_cmpint (n_lit, >=, 2 * MIN_CHANGED);
    }
}

static void
test_limits (void)
{
  for (guint topping = 0; topping < PP_N_DISHES; topping++)
    for (PpIngredient ingredient = 0; ingredient < PP_N_INGREDIENTS; ingredient++)
      {
        assert_within_limits (get_dish (topping, ingredient, 0));
        g_assert_cmpint (get_dish (topping, ingredient, 1)->height, ==,
                         get_dish (topping, ingredient, 0)->height);
      }
}

static void
test_trim_is_spared (void)
{
  int spared = 0;

  for (guint topping = 0; topping < PP_N_DISHES; topping++)
    for (guint frame = 0; frame < pp_neta_art_count_frames (pp_dish_get (topping).id); frame++)
      {
        PpRecipe recipe = { topping, { PP_WHITE_RICE, PP_SIMMER, PP_NITSUME, PP_NO_GARNISH } };
        const PpPixelArt *plain = get_dish (topping, PP_RAW, frame);
        const PpPixelArt *cooked = pp_dish_art_get (&recipe, frame);
        int headroom = (cooked->height - plain->height) * plain->width;

        for (int i = 0; i < plain->width * plain->height; i++)
          if (plain->notes[i].material & (PP_MATERIAL_TRIM | PP_MATERIAL_NORI))
            {
              g_assert_cmphex (cooked->pixels[headroom + i], ==, plain->pixels[i]);
              spared++;
            }
      }

  g_assert_cmpint (spared, >, 1000);
}

/* A dish that stays on show is not cooked again, however many others come and go. */
static void
test_cache (void)
{
  const PpPixelArt *kept = get_dish (0, PP_SEAR, 0);

  for (guint topping = 0; topping < PP_N_DISHES; topping++)
    for (PpIngredient ingredient = 0; ingredient < PP_N_INGREDIENTS; ingredient++)
      {
        get_dish (topping, ingredient, 0);
        g_assert_true (get_dish (0, PP_SEAR, 0) == kept);
      }
}

static void
test_pantry (void)
{
  for (PpIngredient a = 0; a < PP_N_INGREDIENTS; a++)
    {
      const PpPixelArt *art = pp_pantry_art_get (a);

      g_assert_cmpint (art == NULL, ==, a == PP_NO_SAUCE || a == PP_NO_GARNISH);
      if (art == NULL)
        continue;

      assert_within_limits (art);
      for (PpIngredient b = 0; b < a; b++)
        if (pp_pantry_art_get (b) != NULL)
          g_assert_cmpint (count_changes (art, pp_pantry_art_get (b), 24), >=,
                           MIN_OUTLINE_DIFFERENCE);
    }
}

static void
test_pack (void)
{
  g_assert_cmpuint (pp_pixel_art_count_frames ("pantry/pack"), ==, PP_PANTRY_PACK_FRAMES);
  g_assert_true (pp_pantry_art_get_pack (PP_PANTRY_PACK_FRAMES) ==
                 pp_pantry_art_get_pack (PP_PANTRY_PACK_FRAMES - 1));

  for (guint frame = 0; frame < PP_PANTRY_PACK_FRAMES; frame++)
    assert_within_limits (pp_pantry_art_get_pack (frame));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/dish-art/plain", test_plain);
  g_test_add_func ("/dish-art/ingredients-show", test_ingredients_show);
  g_test_add_func ("/dish-art/glazes-gleam-on-eel", test_glazes_gleam_on_eel);
  g_test_add_func ("/dish-art/limits", test_limits);
  g_test_add_func ("/dish-art/trim-is-spared", test_trim_is_spared);
  g_test_add_func ("/dish-art/cache", test_cache);
  g_test_add_func ("/pantry-art/ingredients", test_pantry);
  g_test_add_func ("/pantry-art/pack", test_pack);

  return g_test_run ();
}
