/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-yield.h"
#include "render/islands/pp-island-ground.h"
#include "render/islands/pp-model-tables.h"
#include "render/islands/pp-models.h"
#include "render/pp-paint.h"

#define LONGEST_PIER 2
#define WIDEST_FALL 3

/* How much a bridge wants to lead that way. */
static int
rate_landing (const PpWorld *world, const PpCell *bridge, PpSide side)
{
  PpCell cell = pp_world_get_beside (world, bridge, side);

  if (!pp_world_contains (world, cell.x, cell.z))
    return 0;
  if (cell.terrain == PP_TERRAIN_PATH)
    return 5;
  if (cell.kind == PP_KIND_BRIDGE)
    return 3;

  return pp_cell_is_liquid (&cell) ? 0 : 2;
}

/* Returns: either of the two sides that it leads to */
static PpSide
find_heading (const PpWorld *world, const PpCell *bridge)
{
  int along_x =
      rate_landing (world, bridge, PP_SIDE_EAST) + rate_landing (world, bridge, PP_SIDE_WEST);
  int along_z =
      rate_landing (world, bridge, PP_SIDE_NORTH) + rate_landing (world, bridge, PP_SIDE_SOUTH);

  if (along_x == along_z)
    return pp_side_turn (pp_side_of_rotation (bridge->rotation), 1);

  return along_x > along_z ? PP_SIDE_EAST : PP_SIDE_NORTH;
}

/* Whether open water is at either end of it, within @reach cells. */
static gboolean
is_pier (const PpWorld *world, const PpCell *bridge, guint reach)
{
  for (guint turns = 0; turns <= 2 && bridge->kind == PP_KIND_BRIDGE; turns += 2)
    {
      PpSide side = pp_side_turn (find_heading (world, bridge), turns);
      PpCell cell = *bridge;

      for (guint i = 0; i < reach && cell.kind == PP_KIND_BRIDGE; i++)
        cell = pp_world_get_beside (world, &cell, side);
      if (cell.terrain == PP_TERRAIN_WATER && cell.kind == PP_KIND_NONE)
        return TRUE;
    }

  return FALSE;
}

void
pp_models_place_bridge (PpBlocks *blocks, const PpWorld *world, const PpCell *cell)
{
  gboolean pier = is_pier (world, cell, LONGEST_PIER);
  PpPlacing placing = pp_models_stand_on (blocks, cell);

  placing.turn = (float) pp_side_get_rotation (pp_side_turn (find_heading (world, cell), 3));
  placing.at[1] = pp_ground_get_level (cell);
  placing.stretch = 1 + 0.1f * (float) (cell->floors - 1);
  placing.tint = pp_models_get_tint (cell, pier ? WHITE : 0xe2654c);
  placing.trim = pp_color_mix (placing.tint, DARK_WOOD, 0.3);
  pp_blocks_place (blocks, pp_bridge_model, &placing);
  pp_blocks_place (blocks, pier ? pp_pier_model : pp_railing_model, &placing);
}

/* Off the end of every pier, and beside some. Returns: whether there is one */
static gboolean
moor_boat (PpBlocks *blocks, const PpWorld *world, const PpCell *cell)
{
  static const guint32 hulls[] = { RED, 0x3f7fa8, DARK_WOOD };
  float chance = pp_blocks_vary (cell->x, cell->z, 0);
  PpPlacing placing = pp_models_stand_on (blocks, cell);

  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    {
      PpCell pier = pp_world_get_beside (world, cell, side);

      if (!is_pier (world, &pier, 1) ||
          (rate_landing (world, &pier, side) == 0 && pp_blocks_vary (cell->x, cell->z, 1) < 0.5f))
        continue;

      placing.turn = (float) pp_side_get_rotation (side) + (chance - 0.5f) * 0.4f;
      placing.tint = hulls[(guint) (chance * 3)];
      placing.material = PP_MATERIAL_SWAY;
      placing.scale = 1.1f;
      pp_blocks_place (blocks, pp_boat_model, &placing);
      return TRUE;
    }

  return FALSE;
}

static void
place_fish (PpBlocks *blocks, const PpCell *cell)
{
  static const guint32 scales[] = { 0xff7a33, 0xff5a47, 0xffb02e };
  PpPlacing placing = pp_models_stand_on (blocks, cell);

  placing.turn = pp_blocks_vary (cell->x, cell->z, 1) * 2 * (float) G_PI;
  placing.floor -= 1;
  placing.tint = scales[(guint) (pp_blocks_vary (cell->x, cell->z, 0) * 3)];
  placing.material = PP_MATERIAL_SWIM;
  placing.snowy = FALSE;
  pp_blocks_place (blocks, pp_fish_model, &placing);
}

/* Returns: the cells from @cell to the bank on that side, or more than a fall may have */
static guint
measure_to_bank (const PpWorld *world, const PpCell *cell, PpSide side)
{
  PpCell next = *cell;

  for (guint i = 0; i < WIDEST_FALL; i++)
    {
      next = pp_world_get_beside (world, &next, side);
      if (next.terrain != cell->terrain)
        return pp_world_contains (world, next.x, next.z) ? i : WIDEST_FALL;
    }

  return WIDEST_FALL;
}

/* A river pours off the island; a sea that meets the edge stays where it is. */
static void
place_falls (PpBlocks *blocks, const PpWorld *world, const PpCell *cell)
{
  gboolean is_lava = cell->terrain == PP_TERRAIN_LAVA;
  PpPlacing placing = pp_models_stand_on (blocks, cell);

  placing.floor -= 3;
  placing.snowy = FALSE;
  placing.stretch = 1 + pp_ground_get_level (cell) * 0.8f;
  placing.material = is_lava ? PP_MATERIAL_LAVA : PP_MATERIAL_WATER;
  placing.tint = is_lava ? 0xff7a24 : 0x5cc4f2;
  placing.trim = is_lava ? 0xffd24a : 0xdcf7ff;

  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    {
      PpPlace step = pp_side_get_step (side);

      placing.turn = (float) pp_side_get_rotation (side);
      if (!pp_world_contains (world, cell->x + step.x, cell->z + step.z) &&
          measure_to_bank (world, cell, pp_side_turn (side, 1)) +
                  measure_to_bank (world, cell, pp_side_turn (side, 3)) <
              WIDEST_FALL)
        pp_blocks_place (blocks, pp_waterfall_model, &placing);
    }
}

void
pp_models_dress_water (PpBlocks *blocks, const PpWorld *world, const PpCell *cell)
{
  place_falls (blocks, world, cell);
  if (cell->terrain == PP_TERRAIN_WATER && cell->kind == PP_KIND_NONE &&
      moor_boat (blocks, world, cell))
    return;
  if (blocks->style.detail != PP_DETAIL_ROUGH && pp_world_has_fish (world, cell->x, cell->z))
    place_fish (blocks, cell);
}
