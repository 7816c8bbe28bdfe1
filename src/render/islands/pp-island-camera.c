/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-camera.h"

#include <math.h>

#include "render/islands/pp-island-mesh.h"

#define ORBIT_SLOPE 0.27 /* the tangent of half the angle of view */
#define WALK_SLOPE 0.55
#define MARGIN 1.04
#define HEADROOM 0.15
#define UNDERSIDE 1.2
#define FRAMED_REACH 24 /* a cell further off the grid would make a speck of the rest */
#define N_RIM_POINTS 24

typedef struct
{
  graphene_vec3_t eye;
  graphene_vec3_t right;
  graphene_vec3_t up;
  graphene_vec3_t back;
  double slope; /* upright */
  double distance;
} Lens;

static double
get_usual_pitch (const PpIslandCamera *self)
{
  return self->height > self->width ? 0.78 : 0.56;
}

void
pp_island_camera_make_room (PpIslandCamera *self, const PpCell *cell)
{
  float out =
      hypotf ((float) cell->x + 0.5F - self->middle.x, (float) cell->z + 0.5F - self->middle.z);
  guint ring = (guint) (out / self->radius * PP_SKYLINE_RINGS);

  if (ring < PP_SKYLINE_RINGS)
    self->skyline[ring] = GRAPHENE_POINT_INIT (
        MAX (self->skyline[ring].x, out), MAX (self->skyline[ring].y, pp_island_top_height (cell)));
}

void
pp_island_camera_frame (PpIslandCamera *self, const PpWorld *world)
{
  int size = (int) world->size;
  int west = 0, north = 0, east = size, south = size;
  double top = 1.5;

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    {
      const PpCell *cell = pp_world_get_nth (world, i);

      if (MIN (cell->x, cell->z) < -FRAMED_REACH || MAX (cell->x, cell->z) > size + FRAMED_REACH)
        continue;

      west = MIN (west, cell->x);
      east = MAX (east, cell->x + 1);
      north = MIN (north, cell->z);
      south = MAX (south, cell->z + 1);
    }

  self->middle = GRAPHENE_POINT3D_INIT ((west + east) / 2.0, 0, (north + south) / 2.0);
  self->radius = hypot (east - west, south - north) / 2;
  memset (self->skyline, 0, sizeof self->skyline);
  for (guint i = 0; i < pp_world_count_cells (world); i++)
    pp_island_camera_make_room (self, pp_world_get_nth (world, i));
  for (guint i = 0; i < PP_SKYLINE_RINGS; i++)
    top = MAX (top, self->skyline[i].y);

  self->middle.y = (float) ((top - UNDERSIDE) / 2 - 0.5);
  self->half_height = (top + UNDERSIDE) / 2;
  self->focus = self->middle;
  self->yaw = 0.62;
  self->pitch = get_usual_pitch (self);
  self->zoom = 1;
}

void
pp_island_camera_resize (PpIslandCamera *self, double width, double height)
{
  gboolean is_usual = self->pitch == get_usual_pitch (self);

  self->width = width;
  self->height = height;
  if (is_usual)
    self->pitch = get_usual_pitch (self);
}

void
pp_island_camera_turn (PpIslandCamera *self, double yaw, double pitch)
{
  if (self->walking)
    {
      self->heading += yaw;
      self->tilt = CLAMP (self->tilt + pitch, -0.9, 0.9);
    }
  else
    {
      self->yaw += yaw;
      self->pitch = CLAMP (self->pitch + pitch, 0.14, 1.45);
    }
}

static void
move_focus (PpIslandCamera *self, double dx, double dz)
{
  double x = self->focus.x + dx - self->middle.x;
  double z = self->focus.z + dz - self->middle.z;
  double leash = self->radius * MAX (1 - 1 / self->zoom, 0);
  double share = hypot (x, z) > leash ? leash / hypot (x, z) : 1;

  self->focus.x = (float) (self->middle.x + x * share);
  self->focus.z = (float) (self->middle.z + z * share);
}

void
pp_island_camera_zoom (PpIslandCamera *self, double factor, const graphene_point3d_t *toward)
{
  double zoom = CLAMP (self->zoom * factor, 0.5, MAX (self->radius / 1.8, 2));
  double share = 1 - self->zoom / zoom;

  self->zoom = zoom;
  move_focus (self, (toward->x - self->focus.x) * share, (toward->z - self->focus.z) * share);
}

