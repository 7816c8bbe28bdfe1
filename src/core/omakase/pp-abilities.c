/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/omakase/pp-abilities.h"

#include <glib/gi18n.h>

/* Each is written on its card, which has room for two rows of 15 letters and a row for the gain. */
static const PpBonus abilities[PP_N_NETA] = {
  { "tamago", NULL, N_ ("Served last"), PP_GAIN_HARMONY, 2, PP_IS_LAST },
  { "kanikama", NULL, N_ ("Copies the ability before it"), .bends = PP_BEND_MIMICS },
  { "avocado", NULL, N_ ("After a fish"), PP_GAIN_FLAVOUR, 35, PP_IS_ANY, .count = PP_IF_PREVIOUS,
    .of = PP_IS_FISH },
  { "shiitake", NULL, N_ ("Per garden dish"), PP_GAIN_FLAVOUR, 20, PP_IS_ANY, .count = PP_PER_DISH,
    .of = PP_IS_GARDEN },
  { "ika", NULL, N_ ("Served first"), PP_GAIN_HARMONY, 1, PP_IS_FIRST },
  { "tako", NULL, N_ ("Per dish after it"), PP_GAIN_FLAVOUR, 8, PP_IS_ANY,
    .count = PP_PER_DISH_AFTER, .of = PP_IS_ANY },
  { "ebi", NULL, N_ ("After a mollusc"), PP_GAIN_HARMONY, 3, PP_IS_ANY, .count = PP_IF_PREVIOUS,
    .of = PP_IS_SHELLFISH },
  { "saba", NULL, N_ ("Any dish may follow it in order"), .bends = PP_BEND_CLEARS_PALATE },
  { "salmon", NULL, N_ ("Every guest loves it"), .bends = PP_BEND_ALWAYS_LOVED },
  { "akami", NULL, N_ ("Per fish"), PP_GAIN_FLAVOUR, 15, PP_IS_ANY, .count = PP_PER_DISH,
    .of = PP_IS_FISH },
  { "aji", NULL, N_ ("With a garnish"), PP_GAIN_HARMONY, 2, PP_IS_GARNISHED },
  { "kohada", NULL, N_ ("Per star it has"), PP_GAIN_FLAVOUR, 10, PP_IS_ANY, .count = PP_PER_STAR },
  { "tobiko", NULL, N_ ("Per swap left"), PP_GAIN_FLAVOUR, 15, PP_IS_ANY,
    .count = PP_PER_SWAP_LEFT },
  { "hokkigai", NULL, N_ ("For the next guest"), PP_GAIN_SWAPS, 2, PP_IS_ANY },
  { "hotate", NULL, N_ ("Served third"), PP_GAIN_HARMONY, 3, PP_IS_THIRD },
  { "hamachi", NULL, N_ ("Per guest served"), PP_GAIN_FLAVOUR, 12, PP_IS_ANY,
    .count = PP_PER_GUEST_SERVED },
  { "tai", NULL, N_ ("Per dish in season"), PP_GAIN_HARMONY, 1, PP_IS_ANY, .count = PP_PER_DISH,
    .of = PP_IS_IN_SEASON },
  { "amaebi", NULL, N_ ("Adds twice the next dish’s flavour"), PP_GAIN_FLAVOUR, 2, PP_IS_ANY,
    .count = PP_PER_NEXT_FLAVOUR },
  { "unagi", NULL, N_ ("Per cooked dish"), PP_GAIN_HARMONY, 1, PP_IS_ANY, .count = PP_PER_DISH,
    .of = PP_IS_COOKED },
  { "ikura", NULL, N_ ("Per family"), PP_GAIN_FLAVOUR, 10, PP_IS_ANY, .count = PP_PER_FAMILY },
  { "kani", NULL, N_ ("Kept in hand"), PP_GAIN_HARMONY, 2, PP_IS_HELD },
  { "kinmedai", NULL, N_ ("Per rare+ dish"), PP_GAIN_HARMONY, 1, PP_IS_ANY, .count = PP_PER_DISH,
    .of = PP_IS_RARE },
  { "awabi", NULL, N_ ("Per dish before it"), PP_GAIN_FLAVOUR, 25, PP_IS_ANY,
    .count = PP_PER_DISH_BEFORE, .of = PP_IS_ANY },
  { "chutoro", NULL, N_ ("Between lighter and richer"), PP_GAIN_HALVES, 3, PP_IS_BETWEEN },
  { "uni", NULL, N_ ("Per loved dish"), PP_GAIN_HARMONY, 1, PP_IS_ANY, .count = PP_PER_DISH,
    .of = PP_IS_LOVED },
  { "otoro", NULL, N_ ("Served first"), PP_GAIN_HARMONY, 5, PP_IS_FIRST },
  { "ise-ebi", NULL, N_ ("With five families"), PP_GAIN_HALVES, 4, PP_IS_ONE_OF_FIVE_FAMILIES },
  { "wagyu", NULL, N_ ("Served last"), PP_GAIN_HALVES, 3, PP_IS_LAST },
};

const PpBonus *
pp_ability_of (guint topping)
{
  return topping < PP_N_NETA ? &abilities[topping] : NULL;
}
