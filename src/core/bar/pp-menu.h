/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-neta.h"

G_BEGIN_DECLS

#define PP_N_HOUSE_DISHES 3
#define PP_N_DISHES (PP_N_NETA + PP_N_HOUSE_DISHES)

/* Dishes are numbered as the Neta cards are, and the house nigiri follow. */
typedef struct
{
  const char *id; /* names its art */
  const char *name;
  PpRarity rarity;
  PpDishEffect effect;
  gint64 price;
  guint seconds_between; /* orders, on average */
  gboolean is_house;
} PpDish;

PpDish pp_dish_get (guint dish);

/* A set of dishes, a bit for each. */
typedef guint64 PpMenu;
G_STATIC_ASSERT (PP_N_DISHES < 64); /* a save's counters have 63 bits */

#define PP_MENU_DISH(dish) ((PpMenu) 1 << (dish))
#define PP_MENU_HOUSE ((((PpMenu) 1 << PP_N_HOUSE_DISHES) - 1) << PP_N_NETA)

/* Fills @dishes with those of @menu, the dearest first. Returns: how many there are */
guint pp_menu_list (PpMenu menu, guint dishes[PP_N_DISHES]);

/* The tickets that it is expected to bring in a minute, with @extras on each dish's price. */
double pp_menu_get_income (PpMenu menu, const gint64 extras[PP_N_DISHES]);

G_END_DECLS
