/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-pick.h"

#include <math.h>

#include "render/islands/pp-island-mesh.h"

#define SOIL_DEPTH 0.5
#define TALL 0.45 /* what is lower hides too little to be aimed at */
#define MAX_CELLS_CROSSED 1024

PpSide
pp_island_side_toward (double dx, double dz)
{
  if (fabs (dx) > fabs (dz))
    return dx > 0 ? PP_SIDE_EAST : PP_SIDE_WEST;

  return dz > 0 ? PP_SIDE_SOUTH : PP_SIDE_NORTH;
}

graphene_point3d_t
pp_island_get_ground (const PpWorld *world, int x, int z)
{
  PpCell cell = pp_world_get (world, x, z);

  return GRAPHENE_POINT3D_INIT (x + 0.5, pp_island_ground_height (&cell), z + 0.5);
}

static gboolean
meet_column (const graphene_ray_t *ray,
             const PpCell *cell,
             double inset,
             double top,
             graphene_point3d_t *point)
{
  graphene_box_t box;
  float distance;

  graphene_box_init (&box, &GRAPHENE_POINT3D_INIT (cell->x + inset, -SOIL_DEPTH, cell->z + inset),
                     &GRAPHENE_POINT3D_INIT (cell->x + 1 - inset, top, cell->z + 1 - inset));
  if (graphene_ray_intersect_box (ray, &box, &distance) != GRAPHENE_RAY_INTERSECTION_KIND_ENTER)
    return FALSE;

  graphene_ray_get_position_at (ray, distance, point);

  return TRUE;
}

static gboolean
meet_cell (const graphene_ray_t *ray, const PpCell *cell, gboolean objects, PpIslandPick *pick)
{
  double ground = pp_island_ground_height (cell), top = pp_island_top_height (cell);
  double inset = cell->kind == PP_KIND_HOUSE ? 0.18 : 0.3;

  pick->on_object = objects && top - ground > TALL &&
                    meet_column (ray, cell, inset, top, &pick->point) && pick->point.y > ground;
  if (!pick->on_object && !meet_column (ray, cell, -0.001, ground, &pick->point))
    return FALSE;

  pick->x = cell->x;
  pick->z = cell->z;
  pick->side =
      pp_island_side_toward (pick->point.x - (cell->x + 0.5), pick->point.z - (cell->z + 0.5));

  return TRUE;
}

/* How far along the ray it leaves @cell on one axis. */
static double
reach_edge (int cell, double origin, double direction)
{
  return direction == 0 ? INFINITY : (cell + (direction > 0) - origin) / direction;
}

gboolean
pp_island_pick (const PpWorld *world,
                const graphene_ray_t *ray,
                gboolean objects,
                PpIslandPick *pick)
{
  graphene_point3d_t origin, way;
  graphene_vec3_t direction;
  int x, z;

  graphene_ray_get_origin (ray, &origin);
  graphene_ray_get_direction (ray, &direction);
  graphene_point3d_init_from_vec3 (&way, &direction);
  x = (int) floorf (origin.x);
  z = (int) floorf (origin.z);

  for (guint i = 0; i < MAX_CELLS_CROSSED; i++)
    {
      PpCell cell = pp_world_get (world, x, z);

      if (pp_world_contains (world, x, z) && meet_cell (ray, &cell, objects, pick))
        return TRUE;

      if (reach_edge (x, origin.x, way.x) < reach_edge (z, origin.z, way.z))
        x += way.x > 0 ? 1 : -1;
      else
        z += way.z > 0 ? 1 : -1;
    }

  return FALSE;
}
