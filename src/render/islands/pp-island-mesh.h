/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-world.h"
#include "render/islands/pp-island-vertex.h"

G_BEGIN_DECLS

/**
 * PpIslandMesh:
 *
 * A whole island as one list of opaque triangles, anticlockwise as seen from outside.
 */
typedef struct
{
  GArray *vertices; /* of PpIslandVertex, three to a triangle */

  /* The box to frame: the grid and the cells near it. Far strays are drawn, but lie outside. */
  float min[3];
  float max[3];
} PpIslandMesh;

/* In summer, and in as much detail as a small picture of it can show. */
PpIslandMesh *pp_island_mesh_new (const PpWorld *world);

/* The square of @side cells from (@x, @z). A cell off the grid
 * goes with the nearest one on it. */
PpIslandMesh *
pp_island_mesh_new_for_square (const PpWorld *world, int x, int z, int side, PpIslandStyle style);

/* Only what stands on @cells, an array of #PpCell that are in @world. It has no bounds. */
PpIslandMesh *
pp_island_mesh_new_for_pieces (const PpWorld *world, GArray *cells, PpIslandStyle style);

/* The detail for cells that are so many pixels wide. */
PpDetail pp_detail_for_scale (double pixels);

/* One cell, moved to (0, 0), on a thin tile of its own. */
PpIslandMesh *pp_island_mesh_new_for_cell (const PpCell *cell);

void pp_island_mesh_free (PpIslandMesh *self);

/* Where feet stand: the ground, the surface of water or lava, or the deck of a bridge. */
double pp_island_ground_height (const PpCell *cell);

/* The top of whatever stands on @cell if it stood alone, or of its ground. */
double pp_island_top_height (const PpCell *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpIslandMesh, pp_island_mesh_free)

G_END_DECLS
