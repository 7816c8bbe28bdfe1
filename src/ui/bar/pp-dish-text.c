/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/pp-dish-text.h"

#include <glib/gi18n.h>

#include "core/party/pp-holdings.h"

#define SEPARATOR " · "
#define MOST_LEVELS_TOLD 3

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

char *
pp_text_levels_gained (const PpPlayer *player, const PpOpening *opening)
{
  g_autoptr (GString) risen = g_string_new (NULL);
  gint64 pulled[PP_N_NETA] = { 0 };
  gint64 least_missing = G_MAXINT64;
  guint nearest = 0;
  guint n_risen = 0;

  if (opening->set != pp_neta_get_set ())
    return NULL;

  for (gsize i = 0; i < (gsize) opening->n_packs * opening->cards_per_pack; i++)
    pulled[opening->pulls[i].card->index]++;

  for (guint left = PP_N_NETA; left > 0; left--)
    {
      guint topping = left - 1;
      gint64 copies = pp_player_count_topping (player, topping);
      guint level = pp_topping_get_level (topping, copies);
      gint64 missing = pp_topping_get_copies_for_next (topping, level) - copies;

      if (level > pp_topping_get_level (topping, copies - pulled[topping]) &&
          ++n_risen <= MOST_LEVELS_TOLD)
        g_string_append_printf (risen, "%s%s %u", n_risen > 1 ? SEPARATOR : "",
                                pp_dish_get (topping).name, level);
      if (pulled[topping] > 0 && copies > 1 && missing > 0 && missing < least_missing)
        {
          least_missing = missing;
          nearest = topping;
        }
    }

  if (n_risen > MOST_LEVELS_TOLD)
    g_string_append_printf (risen, SEPARATOR "+%u", n_risen - MOST_LEVELS_TOLD);
  if (n_risen > 0)
    /* Translators: %s is a list of toppings, each with its new level. */
    return g_strdup_printf (_ ("Level up! %s"), risen->str);
  if (least_missing == G_MAXINT64)
    return NULL;

  return g_strdup_printf (
      /* Translators: a topping, and a number of copies of its card. */
      ngettext ("%s is %d copy from its next level.", "%s is %d copies from its next level.",
                least_missing),
      pp_dish_get (nearest).name, (int) least_missing);
}
