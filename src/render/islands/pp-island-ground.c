/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-ground.h"

#include <math.h>

#include "render/islands/pp-shade.h"
#include "render/pp-paint.h"

#define FLOOR_HEIGHT 0.25f
#define SUNKEN 0.13f
#define TILE_BOTTOM (-0.26f)
#define LAYER_HEIGHT 0.2f
#define ROUNDING 0.4f /* the radius of a corner */
#define MAX_CHORDS 4
#define FOAM 0xf2fdff
#define FOAM_WIDTH 0.09f

static const struct
{
  guint32 top;
  guint32 shore; /* of a liquid, beside land */
  guint32 lip;   /* the first layer of its side */
  float lip_height;
  PpMaterial material;
} terrains[PP_N_TERRAINS] = {
  [PP_TERRAIN_GRASS] = { .lip_height = 0.09f },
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

/* Grass alone follows the seasons: its top, and its lip. */
static const guint32 grasses[PP_N_SEASONS][2] = {
  [PP_SUMMER] = { 0x92d35c, 0x6fb849 },
  [PP_AUTUMN] = { 0xc9c25a, 0xa8a046 },
  [PP_WINTER] = { 0xf3f8ff, 0xe2edfb },
  [PP_SPRING] = { 0xa2e36e, 0x7fc856 },
};

guint32
pp_ground_get_color (PpTerrain terrain, PpSeason season)
{
  return terrain == PP_TERRAIN_GRASS ? grasses[season][0] : terrains[terrain].top;
}

float
pp_ground_get_level (const PpCell *cell)
{
  return (float) (cell->terrain_floors - 1) * FLOOR_HEIGHT;
}

float
pp_ground_get_surface (const PpCell *cell)
{
  return pp_ground_get_level (cell) - (pp_cell_is_liquid (cell) ? SUNKEN : 0);
}

/* A place on a cell's outline, and the way out from there. */
typedef struct
{
  float x, z;
  float out_x, out_z;
} Point;

/* A corner is square, with no chords, or else an arc, beyond which lies a neighbour's ground. */
typedef struct
{
  guint n_chords;
  Point points[MAX_CHORDS + 1];
  const PpCell *beyond; /* NULL for air */
} Corner;

static const PpCell *
get_neighbour (const PpGround *self, guint side)
{
  return self->cells[1 + sides[side % 4].dz][1 + sides[side % 4].dx];
}

static float
get_height (const PpCell *cell)
{
  return cell != NULL ? pp_ground_get_surface (cell) : -INFINITY;
}

/* Of the four cells at a corner, one that is the odd one out is rounded: the highest, the lowest,
 * or the only one of its terrain. What is built out to its edges keeps it square. */
static gboolean
is_odd_one_out (const PpCell *cell, const PpCell *const others[3])
{
  guint lower = 0, higher = 0, unlike = 0;

  for (guint i = 0; i < 3; i++)
    {
      lower += get_height (others[i]) < get_height (cell);
      higher += get_height (others[i]) > get_height (cell);
      unlike += get_height (others[i]) == get_height (cell) && others[0] != NULL &&
                others[i]->terrain == others[0]->terrain && others[i]->terrain != cell->terrain;
    }

  return cell->kind != PP_KIND_HOUSE && pp_cell_get_fences (cell) == 0 &&
         (lower == 3 || unlike == 3 || (higher == 3 && pp_cell_is_liquid (cell))) &&
         (cell->terrain != PP_TERRAIN_DIRT || higher == 3);
}

/* The one at the start of @side. */
static Corner
find_corner (const PpGround *self, guint side, PpDetail detail)
{
  const PpCell *cell = self->cells[1][1];
  guint last = (side + 3) % 4;
  int dx = sides[last].dx + sides[side].dx, dz = sides[last].dz + sides[side].dz;
  const PpCell *others[3] = { get_neighbour (self, last), get_neighbour (self, side),
                              self->cells[1 + dz][1 + dx] };
  gboolean is_cut = get_height (others[0]) < get_height (cell);
  Corner corner = { .beyond = others[(get_height (others[1]) > get_height (others[0])) == is_cut] };
  float radius = 0;

  if (!self->thin && detail != PP_DETAIL_ROUGH && is_odd_one_out (cell, others))
    {
      corner.n_chords = MAX_CHORDS >> detail;
      radius = ROUNDING;
    }

  for (guint i = 0; i <= corner.n_chords; i++)
    {
      float angle = (float) G_PI_2 * (float) i / (float) MAX (corner.n_chords, 1);
      float cosine = i > 0 && i == corner.n_chords ? 0 : cosf (angle), sine = sinf (angle);
      float out_x = cosine * (float) sides[last].dx + sine * (float) sides[side].dx;
      float out_z = cosine * (float) sides[last].dz + sine * (float) sides[side].dz;

      corner.points[i] = (Point){ (float) (cell->x + sides[side].x) + radius * (out_x - (float) dx),
                                  (float) (cell->z + sides[side].z) + radius * (out_z - (float) dz),
                                  out_x, out_z };
    }

  return corner;
}

static PpIslandVertex
make_top_corner (const PpGround *self, const PpCell *cell, float x, float z, PpSeason season)
{
  PpIslandVertex corner = { .position = { x, pp_ground_get_surface (cell), z },
                            .normal = { 0, 1, 0 },
                            .material = terrains[cell->terrain].material };
  guint32 color = pp_ground_get_color (cell->terrain, season);
  float light = 1, shade = 0, shore = 0;

  memcpy (corner.pivot, corner.position, sizeof corner.pivot);
  for (guint i = 0; i < self->casters->len; i++)
    shade = fmaxf (shade,
                   pp_shade_measure (&g_array_index (self->casters, PpCaster, i), corner.position));

  if (pp_cell_is_liquid (cell))
    {
      for (guint i = 0; i < 9 && self->detail > 1; i++)
        if (self->cells[i / 3][i % 3] != NULL &&
            self->cells[i / 3][i % 3]->terrain != cell->terrain)
          shore =
              fmaxf (shore, pp_shade_measure_nearness (self->cells[i / 3][i % 3], corner.position));
      color = pp_color_mix (color, terrains[cell->terrain].shore, shore * 0.7);
    }
  else
    light = 0.96f + 0.035f * (float) ((cell->x + cell->z) & 1) +
            0.025f * pp_blocks_vary (cell->x, cell->z, 100);

  /* A coarse lattice would spread each shadow over the whole cell. */
  pp_blocks_paint (&corner, color, light * (1 - (self->detail > 2 ? 0.36f : 0.24f) * shade));
  pp_blocks_shine (&corner, self->lamps);

  return corner;
}

static void
build_top (const PpGround *self, PpBlocks *blocks, const Corner corners[4])
{
  const PpCell *cell = self->cells[1][1];
  float step = 1 / (float) self->detail;
  PpLattice lattice;

  lattice.side = self->detail;
  lattice.n_cuts = 0;
  for (guint z = 0; z <= self->detail; z++)
    for (guint x = 0; x <= self->detail; x++)
      lattice.corners[z][x] =
          make_top_corner (self, cell, (float) cell->x + (float) x * step,
                           (float) cell->z + (float) z * step, blocks->style.season);

  for (const Corner *corner = corners; corner < corners + 4; corner++)
    for (const Point *point = corner->points; point < corner->points + corner->n_chords; point++)
      memcpy (lattice.cuts[lattice.n_cuts++],
              (PpCut){ { point[0].x, point[0].z }, { point[1].x, point[1].z } }, sizeof (PpCut));
  pp_lattice_add_faces (&lattice, blocks);
}

/* An upright strip of ground, with heights at its left and right ends. */
typedef struct
{
  Point ends[2];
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

      corners[end] = (PpIslandVertex){ .position = { cliff->ends[end].x, low, cliff->ends[end].z },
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
add_foam (PpBlocks *blocks, const Cliff *cliff)
{
  PpIslandVertex corners[4] = { 0 };

  for (guint i = 0; i < 4; i++)
    {
      const Point *end = &cliff->ends[i == 1 || i == 2];
      float out = i < 2 ? FOAM_WIDTH : 0;

      corners[i] =
          (PpIslandVertex){ .position = { end->x + end->out_x * out, cliff->bottom + 0.012f,
                                          end->z + end->out_z * out },
                            .material = PP_MATERIAL_WATER };
      pp_blocks_paint (&corners[i], FOAM, 1);
    }
  pp_blocks_add_face (blocks, corners, 4);
}

/* The side of @cell from @left to @right, as far as it stands above @below (nullable). */
static void
build_cliff (const PpGround *self,
             PpBlocks *blocks,
             const PpCell *cell,
             const PpCell *below,
             Point left,
             Point right)
{
  static const guint32 earth[] = { 0x9a8b8a, 0xcf9c66, 0x96603f, 0xb47a4b };
  static const guint32 rock[] = { 0x9a8b8a, 0x8d8b9c, 0x767488, 0x9f9ba6 };
  gboolean is_rock = cell->terrain == PP_TERRAIN_STONE || cell->terrain == PP_TERRAIN_SNOW;
  float top = pp_ground_get_surface (cell);
  float lip = top - terrains[cell->terrain].lip_height;
  Cliff cliff = { { left, right }, { top, top }, self->thin ? TILE_BOTTOM : PP_ISLAND_SOIL_BOTTOM };
  int n_layers = (int) ((top - PP_ISLAND_SOIL_BOTTOM) / LAYER_HEIGHT);

  if (below != NULL)
    cliff.bottom = pp_ground_get_surface (below);
  if (cliff.bottom >= top)
    return;

  if (below != NULL && below->terrain == PP_TERRAIN_WATER &&
      blocks->style.detail != PP_DETAIL_ROUGH)
    add_foam (blocks, &cliff);

  /* Between two heights of one liquid there is a fall, and no earth. */
  if (below != NULL && pp_cell_is_liquid (cell) && below->terrain == cell->terrain)
    lip = cliff.bottom;
  /* From afar it has no layers, and a low one is all lip. */
  if (blocks->style.detail > (below == NULL ? PP_DETAIL_PLAIN : PP_DETAIL_FINE))
    {
      n_layers = -1;
      lip = top - cliff.bottom < 0.2f * (float) blocks->style.detail ? cliff.bottom : lip;
    }
  add_layer (blocks, &cliff, (float[]){ lip, lip },
             cell->terrain == PP_TERRAIN_GRASS ? grasses[blocks->style.season][1]
                                               : terrains[cell->terrain].lip,
             terrains[cell->terrain].material);
  if (n_layers < 0)
    add_layer (blocks, &cliff, (float[]){ cliff.bottom, cliff.bottom }, (is_rock ? rock : earth)[3],
               PP_MATERIAL_SOLID);

  /* Layers wave by the corner, so that they run on from cell to cell. */
  for (int layer = n_layers; layer >= 0 && MAX (cliff.top[0], cliff.top[1]) > cliff.bottom; layer--)
    {
      float to[2] = { PP_ISLAND_SOIL_BOTTOM, PP_ISLAND_SOIL_BOTTOM };

      for (guint end = 0; end < 2 && layer > 0; end++)
        to[end] +=
            LAYER_HEIGHT * ((float) layer - 0.3f +
                            0.6f * pp_blocks_vary ((int) lroundf (cliff.ends[end].x),
                                                   (int) lroundf (cliff.ends[end].z), 200 + layer));
      add_layer (blocks, &cliff, to,
                 (is_rock && layer > 3 ? rock : earth)[layer == 0 ? 0 : 1 + (layer - 1) % 3],
                 PP_MATERIAL_SOLID);
    }
}

static Point
face_side (Point point, guint side)
{
  return (Point){ point.x, point.z, (float) sides[side % 4].dx, (float) sides[side % 4].dz };
}

static Point
face_inward (Point point)
{
  return (Point){ point.x, point.z, -point.out_x, -point.out_z };
}

static void
build_corner (const PpGround *self, PpBlocks *blocks, const Corner *corner, guint side)
{
  const PpCell *cell = self->cells[1][1], *beyond = corner->beyond;
  Point tip = { (float) (cell->x + sides[side].x), (float) (cell->z + sides[side].z) };
  Point ends[2] = { corner->points[0], corner->points[corner->n_chords] };
  PpSeason season = blocks->style.season;

  for (const Point *point = corner->points; point < corner->points + corner->n_chords; point++)
    {
      build_cliff (self, blocks, cell, beyond, point[0], point[1]);
      if (beyond == NULL)
        continue;

      build_cliff (self, blocks, beyond, cell, face_inward (point[1]), face_inward (point[0]));
      pp_blocks_add_face (
          blocks,
          (PpIslandVertex[]){ make_top_corner (self, beyond, tip.x, tip.z, season),
                              make_top_corner (self, beyond, point[1].x, point[1].z, season),
                              make_top_corner (self, beyond, point[0].x, point[0].z, season) },
          3);
    }

  /* A higher neighbour may be cut away at this corner too, and then hides nothing. */
  for (guint i = 0; i < 2 && corner->n_chords > 0 && beyond != NULL; i++)
    {
      const PpCell *other = get_neighbour (self, side + 3 + i);

      build_cliff (self, blocks, beyond, get_height (other) > get_height (beyond) ? cell : other,
                   face_side (i == 0 ? ends[0] : tip, side + 3 + i),
                   face_side (i == 0 ? tip : ends[1], side + 3 + i));
    }
}

/* The rock that hangs under a cell, the longer the further inland. */
static void
build_root (const PpGround *self, PpBlocks *blocks, const Corner corners[4])
{
  const PpCell *cell = self->cells[1][1];
  float chance = pp_blocks_vary (cell->x, cell->z, 101);
  float length = 0.25f + 0.55f * chance + 0.95f * sqrtf ((float) MIN (self->inland, 3));
  float inset = 0.2f + 0.12f * chance;
  PpIslandVertex rock = {
    .pivot = { (float) cell->x + 0.5f, PP_ISLAND_SOIL_BOTTOM - length, (float) cell->z + 0.5f },
    .material = PP_MATERIAL_ROOT,
  };
  PpIslandVertex upper[4], lower[4];

  for (guint i = 0; i < 4; i++)
    {
      const Point *point = &corners[i].points[corners[i].n_chords / 2];
      gboolean is_cut = corners[i].beyond == NULL;

      upper[i] = lower[i] = rock;
      upper[i].position[0] = is_cut ? point->x : (float) (cell->x + sides[i].x);
      upper[i].position[1] = PP_ISLAND_SOIL_BOTTOM;
      upper[i].position[2] = is_cut ? point->z : (float) (cell->z + sides[i].z);
      lower[i].position[0] = upper[i].position[0] + (sides[i].x ? -inset : inset);
      lower[i].position[1] = PP_ISLAND_SOIL_BOTTOM - length;
      lower[i].position[2] = upper[i].position[2] + (sides[i].z ? -inset : inset);
      pp_blocks_paint (&upper[i], 0x9a8f96, 0.9f + 0.1f * chance);
      pp_blocks_paint (&lower[i], 0x9a8f96, 0.72f);
    }

  for (guint i = 0; i < 4; i++)
    pp_blocks_add_face (
        blocks, (PpIslandVertex[]){ lower[i], lower[(i + 1) % 4], upper[(i + 1) % 4], upper[i] },
        4);
}

void
pp_ground_build (const PpGround *self, PpBlocks *blocks)
{
  Corner corners[4];

  for (guint side = 0; side < 4; side++)
    corners[side] = find_corner (self, side, blocks->style.detail);

  build_top (self, blocks, corners);
  for (guint side = 0; side < 4; side++)
    {
      build_corner (self, blocks, &corners[side], side);
      build_cliff (self, blocks, self->cells[1][1], get_neighbour (self, side),
                   face_side (corners[side].points[corners[side].n_chords], side),
                   face_side (corners[(side + 1) % 4].points[0], side));
    }
  if (!self->thin && self->inland <= (guint) PP_GROUND_MAX_INLAND >> blocks->style.detail)
    build_root (self, blocks, corners);
}
