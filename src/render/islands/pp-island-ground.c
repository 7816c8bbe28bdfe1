/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-ground.h"

#include <math.h>

#include "render/pp-paint.h"

#define FLOOR_HEIGHT 0.25f
#define SUNKEN 0.13f
#define TILE_BOTTOM (-0.26f)
#define LAYER_HEIGHT 0.2f

/* How far a shadow falls for each cell of height. */
#define SHADOW_X 0.42f
#define SHADOW_Z (-0.3f)
#define SHADOW_MAX_HEIGHT 1.6f

static const struct
{
  guint32 top;
  guint32 shore; /* of a liquid, beside land */
  guint32 lip;   /* the first layer of its side */
  float lip_height;
  PpMaterial material;
} terrains[PP_N_TERRAINS] = {
  [PP_TERRAIN_GRASS] = { 0x92d35c, 0, 0x6fb849, 0.09f },
  [PP_TERRAIN_PATH] = { 0xe3c796, 0, 0xcdab78, 0.07f },
  [PP_TERRAIN_DIRT] = { 0x93613d, 0, 0x855636, 0.07f },
  [PP_TERRAIN_WATER] = { 0x3fb0e8, 0xa5ecf5, 0x3ba7e6, 0.24f, PP_MATERIAL_WATER },
  [PP_TERRAIN_STONE] = { 0xb0b0b9, 0, 0x9899a6, 0.2f },
  [PP_TERRAIN_LAVA] = { 0xff8a24, 0xd6341c, 0xf25a1e, 0.2f, PP_MATERIAL_LAVA },
  [PP_TERRAIN_SAND] = { 0xf7e09e, 0, 0xe9cb84, 0.16f },
  [PP_TERRAIN_SNOW] = { 0xf3f8ff, 0, 0xe2edfb, 0.12f },
};

/* Anticlockwise from above: each side's first corner, and the neighbour that it faces. */
static const struct
{
  int x, z;
  int dx, dz;
} sides[4] = { { 0, 1, 0, 1 }, { 1, 1, 1, 0 }, { 1, 0, 0, -1 }, { 0, 0, -1, 0 } };

gboolean
pp_ground_is_liquid (const PpCell *cell)
{
  return terrains[cell->terrain].material != PP_MATERIAL_SOLID;
}

float
pp_ground_get_level (const PpCell *cell)
{
  return (float) (cell->terrain_floors - 1) * FLOOR_HEIGHT;
}

float
pp_ground_get_surface (const PpCell *cell)
{
  return pp_ground_get_level (cell) - (pp_ground_is_liquid (cell) ? SUNKEN : 0);
}

/* 1 up to @from, easing to 0 at @to. */
static float
fade (float value, float from, float to)
{
  float t = CLAMP ((to - value) / (to - from), 0, 1);

  return t * t * (3 - 2 * t);
}

static float
distance_outside (float dx, float dz, float half_width, float half_depth)
{
  float x = MAX (fabsf (dx) - half_width, 0);
  float z = MAX (fabsf (dz) - half_depth, 0);

  return sqrtf (x * x + z * z);
}

/* The sun's shadow, and the dimness around a thing's foot, from 0 to 1. */
static float
measure_shade (const PpCaster *caster, const float at[3])
{
  float low = MAX (caster->bottom - at[1], 0);
  float high = MIN (caster->top - at[1], SHADOW_MAX_HEIGHT);
  float dx = at[0] - caster->x;
  float dz = at[2] - caster->z;
  float half_width = caster->half_width * 0.8f;
  float half_depth = caster->half_depth * 0.8f;
  float height, shade;

  if (high <= low)
    return 0;

  height = (dx * SHADOW_X + dz * SHADOW_Z) / (SHADOW_X * SHADOW_X + SHADOW_Z * SHADOW_Z);
  height = CLAMP (height, low, high);
  shade = 0.75f * fade (distance_outside (dx - height * SHADOW_X, dz - height * SHADOW_Z,
                                          half_width, half_depth),
                        0, 0.17f);
  if (low < 0.15f)
    shade +=
        (1 - shade) * 0.6f * fade (distance_outside (dx, dz, half_width, half_depth), 0, 0.24f);

  /* Thin and low things let most of the light past. */
  return shade * MIN (0.3f + 5 * MIN (half_width, half_depth), 1) * MIN (high * 5, 1);
}

