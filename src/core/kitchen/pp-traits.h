/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bar/pp-menu.h"

G_BEGIN_DECLS

/* What the chef goes by when he judges a topping. */
typedef enum
{
  PP_TRAIT_FATTY = 1 << 0,
  PP_TRAIT_LEAN = 1 << 1,
  PP_TRAIT_TUNA = 1 << 2,
  PP_TRAIT_WHITE = 1 << 3,
  PP_TRAIT_SILVER = 1 << 4,
  PP_TRAIT_SHELLFISH = 1 << 5, /* molluscs with a shell */
  PP_TRAIT_PRAWN = 1 << 6,     /* and crab and lobster */
  PP_TRAIT_SQUID = 1 << 7,
  PP_TRAIT_TOUGH = 1 << 8, /* until it is simmered */
  PP_TRAIT_ROE = 1 << 9,   /* and urchin */
  PP_TRAIT_EEL = 1 << 10,
  PP_TRAIT_MEAT = 1 << 11,
  PP_TRAIT_MUSHROOM = 1 << 12,
  PP_TRAIT_GREEN = 1 << 13, /* a raw vegetable */
  PP_TRAIT_MILD = 1 << 14,  /* easily drowned */
  PP_TRAIT_SWEET = 1 << 15,
  PP_TRAIT_CASUAL = 1 << 16, /* at home on a conveyor belt */
  PP_TRAIT_COOKED = 1 << 17, /* before it reaches the kitchen */
} PpTrait;

/* Returns: the #PpTrait bits of @topping, the number of a dish at the bar */
guint pp_traits_of (guint topping);

G_END_DECLS
