/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-world.h"

G_BEGIN_DECLS

/* Lengths are in cells: cell (x, z) covers x to x + 1 and z to z + 1, y is up, and the lowest
 * dry ground is at y = 0. */

typedef enum
{
  PP_MATERIAL_SOLID,
  PP_MATERIAL_WATER, /* opaque; ripples */
  PP_MATERIAL_LAVA,  /* shines by day and night */
  PP_MATERIAL_GLOW,  /* windows and lamps: turns to %PP_ISLAND_GLOW_COLOR at night */
  PP_MATERIAL_SWAY,  /* plants: lean in the wind, the more the higher above the pivot */
  PP_MATERIAL_GRAZE, /* animals: turn and nod about the pivot */
  PP_MATERIAL_SWIM,  /* fish: circle the pivot */
  PP_MATERIAL_ROOT,  /* the rock below the island: solid, and its tip is the pivot */
} PpMaterial;

#define PP_ISLAND_GLOW_COLOR 0xffd678
#define PP_ISLAND_SOIL_BOTTOM (-0.8f) /* where the roots start */

typedef struct
{
  float position[3];
  float normal[3];
  float pivot[3]; /* the foot of the thing that moves */
  guint8
      color[4];   /* sRGB with soft shadows baked in, then how much lamplight falls here at night */
  float material; /* a PpMaterial */
} PpIslandVertex;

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

PpIslandMesh *pp_island_mesh_new (const PpWorld *world);

/* What pp_island_mesh_new() has for the square of @side cells from (@x, @z). A cell off the grid
 * goes with the nearest one on it. */
PpIslandMesh *pp_island_mesh_new_for_square (const PpWorld *world, int x, int z, int side);

/* One cell, moved to (0, 0), on a thin tile of its own. */
PpIslandMesh *pp_island_mesh_new_for_cell (const PpCell *cell);

void pp_island_mesh_free (PpIslandMesh *self);

/* Where feet stand: the ground, the surface of water or lava, or the deck of a bridge. */
double pp_island_ground_height (const PpCell *cell);

/* The top of whatever stands on @cell, or of its ground. */
double pp_island_top_height (const PpCell *cell);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpIslandMesh, pp_island_mesh_free)

G_END_DECLS
