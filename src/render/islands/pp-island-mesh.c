/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-mesh.h"

#include <math.h>

#include "render/islands/pp-island-ground.h"
#include "render/islands/pp-models.h"
#include "render/islands/pp-shade.h"

#define BRIDGE_DECK 0.06
#define PICTURE_WIDTH 320.0
#define FRAMED_MARGIN 4 /* cells further off the grid than this are left out of the bounds */

typedef struct
{
  guint start, end;
} Range;

/* A cell, and what its models have added to the arrays of PpBlocks. */
typedef struct
{
  PpCell cell;
  Range vertices;
  Range casters;
  Range lamps;
} Tile;

typedef struct
{
  int x, z, side;
} Square;

typedef struct
{
  const PpWorld *world;
  PpIslandMesh *mesh;
  PpBlocks blocks;
  GArray *tiles;
  GHashTable *places;
  GArray *near_casters;
  GArray *near_lamps;
  guint detail;
  gboolean thin;
} Builder;

double
pp_island_ground_height (const PpCell *cell)
{
  return cell->kind == PP_KIND_BRIDGE ? pp_ground_get_level (cell) + BRIDGE_DECK
                                      : pp_ground_get_surface (cell);
}

double
pp_island_top_height (const PpCell *cell)
{
  static const PpWorld nowhere;
  PpBlocks measure = { .top = pp_ground_get_surface (cell) };

  pp_models_place (&measure, &nowhere, cell);

  return measure.top;
}

static const Tile *
find_tile (const Builder *self, int x, int z)
{
  guint found = GPOINTER_TO_UINT (g_hash_table_lookup (self->places, pp_place_get_key (x, z)));

  return found > 0 ? &g_array_index (self->tiles, Tile, found - 1) : NULL;
}

static void
add_tile (Builder *self, PpCell cell)
{
  PpBlocks *blocks = &self->blocks;
  Tile tile = { cell, { blocks->vertices->len }, { blocks->casters->len }, { blocks->lamps->len } };
  PpCaster ground = { (float) cell.x + 0.5f,        (float) cell.z + 0.5f, 0.55f, 0.55f, -1,
                      pp_ground_get_surface (&cell) };

  pp_models_place (blocks, self->world, &cell);
  pp_models_dress_ground (blocks, self->world, &cell);
  g_array_append_val (blocks->casters, ground);
  if (cell.terrain == PP_TERRAIN_LAVA)
    g_array_append_vals (blocks->lamps,
                         &(PpLamp){ { ground.x, ground.top + 0.2f, ground.z }, 1.2f }, 1);

  tile.vertices.end = blocks->vertices->len;
  tile.casters.end = blocks->casters->len;
  tile.lamps.end = blocks->lamps->len;
  g_array_append_val (self->tiles, tile);
  g_hash_table_insert (self->places, pp_place_get_key (cell.x, cell.z),
                       GUINT_TO_POINTER (self->tiles->len));
}

static guint
measure_inland (const PpWorld *world, int x, int z)
{
  for (int step = 1; step <= PP_GROUND_MAX_INLAND + 1; step++)
    if (!pp_world_contains (world, x - step, z) || !pp_world_contains (world, x + step, z) ||
        !pp_world_contains (world, x, z - step) || !pp_world_contains (world, x, z + step))
      return step - 1;

  return PP_GROUND_MAX_INLAND + 1;
}

static void
shine_lamps (Builder *self, Range vertices)
{
  for (guint i = vertices.start; i < vertices.end && self->near_lamps->len > 0; i++)
    pp_blocks_shine (&g_array_index (self->blocks.vertices, PpIslandVertex, i), self->near_lamps);
}

static void
grow_bounds (PpIslandMesh *mesh, Range vertices)
{
  for (guint i = vertices.start; i < vertices.end; i++)
    for (guint axis = 0; axis < 3; axis++)
      {
        float value = g_array_index (mesh->vertices, PpIslandVertex, i).position[axis];

        mesh->min[axis] = MIN (mesh->min[axis], value);
        mesh->max[axis] = MAX (mesh->max[axis], value);
      }
}

static gboolean
is_framed (const PpWorld *world, const PpCell *cell)
{
  return MIN (cell->x, cell->z) >= -FRAMED_MARGIN &&
         MAX (cell->x, cell->z) < (int) world->size + FRAMED_MARGIN;
}

static gboolean
is_stray (const PpWorld *world, const PpCell *cell)
{
  return MIN (cell->x, cell->z) < 0 || MAX (cell->x, cell->z) >= (int) world->size;
}

static gboolean
is_in_square (const PpWorld *world, const PpCell *cell, Square square)
{
  int x = CLAMP (cell->x, 0, (int) world->size - 1) - square.x;
  int z = CLAMP (cell->z, 0, (int) world->size - 1) - square.z;

  return MIN (x, z) >= 0 && MAX (x, z) < square.side;
}

/* Shadows are finer on small islands, which are seen from nearer. */
static guint
choose_lattice (const PpWorld *world, PpDetail detail)
{
  if (detail != PP_DETAIL_FINE)
    return PP_N_DETAILS - detail;

  return world->size <= 12 ? PP_LATTICE_MAX_SIDE : PP_LATTICE_MAX_SIDE / 2;
}

