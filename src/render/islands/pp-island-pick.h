/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <graphene.h>

#include "core/islands/pp-world.h"

G_BEGIN_DECLS

typedef struct
{
  int x;
  int z;
  PpSide side; /* the nearest edge */
  gboolean on_object;
  graphene_point3d_t point;
} PpIslandPick;

/* Finds the first cell that @ray meets: its ground, or with @objects also what stands tall on it.
 */
gboolean pp_island_pick (const PpWorld *world,
                         const graphene_ray_t *ray,
                         gboolean objects,
                         PpIslandPick *pick);

/* The middle of a cell's ground. */
graphene_point3d_t pp_island_get_ground (const PpWorld *world, int x, int z);

PpSide pp_island_side_toward (double dx, double dz);

G_END_DECLS
