/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-yield.h"

#include <glib/gi18n.h>

#define DEFAULT_SEED "tiny-1"
#define FISH_BELOW (1U << 30) /* a quarter of all draws */

static const struct
{
  const char *label;
  guint points;
  PpKind kind; /* %PP_KIND_NONE for what the ground gives */
  PpOre ore;
} resources[PP_N_RESOURCES] = {
  [PP_RESOURCE_WHEAT] = { N_ ("Wheat"), 5, PP_KIND_WHEAT },
  [PP_RESOURCE_CORN] = { N_ ("Corn"), 5, PP_KIND_CORN },
  [PP_RESOURCE_CARROT] = { N_ ("Carrots"), 5, PP_KIND_CARROT },
  [PP_RESOURCE_PUMPKIN] = { N_ ("Pumpkins"), 6, PP_KIND_PUMPKIN },
  [PP_RESOURCE_SUNFLOWER] = { N_ ("Sunflowers"), 6, PP_KIND_SUNFLOWER },
  [PP_RESOURCE_STONE] = { N_ ("Stone"), 1, PP_KIND_ROCK, PP_ORE_NONE },
  [PP_RESOURCE_COPPER] = { N_ ("Copper"), 6, PP_KIND_ROCK, PP_ORE_COPPER },
  [PP_RESOURCE_IRON] = { N_ ("Iron"), 7, PP_KIND_ROCK, PP_ORE_IRON },
  [PP_RESOURCE_SILVER] = { N_ ("Silver"), 10, PP_KIND_ROCK, PP_ORE_SILVER },
  [PP_RESOURCE_GOLD] = { N_ ("Gold"), 13, PP_KIND_ROCK, PP_ORE_GOLD },
  [PP_RESOURCE_SHEEP] = { N_ ("Sheep"), 6, PP_KIND_SHEEP },
  [PP_RESOURCE_COW] = { N_ ("Cows"), 9, PP_KIND_COW },
  [PP_RESOURCE_WOOD] = { N_ ("Wood"), 2, PP_KIND_TREE },
  [PP_RESOURCE_BERRIES] = { N_ ("Berries"), 1, PP_KIND_BUSH },
  [PP_RESOURCE_WATER] = { N_ ("Water"), 1 },
  [PP_RESOURCE_FISH] = { N_ ("Fish"), 7 },
};

const char *
pp_resource_get_label (PpResource resource)
{
  return _ (resources[resource].label);
}

guint32
pp_yield_hash (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  glong length = 0;
  g_autofree gunichar2 *units = g_utf8_to_utf16 (valid, -1, NULL, &length, NULL);
  guint32 hash = 1779033703U ^ (guint32) length;

  for (glong i = 0; i < length; i++)
    {
      hash = (hash ^ units[i]) * 3432918353U;
      hash = hash << 13 | hash >> 19;
    }

  hash = (hash ^ hash >> 16) * 2246822507U;
  hash = (hash ^ hash >> 13) * 3266489909U;

  return hash ^ hash >> 16;
}

guint32
pp_yield_draw (guint32 state)
{
  guint32 mix = state + 0x6d2b79f5U;

  mix = (mix ^ mix >> 15) * (mix | 1);
  mix ^= mix + (mix ^ mix >> 7) * (mix | 61);

  return mix ^ mix >> 14;
}

gboolean
pp_world_has_fish (const PpWorld *world, int x, int z)
{
  const char *seed = world->seed != NULL && *world->seed != '\0' ? world->seed : DEFAULT_SEED;
  g_autofree char *text = NULL;

  if (pp_world_get (world, x, z).terrain != PP_TERRAIN_WATER)
    return FALSE;

  text = g_strdup_printf ("%s|fish|%d,%d", seed, x, z);

  return pp_yield_draw (pp_yield_hash (text)) < FISH_BELOW;
}

guint
pp_yield_get_most (PpRarity rarity)
{
  static const guint most[] = { 169, 192, 211, 230 };

  return rarity < G_N_ELEMENTS (most) ? most[rarity] : G_MAXUINT;
}

PpRarity
pp_yield_get_rarity (guint total)
{
  PpRarity rarity = PP_RARITY_COMMON;

  while (total > pp_yield_get_most (rarity))
    rarity++;

  return rarity;
}

static guint
get_building_points (PpBuilding building)
{
  if (building == PP_BUILDING_MANOR)
    return 35;

  return building == PP_BUILDING_TOWER || building == PP_BUILDING_WATCHTOWER ? 10 : 8;
}

void
pp_yield_add (PpYield *self, PpResource resource, guint n_cells)
{
  self->rows[resource].count += n_cells;
  self->rows[resource].points += n_cells * resources[resource].points;
  self->total += n_cells * resources[resource].points;
  self->rarity = pp_yield_get_rarity (self->total);
}

static void
count_object (PpYield *self, const PpCell *cell)
{
  PpOre ore = cell->kind == PP_KIND_ROCK ? cell->ore : PP_ORE_NONE;

  if (cell->kind == PP_KIND_HOUSE)
    {
      self->n_buildings++;
      self->buildings += get_building_points (cell->building);
    }

  for (PpResource resource = 0; resource < PP_N_RESOURCES; resource++)
    if (resources[resource].kind == cell->kind && resources[resource].ore == ore)
      pp_yield_add (self, resource, 1);
}

guint
pp_cell_get_points (const PpCell *cell)
{
  PpYield alone = { 0 };

  if (cell->kind != PP_KIND_NONE)
    count_object (&alone, cell);

  return alone.total;
}

PpYield
pp_yield_of (const PpWorld *world)
{
  PpYield self = { 0 };

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    {
      const PpCell *cell = pp_world_get_nth (world, i);

      if (cell->kind != PP_KIND_NONE)
        count_object (&self, cell);
      if (cell->terrain == PP_TERRAIN_WATER)
        pp_yield_add (&self, PP_RESOURCE_WATER, 1);
      if (pp_world_has_fish (world, cell->x, cell->z))
        pp_yield_add (&self, PP_RESOURCE_FISH, 1);
    }

  return self;
}

char *
pp_yield_dup_label (const PpYield *self)
{
  /* Translators: an island's rarity, then its score. */
  return g_strdup_printf (_ ("%s - Raw Yield %u"), pp_rarity_get_label (self->rarity), self->total);
}
