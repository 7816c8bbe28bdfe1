/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/bar/pp-menu.h"

/*
 * Every dish draws its own customers, whatever else is on the menu. So incomes add up, and a cheap
 * new dish never crowds out a dear one.
 */
#define CARD_SECONDS_BETWEEN 120

static const PpDish house[PP_N_HOUSE_DISHES] = {
  { "house-kyuri", "Kyuri", PP_RARITY_COMMON, PP_EFFECT_QUICK, 8, 24, TRUE },
  { "house-corn", "Corn", PP_RARITY_COMMON, PP_EFFECT_PLAIN, 10, 24, TRUE },
  { "house-inari", "Inari", PP_RARITY_COMMON, PP_EFFECT_PLAIN, 10, 24, TRUE },
};

PpDish
pp_dish_get (guint dish)
{
  const PpNeta *neta;

  if (dish >= PP_N_NETA)
    return house[dish - PP_N_NETA];

  neta = pp_neta_get (dish);

  return (PpDish){
    neta->id, neta->name, neta->rarity, neta->effect, pp_neta_get_price (neta), CARD_SECONDS_BETWEEN
  };
}

guint
pp_menu_list (PpMenu menu, guint dishes[PP_N_DISHES])
{
  guint count = 0;

  for (guint left = PP_N_NETA; left > 0; left--)
    if (menu & PP_MENU_DISH (left - 1))
      dishes[count++] = left - 1;
  for (guint left = PP_N_DISHES; left > PP_N_NETA; left--)
    if (menu & PP_MENU_DISH (left - 1))
      dishes[count++] = left - 1;

  return count;
}

double
pp_menu_get_income (PpMenu menu, const gint64 extras[PP_N_DISHES])
{
  double income = 0;

  for (guint dish = 0; dish < PP_N_DISHES; dish++)
    if (menu & PP_MENU_DISH (dish))
      income += (double) (pp_dish_get (dish).price + extras[dish]) * 60 /
                pp_dish_get (dish).seconds_between;

  return income;
}
