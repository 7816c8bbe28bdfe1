/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/bar/pp-menu.h"

#include <math.h>

#include "core/economy/pp-pack.h"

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

PpMenu
pp_menu_of (const PpPlayer *player)
{
  const PpAlbum *album = pp_player_find_album (player, pp_neta_get_set ());
  PpMenu menu = PP_MENU_HOUSE;

  for (guint dish = 0; album != NULL && dish < PP_N_NETA; dish++)
    if (album->owned[dish] > 0)
      menu |= PP_MENU_DISH (dish);

  return menu;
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
pp_menu_get_income (PpMenu menu)
{
  double income = 0;

  for (guint dish = 0; dish < PP_N_DISHES; dish++)
    if (menu & PP_MENU_DISH (dish))
      income += (double) pp_dish_get (dish).price * 60 / pp_dish_get (dish).seconds_between;

  return income;
}

int
pp_menu_count_minutes_to_booster (const PpPlayer *player)
{
  PpCardSet *neta = pp_neta_get_set ();
  PpPrice price =
      pp_pack_get_price (pp_pack_booster (), neta, pp_player_find_album (player, neta), 1);
  gint64 short_by = MAX (price.amount - player->tickets, 0);

  return (int) ceil ((double) short_by / pp_menu_get_income (pp_menu_of (player)));
}
