/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-iso.h"

#include <math.h>

#include "render/islands/pp-raster.h"
#include "render/pp-drawing.h"
#include "render/pp-paint.h"

#define USUAL_YAW (G_PI / 4)
#define USUAL_PITCH 0.6
#define FILL 0.96     /* of the picture, by a fitted island */
#define MAX_SIDE 4096 /* pixels; a larger picture is scaled up */

/* The picture's axes in the world. */
typedef struct
{
  double right[3];
  double up[3];
  double back[3]; /* toward the eye */
} Axes;

/* The colours of light, as factors of red, green and blue. */
typedef struct
{
  float sky[3];
  float sun[3];
  float night;
} Light;

static Axes
find_axes (const PpIsoView *view)
{
  double sy = sin (view->yaw), cy = cos (view->yaw);
  double sp = sin (view->pitch), cp = cos (view->pitch);

  return (Axes){ { cy, 0, -sy }, { -sy * sp, cp, -cy * sp }, { sy * cp, sp, cy * cp } };
}

static inline double
along (const double axis[3], const float point[3], const double from[3])
{
  return axis[0] * (point[0] - from[0]) + axis[1] * (point[1] - from[1]) +
         axis[2] * (point[2] - from[2]);
}

static gboolean
is_in_bounds (const PpIslandMesh *mesh, const float point[3])
{
  return point[0] >= mesh->min[0] && point[0] <= mesh->max[0] && point[1] <= mesh->max[1] &&
         point[2] >= mesh->min[2] && point[2] <= mesh->max[2];
}

PpIsoView
pp_iso_view_fit (const PpIslandMesh *mesh, double yaw, double pitch, double width, double height)
{
  PpIsoView view = { .yaw = yaw, .pitch = pitch, .zoom = 1, .daylight = 1 };
  Axes axes = find_axes (&view);
  double left = 0, right = 0, bottom = 0, top = 0;

  for (guint i = 0; i < 3; i++)
    view.centre[i] = (mesh->min[i] + mesh->max[i]) / 2;

  for (guint i = 0; i < mesh->vertices->len; i++)
    {
      const float *point = g_array_index (mesh->vertices, PpIslandVertex, i).position;
      double x = along (axes.right, point, view.centre);
      double y = along (axes.up, point, view.centre);

      if (!is_in_bounds (mesh, point))
        continue;

      left = MIN (left, x);
      right = MAX (right, x);
      bottom = MIN (bottom, y);
      top = MAX (top, y);
    }

  /* The centre moves straight up or down, so that the island still turns about its middle. */
  view.centre[0] += axes.right[0] * (left + right) / 2;
  view.centre[1] += (bottom + top) / 2 / axes.up[1];
  view.centre[2] += axes.right[2] * (left + right) / 2;
  if (right > left && width > 0 && height > 0)
    view.zoom = FILL * MIN (width / (right - left), height / (top - bottom)) / MIN (width, height);

  return view;
}

void
pp_iso_view_project (
    const PpIsoView *self, double width, double height, const double point[3], double *x, double *y)
{
  Axes axes = find_axes (self);
  double scale = self->zoom * MIN (width, height);

  *x = width / 2;
  *y = height / 2;
  for (guint i = 0; i < 3; i++)
    {
      *x += axes.right[i] * (point[i] - self->centre[i]) * scale;
      *y -= axes.up[i] * (point[i] - self->centre[i]) * scale;
    }
}

static Light
find_light (double daylight, double overcast)
{
  static const Light noon = { { 0.74f, 0.75f, 0.81f }, { 0.35f, 0.32f, 0.22f }, 0 };
  static const Light dusk = { { 0.52f, 0.47f, 0.62f }, { 0.5f, 0.27f, 0.08f }, 0.55f };
  static const Light night = { { 0.26f, 0.32f, 0.54f }, { 0.13f, 0.16f, 0.22f }, 1 };
  const Light *other = daylight > 0.5 ? &noon : &night;
  float share = (float) MIN (fabs (daylight - 0.5) * 2, 1);
  Light light = { .night = dusk.night + (other->night - dusk.night) * share };

  for (guint i = 0; i < 3; i++)
    {
      light.sky[i] = dusk.sky[i] + (other->sky[i] - dusk.sky[i]) * share;
      light.sun[i] = dusk.sun[i] + (other->sun[i] - dusk.sun[i]) * share;
      light.sun[i] *= (float) (1 - 0.7 * overcast);
    }

  return light;
}

static void
light_vertex (const Light *light, const PpIslandVertex *vertex, float color[3])
{
  static const float lamp[3] = { 0.95f, 0.58f, 0.08f };
  const float *normal = vertex->normal;
  float sun = MAX (-0.3f * normal[0] + 0.75f * normal[1] + 0.59f * normal[2], 0);
  float sky = 1 + 0.06f * normal[1] + 0.04f * normal[0];
  float lamplight = light->night * (float) vertex->color[3] / 255;

  for (guint i = 0; i < 3; i++)
    {
      float own = vertex->color[i];
      float value =
          own * (light->sky[i] * sky + light->sun[i] * sun + lamp[i] * lamplight * light->night);

      if (vertex->material == PP_MATERIAL_LAVA)
        value = own;
      else if (vertex->material == PP_MATERIAL_GLOW)
        value += ((float) (PP_ISLAND_GLOW_COLOR >> (16 - 8 * i) & 0xff) - value) *
                 MIN (light->night * 1.5f, 1);
      color[i] = MIN (value, 255);
    }
}