void
pp_island_camera_pan (PpIslandCamera *self, double dx, double dy)
{
  double scale = pp_island_camera_get_scale (self);
  double right = -dx / scale, back = -dy / scale / sin (self->pitch);

  move_focus (self, right * cos (self->yaw) + back * sin (self->yaw),
              back * cos (self->yaw) - right * sin (self->yaw));
}

static double
get_aspect (const PpIslandCamera *self)
{
  return MAX (self->width, 1) / MAX (self->height, 1);
}

/* Perspective swells the near corner, so the camera aims a little under the island. */
static double
get_drop (const PpIslandCamera *self)
{
  return self->flat ? 0 : 0.11 * self->radius;
}

/* Fits a drum around the island, so that the distance holds still while it turns. */
static double
fit_distance (const PpIslandCamera *self, double slope)
{
  double distance = 0;

  for (guint i = 0; i < N_RIM_POINTS; i++)
    {
      double angle = 2 * G_PI * i / N_RIM_POINTS;
      double x = self->radius * cos (angle), z = self->radius * sin (angle);
      double y = self->half_height * (z < 0 ? 0.8 : -0.5) + get_drop (self);
      double up = y * cos (self->pitch) - z * sin (self->pitch);
      double nearer = self->flat ? 0 : y * sin (self->pitch) + z * cos (self->pitch);

      distance = MAX (distance, nearer + MAX (fabs (x) / get_aspect (self), fabs (up)) / slope);
    }

  /* A peak is highest in the picture when it is furthest back, or from above, nearest. */
  for (guint i = 0; i < 2 * PP_SKYLINE_RINGS; i++)
    {
      graphene_point_t peak = self->skyline[i / 2];
      double y = peak.y + HEADROOM - self->middle.y + get_drop (self),
             z = i % 2 == 0 ? -peak.x : peak.x;
      double nearer = self->flat ? 0 : y * sin (self->pitch) + z * cos (self->pitch);

      distance = MAX (distance, nearer + (y * cos (self->pitch) - z * sin (self->pitch)) / slope);
    }

  return distance * MARGIN;
}

static Lens
get_lens (const PpIslandCamera *self)
{
  float yaw = (float) (self->walking ? self->heading : self->yaw);
  float pitch = (float) (self->walking ? self->tilt : self->pitch);
  graphene_point3d_t focus = self->focus;
  graphene_vec3_t offset;
  Lens lens;

  graphene_vec3_init (&lens.right, cosf (yaw), 0, -sinf (yaw));
  graphene_vec3_init (&lens.back, sinf (yaw) * cosf (pitch), sinf (pitch),
                      cosf (yaw) * cosf (pitch));
  graphene_vec3_cross (&lens.back, &lens.right, &lens.up);

  lens.slope = (self->walking ? WALK_SLOPE : ORBIT_SLOPE) / sqrt (MIN (get_aspect (self), 1));
  lens.distance = self->walking ? 0 : fit_distance (self, lens.slope) / self->zoom;

  focus.y -= (float) (get_drop (self) / MAX (self->zoom * self->zoom, 1));
  graphene_point3d_to_vec3 (self->walking ? &self->eye : &focus, &lens.eye);
  graphene_vec3_scale (&lens.back, (float) (lens.distance + (self->flat ? 2 * self->radius : 0)),
                       &offset);
  graphene_vec3_add (&lens.eye, &offset, &lens.eye);

  return lens;
}

double
pp_island_camera_get_scale (const PpIslandCamera *self)
{
  Lens lens = get_lens (self);

  return MAX (self->height, 1) / (2 * lens.slope * MAX (lens.distance, 1));
}

double
pp_island_camera_get_scale_at (const PpIslandCamera *self, PpArea area)
{
  Lens lens = get_lens (self);
  float x = graphene_vec3_get_x (&lens.eye), z = graphene_vec3_get_z (&lens.eye);
  double distance = hypot (hypotf (x - CLAMP (x, (float) area.min.x, (float) area.max.x + 1),
                                   z - CLAMP (z, (float) area.min.z, (float) area.max.z + 1)),
                           graphene_vec3_get_y (&lens.eye));

  /* From afar all patches are alike, so that none changes as the island turns. */
  if (!self->walking && self->zoom <= 1)
    distance = lens.distance;

  return MAX (self->height, 1) / (2 * lens.slope * MAX (distance, 1));
}

