/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-blocks.h"

#include <math.h>

#define UNIT 0.01f
#define DEGREE ((float) G_PI / 180)
#define MAX_SIDES 8
#define SNOW 0xf6faff

/* One copy of a block on its way into the world. */
typedef struct
{
  PpBlocks *blocks;
  const PpBlock *block;
  const PpPlacing *placing;
  float x;
  float sin_tilt, cos_tilt;
  float sin_turn, cos_turn;
} Copy;

/* A level cut through a block: its height, width and depth as shares of the block's. */
typedef struct
{
  float y, width, depth;
} Ring;

/* What is left out of a model, in hundredths of a cell squared, and how round it is. */
static const struct
{
  float least_block; /* by its largest face */
  float least_face;
  guint round_sides;
} details[PP_N_DETAILS] = { { 0, 0, 8 }, { 140, 70, 6 }, { 640, 420, 4 } };

float
pp_blocks_vary (int x, int z, guint salt)
{
  guint32 hash = (guint32) x * 0x9e3779b1U + (guint32) z * 0x85ebca77U + (salt + 1) * 0xc2b2ae3dU;

  hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
  hash = (hash ^ hash >> 12) * 0x297a2d39U;

  return (float) (hash >> 8) / 0x1000000;
}

void
pp_blocks_paint (PpIslandVertex *vertex, guint32 color, float light)
{
  static const float loss[3] = { 1.1f, 0.95f, 0.7f };

  for (guint i = 0; i < 3; i++)
    {
      float value = (float) (color >> (16 - 8 * i) & 0xff) * (1 + (light - 1) * loss[i]);

      vertex->color[i] = (guint8) CLAMP (value, 0, 255);
    }
}

void
pp_blocks_shine (PpIslandVertex *vertex, GArray *lamps)
{
  float dark = 1;

  for (guint i = 0; i < lamps->len; i++)
    {
      const PpLamp *lamp = &g_array_index (lamps, PpLamp, i);
      float dx = vertex->position[0] - lamp->at[0];
      float dy = vertex->position[1] - lamp->at[1];
      float dz = vertex->position[2] - lamp->at[2];
      float left = 1 - (dx * dx + dy * dy + dz * dz) / (lamp->reach * lamp->reach);
      gboolean faces_away =
          dx * vertex->normal[0] + dy * vertex->normal[1] + dz * vertex->normal[2] > 0;

      if (left > 0)
        dark *= 1 - left * left * (faces_away ? 0.3f : 1);
    }

  vertex->color[3] = (guint8) (255 * (1 - dark));
}

/* Returns: the face's area */
static float
find_normal (const PpIslandVertex *corners, guint n_corners, float normal[3])
{
  float length = 0;

  for (guint axis = 0; axis < 3; axis++)
    {
      guint u = (axis + 1) % 3;
      guint v = (axis + 2) % 3;
      const float *first = corners[0].position;

      normal[axis] = 0;
      for (guint i = 2; i < n_corners; i++)
        {
          const float *a = corners[i - 1].position;
          const float *b = corners[i].position;

          normal[axis] +=
              (a[u] - first[u]) * (b[v] - first[v]) - (a[v] - first[v]) * (b[u] - first[u]);
        }
      length += normal[axis] * normal[axis];
    }

  for (guint axis = 0; axis < 3 && length > 0; axis++)
    normal[axis] /= sqrtf (length);

  return sqrtf (length) / 2;
}

static gboolean
same_place (const PpIslandVertex *a, const PpIslandVertex *b)
{
  return a->position[0] == b->position[0] && a->position[1] == b->position[1] &&
         a->position[2] == b->position[2];
}

void
pp_blocks_add_face (PpBlocks *self, PpIslandVertex *corners, guint n_corners)
{
  float normal[3];

  find_normal (corners, n_corners, normal);
  for (guint i = 0; i < n_corners; i++)
    memcpy (corners[i].normal, normal, sizeof normal);

  for (guint i = 2; i < n_corners; i++)
    {
      PpIslandVertex triangle[3] = { corners[0], corners[i - 1], corners[i] };

      /* A side that narrows to a point has two corners in one place. */
      if (!same_place (&triangle[0], &triangle[1]) && !same_place (&triangle[1], &triangle[2]) &&
          !same_place (&triangle[2], &triangle[0]))
        g_array_append_vals (self->vertices, triangle, 3);
    }
}

