/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/backdrop/pp-scene-cairo.h"

#include "render/pp-paint.h"

#include <math.h>

#define FROST_PIXELS 7000
#define FROST_BLUR_PASSES 5
#define FROST_TINT 0x161a46
#define FROST_TINT_ALPHA 0.62

#define FUNNEL_RINGS 12
#define FUNNEL_SPOKES 24
#define FUNNEL_STEPS 64
#define FUNNEL_LINE 0x7a66ff

typedef enum
{
  DETAIL_ROUGH,
  DETAIL_FINE,
} Detail;

static void
draw_sky (cairo_t *cr, const PpScene *scene)
{
  pp_paint_wash (cr, PP_SCENE_SKY, 1);

  cairo_save (cr);
  cairo_scale (cr, scene->width / 2, -scene->height / 2);
  cairo_translate (cr, 1, -1);
  cairo_set_operator (cr, CAIRO_OPERATOR_ADD);
  for (guint i = 0; i < PP_SCENE_N_GLOWS; i++)
    pp_paint_glow (cr, scene->glows[i].x, scene->glows[i].y, scene->glows[i].radius,
                   scene->glows[i].color, 1);
  cairo_restore (cr);
}

static void
draw_stars (cairo_t *cr, const PpScene *scene)
{
  for (guint i = 0; i < PP_SCENE_N_STARS; i++)
    {
      PpStar star = pp_scene_get_star (i);
      graphene_point_t at = pp_scene_project (scene, &scene->stars_to_eye, star.position);

      pp_paint_disc (cr, at.x, at.y, star.radius, 0xffffff, 0.55 * star.radius);
    }
}

static void
funnel_line_to (cairo_t *cr, const PpScene *scene, float out, float turn)
{
  graphene_point_t at =
      pp_scene_project (scene, &scene->funnel_to_eye, pp_scene_get_funnel_point (out, turn));

  cairo_line_to (cr, at.x, at.y);
}

static void
draw_funnel (cairo_t *cr, const PpScene *scene, Detail detail)
{
  cairo_set_line_width (cr, 1.2);

  for (guint ring = 1; ring < FUNNEL_RINGS; ring++)
    {
      float out = (float) ring / FUNNEL_RINGS;
      double strength = sin (G_PI * out);

      for (guint i = 0; i <= FUNNEL_STEPS; i++)
        funnel_line_to (cr, scene, out, (float) i / FUNNEL_STEPS);
      pp_paint_set_color (cr, 0x04030f, 0.12);
      if (detail == DETAIL_ROUGH)
        {
          cairo_fill (cr);
          continue;
        }
      cairo_fill_preserve (cr);

      for (guint i = 0; i < FUNNEL_SPOKES; i++)
        {
          cairo_new_sub_path (cr);
          funnel_line_to (cr, scene, out, (float) i / FUNNEL_SPOKES);
          funnel_line_to (cr, scene, out - 1.0F / FUNNEL_RINGS, (float) i / FUNNEL_SPOKES);
        }
      pp_paint_set_color (cr, FUNNEL_LINE, 0.36 * strength);
      cairo_stroke (cr);
    }
}

/* Makes user space the slice through @prop at @z. Fails if that is edge on. */
static gboolean
enter_slice (cairo_t *cr, const PpScene *scene, const PpProp *prop, float z)
{
  graphene_point_t origin =
      pp_scene_project (scene, &prop->to_eye, GRAPHENE_POINT3D_INIT (0, 0, z));
  graphene_point_t right = pp_scene_project (scene, &prop->to_eye, GRAPHENE_POINT3D_INIT (1, 0, z));
  graphene_point_t up = pp_scene_project (scene, &prop->to_eye, GRAPHENE_POINT3D_INIT (0, 1, z));
  cairo_matrix_t slice = { right.x - origin.x, right.y - origin.y, up.x - origin.x,
                           up.y - origin.y,    origin.x,           origin.y };

  if (fabs (slice.xx * slice.yy - slice.xy * slice.yx) < 0.01)
    return FALSE;

  cairo_transform (cr, &slice);

  return TRUE;
}

static guint32
shade (const PpProp *prop, double light)
{
  return pp_color_mix (pp_color_mix (prop->color, light > 0 ? 0xffffff : 0x1a0c30, fabs (light)),
                       0x0e0e30, prop->haze);
}

/* In both, @height runs from -1 at the back of the prop to 1 at the front. */
static void
draw_card_slice (cairo_t *cr, const PpProp *prop, double height)
{
  pp_paint_rounded_rect (cr, -PP_SCENE_CARD_WIDTH, -PP_SCENE_CARD_HEIGHT, 2 * PP_SCENE_CARD_WIDTH,
                         2 * PP_SCENE_CARD_HEIGHT, PP_SCENE_CARD_CORNER);
  if (height < 1)
    {
      pp_paint_fill (cr, shade (prop, 0.25), 1);
      return;
    }

  pp_paint_set_gradient (cr, -0.5, 1, shade (prop, 0), 0.5, -1, shade (prop, -0.55));
  cairo_fill (cr);

  pp_paint_set_color (cr, shade (prop, 0.55), 1);
  pp_paint_rounded_rect (cr, -0.55, -0.85, 1.1, 1.7, 0.06);
  cairo_set_line_width (cr, 0.03);
  cairo_stroke (cr);
  cairo_scale (cr, 1, 1.35);
  pp_paint_star (cr, 0, 0, 4, 0.38, 0.12);
  cairo_fill (cr);
}

