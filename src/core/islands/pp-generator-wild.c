/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-generator-private.h"

#include "core/islands/pp-yield.h"

#define KINSHIP 3 /* how much more likely each like neighbour makes a kind */

#define KIND(name) [PP_KIND_##name]

const PpClimate pp_climates[PP_N_CLIMATES] = {
  [PP_CLIMATE_MEADOW] = { 18,
                          PP_TERRAIN_GRASS,
                          PP_TERRAIN_GRASS,
                          { 0 },
                          0,
                          45,
                          90,
                          80,
                          { KIND (TREE) = 20, KIND (BUSH) = 8, KIND (FLOWER) = 14, KIND (TUFT) = 6,
                            KIND (SHEEP) = 6 },
                          { KIND (SHEEP) = 3, KIND (COW) = 5, KIND (WHEAT) = 3,
                            KIND (SUNFLOWER) = 3 } },
  [PP_CLIMATE_FOREST] = { 12,
                          PP_TERRAIN_GRASS,
                          PP_TERRAIN_GRASS,
                          { PP_CELL_COLOR (0x217a4b), PP_CELL_COLOR (0x2f9150) },
                          0,
                          95,
                          30,
                          50,
                          { KIND (TREE) = 50, KIND (BUSH) = 6, KIND (ROCK) = 2 },
                          { KIND (ROCK) = 5, KIND (COW) = 2 } },
  [PP_CLIMATE_AUTUMN] = { 13,
                          PP_TERRAIN_GRASS,
                          PP_TERRAIN_GRASS,
                          { PP_CELL_COLOR (0xf08a24), PP_CELL_COLOR (0xd9482b) },
                          PP_CELL_COLOR (0x6b5a78),
                          80,
                          90,
                          40,
                          { KIND (TREE) = 40, KIND (BUSH) = 6, KIND (PUMPKIN) = 4 },
                          { KIND (PUMPKIN) = 5, KIND (WHEAT) = 3, KIND (COW) = 2,
                            KIND (ROCK) = 1 } },
  [PP_CLIMATE_BLOSSOM] = { 11,
                           PP_TERRAIN_GRASS,
                           PP_TERRAIN_GRASS,
                           { PP_CELL_COLOR (0xffa6c9), PP_CELL_COLOR (0xf77fb4) },
                           PP_CELL_COLOR (0x4f8fd0),
                           80,
                           60,
                           70,
                           { KIND (TREE) = 36, KIND (FLOWER) = 12 },
                           { KIND (SHEEP) = 4, KIND (COW) = 3, KIND (ROCK) = 2 } },
  [PP_CLIMATE_TROPICS] = { 13,
                           PP_TERRAIN_GRASS,
                           PP_TERRAIN_SAND,
                           { 0 },
                           PP_CELL_COLOR (0x35b5b0),
                           60,
                           50,
                           20,
                           { KIND (TREE) = 40, KIND (FLOWER) = 6, KIND (PIG) = 2 },
                           { KIND (CORN) = 3, KIND (SUNFLOWER) = 3, KIND (ROCK) = 3 } },
  [PP_CLIMATE_DESERT] = { 12,
                          PP_TERRAIN_SAND,
                          PP_TERRAIN_GRASS,
                          { 0 },
                          PP_CELL_COLOR (0xe0713c),
                          35,
                          30,
                          40,
                          { KIND (BUSH) = 20, KIND (TREE) = 10, KIND (ROCK) = 6 },
                          { KIND (ROCK) = 8, KIND (COW) = 1 } },
  [PP_CLIMATE_SNOW] = { 14,
                        PP_TERRAIN_SNOW,
                        PP_TERRAIN_SNOW,
                        { 0 },
                        0,
                        55,
                        0,
                        80,
                        { KIND (TREE) = 40, KIND (ROCK) = 4 },
                        { KIND (ROCK) = 5, KIND (SHEEP) = 2, KIND (COW) = 1 } },
  [PP_CLIMATE_VOLCANIC] = { 7,
                            PP_TERRAIN_STONE,
                            PP_TERRAIN_STONE,
                            { PP_CELL_COLOR (0x6d3a4a), PP_CELL_COLOR (0x9c3b32) },
                            PP_CELL_COLOR (0x3b3550),
                            40,
                            20,
                            0,
                            { KIND (ROCK) = 20, KIND (TREE) = 10 },
                            { KIND (ROCK) = 1 } },
};