/* @u and @w run from −1 to 1 across the block, and @v from 0 to 1 up it. */
static void
locate (const Copy *copy, float u, float v, float w, float point[3])
{
  const PpBlock *block = copy->block;
  const PpPlacing *placing = copy->placing;
  float scale = placing->scale * UNIT;
  float up = v * block->height;
  float out = w * block->depth / 2;
  float x = copy->x + u * block->width / 2;
  float y = block->y + up * copy->cos_tilt - out * copy->sin_tilt;
  float z = block->z + up * copy->sin_tilt + out * copy->cos_tilt;

  point[0] = placing->at[0] + (x * copy->cos_turn + z * copy->sin_turn) * scale;
  point[1] = placing->at[1] + y * scale * placing->stretch;
  point[2] = placing->at[2] + (z * copy->cos_turn - x * copy->sin_turn) * scale;
}

static PpIslandVertex
make_corner (const Copy *copy, float u, float v, float w)
{
  const PpBlock *block = copy->block;
  const PpPlacing *placing = copy->placing;
  PpIslandVertex corner = { .material = block->glows ? PP_MATERIAL_GLOW : placing->material };
  float light = 1;

  locate (copy, u, v, w, corner.position);
  memcpy (corner.pivot, placing->at, sizeof corner.pivot);

  /* Little of the sky reaches the foot of a block, and less the foot of a model. */
  if (block->shape != PP_BLOCK_PATCH && block->height > 4)
    light = (0.9f + 0.13f * v) *
            (0.88f + 0.12f * CLAMP ((corner.position[1] - placing->floor) * 6, 0, 1));
  pp_blocks_paint (&corner,
                   block->color == PP_TINT   ? placing->tint
                   : block->color == PP_TRIM ? placing->trim
                                             : block->color,
                   light);

  return corner;
}

static void
add_face (const Copy *copy, PpIslandVertex *corners, guint n_corners)
{
  float normal[3];

  if (find_normal (corners, n_corners, normal) <
      details[copy->blocks->style.detail].least_face * UNIT * UNIT)
    return;

  if (copy->placing->snowy && !copy->block->glows)
    {
      /* Snow covers a gentle slope, and clings to the upper edge of a steep one. */
      for (guint i = normal[1] > 0.6f ? 0 : 2; i < n_corners && normal[1] > 0.3f; i++)
        pp_blocks_paint (&corners[i], SNOW, 0.97f);
    }

  pp_blocks_add_face (copy->blocks, corners, n_corners);
}

static void
add_rings (const Copy *copy, guint sides, const Ring *rings, guint n_rings)
{
  static const float square[][2] = { { -1, 1 }, { 1, 1 }, { 1, -1 }, { -1, -1 } };
  static const float octagon[][2] = {
    { -0.42f, 1 }, { 0.42f, 1 },   { 1, 0.42f },   { 1, -0.42f },
    { 0.42f, -1 }, { -0.42f, -1 }, { -1, -0.42f }, { -1, 0.42f }
  };
  static const float hexagon[][2] = { { -0.55f, 0.95f }, { 0.55f, 0.95f },   { 1.1f, 0 },
                                      { 0.55f, -0.95f }, { -0.55f, -0.95f }, { -1.1f, 0 } };
  const float (*outline)[2] = sides == 4 ? square : sides == 6 ? hexagon : octagon;
  PpIslandVertex below[MAX_SIDES], above[MAX_SIDES] = { 0 };

  for (guint r = 0; r < n_rings; r++)
    {
      for (guint i = 0; i < sides; i++)
        above[i] = make_corner (copy, outline[i][0] * rings[r].width, rings[r].y,
                                outline[i][1] * rings[r].depth);

      for (guint i = 0; i < sides && r > 0; i++)
        {
          guint next = (i + 1) % sides;

          add_face (copy, (PpIslandVertex[]){ below[i], below[next], above[next], above[i] }, 4);
        }

      /* An underside shows only when it leans or is overhead. */
      if (r == 0 && copy->blocks->style.detail == PP_DETAIL_FINE &&
          (copy->block->tilt != 0 ||
           (above[0].position[1] > copy->placing->floor + 0.25f && copy->block->width > 20)))
        {
          for (guint i = 0; i < sides; i++)
            below[i] = above[sides - 1 - i];
          add_face (copy, below, sides);
        }

      memcpy (below, above, sides * sizeof *above);
    }

  add_face (copy, above, sides);
}

