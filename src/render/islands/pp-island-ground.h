/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-lattice.h"

G_BEGIN_DECLS

/* One cell of ground, and what it needs to know of its surroundings. */
typedef struct
{
  const PpCell *cells[3][3]; /* by z, then x, with itself in the middle; NULL where there is air */
  GArray *casters;           /* of PpCaster: all that may shade it */
  GArray *lamps;             /* of PpLamp: all that may light it */
  guint detail;              /* the side of the lattice that its shadows are drawn on */
  guint inland;              /* cells between it and the island's edge */
  gboolean thin;             /* a tile with nothing hanging below */
} PpGround;

/* How far inland a cell still has rock hanging under it. */
#define PP_GROUND_MAX_INLAND 4

guint32 pp_ground_get_color (PpTerrain terrain, PpSeason season);

/* The height of dry ground with the floors of @cell. Water and lava lie below it. */
float pp_ground_get_level (const PpCell *cell);
float pp_ground_get_surface (const PpCell *cell);

void pp_ground_build (const PpGround *self, PpBlocks *blocks);

G_END_DECLS
