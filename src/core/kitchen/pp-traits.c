/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/kitchen/pp-traits.h"

static const struct
{
  const char *id;
  guint traits;
} toppings[PP_N_DISHES] = {
  { "tamago", PP_TRAIT_SWEET | PP_TRAIT_COOKED },
  { "kanikama", PP_TRAIT_SWEET | PP_TRAIT_CASUAL | PP_TRAIT_COOKED },
  { "avocado", PP_TRAIT_GREEN | PP_TRAIT_CASUAL },
  { "shiitake", PP_TRAIT_MUSHROOM },
  { "ika", PP_TRAIT_SQUID | PP_TRAIT_MILD },
  { "tako", PP_TRAIT_TOUGH | PP_TRAIT_COOKED },
  { "ebi", PP_TRAIT_PRAWN | PP_TRAIT_CASUAL | PP_TRAIT_COOKED },
  { "saba", PP_TRAIT_SILVER },
  { "salmon", PP_TRAIT_FATTY | PP_TRAIT_CASUAL },
  { "akami", PP_TRAIT_TUNA | PP_TRAIT_LEAN },
  { "aji", PP_TRAIT_SILVER },
  { "kohada", PP_TRAIT_SILVER },
  { "tobiko", PP_TRAIT_ROE | PP_TRAIT_CASUAL },
  { "hokkigai", PP_TRAIT_SHELLFISH },
  { "hotate", PP_TRAIT_SHELLFISH | PP_TRAIT_MILD },
  { "hamachi", PP_TRAIT_FATTY },
  { "tai", PP_TRAIT_WHITE | PP_TRAIT_MILD },
  { "amaebi", PP_TRAIT_PRAWN | PP_TRAIT_MILD },
  { "unagi", PP_TRAIT_EEL },
  { "ikura", PP_TRAIT_ROE },
  { "kani", PP_TRAIT_PRAWN | PP_TRAIT_MILD | PP_TRAIT_COOKED },
  { "kinmedai", PP_TRAIT_WHITE | PP_TRAIT_FATTY },
  { "awabi", PP_TRAIT_SHELLFISH | PP_TRAIT_TOUGH },
  { "chutoro", PP_TRAIT_TUNA | PP_TRAIT_FATTY },
  { "uni", PP_TRAIT_ROE | PP_TRAIT_MILD },
  { "otoro", PP_TRAIT_TUNA | PP_TRAIT_FATTY },
  { "ise-ebi", PP_TRAIT_PRAWN | PP_TRAIT_MILD },
  { "wagyu", PP_TRAIT_MEAT | PP_TRAIT_FATTY },
  { "house-kyuri", PP_TRAIT_GREEN | PP_TRAIT_MILD },
  { "house-corn", PP_TRAIT_SWEET | PP_TRAIT_CASUAL | PP_TRAIT_COOKED },
  { "house-inari", PP_TRAIT_SWEET | PP_TRAIT_COOKED },
};

guint
pp_traits_of (guint topping)
{
  g_assert (g_str_equal (toppings[topping].id, pp_dish_get (topping).id));

  return toppings[topping].traits;
}