static void
add_caster (const Copy *copy, const float foot[3], const float head[3])
{
  const PpBlock *block = copy->block;
  float half = copy->placing->scale * UNIT / 2 * (1 - block->taper / 300);
  gboolean sideways = fabsf (copy->sin_turn) > fabsf (copy->cos_turn);
  PpCaster caster = { (foot[0] + head[0]) / 2,
                      (foot[2] + head[2]) / 2,
                      half * (sideways ? block->depth : block->width),
                      half * (sideways ? block->width : block->depth),
                      foot[1],
                      head[1] };

  if (block->height >= 4 && block->depth >= 3 &&
      block->width * block->height * block->depth >= 700 &&
      copy->placing->material != PP_MATERIAL_WATER && copy->placing->material != PP_MATERIAL_LAVA)
    g_array_append_val (copy->blocks->casters, caster);
}

static void
add_copy (const Copy *copy)
{
  static const Ring ball[] = {
    { 0, 0.55f, 0.55f }, { 0.27f, 1, 1 }, { 0.7f, 0.96f, 0.96f }, { 1, 0.5f, 0.5f }
  };
  static const Ring plain_ball[] = { { 0, 0.7f, 0.7f },
                                     { 0.45f, 1.05f, 1.05f },
                                     { 1, 0.55f, 0.55f } };
  static const Ring rough_ball[] = { { 0.1f, 0.92f, 0.92f }, { 0.95f, 0.62f, 0.62f } };
  const PpBlock *block = copy->block;
  PpDetail detail = copy->blocks->style.detail;
  guint sides = details[detail].round_sides;
  float top = 1 - block->taper / 100;
  float foot[3], head[3];

  locate (copy, 0, 0, 0, foot);
  locate (copy, 0, 1, 0, head);
  copy->blocks->top = MAX (copy->blocks->top, head[1]);
  if (copy->blocks->vertices == NULL)
    return;

  add_caster (copy, foot, head);

  switch (block->shape)
    {
    case PP_BLOCK_BOX:
    case PP_BLOCK_DRUM:
      add_rings (copy, block->shape == PP_BLOCK_BOX ? 4 : sides,
                 (Ring[]){ { 0, 1, 1 }, { 1, top, top } }, 2);
      break;
    case PP_BLOCK_BALL:
      add_rings (copy, sides, (const Ring *[]){ ball, plain_ball, rough_ball }[detail],
                 G_N_ELEMENTS (ball) - detail);
      break;
    case PP_BLOCK_GABLE:
      add_rings (copy, 4, (Ring[]){ { 0, 1, 1 }, { 1, top, 0 } }, 2);
      break;
    case PP_BLOCK_PANE:
      add_face (copy,
                (PpIslandVertex[]){ make_corner (copy, -1, 0, 0), make_corner (copy, 1, 0, 0),
                                    make_corner (copy, top, 1, 0), make_corner (copy, -top, 1, 0) },
                4);
      break;
    case PP_BLOCK_PATCH:
      add_face (copy,
                (PpIslandVertex[]){ make_corner (copy, -1, 0, 1), make_corner (copy, 1, 0, 1),
                                    make_corner (copy, top, 0, -1),
                                    make_corner (copy, -top, 0, -1) },
                4);
      break;
    case PP_BLOCK_LIGHT:
      g_array_append_vals (copy->blocks->lamps,
                           &(PpLamp){ { foot[0], foot[1], foot[2] }, block->width * UNIT }, 1);
      break;
    case PP_BLOCK_END:
    default:
      g_assert_not_reached ();
    }
}

static gboolean
is_left_out (const PpBlocks *self, const PpBlock *block, const PpPlacing *placing)
{
  float area = MAX (block->width * MAX (block->height, block->depth), block->height * block->depth);

  /* A ball has many faces for its size. */
  if (block->shape == PP_BLOCK_BALL)
    area /= 4;

  return (block->is_door && placing->has_no_door) ||
         (block->shape != PP_BLOCK_LIGHT &&
          area * placing->scale * placing->scale < details[self->style.detail].least_block);
}

void
pp_blocks_place_one (PpBlocks *self, PpBlock block, const PpPlacing *placing)
{
  guint around = is_left_out (self, &block, placing) ? 0 : MAX (block.around, 1);

  for (guint i = 0; i < around; i++)
    {
      float turn = placing->turn + (block.turn + 360.0f * (float) i / (float) around) * DEGREE;
      float tilt = block.tilt * DEGREE;
      Copy copy = { self,        &block,      placing,     block.x,
                    sinf (tilt), cosf (tilt), sinf (turn), cosf (turn) };

      add_copy (&copy);
      copy.x = -block.x;
      if (block.pair)
        add_copy (&copy);
    }
}

void
pp_blocks_place (PpBlocks *self, const PpBlock *model, const PpPlacing *placing)
{
  for (const PpBlock *block = model; block->shape != PP_BLOCK_END; block++)
    pp_blocks_place_one (self, *block, placing);
}
