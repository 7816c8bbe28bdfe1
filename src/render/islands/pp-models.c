/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-models.h"

#include <math.h>

#include "core/islands/pp-ways.h"
#include "render/islands/pp-island-ground.h"
#include "render/islands/pp-joins.h"
#include "render/islands/pp-model-tables.h"
#include "render/pp-paint.h"

#define QUARTER_TURN ((float) G_PI_2)
#define FULL_TURN ((float) G_PI * 2)
#define PLANTED_WIDTH 0.8f
#define RAFT 0.07f
#define ANIMAL_SIZE 1.18f
#define WALL_FLOORS 4 /* a fence this high is a stone wall */
#define SANDSTONE 0xc9784a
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

guint32
pp_models_get_tint (const PpCell *cell, guint32 usual)
{
  return cell->color != 0 ? cell->color & 0xffffff : usual;
}

PpPlacing
pp_models_stand_on (const PpBlocks *blocks, const PpCell *cell)
{
  float ground = pp_ground_get_surface (cell);

  return (PpPlacing){ .at = { (float) cell->x + 0.5f, ground, (float) cell->z + 0.5f },
                      .floor = ground,
                      .turn = (float) fmod (cell->rotation, 2 * G_PI),
                      .scale = 1,
                      .stretch = 1,
                      .snowy =
                          cell->terrain == PP_TERRAIN_SNOW || blocks->style.season == PP_WINTER };
}

/* How much larger a thing is for its floors, each of which adds @step. */
static float
growth (const PpCell *cell, float step)
{
  return 1 + step * (float) (cell->floors - 1);
}

static PpPlacing
place_nth (const PpKindModel *model, const PpCell *cell, PpPlacing placing, guint nth)
{
  guint across = plantings[model->planting].across;
  guint row = nth / across;
  float gap = PLANTED_WIDTH / (float) across;
  float chance = vary (cell, SALT_TURN, nth) - 0.5f;

  placing.tint = placing.tint != 0
                     ? pp_color_mix (placing.tint, WHITE, 0.14 * vary (cell, SALT_TINT, nth))
                     : model->tints[(guint) (vary (cell, SALT_TINT, nth) * 3)];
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
  gboolean is_thinned = across == 3 && blocks->style.detail == PP_DETAIL_PLAIN;

  /* From afar, a field is a block of its colour. */
  if (across > 1 && blocks->style.detail == PP_DETAIL_ROUGH)
    {
      if (model->planting != PP_PLANT_SCATTERED)
        pp_blocks_place_one (blocks, (PpBlock){ BOX, 0, 0, 0, 74, 22, 74, model->tints[0], 15 },
                             &placing);
      return;
    }

  placing.scale *= is_thinned ? 1.4f : 1;
  placing.stretch /= is_thinned ? 1.4f : 1;
  for (guint i = 0; i < across * across; i += 1 + is_thinned)
    {
      PpPlacing one = place_nth (model, cell, placing, i);

      pp_blocks_place (blocks, model->blocks, &one);
    }
}

static const PpKindModel *
choose_model (const PpCell *cell, PpDetail detail)
{
  gboolean is_green =
      (cell->color >> 8 & 0xff) > MAX (cell->color >> 16 & 0xff, cell->color & 0xff);
  float pines = cell->color == 0 ? 0.3f : is_green ? 0.7f : 0;

  if (cell->terrain == PP_TERRAIN_SAND && cell->kind == PP_KIND_BUSH)
    return &pp_cactus_model;
  if (cell->kind != PP_KIND_TREE)
    return &pp_kind_models[cell->kind];

  /* No part of a palm is large enough to be seen from afar. */
  if (cell->terrain == PP_TERRAIN_SAND && detail != PP_DETAIL_ROUGH)
    return &pp_palm_model;

  return cell->terrain == PP_TERRAIN_SNOW || vary (cell, SALT_SPECIES, 0) < pines
             ? &pp_pine_model
             : &pp_kind_models[PP_KIND_TREE];
}

/* Returns: 0 for the model's own */
static guint32
choose_tint (const PpKindModel *model, const PpCell *cell, PpSeason season)
{
  static const guint32 leaves[PP_N_SEASONS][3] = {
    [PP_AUTUMN] = { 0xf08a24, 0xd9482b, 0xf2b830 },
    [PP_WINTER] = { 0x9db8b4, 0xb4c6cc, 0x8aa8a0 },
    [PP_SPRING] = { 0xffb0cf, 0xa5dc5a, 0xffe3ee },
  };
  gboolean sheds = model == &pp_kind_models[PP_KIND_TREE] || model == &pp_kind_models[PP_KIND_BUSH];

  return pp_models_get_tint (cell,
                             sheds ? leaves[season][(guint) (vary (cell, SALT_X, 0) * 3)] : 0);
}

