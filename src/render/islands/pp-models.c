/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-models.h"

#include <math.h>

#include "core/islands/pp-yield.h"
#include "render/islands/pp-island-ground.h"
#include "render/islands/pp-model-tables.h"

#define QUARTER_TURN ((float) G_PI_2)
#define FULL_TURN ((float) G_PI * 2)
#define PLANTED_WIDTH 0.8f
#define ANIMAL_SIZE 1.18f
#define WALL_FLOORS 4     /* a fence this high is a stone wall */
#define ORE_ROCK 0x777682 /* dark, so that metal stands out */

static const struct
{
  guint across; /* plants along a side of the cell */
  float turn;
  float turn_spread;
} plantings[] = {
  [PP_PLANT_FIXED] = { 1, 0, 0 },
  [PP_PLANT_LOOSE] = { 1, 0, FULL_TURN },
  [PP_PLANT_POSED] = { 1, QUARTER_TURN / 2, 3 },
  [PP_PLANT_FOUR] = { 2, 0.3f, 0.9f },
  [PP_PLANT_NINE] = { 3, 0, FULL_TURN },
  [PP_PLANT_SCATTERED] = { 2, 0, FULL_TURN },
};

/* Each use of chance has a salt of its own, so that no two go hand in hand. */
enum
{
  SALT_TINT,
  SALT_TURN,
  SALT_SIZE,
  SALT_X,
  SALT_Z,
  SALT_SPECIES,
  N_SALTS
};

static float
vary (const PpCell *cell, guint salt, guint nth)
{
  return pp_blocks_vary (cell->x, cell->z, salt + nth * N_SALTS);
}

static guint32
pick_tint (const guint32 tints[3], const PpCell *cell, guint nth)
{
  return tints[(guint) (vary (cell, SALT_TINT, nth) * 3)];
}

static PpPlacing
stand_on (const PpCell *cell)
{
  float ground = pp_ground_get_surface (cell);

  return (PpPlacing){ .at = { (float) cell->x + 0.5f, ground, (float) cell->z + 0.5f },
                      .floor = ground,
                      .turn = (float) fmod (cell->rotation, 2 * G_PI),
                      .scale = 1,
                      .stretch = 1,
                      .snowy = cell->terrain == PP_TERRAIN_SNOW };
}

/* How much larger a thing is for its floors, each of which adds @step. */
static float
growth (const PpCell *cell, float step)
{
  return 1 + step * (float) (cell->floors - 1);
}

