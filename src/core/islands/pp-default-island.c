/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-generator-private.h"

#define SIZE 10

/* Three maps side by side: the ground, its height, and what stands on it. */
/* clang-format off */
static const struct
{
  const char *ground;
  const char *height;
  const char *things;
} rows[SIZE] = {
  { "*##..~....", "5432112221", " 4tt  ttbW" },
  { "###..~...=", "4321111211", "32tb  ft  " },
  { "##...~...=", "3211111111", "1r M   Hf " },
  { "...=.~.===", "2111111111", "tb  l     " },
  { ".====~==..", "1111111111", "C    B  lt" },
  { "...=.~.=..", "1111111111", "fbl     sg" },
  { ".::=.~~=..", "1111111111", "tww f   cs" },
  { ".::=..~=..", "1111111111", "bpu E   ft" },
  { "...=.~~~,,", "1111111111", "tf  t     " },
  { "..,=,~~~,,", "1111111111", "tbl      r" },
};
/* clang-format on */

static const char terrain_marks[PP_N_TERRAINS + 1] = ".=:~#!,*";

static const struct
{
  char mark;
  PpKind kind;
  guint floors;
  PpBuilding building;
  PpSide facing;
  PpOre ore;
} legend[] = {
  { 'M', PP_KIND_HOUSE, 2, PP_BUILDING_MANOR, PP_SIDE_SOUTH },
  { 'H', PP_KIND_HOUSE, 2, PP_BUILDING_PLAIN, PP_SIDE_SOUTH },
  { 'W', PP_KIND_HOUSE, 3, PP_BUILDING_TOWER, PP_SIDE_SOUTH },
  { 'C', PP_KIND_HOUSE, 1, PP_BUILDING_COTTAGE, PP_SIDE_EAST },
  { 'E', PP_KIND_HOUSE, 1, PP_BUILDING_COTTAGE, PP_SIDE_WEST },
  { '1', PP_KIND_ROCK, .ore = PP_ORE_COPPER },
  { '2', PP_KIND_ROCK, .ore = PP_ORE_IRON },
  { '3', PP_KIND_ROCK, .ore = PP_ORE_SILVER },
  { '4', PP_KIND_ROCK, .ore = PP_ORE_GOLD },
  { 'r', PP_KIND_ROCK },
  { 't', PP_KIND_TREE, 2 },
  { 'b', PP_KIND_BUSH },
  { 'f', PP_KIND_FLOWER },
  { 'l', PP_KIND_LAMP_POST },
  { 'B', PP_KIND_BRIDGE },
  { 'w', PP_KIND_WHEAT },
  { 'p', PP_KIND_PUMPKIN },
  { 'u', PP_KIND_SUNFLOWER },
  { 's', PP_KIND_SHEEP, .facing = PP_SIDE_SOUTH },
  { 'c', PP_KIND_COW, .facing = PP_SIDE_EAST },
  { 'g', PP_KIND_PIG, .facing = PP_SIDE_WEST },
};

static PpCell
read_cell (int x, int z)
{
  PpCell cell = pp_cell_blank (x, z);

  for (PpTerrain terrain = 0; terrain < PP_N_TERRAINS; terrain++)
    if (terrain_marks[terrain] == rows[z].ground[x])
      cell.terrain = terrain;
  cell.terrain_floors = g_ascii_digit_value (rows[z].height[x]);

  for (guint i = 0; i < G_N_ELEMENTS (legend); i++)
    if (legend[i].mark == rows[z].things[x])
      {
        cell.kind = legend[i].kind;
        cell.floors = MAX (legend[i].floors, 1);
        cell.building = legend[i].building;
        cell.ore = legend[i].ore;
        /* Nothing here faces north, so that stands for what has no front. */
        cell.rotation =
            legend[i].facing != PP_SIDE_NORTH ? pp_side_get_rotation (legend[i].facing) : 0;
      }

  return cell;
}

static void
fence_plot (PpWorld *world, int x, int z)
{
  for (int i = 0; i < 4; i++)
    {
      PpCell cell = pp_world_get (world, x + i % 2, z + i / 2);

      cell.extra_fences = pp_plot_get_fences (i);
      pp_world_set (world, &cell);
    }
}

PpWorld *
pp_world_new_default (void)
{
  PpWorld *world = pp_world_new (SIZE, "pack-party");

  world->name = g_strdup ("Party Isle");
  for (int z = 0; z < SIZE; z++)
    for (int x = 0; x < SIZE; x++)
      {
        PpCell cell = read_cell (x, z);

        pp_world_set (world, &cell);
      }

  fence_plot (world, 1, 6);
  fence_plot (world, 8, 5);

  return world;
}