gboolean
pp_ground_may_shade (const PpCaster *caster, const PpCell *cell)
{
  float fall = MIN (caster->top - pp_ground_get_surface (cell), SHADOW_MAX_HEIGHT) / 2;
  float dx = caster->x + fall * SHADOW_X - (float) cell->x - 0.5f;
  float dz = caster->z + fall * SHADOW_Z - (float) cell->z - 0.5f;

  return fall > 0 && distance_outside (dx, dz, caster->half_width + fall * fabsf (SHADOW_X),
                                       caster->half_depth + fall * fabsf (SHADOW_Z)) < 0.9f;
}

static float
measure_shore (const PpGround *self, const float at[3])
{
  float nearest = 1;

  for (guint i = 0; i < 9; i++)
    {
      const PpCell *other = self->cells[i / 3][i % 3];

      if (other != NULL && other->terrain != self->cells[1][1]->terrain)
        nearest = MIN (nearest, distance_outside (at[0] - (float) other->x - 0.5f,
                                                  at[2] - (float) other->z - 0.5f, 0.5f, 0.5f));
    }

  return fade (nearest, -0.15f, 0.36f);
}

static PpIslandVertex
make_top_corner (const PpGround *self, guint column, guint row)
{
  const PpCell *cell = self->cells[1][1];
  PpIslandVertex corner = { .position = { (float) cell->x + (float) column / (float) self->detail,
                                          pp_ground_get_surface (cell),
                                          (float) cell->z + (float) row / (float) self->detail },
                            .normal = { 0, 1, 0 },
                            .material = terrains[cell->terrain].material };
  guint32 color = terrains[cell->terrain].top;
  float light = 1;
  float shade = 0;

  memcpy (corner.pivot, corner.position, sizeof corner.pivot);
  for (guint i = 0; i < self->casters->len; i++)
    shade =
        fmaxf (shade, measure_shade (&g_array_index (self->casters, PpCaster, i), corner.position));

  if (pp_ground_is_liquid (cell))
    color =
        pp_color_mix (color, terrains[cell->terrain].shore, measure_shore (self, corner.position));
  else
    light = 0.96f + 0.035f * (float) ((cell->x + cell->z) & 1) +
            0.025f * pp_blocks_vary (cell->x, cell->z, 100);

  pp_blocks_paint (&corner, color, light * (1 - 0.36f * shade));
  pp_blocks_shine (&corner, self->lamps);

  return corner;
}

static void
build_top (const PpGround *self, PpBlocks *blocks)
{
  PpLattice lattice = { .side = self->detail };

  for (guint z = 0; z <= self->detail; z++)
    for (guint x = 0; x <= self->detail; x++)
      lattice.corners[z][x] = make_top_corner (self, x, z);
  pp_lattice_add_faces (&lattice, blocks);
}

/* An upright strip of a cell's side, with heights at its left and right ends. */
typedef struct
{
  int x[2], z[2];
  float top[2];
  float bottom;
} Cliff;

/* Adds the next layer of @cliff, down to @to. */
static void
add_layer (PpBlocks *blocks, Cliff *cliff, const float to[2], guint32 color, PpMaterial material)
{
  PpIslandVertex corners[4] = { 0 };

  for (guint end = 0; end < 2; end++)
    {
      float low = CLAMP (to[end], cliff->bottom, cliff->top[end]);

      corners[end] =
          (PpIslandVertex){ .position = { (float) cliff->x[end], low, (float) cliff->z[end] },
                            .material = material };
      corners[3 - end] = corners[end];
      corners[3 - end].position[1] = cliff->top[end];
      pp_blocks_paint (&corners[end], color, 0.94f);
      pp_blocks_paint (&corners[3 - end], color, 1.02f);
      cliff->top[end] = low;
    }

  for (guint i = 0; i < 4; i++)
    memcpy (corners[i].pivot, corners[i].position, sizeof corners[i].pivot);
  pp_blocks_add_face (blocks, corners, 4);
}

