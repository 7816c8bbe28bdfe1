/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-island-scene.h"

G_BEGIN_DECLS

/* A picture of an edit, to lay over the island. */
typedef struct
{
  cairo_surface_t *picture; /* %NULL where nothing of it is in view */
  graphene_rect_t place;    /* in the camera's picture */
} PpGhost;

/* @cells, of #PpCell, are as they would be in @world. A ghost is faint, and marks the ground: red
 * where something would be lost. With @is_solid it is only the pieces, as they will be. */
PpGhost pp_ghost_draw (const PpWorld *world,
                       GArray *cells,
                       const PpIslandScene *scene,
                       gboolean is_solid,
                       double device_scale);

G_END_DECLS
