/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/omakase/pp-topping.h"

#include <glib/gi18n.h>

#define FLAVOUR_A_STAR 3
#define FLAVOUR_A_LEVEL 2
#define IN(season) (1 << PP_##season)

/* Only those whose season is a matter of record have one. */
static const PpTopping toppings[PP_N_DISHES] = {
  { "tamago", PP_FAMILY_COOKED, 5 },
  { "kanikama", PP_FAMILY_COOKED, 2 },
  { "avocado", PP_FAMILY_GARDEN, 4 },
  { "shiitake", PP_FAMILY_GARDEN, 2 },
  { "ika", PP_FAMILY_SHELLFISH, 1 },
  { "tako", PP_FAMILY_SHELLFISH, 1 },
  { "ebi", PP_FAMILY_PRAWN, 2 },
  { "saba", PP_FAMILY_SILVER, 4, IN (AUTUMN) },
  { "salmon", PP_FAMILY_RED, 4 },
  { "akami", PP_FAMILY_RED, 3 },
  { "aji", PP_FAMILY_SILVER, 2, IN (SUMMER) },
  { "kohada", PP_FAMILY_SILVER, 3, IN (AUTUMN) },
  { "tobiko", PP_FAMILY_ROE, 1 },
  { "hokkigai", PP_FAMILY_SHELLFISH, 2, IN (WINTER) | IN (SPRING) },
  { "hotate", PP_FAMILY_SHELLFISH, 2 },
  { "hamachi", PP_FAMILY_WHITE, 4, IN (WINTER) },
  { "tai", PP_FAMILY_WHITE, 1, IN (SPRING) },
  { "amaebi", PP_FAMILY_PRAWN, 1 },
  { "unagi", PP_FAMILY_COOKED, 5 },
  { "ikura", PP_FAMILY_ROE, 4, IN (AUTUMN) },
  { "kani", PP_FAMILY_PRAWN, 2, IN (WINTER) },
  { "kinmedai", PP_FAMILY_WHITE, 3, IN (WINTER) },
  { "awabi", PP_FAMILY_SHELLFISH, 3 },
  { "chutoro", PP_FAMILY_RED, 4 },
  { "uni", PP_FAMILY_ROE, 5, IN (SUMMER) },
  { "otoro", PP_FAMILY_RED, 5 },
  { "ise-ebi", PP_FAMILY_PRAWN, 3 },
  { "wagyu", PP_FAMILY_COOKED, 5 },
  { "house-kyuri", PP_FAMILY_GARDEN, 1 },
  { "house-corn", PP_FAMILY_GARDEN, 3 },
  { "house-inari", PP_FAMILY_COOKED, 5 },
};

static const struct
{
  const char *label;
  guint32 color;
} families[PP_N_FAMILIES] = {
  [PP_FAMILY_WHITE] = { NC_ ("sushi", "White fish"), 0xf4f1ea },
  [PP_FAMILY_SILVER] = { NC_ ("sushi", "Silver fish"), 0x8fc8ff },
  [PP_FAMILY_RED] = { NC_ ("sushi", "Red fish"), 0xff8c8c },
  [PP_FAMILY_PRAWN] = { NC_ ("sushi", "Crustacean"), 0xffa8d8 },
  [PP_FAMILY_SHELLFISH] = { NC_ ("sushi", "Mollusc"), 0xc9b0ff },
  [PP_FAMILY_ROE] = { NC_ ("sushi", "Roe"), 0xffb060 },
  [PP_FAMILY_GARDEN] = { NC_ ("sushi", "Garden"), 0x8fe08a },
  [PP_FAMILY_COOKED] = { NC_ ("sushi", "Cooked"), 0xf2d95c },
};

const PpTopping *
pp_topping_get (guint topping)
{
  return &toppings[topping];
}

int
pp_serving_get_flavour (const PpServing *serving)
{
  static const int by_tier[PP_N_RARITIES] = { 8, 10, 12, 15, 18, 22 };

  return by_tier[pp_dish_get (serving->recipe.topping).rarity] +
         FLAVOUR_A_STAR * (int) serving->stars + FLAVOUR_A_LEVEL * ((int) serving->level - 1);
}

const char *
pp_family_get_label (PpFamily family)
{
  return g_dpgettext2 (NULL, "sushi", families[family].label);
}

guint32
pp_family_get_color (PpFamily family)
{
  return families[family].color;
}

const char *
pp_season_get_label (PpSeason season)
{
  static const char *const labels[] = { N_ ("Spring"), N_ ("Summer"), N_ ("Autumn"),
                                        N_ ("Winter") };

  return _ (labels[season]);
}

PpSeason
pp_season_of_day (gint64 day)
{
  GDate date;

  g_date_clear (&date, 1);
  g_date_set_julian (&date, CLAMP (day, 1, G_MAXINT32 / 1000));

  return (g_date_get_month (&date) + 12 - G_DATE_MARCH) % 12 / 3;
}