static void
build_side (const PpGround *self, PpBlocks *blocks, guint side)
{
  static const guint32 earth[] = { 0x9a8b8a, 0xcf9c66, 0x96603f, 0xb47a4b };
  const PpCell *cell = self->cells[1][1];
  const PpCell *other = self->cells[1 + sides[side].dz][1 + sides[side].dx];
  guint next = (side + 1) % 4;
  float top = pp_ground_get_surface (cell);
  float lip = top - terrains[cell->terrain].lip_height;
  Cliff cliff = { { cell->x + sides[side].x, cell->x + sides[next].x },
                  { cell->z + sides[side].z, cell->z + sides[next].z },
                  { top, top },
                  self->thin ? TILE_BOTTOM : PP_ISLAND_SOIL_BOTTOM };

  if (other != NULL)
    cliff.bottom = pp_ground_get_surface (other);
  if (cliff.bottom >= top)
    return;

  /* Between two heights of one liquid there is a fall, and no earth. */
  if (other != NULL && pp_ground_is_liquid (cell) && other->terrain == cell->terrain)
    lip = cliff.bottom;
  add_layer (blocks, &cliff, (float[]){ lip, lip }, terrains[cell->terrain].lip,
             terrains[cell->terrain].material);

  /* Layers wave by the corner, so that they run on from cell to cell. */
  for (int layer = (int) ((top - PP_ISLAND_SOIL_BOTTOM) / LAYER_HEIGHT);
       layer >= 0 && MAX (cliff.top[0], cliff.top[1]) > cliff.bottom; layer--)
    {
      float to[2] = { PP_ISLAND_SOIL_BOTTOM, PP_ISLAND_SOIL_BOTTOM };

      for (guint end = 0; end < 2 && layer > 0; end++)
        to[end] += LAYER_HEIGHT * ((float) layer - 0.3f +
                                   0.6f * pp_blocks_vary (cliff.x[end], cliff.z[end], 200 + layer));
      add_layer (blocks, &cliff, to, earth[layer == 0 ? 0 : 1 + (layer - 1) % 3],
                 PP_MATERIAL_SOLID);
    }
}

/* The rock that hangs under a cell, the longer the further inland. */
static void
build_root (const PpGround *self, PpBlocks *blocks)
{
  const PpCell *cell = self->cells[1][1];
  float chance = pp_blocks_vary (cell->x, cell->z, 101);
  float length = 0.25f + 0.55f * chance + 0.95f * sqrtf ((float) self->inland);
  float inset = 0.2f + 0.12f * chance;
  PpIslandVertex rock = {
    .pivot = { (float) cell->x + 0.5f, PP_ISLAND_SOIL_BOTTOM - length, (float) cell->z + 0.5f },
    .material = PP_MATERIAL_ROOT,
  };
  PpIslandVertex upper[4], lower[4], tip[4];

  for (guint i = 0; i < 4; i++)
    {
      upper[i] = lower[i] = rock;
      upper[i].position[0] = (float) (cell->x + sides[i].x);
      upper[i].position[1] = PP_ISLAND_SOIL_BOTTOM;
      upper[i].position[2] = (float) (cell->z + sides[i].z);
      lower[i].position[0] = upper[i].position[0] + (sides[i].x ? -inset : inset);
      lower[i].position[1] = PP_ISLAND_SOIL_BOTTOM - length;
      lower[i].position[2] = upper[i].position[2] + (sides[i].z ? -inset : inset);
      pp_blocks_paint (&upper[i], 0x9a8f96, 0.9f + 0.1f * chance);
      pp_blocks_paint (&lower[i], 0x9a8f96, 0.72f);
      tip[3 - i] = lower[i];
    }

  for (guint i = 0; i < 4; i++)
    pp_blocks_add_face (
        blocks, (PpIslandVertex[]){ lower[i], lower[(i + 1) % 4], upper[(i + 1) % 4], upper[i] },
        4);
  pp_blocks_add_face (blocks, tip, 4);
}

void
pp_ground_build (const PpGround *self, PpBlocks *blocks)
{
  build_top (self, blocks);
  for (guint side = 0; side < 4; side++)
    build_side (self, blocks, side);
  if (!self->thin)
    build_root (self, blocks);
}
