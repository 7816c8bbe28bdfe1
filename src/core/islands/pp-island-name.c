/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-island-name.h"

#include "core/pp-random.h"

static const char *const beginnings[] = {
  "Acorn",   "Alder",  "Amber",  "Apple",  "Barley",  "Bell",    "Birch",  "Bramble",
  "Briar",   "Butter", "Candle", "Cherry", "Cinder",  "Clover",  "Cobble", "Copper",
  "Cricket", "Dapple", "Dew",    "Elder",  "Ember",   "Fern",    "Finch",  "Fox",
  "Ginger",  "Hazel",  "Heron",  "Honey",  "Ivy",     "Kettle",  "Lark",   "Maple",
  "Mist",    "Moon",   "Moss",   "Nettle", "Otter",   "Pebble",  "Pepper", "Plum",
  "Puffin",  "Robin",  "Sorrel", "Tansy",  "Thimble", "Thistle", "Willow", "Wren",
};

static const char *const endings[] = {
  "bank",  "bridge", "brook", "bury",  "combe", "croft", "dale", "field", "ford", "gate",
  "hithe", "mead",   "mere",  "stead", "ton",   "vale",  "well", "wick",  "wood", "worth",
};

static const char *const landforms[] = {
  "Bay", "Cay",     "Cove",  "End",   "Green", "Haven", "Hollow", "Isle",
  "Key", "Landing", "Point", "Reach", "Rest",  "Rise",  "Rock",   "Shore",
};

char *
pp_island_name (const char *seed)
{
  g_autofree char *text = g_strconcat (seed, "|name", NULL);
  PpRandom random = pp_random_from_text (text);
  const char *beginning = beginnings[pp_random_below (&random, G_N_ELEMENTS (beginnings))];
  const char *ending = endings[pp_random_below (&random, G_N_ELEMENTS (endings))];
  const char *landform = landforms[pp_random_below (&random, G_N_ELEMENTS (landforms))];

  return g_strconcat (beginning, ending, " ", landform, NULL);
}