static void
place_building (PpBlocks *blocks, const PpCell *cell)
{
  const PpBuildingModel *model = &pp_building_models[cell->building];
  PpPlacing placing = stand_on (cell);

  placing.tint = pick_tint (model->tints, cell, 0);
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

static PpPlacing
place_nth (const PpKindModel *model, const PpCell *cell, PpPlacing placing, guint nth)
{
  guint across = plantings[model->planting].across;
  guint row = nth / across;
  float gap = PLANTED_WIDTH / (float) across;
  float chance = vary (cell, SALT_TURN, nth) - 0.5f;

  placing.tint = pick_tint (model->tints, cell, nth);
  placing.material = model->material;
  if (model->planting == PP_PLANT_FIXED)
    return placing;

  placing.scale *= 0.92f + 0.18f * vary (cell, SALT_SIZE, nth);
  placing.turn += plantings[model->planting].turn + chance * plantings[model->planting].turn_spread;
  if (across == 1)
    return placing;

  placing.at[0] += ((float) (nth % across) - (float) (across - 1) / 2) * gap;
  placing.at[2] += ((float) row - (float) (across - 1) / 2) * gap;
  if (model->planting == PP_PLANT_SCATTERED)
    {
      placing.at[0] += (vary (cell, SALT_X, nth) - 0.5f) * 0.28f;
      placing.at[2] += (vary (cell, SALT_Z, nth) - 0.5f) * 0.28f;
    }

  return placing;
}

static void
plant (PpBlocks *blocks, const PpKindModel *model, const PpCell *cell, PpPlacing placing)
{
  guint across = plantings[model->planting].across;

  for (guint i = 0; i < across * across; i++)
    {
      PpPlacing one = place_nth (model, cell, placing, i);

      pp_blocks_place (blocks, model->blocks, &one);
    }
}

static const PpKindModel *
choose_model (const PpCell *cell)
{
  if (cell->kind == PP_KIND_TREE && cell->terrain == PP_TERRAIN_SAND)
    return &pp_palm_model;
  if (cell->kind == PP_KIND_TREE &&
      (cell->terrain == PP_TERRAIN_SNOW || vary (cell, SALT_SPECIES, 0) < 0.3f))
    return &pp_pine_model;

  return &pp_kind_models[cell->kind];
}

static void
place_kind (PpBlocks *blocks, const PpCell *cell)
{
  static const guint32 metals[PP_N_ORES] = { [PP_ORE_COPPER] = 0xee8148,
                                             [PP_ORE_IRON] = 0x45536f,
                                             [PP_ORE_SILVER] = 0xf0f7ff,
                                             [PP_ORE_GOLD] = 0xffd02e };
  const PpKindModel *model = choose_model (cell);
  PpPlacing placing = stand_on (cell);
  gboolean is_animal = model->material == PP_MATERIAL_GRAZE;

  placing.scale = growth (cell, 0.05f) * (is_animal ? ANIMAL_SIZE : 1);
  placing.stretch = growth (cell, is_animal ? 0 : 0.06f);
  placing.snowy &= cell->kind == PP_KIND_TREE || cell->kind == PP_KIND_ROCK;

  if (cell->kind != PP_KIND_ROCK || cell->ore == PP_ORE_NONE)
    {
      plant (blocks, model, cell, placing);
      return;
    }

  placing = place_nth (model, cell, placing, 0);
  if (cell->ore != PP_ORE_IRON)
    placing.tint = ORE_ROCK;
  pp_blocks_place (blocks, model->blocks, &placing);
  placing.tint = metals[cell->ore];
  placing.snowy = FALSE;
  pp_blocks_place (blocks, pp_ore_model, &placing);
}

static void
place_fence (PpBlocks *blocks, const PpCell *cell, PpSide side)
{
  static const float offsets[PP_N_SIDES][2] = { [PP_SIDE_NORTH] = { 0, -1 },
                                                [PP_SIDE_SOUTH] = { 0, 1 },
                                                [PP_SIDE_EAST] = { 1, 0 },
                                                [PP_SIDE_WEST] = { -1, 0 } };
  gboolean is_kind = cell->kind == PP_KIND_FENCE;
  gboolean along_z = side == PP_SIDE_EAST || side == PP_SIDE_WEST || side == PP_SIDE_CENTER_Z;
  PpPlacing placing = stand_on (cell);

  placing.at[0] += offsets[side][0] * 0.45f;
  placing.at[2] += offsets[side][1] * 0.45f;
  placing.turn = along_z ? QUARTER_TURN : 0;
  placing.stretch = is_kind ? growth (cell, 0.22f) : 1;
  pp_blocks_place (blocks, is_kind && cell->floors >= WALL_FLOORS ? pp_wall_model : pp_fence_model,
                   &placing);
}

/* How much a bridge wants to lead to that place. */
static int
rate_landing (const PpWorld *world, int x, int z)
{
  PpCell cell;

  if (world == NULL || !pp_world_contains (world, x, z))
    return 0;

  cell = pp_world_get (world, x, z);
  if (cell.terrain == PP_TERRAIN_PATH)
    return 5;
  if (cell.kind == PP_KIND_BRIDGE)
    return 3;

  return pp_ground_is_liquid (&cell) ? 0 : 2;
}

static void
place_bridge (PpBlocks *blocks, const PpWorld *world, const PpCell *cell)
{
  int along_x =
      rate_landing (world, cell->x - 1, cell->z) + rate_landing (world, cell->x + 1, cell->z);
  int along_z =
      rate_landing (world, cell->x, cell->z - 1) + rate_landing (world, cell->x, cell->z + 1);
  PpPlacing placing = stand_on (cell);

  if (along_x != along_z)
    placing.turn = along_z > along_x ? QUARTER_TURN : 0;
  placing.at[1] = pp_ground_get_level (cell);
  placing.stretch = growth (cell, 0.1f);
  pp_blocks_place (blocks, pp_bridge_model, &placing);
}

static void
place_fish (PpBlocks *blocks, const PpCell *cell)
{
  PpPlacing placing = stand_on (cell);

  placing.turn = vary (cell, SALT_TURN, 0) * FULL_TURN;
  placing.floor -= 1;
  placing.tint = pick_tint ((const guint32[]){ 0xff7a33, 0xff5a47, 0xffb02e }, cell, 0);
  placing.material = PP_MATERIAL_SWIM;
  pp_blocks_place (blocks, pp_fish_model, &placing);
}

static gboolean
is_bank (const PpWorld *world, int x, int z)
{
  return pp_world_contains (world, x, z) && pp_world_get (world, x, z).terrain != PP_TERRAIN_WATER;
}

/* A river pours off the island; a lake or a sea that meets the edge stays where it is. */
static void
place_waterfalls (PpBlocks *blocks, const PpWorld *world, const PpCell *cell)
{
  static const int outward[4][2] = { { 0, 1 }, { 1, 0 }, { 0, -1 }, { -1, 0 } };
  PpPlacing placing = stand_on (cell);

  placing.floor -= 3;
  placing.material = PP_MATERIAL_WATER;

  for (guint i = 0; i < 4; i++)
    {
      int dx = outward[i][0], dz = outward[i][1];

      placing.turn = (float) i * QUARTER_TURN;
      if (!pp_world_contains (world, cell->x + dx, cell->z + dz) &&
          is_bank (world, cell->x + dz, cell->z + dx) &&
          is_bank (world, cell->x - dz, cell->z - dx))
        pp_blocks_place (blocks, pp_waterfall_model, &placing);
    }
}

static void
place_texture (PpBlocks *blocks, const PpCell *cell)
{
  PpPlacing placing = stand_on (cell);

  placing.turn = 0;
  placing.floor -= 0.2f;
  plant (blocks, &pp_terrain_models[cell->terrain], cell, placing);
}

void
pp_models_place (PpBlocks *blocks, const PpWorld *world, const PpCell *cell)
{
  if (cell->kind == PP_KIND_HOUSE)
    place_building (blocks, cell);
  else if (cell->kind == PP_KIND_BRIDGE)
    place_bridge (blocks, world, cell);
  else if (pp_kind_models[cell->kind].blocks != NULL)
    place_kind (blocks, cell);

  for (PpSide side = 0; side < PP_N_SIDES; side++)
    if (pp_cell_get_fences (cell) & 1U << side)
      place_fence (blocks, cell, side);

  if (cell->extra_tuft)
    plant (blocks, &pp_kind_models[PP_KIND_TUFT], cell, stand_on (cell));

  if (world == NULL)
    return;

  if (cell->terrain == PP_TERRAIN_WATER)
    place_waterfalls (blocks, world, cell);

  if (cell->terrain == PP_TERRAIN_WATER && pp_world_has_fish (world, cell->x, cell->z))
    place_fish (blocks, cell);
  else if (cell->kind == PP_KIND_NONE ||
           (cell->terrain == PP_TERRAIN_DIRT && cell->kind != PP_KIND_HOUSE))
    place_texture (blocks, cell);
}
