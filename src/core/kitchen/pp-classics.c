/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/kitchen/pp-classics.h"

static const PpClassic classics[] = {
  { "Castella tamago", "tamago", PP_WITH (SWEET_RICE) | PP_WITH (SEAR) },
  { "Salad roll", "kanikama", PP_WITH (MAYO) },
  { "California style", "avocado", PP_WITH (MAYO) | PP_WITH (WASABI) },
  { "Shiitake nimono", "shiitake", PP_WITH (SIMMER) | PP_WITH (NITSUME) },
  { "Ika shio sudachi", "ika", PP_WITH (SALT) | PP_WITH (SUDACHI) },
  { "Ni-dako", "tako", PP_WITH (SIMMER) | PP_WITH (NITSUME) },
  { "Ebi shio", "ebi", PP_WITH (SCALD) | PP_WITH (SALT) },
  { "Shime saba", "saba", PP_WITH (CURE) | PP_WITH (NIKIRI) },
  { "Aburi salmon", "salmon", PP_WITH (SEAR) | PP_WITH (MAYO) },
  { "Zuke maguro", "akami", PP_WITH (RED_RICE) | PP_WITH (ZUKE) },
  { "Aji shoga", "aji", PP_WITH (NIKIRI) | PP_WITH (GINGER) },
  { "Edomae kohada", "kohada", PP_WITH (RED_RICE) | PP_WITH (CURE) },
  { "Tobiko gunkan", "tobiko", PP_WITH (MAYO) | PP_WITH (WASABI) },
  { "Hokki yubiki", "hokkigai", PP_WITH (SCALD) },
  { "Hotate shio sudachi", "hotate", PP_WITH (SALT) | PP_WITH (SUDACHI) },
  { "Hamachi ponzu", "hamachi", PP_WITH (PONZU) | PP_WITH (SCALLION) },
  { "Tai kobujime", "tai", PP_WITH (KELP) },
  { "Tai usuzukuri", "tai", PP_WITH (PONZU) | PP_WITH (MOMIJI) },
  { "Amaebi kobujime", "amaebi", PP_WITH (KELP) | PP_WITH (WASABI) },
  { "Unagi kabayaki", "unagi", PP_WITH (SIMMER) | PP_WITH (NITSUME) },
  { "Ikura shoyuzuke", "ikura", PP_WITH (ZUKE) },
  { "Kani sudachi", "kani", PP_WITH (SALT) | PP_WITH (SUDACHI) },
  { "Kinme aburi", "kinmedai", PP_WITH (SEAR) },
  { "Ni-awabi", "awabi", PP_WITH (SIMMER) | PP_WITH (NITSUME) },
  { "Edomae chutoro", "chutoro", PP_WITH (RED_RICE) | PP_WITH (NIKIRI) | PP_WITH (WASABI) },
  { "Uni shio", "uni", PP_WITH (SALT) | PP_WITH (WASABI) },
  { "Aburi toro", "otoro", PP_WITH (SEAR) | PP_WITH (SALT) },
  { "Ise ebi arai", "ise-ebi", PP_WITH (SCALD) | PP_WITH (PONZU) },
  { "Wagyu aburi", "wagyu", PP_WITH (SEAR) | PP_WITH (WASABI) },
  { "Kappa", "house-kyuri", PP_WITH (SALT) | PP_WITH (WASABI) },
  { "Corn mayo", "house-corn", PP_WITH (MAYO) },
  { "Kansai inari", "house-inari", PP_WITH (SWEET_RICE) | PP_WITH (GINGER) },
};

G_STATIC_ASSERT (G_N_ELEMENTS (classics) == PP_N_CLASSICS);

const PpClassic *
pp_classic_get (guint index)
{
  return &classics[index];
}

guint
pp_classic_get_topping (const PpClassic *self)
{
  guint topping = 0;

  while (!g_str_equal (pp_dish_get (topping).id, self->topping_id))
    topping++;

  return topping;
}

const PpClassic *
pp_classic_of (const PpRecipe *recipe)
{
  PpIngredients ingredients = pp_recipe_get_ingredients (recipe);

  for (guint i = 0; i < PP_N_CLASSICS; i++)
    if (g_str_equal (classics[i].topping_id, pp_dish_get (recipe->topping).id) &&
        (classics[i].needs & ~ingredients) == 0)
      return &classics[i];

  return NULL;
}
