/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <string.h>

#include "core/islands/pp-workbench.h"
#include "core/pp-random.h"

/* One small world for each way that pieces join. Rows end at a slash. A cell is two marks: its
 * ground, where a figure is grass of that height and B to H a path, and what stands on it. */
static const char *const island_sketches[] = {
  ". . . . /.H.H.H.H/= = = = /. . . . /",          /* a terrace */
  ".H.I.H. /.H= = = /.H= . . /. = . . /",          /* a corner, with a taller house */
  ".H.H.H. /.H. .H. /.H.H.H. /= = = = /",          /* a courtyard */
  ".H.H. .H/.H.H. .H/. . .H.H/. . . .H/",          /* a block, and a junction */
  ".c.c.c.c/.c= = = /.c= . . /. = . . /",          /* cottages */
  ".M.M.M. /.M= .M. /. = . . /. = . . /",          /* a manor with wings */
  ".S.S. . /.S.S. . /. . . . /. . .S.S/",          /* offices */
  ".T.T.T.T/. . . . /. . .T.T/. . .T.T/",          /* four turrets in a row, and in a square */
  ".O.T.T.O/.T. . .T/.O.T=T.O/. . = . /",          /* a castle with a gateway */
  ". ~ . . /.U~U.U.U/. ~ . . /. ~ ~ . /",          /* a wall over a river */
  ".r.r.r. /.r.r.r. /.r.r. . /. .r. .r/",          /* an outcrop */
  ". = . . /.f=f.f.f/. = . . /.f.f.f. /= = = = /", /* gates */
  "= = = = /~H~H~b~ /~ ~ ~b~ /~ ~ ~ ~ /",          /* stilts, a pier and boats */
  ". . ~ ~ /. .O~ ~ /~ ~ ~r~ /~ ~ ~ ~ /",          /* a lighthouse */
  "5 E 5 5 /3 C 3 3 /2 B 2 . /. = . . /",          /* steps */
  ". ~ ~ . /, ~ ~ ~ /~ ~ ,t~ /. ~ ~ ~ /",          /* shores */
  ". ~ ~ . /. ~ ~ . /. ~ ~ ! /. ~ ~ # /",          /* a wide river, and one of lava */
  ". ~s~ ~ /~s~ ~ ~ /~ ~ ~s~ /~t~ ~ ~l/",          /* animals by the water and on it */
  ". ~ ~ . /= ~b~b= /. ~ ~ . /. ~ . . /",          /* a bridge */
  "3H2H.H. /C B = = /3 2 . . /. . . . /",          /* a terrace on a hill */
  NULL,
};

static inline PpCell
island_sketch_read_cell (int x, int z, char ground, char thing)
{
  static const char terrains[] = ".=:~#!,*", houses[] = "HcMOTSW", others[] = " ?tfrb??????????s?l";
  PpCell cell = pp_cell_blank (x, z);

  if (strchr (terrains, ground) != NULL)
    cell.terrain = (PpTerrain) (strchr (terrains, ground) - terrains);
  else
    {
      cell.terrain = g_ascii_isdigit (ground) ? PP_TERRAIN_GRASS : PP_TERRAIN_PATH;
      cell.terrain_floors = ground - (g_ascii_isdigit (ground) ? '0' : 'A' - 1);
    }

  /* The letter after a house's is that house with two floors. */
  cell.floors = thing == 'I' || thing == 'U' || thing == 'O' ? 2 : 1;
  thing = (char) (thing - (thing == 'I' || thing == 'U'));
  if (strchr (houses, thing) != NULL)
    cell.building = (PpBuilding) (strchr (houses, thing) - houses);
  cell.kind =
      strchr (houses, thing) != NULL ? PP_KIND_HOUSE : (PpKind) (strchr (others, thing) - others);
  cell.fence_side = cell.kind == PP_KIND_FENCE ? PP_SIDE_SOUTH : PP_SIDE_NORTH;

  return cell;
}

static inline PpWorld *
island_sketch_read (const char *sketch)
{
  g_auto (GStrv) rows = g_strsplit (sketch, "/", -1);
  PpWorld *world = pp_world_new (g_strv_length (rows) - 1, NULL);

  for (int z = 0; rows[z] != NULL; z++)
    for (gsize i = 0; rows[z][i] != '\0'; i += 2)
      {
        PpCell cell = island_sketch_read_cell ((int) i / 2, z, rows[z][i], rows[z][i + 1]);

        pp_world_set (world, &cell);
      }

  return world;
}

static inline PpPlace
island_pick_place (const PpWorld *world, PpRandom *random)
{
  int x = (int) pp_random_below (random, world->size);

  return (PpPlace){ x, (int) pp_random_below (random, world->size) };
}

/* One whole use of any tool, in any shape. */
static inline void
island_work_at_random (PpWorkbench *bench, PpRandom *random)
{
  static const PpToolAction actions[] = { PP_TOOL_PAINT,  PP_TOOL_PAINT, PP_TOOL_PLACE,
                                          PP_TOOL_PLACE,  PP_TOOL_PLACE, PP_TOOL_ERASE,
                                          PP_TOOL_RAISE,  PP_TOOL_LOWER, PP_TOOL_TURN,
                                          PP_TOOL_SELECT, PP_TOOL_SELECT };
  const PpWorld *world = pp_world_editor_get_world (bench->editor);
  PpTool tool = { actions[pp_random_below (random, G_N_ELEMENTS (actions))] };
  guint chance = pp_random_below (random, 100);
  PpPlace from = island_pick_place (world, random), to = island_pick_place (world, random), at;
  PpSide side = pp_random_below (random, PP_N_DIRECTIONS);

  tool.terrain = chance % 2 == 0 ? pp_random_below (random, PP_N_TERRAINS)
                 : chance < 50   ? PP_TERRAIN_WATER
                                 : PP_TERRAIN_PATH;
  tool.kind = chance < 30   ? PP_KIND_HOUSE
              : chance < 45 ? PP_KIND_FENCE
                            : 1 + pp_random_below (random, PP_KIND_OTHER - 1);
  tool.building = tool.kind == PP_KIND_HOUSE ? pp_random_below (random, PP_N_BUILDINGS) : 0;
  tool.ore = tool.kind == PP_KIND_ROCK ? pp_random_below (random, PP_N_ORES) : 0;
  tool.color = chance % 3 == 0 ? PP_CELL_COLOR (chance) : 0;
  if (bench->has_selection && chance < 80)
    tool.action = PP_TOOL_SELECT;
  pp_workbench_set_tool (bench, &tool, pp_random_below (random, PP_N_SHAPES));

  if (bench->has_selection && chance < 25)
    {
      g_autoptr (PpWorld) clip = pp_workbench_copy (bench);

      pp_workbench_paste (bench, clip);
    }
  else if (bench->has_selection && chance < 35)
    {
      pp_workbench_delete (bench);
      return;
    }
  else if (bench->has_selection && chance < 70)
    from = bench->selection.min;

  pp_workbench_aim (bench, from, side);
  pp_workbench_press (bench, from, side);
  for (at = from; pp_place_step_along (&at, from, to);)
    pp_workbench_aim (bench, at, side);
  pp_workbench_release (bench);
}