/* Of the animals in the water round @bank, whether the one that goes @toward it gets there. */
static gboolean
is_first_ashore (const PpWorld *world, const PpCell *bank, PpSide toward)
{
  for (PpSide side = 0; side < pp_side_turn (toward, 2); side++)
    {
      PpCell other = pp_world_get_beside (world, bank, side);

      if (pp_kind_is_animal (other.kind) && pp_cell_is_liquid (&other))
        return FALSE;
    }

  return TRUE;
}

/* An animal climbs onto the bank, or else onto a raft. A plant or a lamp gets a scrap of land. */
static void
keep_dry (PpBlocks *blocks, const PpWorld *world, const PpCell *cell, PpPlacing *placing)
{
  gboolean is_animal = pp_kind_is_animal (cell->kind);

  for (PpSide side = 0; side < PP_N_DIRECTIONS && is_animal; side++)
    {
      PpCell bank = pp_world_get_beside (world, cell, side);

      if (pp_world_contains (world, bank.x, bank.z) && !pp_cell_is_liquid (&bank) &&
          bank.kind == PP_KIND_NONE && is_first_ashore (world, &bank, side))
        {
          placing->at[0] += (float) pp_side_get_step (side).x * 0.85f;
          placing->at[1] = placing->floor = pp_ground_get_surface (&bank);
          placing->at[2] += (float) pp_side_get_step (side).z * 0.85f;
          return;
        }
    }

  placing->at[1] = is_animal ? placing->at[1] + RAFT : pp_ground_get_level (cell);
  pp_blocks_place (blocks, is_animal ? pp_raft_model : pp_islet_model, placing);
}

/* Rocks reach for each other, and stand the taller the more they are hemmed in. */
static void
join_rocks (PpBlocks *blocks, const PpWorld *world, const PpCell *cell, PpPlacing *rock)
{
  PpJoins joins = pp_joins_of (world, cell);
  PpPlacing spur = *rock;

  spur.scale = 1;
  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    {
      if ((joins.sides & 1U << side) == 0)
        continue;

      spur.turn = (float) pp_side_get_rotation (side);
      spur.stretch = rock->stretch *
                     (cell->ore == PP_ORE_NONE ? 0.9f + 0.5f * vary (cell, SALT_SIZE, side) : 0.6f);
      if (blocks->style.detail != PP_DETAIL_ROUGH &&
          pp_world_get_beside (world, cell, side).terrain_floors >= cell->terrain_floors)
        pp_blocks_place (blocks, pp_outcrop_model, &spur);
      if (cell->ore == PP_ORE_NONE)
        {
          rock->scale += 0.1f;
          rock->stretch += joins.nooks & 1U << side ? 0.3f : 0.1f;
        }
    }
}

static void
place_kind (PpBlocks *blocks, const PpWorld *world, const PpCell *cell)
{
  static const guint32 metals[PP_N_ORES] = { [PP_ORE_COPPER] = 0xee8148,
                                             [PP_ORE_IRON] = 0x45536f,
                                             [PP_ORE_SILVER] = 0xf0f7ff,
                                             [PP_ORE_GOLD] = 0xffd02e };
  const PpKindModel *model = choose_model (cell, blocks->style.detail);
  PpPlacing placing = pp_models_stand_on (blocks, cell);
  gboolean is_animal = pp_kind_is_animal (cell->kind);

  if (pp_cell_is_liquid (cell) && cell->kind != PP_KIND_ROCK && cell->kind != PP_KIND_TUFT)
    keep_dry (blocks, world, cell, &placing);

  placing.tint = choose_tint (model, cell, blocks->style.season);
  placing.scale = growth (cell, 0.05f) * (is_animal ? ANIMAL_SIZE : 1);
  placing.stretch = growth (cell, is_animal ? 0 : 0.06f);
  placing.snowy &=
      cell->kind == PP_KIND_TREE || cell->kind == PP_KIND_ROCK || cell->kind == PP_KIND_BUSH;

  if (cell->kind != PP_KIND_ROCK)
    {
      plant (blocks, model, cell, placing);
      return;
    }

  if (placing.tint == 0 && cell->terrain == PP_TERRAIN_SAND)
    placing.tint = SANDSTONE;
  else if (placing.tint == 0 && cell->ore != PP_ORE_NONE && cell->ore != PP_ORE_IRON)
    placing.tint = ORE_ROCK;
  placing = place_nth (model, cell, placing, 0);
  join_rocks (blocks, world, cell, &placing);
  pp_blocks_place (blocks, model->blocks, &placing);

  placing.tint = metals[cell->ore];
  placing.snowy = FALSE;
  if (cell->ore != PP_ORE_NONE && blocks->style.detail == PP_DETAIL_ROUGH)
    pp_blocks_place_one (blocks, (PpBlock){ BOX, 0, 20, 0, 38, 44, 38, PP_TINT, 100 }, &placing);
  else if (cell->ore != PP_ORE_NONE)
    pp_blocks_place (blocks, pp_ore_model, &placing);
}

