/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-joins.h"
#include "render/islands/pp-model-tables.h"
#include "render/islands/pp-models.h"

/* Lengths are hundredths of a cell, and each part is built toward the south. */

#define THICKNESS 42
#define BELOW_TOWERS 12

/* On a wall's face at z = 0. */
static const PpBlock gateway[] = {
  { BOX, 26, 0, 3, 16, 46, 12, DARK_STONE, .pair = TRUE },
  { BOX, 0, 38, 3, 68, 9, 13, DARK_STONE },
  { PANE, 0, -14, 3, 37, 44, 0, BLACK },
  { PANE, 0, 30, 3, 37, 9, 0, BLACK, .taper = 45 },
  { PANE, 6, 16, 3.5f, 2.5f, 21, 0, GOLD, .pair = TRUE },
  { PANE, 15, 16, 3.5f, 2.5f, 15, 0, GOLD, .pair = TRUE },
  { PANE, 0, 22, 3.7f, 36, 2.5f, 0, GOLD },
  { PANE, 26, 16, 9.5f, 10, 22, 0, PP_TINT, .pair = TRUE },
  { LIGHT, 0, 25, 22, 80 },
  END,
};

/* It meets its neighbour's at the lower one's height. */
static float
measure_wall (const PpCell *cell, const PpCell *other)
{
  const PpBuildingModel *turret = &pp_building_models[PP_BUILDING_TURRET];
  guint floors = MIN (cell->building == PP_BUILDING_TURRET ? cell->floors : other->floors,
                      other->building == PP_BUILDING_TURRET ? other->floors : cell->floors);

  if (cell->building == PP_BUILDING_TOWER || other->building == PP_BUILDING_TOWER)
    floors = MIN (floors, MIN (cell->floors, other->floors) + 1);

  return turret->base_height + (float) floors * turret->storey_height - BELOW_TOWERS;
}

static void
add_battlement (PpBlocks *blocks, const PpPlacing *placing, float x, float height)
{
  pp_blocks_place (blocks,
                   (const PpBlock[]){ { BOX, x, height - 5, 25, 9, 10, 50, 0xd2cfcb },
                                      { BOX, x, height + 5, 12.5f, 9, 10, 14, 0xd2cfcb },
                                      { BOX, x, height + 5, 37.5f, 9, 10, 14, 0xd2cfcb },
                                      END },
                   placing);
}

void
pp_models_place_ramparts (PpBlocks *blocks,
                          const PpWorld *world,
                          const PpCell *cell,
                          PpPlacing placing)
{
  PpJoins joins = pp_joins_of (world, cell);

  placing.tint = pp_models_get_tint (cell, RED);
  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    {
      PpCell other = pp_world_get_beside (world, cell, side);
      float height = measure_wall (cell, &other);
      PpPlacing face;

      placing.turn = (float) pp_side_get_rotation (side);
      face = placing;
      face.at[0] += (float) pp_side_get_step (side).x * THICKNESS / 200;
      face.at[2] += (float) pp_side_get_step (side).z * THICKNESS / 200;
      if (pp_joins_has_gateway (world, cell, side))
        pp_blocks_place (blocks, gateway, &face);
      if ((joins.sides & 1U << side) == 0)
        continue;

      pp_blocks_place (
          blocks,
          (const PpBlock[]){
              { BOX, 0, 0, 25, THICKNESS + 5, 12, 50, DARK_STONE },
              { BOX, 0, 12, 25, THICKNESS, height - 12, 50, STONE },
              { PANE, -40, height - 24, THICKNESS / 2.0f + 0.4f, 12, 6, 0, DARK_STONE, .turn = 90 },
              { PANE, 42, 20, THICKNESS / 2.0f + 0.4f, 12, 6, 0, DARK_STONE, .turn = -90 },
              END },
          &placing);

      /* Walls that close in a corner have a deck between them, and no battlement toward it. */
      if (joins.nooks & 1U << side)
        pp_blocks_place_one (blocks, (PpBlock){ BOX, 25, 0, 25, 50, height + 0.5f, 50, 0xcdb894 },
                             &placing);
      else
        add_battlement (blocks, &placing, THICKNESS / 2.0f - 2, height);
      if ((joins.nooks & 1U << pp_side_turn (side, 3)) == 0)
        add_battlement (blocks, &placing, 2 - THICKNESS / 2.0f, height);
    }
}