PpIsoView
pp_island_camera_get_iso_view (const PpIslandCamera *self)
{
  return (PpIsoView){
    .yaw = self->yaw,
    .pitch = self->pitch,
    .zoom = pp_island_camera_get_scale (self) / MIN (self->width, self->height),
    .centre = { self->focus.x, self->focus.y, self->focus.z },
    .daylight = 1,
  };
}

graphene_vec3_t
pp_island_camera_get_eye (const PpIslandCamera *self)
{
  return get_lens (self).eye;
}

void
pp_island_camera_get_matrix (const PpIslandCamera *self, graphene_matrix_t *matrix)
{
  Lens lens = get_lens (self);
  float near = (float) MAX (lens.distance / 20, 0.04);
  float far = (float) (lens.distance + 4 * self->radius + 100);
  float top = (float) lens.slope * (self->flat ? (float) lens.distance : near);
  float side = top * (float) get_aspect (self);
  graphene_matrix_t view, projection;
  graphene_point3d_t origin;
  graphene_vec4_t axes[3];

  graphene_vec4_init_from_vec3 (&axes[0], &lens.right, 0);
  graphene_vec4_init_from_vec3 (&axes[1], &lens.up, 0);
  graphene_vec4_init_from_vec3 (&axes[2], &lens.back, 0);
  graphene_matrix_init_from_vec4 (&view, &axes[0], &axes[1], &axes[2], graphene_vec4_w_axis ());
  graphene_matrix_transpose (&view, &view);

  if (self->flat)
    graphene_matrix_init_ortho (&projection, -side, side, -top, top, near, far);
  else
    graphene_matrix_init_frustum (&projection, -side, side, -top, top, near, far);

  graphene_point3d_scale (graphene_point3d_init_from_vec3 (&origin, &lens.eye), -1, &origin);
  graphene_matrix_init_translate (matrix, &origin);
  graphene_matrix_multiply (matrix, &view, matrix);
  graphene_matrix_multiply (matrix, &projection, matrix);
}

graphene_point_t
pp_island_camera_project (const PpIslandCamera *self, graphene_point3d_t point)
{
  graphene_matrix_t matrix;
  graphene_vec4_t place;
  double w;

  pp_island_camera_get_matrix (self, &matrix);
  graphene_matrix_transform_vec4 (
      &matrix, graphene_vec4_init (&place, point.x, point.y, point.z, 1), &place);
  w = MAX (graphene_vec4_get_w (&place), 0.001);

  return GRAPHENE_POINT_INIT ((1 + graphene_vec4_get_x (&place) / w) * self->width / 2,
                              (1 - graphene_vec4_get_y (&place) / w) * self->height / 2);
}

void
pp_island_camera_get_ray (const PpIslandCamera *self, double x, double y, graphene_ray_t *ray)
{
  Lens lens = get_lens (self);
  double unit = 2 * lens.slope / MAX (self->height, 1) * (self->flat ? lens.distance : 1);
  graphene_vec3_t aside, above, direction;
  graphene_vec3_t *moved = self->flat ? &lens.eye : &direction;

  graphene_vec3_negate (&lens.back, &direction);
  graphene_vec3_scale (&lens.right, (float) ((x - self->width / 2) * unit), &aside);
  graphene_vec3_scale (&lens.up, (float) ((self->height / 2 - y) * unit), &above);
  graphene_vec3_add (moved, &aside, moved);
  graphene_vec3_add (moved, &above, moved);
  graphene_ray_init_from_vec3 (ray, &lens.eye, &direction);
}

void
pp_island_camera_get_step (const PpIslandCamera *self, int right, int up, int *dx, int *dz)
{
  /* The nudge settles the tie at the isometric angle. */
  double yaw = round (self->yaw / G_PI_2 - 0.01) * G_PI_2;

  *dx = (int) lround (right * cos (yaw) - up * sin (yaw));
  *dz = (int) lround (-right * sin (yaw) - up * cos (yaw));
}