void
pp_island_plan_set_climate (PpIslandPlan *self, PpClimateId climate)
{
  self->climate = climate;
  self->wild_percent = pp_climates[climate].wild_percent;
  for (PpKind kind = 0; kind < PP_N_KINDS; kind++)
    self->wild[kind] = pp_climates[climate].wild[kind];
}

static void
grow (PpSite *self, PpCell *cell, const guint likelihood[PP_N_KINDS])
{
  guint weights[PP_N_KINDS];

  for (PpKind kind = 0; kind < PP_N_KINDS; kind++)
    weights[kind] = likelihood[kind] == 0
                        ? 0
                        : likelihood[kind] * (1 + KINSHIP * pp_site_count_kind (self, cell, kind));

  cell->kind = pp_site_pick (self, weights, PP_N_KINDS);
  if (pp_kind_is_crop (cell->kind))
    cell->terrain = PP_TERRAIN_DIRT;
  else if (pp_kind_is_animal (cell->kind))
    cell->rotation = pp_side_get_rotation (pp_random_below (&self->random, PP_N_DIRECTIONS));
  else if (cell->kind == PP_KIND_TREE)
    {
      /* Tallest at the back. */
      cell->floors =
          1 + pp_random_below (&self->random, 2 + (cell->x + cell->z < PP_SITE_LAST) * 2);
      cell->color = pp_climates[self->plan.climate].leaves[pp_random_below (&self->random, 2)];
    }
}

void
pp_site_grow_wild (PpSite *self)
{
  PpCell *order[PP_SITE_CELLS];

  pp_site_shuffle (self, order);
  for (guint i = 0; i < PP_SITE_CELLS; i++)
    {
      PpCell *cell = order[i];

      if (*pp_site_get_lot (self, cell) == PP_LOT_CRAG && !pp_cell_is_liquid (cell) &&
          pp_site_count_terrain (self, cell, PP_TERRAIN_LAVA) == 0 && cell->terrain_floors > 5)
        {
          cell->kind = PP_KIND_ROCK;
          cell->floors = cell->terrain_floors - 2;
        }
      else if (pp_site_is_free (cell))
        {
          *pp_site_get_lot (self, cell) = PP_LOT_WILD;
          if (pp_site_chance (self, self->plan.wild_percent))
            grow (self, cell, self->plan.wild);
        }
    }
}

static PpCell
enrich (PpSite *self, const PpCell *cell, gboolean ore_only)
{
  /* The grander the island, the more of it is gold. */
  guint ores[PP_N_ORES] = { 0, 3, 3, 3, 1 + 4 * self->plan.grandeur };
  guint riches[PP_N_KINDS];
  PpCell rich = *cell;

  for (PpKind kind = 0; kind < PP_N_KINDS; kind++)
    riches[kind] = ore_only ? kind == PP_KIND_ROCK : pp_climates[self->plan.climate].riches[kind];
  grow (self, &rich, riches);
  if (rich.kind == PP_KIND_ROCK)
    rich.ore = pp_site_pick (self, ores, PP_N_ORES);

  return rich;
}

/* Crags are mined first, and then bare ground is used before any that has grown over. */
gboolean
pp_site_make_up_yield (PpSite *self, int least, int most)
{
  PpCell *order[PP_SITE_CELLS];
  int gained = 0;

  pp_site_shuffle (self, order);
  for (guint i = 0; i < 3 * PP_SITE_CELLS && (gained < least || gained > most); i++)
    {
      PpCell *cell = order[i % PP_SITE_CELLS];
      PpLot lot = *pp_site_get_lot (self, cell);
      guint pass = i / PP_SITE_CELLS;
      PpCell other = pp_cell_blank (cell->x, cell->z);
      int gain;

      if (pass == 0 ? lot != PP_LOT_CRAG || cell->terrain != PP_TERRAIN_STONE
                    : lot != PP_LOT_WILD || (pass == 1 && cell->kind != PP_KIND_NONE))
        continue;

      other.terrain = lot == PP_LOT_CRAG ? cell->terrain : PP_TERRAIN_GRASS;
      other.terrain_floors = cell->terrain_floors;
      if (gained < least)
        other = enrich (self, &other, lot == PP_LOT_CRAG);

      gain = (int) pp_cell_get_points (&other) - (int) pp_cell_get_points (cell);
      if (gained < least ? gain > 0 && gained + gain <= most : gain < 0)
        {
          *cell = other;
          gained += gain;
        }
    }

  return gained >= least && gained <= most;
}