static void
draw_coin_slice (cairo_t *cr, const PpProp *prop, double height)
{
  cairo_set_line_width (cr, 2 * PP_SCENE_COIN_TUBE * sqrt (1 - 0.94 * height * height));
  pp_paint_set_gradient (cr, -0.5, 1, shade (prop, height * 0.8 - 0.2), 0.5, -1,
                         shade (prop, height * 0.6 - 0.5));
  cairo_arc (cr, 0, 0, PP_SCENE_COIN_RADIUS, 0, 2 * G_PI);
  cairo_stroke (cr);
}

/* A solid is a stack of flat slices, drawn from the back. */
static void
draw_prop (cairo_t *cr, const PpScene *scene, const PpProp *prop, Detail detail)
{
  gboolean is_card = prop->shape == PP_PROP_CARD;
  float depth = is_card ? PP_SCENE_CARD_DEPTH : PP_SCENE_COIN_TUBE;
  int n_slices = detail == DETAIL_FINE ? 12 : 1;
  graphene_vec4_t axis;
  graphene_vec4_t origin;

  graphene_matrix_get_row (&prop->to_eye, 2, &axis);
  graphene_matrix_get_row (&prop->to_eye, 3, &origin);
  if (graphene_vec4_dot (&axis, &origin) > 0)
    depth = -depth;

  for (int i = 1; i <= n_slices; i++)
    {
      float height =
          detail == DETAIL_ROUGH && !is_card ? 0.4F : 2 * (float) i / (float) n_slices - 1;

      cairo_save (cr);
      if (enter_slice (cr, scene, prop, height * depth))
        (is_card ? draw_card_slice : draw_coin_slice) (cr, prop, height);
      cairo_restore (cr);
    }
}

static cairo_surface_t *
create_image (const PpScene *scene, double scale, Detail detail)
{
  int width = (int) ceil (scene->width * scale);
  int height = (int) ceil (scene->height * scale);
  cairo_surface_t *image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (cairo_t) cr = cairo_create (image);

  cairo_scale (cr, width / scene->width, height / scene->height);
  draw_sky (cr, scene);
  if (detail == DETAIL_FINE)
    draw_stars (cr, scene);
  draw_funnel (cr, scene, detail);
  for (guint i = 0; i < PP_SCENE_N_PROPS; i++)
    draw_prop (cr, scene, &scene->props[i], detail);
  cairo_surface_flush (image);

  return image;
}

cairo_surface_t *
pp_scene_create_picture (const PpScene *scene, double scale)
{
  return create_image (scene, scale, DETAIL_FINE);
}

/* The mean of two pixels, all channels at once, rounded down or up. */
static guint32
mean_down (guint32 a, guint32 b)
{
  return (a & b) + (((a ^ b) & 0xfefefefe) >> 1);
}

static guint32
mean_up (guint32 a, guint32 b)
{
  return (a | b) - (((a ^ b) & 0xfefefefe) >> 1);
}

static void
blur_line (guint32 *pixels, gsize length, gsize step)
{
  for (guint pass = 0; pass < FROST_BLUR_PASSES; pass++)
    {
      guint32 before = pixels[0];

      for (gsize i = 0; i < length; i++)
        {
          guint32 here = pixels[i * step];

          pixels[i * step] =
              mean_up (here, mean_down (before, pixels[MIN (i + 1, length - 1) * step]));
          before = here;
        }
    }
}

static void
blur (cairo_surface_t *image)
{
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);
  gsize width = cairo_image_surface_get_width (image);
  gsize height = cairo_image_surface_get_height (image);
  gsize stride = cairo_image_surface_get_stride (image) / sizeof *pixels;

  cairo_surface_flush (image);
  for (gsize y = 0; y < height; y++)
    blur_line (pixels + y * stride, width, 1);
  for (gsize x = 0; x < width; x++)
    blur_line (pixels + x, height, stride);
  cairo_surface_mark_dirty (image);
}

cairo_surface_t *
pp_scene_create_frost (const PpScene *scene)
{
  cairo_surface_t *image =
      create_image (scene, sqrt (FROST_PIXELS / (scene->width * scene->height)), DETAIL_ROUGH);
  g_autoptr (cairo_t) cr = cairo_create (image);

  pp_paint_wash (cr, FROST_TINT, FROST_TINT_ALPHA);
  cairo_set_operator (cr, CAIRO_OPERATOR_DARKEN);
  pp_paint_wash (cr, PP_SCENE_FROST_CEILING, 1);
  blur (image);

  return image;
}
