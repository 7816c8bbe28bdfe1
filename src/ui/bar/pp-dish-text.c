/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/pp-dish-text.h"

#include <glib/gi18n.h>

#include "core/party/pp-holdings.h"

#define SEPARATOR " · "

char *
pp_text_star_signs (guint stars)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < PP_MAX_STARS; i++)
    g_string_append (text, i < stars ? "★" : "☆");

  return g_string_free (text, FALSE);
}

char *
pp_text_stars (guint stars)
{
  /* Translators: %u is the chef's rating of a dish, from 0 to 5. */
  return g_strdup_printf (ngettext ("%u star", "%u stars", stars), stars);
}

char *
pp_text_dish (const PpPlayer *player, const PpRecipe *recipe)
{
  const PpTried *tried = pp_kitchen_find (&player->kitchen, recipe);

  if (tried != NULL && tried->name != NULL)
    return g_strdup (tried->name);

  return g_strdup (tried != NULL && tried->classic != NULL ? tried->classic->name
                                                           : pp_dish_get (recipe->topping).name);
}

static void
append_item (GString *list, const char *item)
{
  g_string_append_printf (list, "%s%s", list->len > 0 ? SEPARATOR : "", item);
}

char *
pp_text_recipe (const PpRecipe *recipe)
{
  GString *text = g_string_new (NULL);
  PpRecipe plain = pp_recipe_plain (recipe->topping);

  for (PpDishLayer layer = 0; layer < PP_N_LAYERS; layer++)
    if (recipe->layers[layer] != plain.layers[layer])
      append_item (text, pp_ingredient_get_name (recipe->layers[layer]));
  if (text->len == 0)
    append_item (text, pp_ingredient_get_name (PP_RAW));

  return g_string_free (text, FALSE);
}

char *
pp_text_level (const PpPlayer *player, guint topping)
{
  gint64 copies = pp_player_count_topping (player, topping);
  guint level = pp_topping_get_level (topping, copies);
  gint64 needed = pp_topping_get_copies_for_next (topping, level);

  if (pp_dish_get (topping).is_house)
    return g_strdup (_ ("House nigiri"));
  if (needed == 0)
    /* Translators: %u is the highest level of a topping. */
    return g_strdup_printf (_ ("Level %u (top)"), level);

  /* Translators: a topping's level, the copies of its card, and how many make the next level. */
  return g_strdup_printf (_ ("Level %u (%d/%d copies)"), level, (int) copies, (int) needed);
}
