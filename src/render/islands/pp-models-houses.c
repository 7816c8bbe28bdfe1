/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-ground.h"
#include "render/islands/pp-joins.h"
#include "render/islands/pp-model-tables.h"
#include "render/islands/pp-models.h"

#define DECK 0.1f /* above the bank */

static gboolean
is_by_water (const PpWorld *world, const PpCell *cell)
{
  gboolean found = cell->terrain == PP_TERRAIN_WATER;

  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    found |= pp_world_get_beside (world, cell, side).terrain == PP_TERRAIN_WATER;

  return found;
}

static void
stack_floors (PpBlocks *blocks,
              const PpBuildingModel *model,
              const PpCell *cell,
              PpPlacing placing,
              float chance)
{
  placing.tint = pp_models_get_tint (cell, model->tints[(guint) (chance * 3)]);
  pp_blocks_place (blocks, model->base, &placing);
  placing.at[1] += model->base_height / 100;

  for (guint i = 0; i < cell->floors; i++)
    {
      pp_blocks_place (blocks, model->storey, &placing);
      if (i > 0 && model->upstairs != NULL)
        pp_blocks_place (blocks, model->upstairs, &placing);
      placing.at[1] += model->storey_height / 100;
    }

  pp_blocks_place (blocks, model->roof, &placing);
}

void
pp_models_place_building (PpBlocks *blocks, const PpWorld *world, const PpCell *cell)
{
  const PpBuildingModel *model = &pp_building_models[cell->building];
  PpPlacing placing = pp_models_stand_on (blocks, cell);
  PpSide door = PP_SIDE_SOUTH;

  if (pp_cell_is_liquid (cell))
    {
      gboolean is_stone = pp_joins_is_castle (cell) || cell->terrain == PP_TERRAIN_LAVA;
      PpPlacing under = placing;

      placing.at[1] = placing.floor = under.at[1] =
          pp_ground_get_level (cell) + (is_stone ? 0 : DECK);
      under.turn = 0;
      if (!pp_joins_is_wall (world, cell))
        pp_blocks_place (blocks, is_stone ? pp_footing_model : pp_stilts_model, &under);
      else
        placing.at[1] = placing.floor = pp_ground_get_surface (cell);
    }

  if (pp_joins_of (world, cell).sides == 0)
    stack_floors (blocks,
                  cell->building == PP_BUILDING_TOWER && is_by_water (world, cell)
                      ? &pp_lighthouse_model
                      : model,
                  cell, placing, pp_blocks_vary (cell->x, cell->z, 0));
  else if (!pp_joins_is_castle (cell))
    pp_models_place_terrace (blocks, world, cell, placing);
  else
    {
      pp_models_place_ramparts (blocks, world, cell, placing);
      placing.has_no_door = !pp_joins_find_door (world, cell, &door);
      placing.turn = (float) pp_side_get_rotation (door);
      if (!pp_joins_is_wall (world, cell))
        stack_floors (blocks, model, cell, placing, 0);
    }
}
