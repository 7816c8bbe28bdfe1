/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-walk.h"

#include <math.h>

#include "core/islands/pp-ways.h"
#include "render/islands/pp-island-mesh.h"

#define EYE_HEIGHT 0.55
#define GIRTH 0.14
#define STRIDE 0.05
#define FENCE_OFFSET 0.45
#define CROWN 0.62 /* any nearer to a trunk, and leaves fill the view */

static gboolean
is_solid (const PpCell *cell)
{
  return cell->kind == PP_KIND_HOUSE;
}

/* @x and @z are measured from the middle of @cell. */
static gboolean
touches_fence (const PpWorld *world, const PpCell *cell, double x, double z)
{
  const double distances[PP_N_SIDES] = {
    [PP_SIDE_NORTH] = z + FENCE_OFFSET,
    [PP_SIDE_SOUTH] = z - FENCE_OFFSET,
    [PP_SIDE_EAST] = x - FENCE_OFFSET,
    [PP_SIDE_WEST] = x + FENCE_OFFSET,
    [PP_SIDE_CENTER_X] = z,
    [PP_SIDE_CENTER_Z] = x,
  };

  for (PpSide side = 0; side < PP_N_SIDES; side++)
    if (pp_cell_get_fences (cell) & 1U << side && fabs (distances[side]) < GIRTH &&
        !pp_world_has_gate (world, cell, side))
      return TRUE;

  return FALSE;
}

/* Whether a walker fits at that place; @ground is then the highest under them. */
static gboolean
can_stand (const PpWorld *world, double x, double z, double *ground)
{
  *ground = -INFINITY;
  for (guint corner = 0; corner < 4; corner++)
    {
      PpCell cell = pp_world_get (world, (int) floor (x + (corner & 1 ? GIRTH : -GIRTH)),
                                  (int) floor (z + (corner & 2 ? GIRTH : -GIRTH)));

      *ground = MAX (*ground, pp_island_ground_height (&cell));
      if (!pp_world_contains (world, cell.x, cell.z) || is_solid (&cell) ||
          touches_fence (world, &cell, x - cell.x - 0.5, z - cell.z - 0.5))
        return FALSE;
      if (cell.kind == PP_KIND_TREE && hypot (x - cell.x - 0.5, z - cell.z - 0.5) < CROWN)
        return FALSE;
    }

  return TRUE;
}

/* Lower is better: near (@x, @z), dry, bare, on a path, and with a clear view toward the focus. */
static double
rate_start (
    const PpIslandCamera *camera, const PpWorld *world, const PpCell *cell, double x, double z)
{
  double angle = atan2 (camera->focus.z - 0.5 - cell->z, camera->focus.x - 0.5 - cell->x);
  double cost = hypot (cell->x + 0.5 - x, cell->z + 0.5 - z);

  for (int ahead = 0; ahead < 3; ahead++)
    {
      PpCell seen = pp_world_get (world, cell->x + (int) lround (ahead * cos (angle)),
                                  cell->z + (int) lround (ahead * sin (angle)));

      cost += (3 - ahead) * 3 *
              MAX (pp_island_top_height (&seen) - pp_island_ground_height (cell) - 0.2, 0);
    }

  cost += (cell->terrain != PP_TERRAIN_PATH ? 2 : 0) + (cell->kind != PP_KIND_NONE ? 4 : 0);

  return cost + (pp_cell_is_liquid (cell) ? 8 : 0) +
         (is_solid (cell) || cell->kind == PP_KIND_TREE || touches_fence (world, cell, 0, 0) ? 1000
                                                                                             : 0);
}

void
pp_island_walk_start (PpIslandCamera *camera, const PpWorld *world)
{
  /* At the near edge of what is in view. */
  double reach = camera->radius / MAX (camera->zoom, 1);
  double x = camera->focus.x + sin (camera->yaw) * reach;
  double z = camera->focus.z + cos (camera->yaw) * reach;
  double lowest = INFINITY;

  for (guint i = 0; i < world->size * world->size; i++)
    {
      PpCell cell = pp_world_get (world, (int) (i % world->size), (int) (i / world->size));
      double cost = rate_start (camera, world, &cell, x, z);
      double floor =
          is_solid (&cell) ? pp_island_top_height (&cell) : pp_island_ground_height (&cell);

      if (cost >= lowest)
        continue;

      lowest = cost;
      camera->eye = GRAPHENE_POINT3D_INIT (cell.x + 0.5, floor + EYE_HEIGHT, cell.z + 0.5);
    }

  camera->heading = atan2f (camera->eye.x - camera->focus.x, camera->eye.z - camera->focus.z);
  camera->tilt = 0.06;
}

double
pp_island_walk_move (PpIslandCamera *camera, const PpWorld *world, double dx, double dz)
{
  graphene_point3d_t *eye = &camera->eye, start = *eye;
  int strides = (int) ceil (hypot (dx, dz) / STRIDE);
  double ground;

  for (int i = 0; i < strides; i++)
    {
      float x = (float) (eye->x + dx / strides), z = (float) (eye->z + dz / strides);

      if (can_stand (world, x, eye->z, &ground))
        eye->x = x;
      if (can_stand (world, eye->x, z, &ground))
        eye->z = z;
    }

  return graphene_point3d_distance (&start, eye, NULL);
}

gboolean
pp_island_walk_settle (PpIslandCamera *camera, const PpWorld *world, double elapsed)
{
  double ground, rise;

  if (!can_stand (world, camera->eye.x, camera->eye.z, &ground))
    return FALSE;

  rise = ground + EYE_HEIGHT - camera->eye.y;
  camera->eye.y = (float) MAX (camera->eye.y + rise * MIN (elapsed * 10, 1), ground + GIRTH);

  return fabs (rise) > 0.005;
}
