/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/kitchen/pp-pantry.h"

#include <glib/gi18n.h>

#include "core/kitchen/pp-tasting.h"

#define FIRST_PACK_PRICE 12
#define PACK_PRICE_RISE 10

static const char *const layer_names[PP_N_LAYERS] = {
  NC_ ("pantry", "Rice"),
  NC_ ("pantry", "Preparation"),
  NC_ ("pantry", "Sauce"),
  NC_ ("pantry", "Garnish"),
};

/* A name must fit on a card, which has room for 14 letters. */
static const struct
{
  const char *name;
  const char *description;
  const char *clue;
} words[PP_N_INGREDIENTS] = {
  [PP_WHITE_RICE] = { NC_ ("pantry", "White rice"),
                      N_ ("Today’s usual rice. It goes with any topping.") },
  [PP_RED_RICE] = { NC_ ("pantry", "Red rice"),
                    N_ ("Mellow and savoury, from the vinegar of aged sake lees."),
                    N_ ("the rice of old Edo") },
  [PP_SWEET_RICE] = { NC_ ("pantry", "Sweet rice"), N_ ("Seasoned with more sugar, as in Kansai."),
                      N_ ("a sweet tooth") },
  [PP_RAW] = { NC_ ("pantry", "As it is"), N_ ("Sliced, and otherwise left alone.") },
  [PP_SEAR] = { NC_ ("pantry", "Sear"), N_ ("A pass of the torch melts fat and adds aroma."),
                N_ ("a flame") },
  [PP_ZUKE] = { NC_ ("pantry", "Soy steep"), N_ ("Zuke: a soak in soy, which deepens lean meat."),
                N_ ("a dark bath") },
  [PP_KELP] = { NC_ ("pantry", "Kelp rest"), N_ ("Kobujime: a day or two between sheets of kelp."),
                N_ ("a bed from the sea") },
  [PP_CURE] = { NC_ ("pantry", "Cure"), N_ ("Salt, then vinegar, for fish with a strong smell."),
                N_ ("a sour bath") },
  [PP_SCALD] = { NC_ ("pantry", "Scald"), N_ ("Yubiki: boiling water for a moment, then ice."),
                 N_ ("a hot splash") },
  [PP_SIMMER] = { NC_ ("pantry", "Simmer"), N_ ("Slow heat, until it is cooked through."),
                  N_ ("patience and a pot") },
  [PP_SCORE] = { NC_ ("pantry", "Score"), N_ ("Fine cuts across the surface."),
                 N_ ("a sharp knife") },
  [PP_NO_SAUCE] = { NC_ ("pantry", "No sauce"), N_ ("Nothing is brushed on.") },
  [PP_NIKIRI] = { NC_ ("pantry", "Nikiri"), N_ ("Soy softened with mirin, sake and stock."),
                  N_ ("a gentle brush") },
  [PP_NITSUME] = { NC_ ("pantry", "Nitsume"), N_ ("A thick, sweet glaze for cooked things."),
                   N_ ("something sticky") },
  [PP_SALT] = { NC_ ("pantry", "Salt"), N_ ("A pinch draws out water and lifts sweetness."),
                N_ ("white crystals") },
  [PP_PONZU] = { NC_ ("pantry", "Ponzu"), N_ ("Soy sharpened with citrus."), N_ ("a tangy sauce") },
  [PP_MAYO] = { NC_ ("pantry", "Mayo"), N_ ("Rich and creamy, in conveyor-belt style."),
                N_ ("something creamy") },
  [PP_NO_GARNISH] = { NC_ ("pantry", "No garnish"), N_ ("Nothing goes on top.") },
  [PP_WASABI] = { NC_ ("pantry", "Wasabi"), N_ ("A green heat that cuts richness."),
                  N_ ("a green sting") },
  [PP_GINGER] = { NC_ ("pantry", "Ginger"),
                  N_ ("Freshly grated. It removes the smell of strong fish."),
                  N_ ("a warming root") },
  [PP_SUDACHI] = { NC_ ("pantry", "Sudachi"),
                   N_ ("A small, sharp citrus for white fish and shellfish."),
                   N_ ("a squeeze of green") },
  [PP_MOMIJI] = { NC_ ("pantry", "Momiji"), N_ ("Daikon grated with chilli, the partner of ponzu."),
                  N_ ("autumn leaves") },
  [PP_SCALLION] = { NC_ ("pantry", "Scallion"), N_ ("Thin green rings, usual on horse mackerel."),
                    N_ ("little rings") },
  [PP_SANSHO] = { NC_ ("pantry", "Sansho"), N_ ("A fragrant pepper that tingles."),
                  N_ ("a tingle") },
};

const char *
pp_layer_get_name (PpDishLayer layer)
{
  return g_dpgettext2 (NULL, "pantry", layer_names[layer]);
}

const char *
pp_ingredient_get_name (PpIngredient ingredient)
{
  return g_dpgettext2 (NULL, "pantry", words[ingredient].name);
}

const char *
pp_ingredient_get_description (PpIngredient ingredient)
{
  return _ (words[ingredient].description);
}

const char *
pp_ingredient_get_clue (PpIngredient ingredient)
{
  return words[ingredient].clue != NULL ? _ (words[ingredient].clue) : NULL;
}

gint64
pp_pantry_get_pack_price (PpIngredients pantry)
{
  int n_packs = __builtin_popcount (pantry & ~PP_PANTRY_AT_FIRST) / PP_PANTRY_PACK_SIZE;

  return pantry == PP_PANTRY_WHOLE ? 0 : FIRST_PACK_PRICE + n_packs * PACK_PRICE_RISE;
}

static gboolean
improves (PpIngredient ingredient, guint topping, PpIngredients pantry)
{
  PpDishLayer layer = pp_ingredient_get_layer (ingredient);
  PpRecipe without = pp_recipe_plain (topping);
  PpIngredient plain = without.layers[layer];

  do
    if (without.layers[layer] == plain)
      {
        PpRecipe with = without;
        guint stars;

        pp_recipe_use (&with, ingredient);
        stars = pp_taste (&with).stars;
        if (stars >= PP_GOOD_STARS && stars > pp_taste (&without).stars)
          return TRUE;
      }
  while (pp_recipe_advance (&without, pantry));

  return FALSE;
}

PpIngredient
pp_pantry_draw (PpIngredients pantry, PpMenu menu, PpRandom *random)
{
  guint missing[PP_N_INGREDIENTS] = { 0 };
  guint n_missing = 0;

  for (PpIngredient i = 0; i < PP_N_INGREDIENTS; i++)
    if (!(pantry & PP_INGREDIENT_BIT (i)))
      missing[n_missing++] = i;
  pp_random_shuffle (random, missing, n_missing);

  for (guint i = 0; i < n_missing; i++)
    for (guint topping = 0; topping < PP_N_DISHES; topping++)
      if (menu & PP_MENU_DISH (topping) && improves (missing[i], topping, pantry))
        return missing[i];

  return missing[0];
}