/* The ground comes after every model, since it takes the shadows of its neighbours'. */
static void
finish_tile (Builder *self, const Tile *tile)
{
  PpBlocks *blocks = &self->blocks;
  PpGround ground = { .casters = self->near_casters,
                      .lamps = self->near_lamps,
                      .detail = self->detail,
                      .inland = measure_inland (self->world, tile->cell.x, tile->cell.z),
                      .thin = self->thin };
  Range added = { blocks->vertices->len };
  float height = pp_ground_get_surface (&tile->cell);

  g_array_set_size (self->near_casters, 0);
  g_array_set_size (self->near_lamps, 0);
  for (int i = 0; i < 9; i++)
    {
      const Tile *near = find_tile (self, tile->cell.x + i % 3 - 1, tile->cell.z + i / 3 - 1);

      if (near == NULL)
        continue;

      ground.cells[i / 3][i % 3] = &near->cell;
      for (guint j = near->casters.start; j < near->casters.end; j++)
        if (near == tile ||
            pp_shade_may_fall (&g_array_index (blocks->casters, PpCaster, j), &tile->cell, height))
          g_array_append_val (self->near_casters, g_array_index (blocks->casters, PpCaster, j));
      for (guint j = near->lamps.start; j < near->lamps.end; j++)
        g_array_append_val (self->near_lamps, g_array_index (blocks->lamps, PpLamp, j));
    }

  pp_ground_build (&ground, blocks);
  added.end = blocks->vertices->len;
  shine_lamps (self, tile->vertices);
  shine_lamps (self, added);

  if (is_framed (self->world, &tile->cell))
    {
      grow_bounds (self->mesh, tile->vertices);
      grow_bounds (self->mesh, added);
    }
}

/* Skips the cells that are there already. */
static void
add_tiles (Builder *self, Square square)
{
  const PpWorld *world = self->world;

  for (int z = MAX (square.z, 0); z < MIN (square.z + square.side, (int) world->size); z++)
    for (int x = MAX (square.x, 0); x < MIN (square.x + square.side, (int) world->size); x++)
      if (find_tile (self, x, z) == NULL)
        add_tile (self, pp_world_get (world, x, z));

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    {
      const PpCell *cell = pp_world_get_nth (world, i);

      if (is_stray (world, cell) && is_in_square (world, cell, square) &&
          find_tile (self, cell->x, cell->z) == NULL)
        add_tile (self, *cell);
    }
}

static PpIslandMesh *
build (const PpWorld *world, Square square, PpIslandStyle style, gboolean thin)
{
  g_autoptr (GArray) casters = g_array_new (FALSE, FALSE, sizeof (PpCaster));
  g_autoptr (GArray) lamps = g_array_new (FALSE, FALSE, sizeof (PpLamp));
  g_autoptr (GArray) near_casters = g_array_new (FALSE, FALSE, sizeof (PpCaster));
  g_autoptr (GArray) near_lamps = g_array_new (FALSE, FALSE, sizeof (PpLamp));
  g_autoptr (GArray) tiles = g_array_new (FALSE, FALSE, sizeof (Tile));
  g_autoptr (GHashTable) places = g_hash_table_new (NULL, NULL);
  GArray *vertices = g_array_new (FALSE, FALSE, sizeof (PpIslandVertex));
  PpIslandMesh *mesh = g_new0 (PpIslandMesh, 1);
  Builder self = {
    world,        mesh,       { vertices, casters, lamps, .style = style }, tiles, places,
    near_casters, near_lamps, choose_lattice (world, style.detail),         thin
  };
  guint n_tiles, n_vertices;

  mesh->vertices = vertices;
  add_tiles (&self, square);
  n_tiles = tiles->len;
  n_vertices = vertices->len;

  /* The cells around it give only their shade and lamplight. */
  add_tiles (&self, (Square){ square.x - 1, square.z - 1, square.side + 2 });
  g_array_set_size (vertices, n_vertices);

  for (guint i = 0; i < n_tiles; i++)
    finish_tile (&self, &g_array_index (tiles, Tile, i));

  return mesh;
}

PpIslandMesh *
pp_island_mesh_new (const PpWorld *world)
{
  return pp_island_mesh_new_for_square (
      world, 0, 0, (int) world->size,
      (PpIslandStyle){ pp_detail_for_scale (PICTURE_WIDTH / world->size), PP_SUMMER });
}

PpIslandMesh *
pp_island_mesh_new_for_square (const PpWorld *world, int x, int z, int side, PpIslandStyle style)
{
  return build (world, (Square){ x, z, side }, style, FALSE);
}

PpIslandMesh *
pp_island_mesh_new_for_pieces (const PpWorld *world, GArray *cells, PpIslandStyle style)
{
  g_autoptr (GArray) casters = g_array_new (FALSE, FALSE, sizeof (PpCaster));
  g_autoptr (GArray) lamps = g_array_new (FALSE, FALSE, sizeof (PpLamp));
  PpBlocks blocks = { g_array_new (FALSE, FALSE, sizeof (PpIslandVertex)), casters, lamps,
                      .style = style };
  PpIslandMesh *mesh = g_new0 (PpIslandMesh, 1);

  for (guint i = 0; i < cells->len; i++)
    pp_models_place (&blocks, world, &g_array_index (cells, PpCell, i));
  mesh->vertices = blocks.vertices;

  return mesh;
}

PpDetail
pp_detail_for_scale (double pixels)
{
  return pixels >= 24 ? PP_DETAIL_FINE : pixels >= 14 ? PP_DETAIL_PLAIN : PP_DETAIL_ROUGH;
}

PpIslandMesh *
pp_island_mesh_new_for_cell (const PpCell *cell)
{
  g_autoptr (PpWorld) world = pp_world_new (1, NULL);
  PpCell moved = *cell;

  moved.x = moved.z = 0;
  pp_world_set (world, &moved);

  return build (world, (Square){ .side = 1 }, (PpIslandStyle){ PP_DETAIL_FINE, PP_SUMMER }, TRUE);
}

void
pp_island_mesh_free (PpIslandMesh *self)
{
  g_array_unref (self->vertices);
  g_free (self);
}