static void
place_fence (PpBlocks *blocks, const PpWorld *world, const PpCell *cell, PpSide side)
{
  gboolean is_kind = cell->kind == PP_KIND_FENCE;
  gboolean along_z = side == PP_SIDE_EAST || side == PP_SIDE_WEST || side == PP_SIDE_CENTER_Z;
  const PpBlock *model = is_kind && cell->floors >= WALL_FLOORS ? pp_wall_model : pp_fence_model;
  PpPlacing placing = pp_models_stand_on (blocks, cell);

  placing.at[0] += (float) pp_side_get_step (side).x * 0.45f;
  placing.at[2] += (float) pp_side_get_step (side).z * 0.45f;
  placing.turn = along_z ? QUARTER_TURN : 0;
  placing.stretch = is_kind ? growth (cell, 0.22f) : 1;
  placing.tint = is_kind ? pp_models_get_tint (cell, PALE_WOOD) : PALE_WOOD;
  placing.trim = placing.tint == PALE_WOOD ? WOOD : pp_color_mix (placing.tint, DARK_WOOD, 0.2);
  if (blocks->style.detail == PP_DETAIL_ROUGH && model == pp_fence_model)
    pp_blocks_place_one (blocks, (PpBlock){ BOX, 0, 5, 0, 96, 15, 4, PP_TRIM }, &placing);
  else
    pp_blocks_place (blocks, pp_world_has_gate (world, cell, side) ? pp_gate_model : model,
                     &placing);
}

/* They stand in the lower of two cells of a way. */
static void
place_steps (PpBlocks *blocks, const PpWorld *world, const PpCell *cell, PpSide side)
{
  PpCell above = pp_world_get_beside (world, cell, side);
  int rise = (int) above.terrain_floors - (int) cell->terrain_floors;
  int n_steps = MIN (2 * rise + 1, 8);
  float run = MIN (22 + 14 * (float) rise, 72) / (float) n_steps;
  float height = (pp_ground_get_level (&above) - pp_ground_get_level (cell)) * 100;
  PpPlacing placing = pp_models_stand_on (blocks, cell);

  if (rise <= 0 || (above.terrain != PP_TERRAIN_PATH && above.kind != PP_KIND_BRIDGE))
    return;

  placing.at[1] = pp_ground_get_level (cell);
  placing.turn = (float) pp_side_get_rotation (side);
  placing.snowy = FALSE;
  for (int i = 0; i < n_steps; i++)
    pp_blocks_place_one (blocks,
                         (PpBlock){ BOX, 0, 0, 50 - run * ((float) i + 0.5f), 54,
                                    height * (float) (n_steps - i) / (float) n_steps, run,
                                    0xe2d8c6 },
                         &placing);
}

void
pp_models_dress_ground (PpBlocks *blocks, const PpWorld *world, const PpCell *cell)
{
  gboolean is_under_snow = blocks->style.season == PP_WINTER && cell->terrain == PP_TERRAIN_GRASS;
  PpPlacing placing = pp_models_stand_on (blocks, cell);
  guint n_vertices = blocks->vertices->len;

  placing.turn = 0;
  if (pp_cell_is_liquid (cell))
    pp_models_dress_water (blocks, world, cell);
  else if (cell->kind == PP_KIND_NONE &&
           pp_joins_count_kind (world, cell, PP_KIND_HOUSE) == PP_N_DIRECTIONS)
    pp_blocks_place (blocks, pp_fountain_model, &placing);
  for (PpSide side = 0;
       side < PP_N_DIRECTIONS && pp_cell_is_way (cell) && blocks->style.detail != PP_DETAIL_ROUGH;
       side++)
    place_steps (blocks, world, cell, side);

  placing.floor -= 0.2f;
  placing.snowy = FALSE;
  if (blocks->style.detail == PP_DETAIL_FINE && blocks->vertices->len == n_vertices &&
      (cell->kind == PP_KIND_NONE ||
       (cell->terrain == PP_TERRAIN_DIRT && cell->kind != PP_KIND_HOUSE)))
    plant (blocks, &pp_terrain_models[is_under_snow ? PP_TERRAIN_SNOW : cell->terrain], cell,
           placing);
}

void
pp_models_place (PpBlocks *blocks, const PpWorld *world, const PpCell *cell)
{
  if (cell->kind == PP_KIND_HOUSE)
    pp_models_place_building (blocks, world, cell);
  else if (cell->kind == PP_KIND_BRIDGE)
    pp_models_place_bridge (blocks, world, cell);
  else if (pp_kind_models[cell->kind].blocks != NULL)
    place_kind (blocks, world, cell);

  for (PpSide side = 0; side < PP_N_SIDES; side++)
    if (pp_cell_get_fences (cell) & 1U << side)
      place_fence (blocks, world, cell, side);

  if (cell->extra_tuft)
    plant (blocks, &pp_kind_models[PP_KIND_TUFT], cell, pp_models_stand_on (blocks, cell));
}
