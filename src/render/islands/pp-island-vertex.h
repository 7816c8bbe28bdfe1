/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pp-season.h"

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

typedef enum
{
  PP_DETAIL_FINE,
  PP_DETAIL_PLAIN, /* for a cell of some 20 pixels */
  PP_DETAIL_ROUGH,
  PP_N_DETAILS,
} PpDetail;

/* How a world is turned into triangles. */
typedef struct
{
  PpDetail detail;
  PpSeason season;
} PpIslandStyle;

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

G_END_DECLS