/* Returns: whether it is before the eye */
static inline gboolean
project (const PpRaster *raster, const float matrix[16], const float at[3], PpRasterPoint *point)
{
  float place[4];

  for (guint i = 0; i < 4; i++)
    place[i] = at[0] * matrix[i] + at[1] * matrix[4 + i] + at[2] * matrix[8 + i] + matrix[12 + i];

  point->x = (float) raster->width * (1 + place[0] / place[3]) / 2;
  point->y = (float) raster->height * (1 - place[1] / place[3]) / 2;
  point->nearness = -place[2] / place[3];

  return place[3] > 0;
}

static void
draw_triangles (PpRaster *raster, const PpIslandMesh *mesh, const float matrix[16], Light light)
{
  for (guint i = 0; i + 2 < mesh->vertices->len; i += 3)
    {
      const PpIslandVertex *vertices = &g_array_index (mesh->vertices, PpIslandVertex, i);
      PpRasterPoint p[3];

      if (!project (raster, matrix, vertices[0].position, &p[0]) ||
          !project (raster, matrix, vertices[1].position, &p[1]) ||
          !project (raster, matrix, vertices[2].position, &p[2]) ||
          (p[1].x - p[0].x) * (p[2].y - p[0].y) >= (p[2].x - p[0].x) * (p[1].y - p[0].y))
        continue;

      for (guint j = 0; j < 3; j++)
        light_vertex (&light, &vertices[j], p[j].color);
      pp_raster_fill (raster, p);
    }
}

/* The pixels that a length covers on the target of @cr. */
static int
count_pixels (cairo_t *cr, double dx, double dy)
{
  double scale_x, scale_y, pixels;

  cairo_surface_get_device_scale (cairo_get_group_target (cr), &scale_x, &scale_y);
  cairo_user_to_device_distance (cr, &dx, &dy);
  pixels = round (hypot (dx * scale_x, dy * scale_y));

  return (int) CLAMP (pixels, 1, MAX_SIDE);
}

static void
draw_mesh (cairo_t *cr,
           const PpIslandMesh *mesh,
           const float matrix[16],
           Light light,
           double width,
           double height)
{
  g_autoptr (PpRaster) raster =
      pp_raster_new (count_pixels (cr, width, 0), count_pixels (cr, 0, height),
                     cairo_get_antialias (cr) == CAIRO_ANTIALIAS_BEST ? 2 : 1);
  g_autoptr (cairo_surface_t) picture = NULL;

  draw_triangles (raster, mesh, matrix, light);
  picture = pp_raster_resolve (raster);

  cairo_save (cr);
  cairo_scale (cr, width / cairo_image_surface_get_width (picture),
               height / cairo_image_surface_get_height (picture));
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_paint (cr);
  cairo_restore (cr);
}

void
pp_island_iso_draw (
    cairo_t *cr, const PpIslandMesh *mesh, const PpIsoView *view, double width, double height)
{
  float matrix[16] = { [15] = 1 };
  PpIsoView used;
  Axes axes;

  if (width <= 0 || height <= 0)
    return;

  used = view != NULL ? *view : pp_iso_view_fit (mesh, USUAL_YAW, USUAL_PITCH, width, height);
  axes = find_axes (&used);
  for (guint i = 0; i < 3; i++)
    {
      double scale = 2 * used.zoom * MIN (width, height);
      double row[3] = { axes.right[i] * scale / width, axes.up[i] * scale / height, -axes.back[i] };

      for (guint j = 0; j < 3; j++)
        {
          matrix[4 * i + j] = (float) row[j];
          matrix[12 + j] -= (float) (row[j] * used.centre[i]);
        }
    }

  draw_mesh (cr, mesh, matrix, find_light (used.daylight, used.overcast), width, height);
}

void
pp_island_iso_draw_through (cairo_t *cr,
                            const PpIslandMesh *mesh,
                            const graphene_matrix_t *matrix,
                            const graphene_rect_t *part,
                            double width,
                            double height)
{
  graphene_matrix_t cropped;
  float values[16];

  graphene_matrix_init_ortho (&cropped, part->origin.x, part->origin.x + part->size.width,
                              part->origin.y, part->origin.y + part->size.height, 1, -1);
  graphene_matrix_multiply (matrix, &cropped, &cropped);
  graphene_matrix_to_float (&cropped, values);
  draw_mesh (cr, mesh, values, find_light (1, 0), width, height);
}

void
pp_island_iso_draw_cell (cairo_t *cr, const PpCell *cell, double size)
{
  g_autoptr (PpIslandMesh) mesh = pp_island_mesh_new_for_cell (cell);

  pp_island_iso_draw (cr, mesh, NULL, size, size);
}

void
pp_island_iso_draw_fish (cairo_t *cr, double size)
{
  cairo_save (cr);
  cairo_translate (cr, size / 2, size * 0.42);
  cairo_scale (cr, size / 100, size / 100);
  pp_drawing_paint (cr, "islands/fish", 0);
  cairo_restore (cr);
}
