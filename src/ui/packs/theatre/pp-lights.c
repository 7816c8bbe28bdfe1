/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/packs/theatre/pp-lights.h"

#include "render/pp-paint.h"
#include "render/theatre/pp-theatre-art.h"
#include "ui/common/drawing/pp-job.h"
#include "ui/common/drawing/pp-texture.h"

#define HAZE_PIXELS (400.0 * 225.0)

/* Each is drawn once at this size for each colour, and stretched. */
static const struct
{
  PpSceneFunc draw;
  int width;
  int height;
  cairo_filter_t filter; /* in the haze; the softest need no smoothing, which is slow */
} kinds[] = {
  [PP_LIGHT_GLOW] = { pp_theatre_draw_glow, 192, 192, CAIRO_FILTER_NEAREST },
  [PP_LIGHT_HALO] = { pp_theatre_draw_halo, 128, 176, CAIRO_FILTER_BILINEAR },
  [PP_LIGHT_RAY] = { pp_theatre_draw_ray, 96, 256, CAIRO_FILTER_NEAREST },
  [PP_LIGHT_RING] = { pp_theatre_draw_ring, 256, 256, CAIRO_FILTER_BILINEAR },
  [PP_LIGHT_SPARK] = { pp_theatre_draw_spark, 40, 40, CAIRO_FILTER_BILINEAR },
};

struct _PpLights
{
  GHashTable *pictures; /* for the haze, by kind and colour */
  graphene_size_t stage;
  cairo_surface_t *hall; /* for a stage of that size */
  PpJob *hall_job;       /* nullable: about to draw it */
  cairo_t *haze;         /* while one is being drawn */
};

PpLights *
pp_lights_new (void)
{
  PpLights *self = g_new0 (PpLights, 1);

  self->pictures = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) cairo_surface_destroy);

  return self;
}

void
pp_lights_free (PpLights *self)
{
  g_clear_pointer (&self->hall_job, pp_job_cancel);
  g_hash_table_unref (self->pictures);
  g_clear_pointer (&self->hall, cairo_surface_destroy);
  g_free (self);
}

static cairo_surface_t *
get_picture (PpLights *self, PpLight light, guint32 color)
{
  gpointer key = GUINT_TO_POINTER (light << 24 | color);
  cairo_surface_t *picture = g_hash_table_lookup (self->pictures, key);
  g_autoptr (cairo_t) cr = NULL;

  if (picture != NULL)
    return picture;

  picture =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, kinds[light].width, kinds[light].height);
  cr = cairo_create (picture);
  kinds[light].draw (cr, kinds[light].width, kinds[light].height, color);
  g_hash_table_insert (self->pictures, key, picture);

  return picture;
}

static void
shine_in_haze (PpLights *self, PpLight light, guint32 color, graphene_rect_t area, PpLightPose pose)
{
  cairo_t *cr = self->haze;

  cairo_save (cr);
  cairo_translate (cr, pose.x, pose.y);
  cairo_rotate (cr, pose.degrees * G_PI / 180);
  cairo_scale (cr, pose.width / area.size.width, pose.height / area.size.height);
  cairo_rectangle (cr, area.origin.x, area.origin.y, area.size.width, area.size.height);
  cairo_clip (cr);

  cairo_set_source_surface (cr, get_picture (self, light, color), area.origin.x, area.origin.y);
  cairo_pattern_set_filter (cairo_get_source (cr), kinds[light].filter);
  cairo_set_operator (cr, CAIRO_OPERATOR_ADD);
  cairo_paint_with_alpha (cr, pose.alpha);
  cairo_restore (cr);
}

void
pp_lights_shine (const PpShot *shot, PpLight light, guint32 color, PpLightPose pose)
{
  double width = kinds[light].width;
  double height = kinds[light].height;
  graphene_rect_t area =
      pp_rect (-width / 2, light == PP_LIGHT_RAY ? -height : -height / 2, width, height);

  if (pose.alpha < 0.015 || pose.width < 1 || pose.height < 1)
    return;

  if (shot->lights->haze != NULL)
    {
      shine_in_haze (shot->lights, light, color, area, pose);
      return;
    }

  gtk_snapshot_push_opacity (shot->snapshot, MIN (pose.alpha, 1));
  pp_shot_move (shot, pose.x, pose.y, pose.degrees);
  gtk_snapshot_scale (shot->snapshot, (float) (pose.width / width), (float) (pose.height / height));
  pp_canvas_scene (shot->canvas, kinds[light].draw, color, area);
  gtk_snapshot_pop (shot->snapshot);
}

void
pp_lights_wash (const PpShot *shot, guint32 color, double alpha)
{
  cairo_t *haze = shot->lights->haze;

  if (alpha <= 0)
    return;

  if (haze == NULL)
    {
      pp_canvas_fill (shot->canvas, color, alpha, pp_rect (0, 0, shot->width, shot->height));
      return;
    }

  pp_paint_set_color (haze, color, alpha);
  cairo_paint (haze);
}

/* It takes the stage's coordinates. */
static cairo_t *
create_haze (PpLights *self)
{
  double scale = sqrt (HAZE_PIXELS / (self->stage.width * self->stage.height));
  double width = ceil (self->stage.width * scale);
  double height = ceil (self->stage.height * scale);
  g_autoptr (cairo_surface_t) picture =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, (int) width, (int) height);
  cairo_t *cr = cairo_create (picture);

  cairo_scale (cr, width / self->stage.width, height / self->stage.height);

  return cr;
}

static void
draw_hall (gpointer data)
{
  PpLights *self = data;
  g_autoptr (cairo_t) cr = create_haze (self);

  pp_theatre_draw_hall (cr, self->stage.width, self->stage.height, 0);
  self->hall = cairo_surface_reference (cairo_get_target (cr));
}

void
pp_lights_prepare (const PpShot *shot)
{
  PpLights *self = shot->lights;
  graphene_size_t stage = GRAPHENE_SIZE_INIT ((float) shot->width, (float) shot->height);

  if (graphene_size_equal (&stage, &self->stage))
    return;

  g_clear_pointer (&self->hall_job, pp_job_cancel);
  g_clear_pointer (&self->hall, cairo_surface_destroy);
  self->stage = stage;
  self->hall_job = pp_job_new (draw_hall, self, PP_JOB_FOR_LATER);
}

void
pp_lights_begin_haze (const PpShot *shot)
{
  PpLights *self = shot->lights;

  pp_lights_prepare (shot);
  g_clear_pointer (&self->hall_job, pp_job_finish);
  self->haze = create_haze (self);
  cairo_set_antialias (self->haze, CAIRO_ANTIALIAS_NONE);

  cairo_save (self->haze);
  cairo_identity_matrix (self->haze);
  cairo_set_source_surface (self->haze, self->hall, 0, 0);
  cairo_paint (self->haze);
  cairo_restore (self->haze);
}

void
pp_lights_end_haze (const PpShot *shot)
{
  g_autoptr (cairo_t) haze = g_steal_pointer (&shot->lights->haze);
  g_autoptr (GdkTexture) texture = pp_texture_new_for_surface (cairo_get_target (haze));
  graphene_rect_t area = pp_rect (0, 0, shot->width, shot->height);

  gtk_snapshot_append_texture (shot->snapshot, texture, &area);
}
