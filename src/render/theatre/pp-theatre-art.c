/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/theatre/pp-theatre-art.h"

#include <math.h>

#include "core/pp-random.h"
#include "render/pp-paint.h"

#define WHITE 0xffffff
#define HORIZON 0.68
#define VANISHING_POINT 0.5
#define RAY_LAYERS 14
#define N_ARCHES 6
#define LAMPS_PER_ARCH 23

static void
paint_oval_glow (
    cairo_t *cr, double x, double y, double across, double down, guint32 color, double alpha)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, across, down);
  pp_paint_glow (cr, 0, 0, 1, color, alpha);
  cairo_restore (cr);
}

static void
draw_floor (cairo_t *cr, double width, double height)
{
  double horizon = height * HORIZON;
  double eye = height * VANISHING_POINT;

  pp_paint_set_gradient (cr, 0, horizon, 0x0d0b2a, 0, height, 0x060512);
  cairo_rectangle (cr, 0, horizon, width, height - horizon);
  cairo_fill (cr);

  for (int i = -14; i <= 14; i++)
    {
      cairo_move_to (cr, width / 2 + i * height * 0.1, horizon);
      cairo_line_to (cr, width / 2 + i * height * 0.1 * (height - eye) / (horizon - eye), height);
    }
  for (int i = 0; i < 6; i++)
    {
      cairo_move_to (cr, 0, eye + (horizon - eye) / (1 - i * 0.12));
      cairo_rel_line_to (cr, width, 0);
    }
  pp_paint_stroke (cr, 1, 0x8f86ff, 0.07);
}

/* Arches of lamps lead away down the hall; @nearness is 1 for the farthest. */
static void
draw_arch (cairo_t *cr, double width, double height, double nearness)
{
  double radius = MIN (height * 0.27, width * 0.3) * nearness;
  double foot = height * (VANISHING_POINT + (HORIZON - VANISHING_POINT) * pow (nearness, 0.62));
  double spring = height * (VANISHING_POINT - 0.06 * nearness);

  cairo_move_to (cr, width / 2 - radius, foot);
  cairo_arc (cr, width / 2, spring, radius, G_PI, 2 * G_PI);
  cairo_line_to (cr, width / 2 + radius, foot);
  pp_paint_stroke_preserve (cr, 15 * nearness, 0x03020c, 0.55);
  pp_paint_stroke_preserve (cr, 6 * nearness, 0x6f5cf0, 0.1);
  pp_paint_stroke (cr, 0.7 * nearness, 0xa79bff, 0.22);

  for (int i = 0; i < LAMPS_PER_ARCH; i++)
    {
      double angle = G_PI * i / (LAMPS_PER_ARCH - 1);
      double x = width / 2 + radius * cos (angle);
      double y = spring - radius * sin (angle);

      pp_paint_glow (cr, x, y, 6 * nearness, 0xffb866, 0.25);
      pp_paint_glow (cr, x, y, 1.8 * nearness, 0xffeccc, 0.8);
    }

  for (int side = -1; side <= 1; side += 2)
    paint_oval_glow (cr, width / 2 + side * radius, foot, 34 * nearness, 7 * nearness, 0x8f7bff,
                     0.3);
}

static void
draw_pedestal (cairo_t *cr, double x, double y, double radius)
{
  paint_oval_glow (cr, x, y, radius * 2.1, radius * 0.5, 0x6a55ec, 0.35);

  pp_paint_oval (cr, x, y + radius * 0.05, radius, radius * 0.17);
  pp_paint_fill (cr, 0x08071c, 1);

  pp_paint_oval (cr, x, y, radius, radius * 0.17);
  pp_paint_set_gradient (cr, 0, y - radius * 0.17, 0x241e58, 0, y + radius * 0.17, 0x110e30);
  cairo_fill_preserve (cr);
  pp_paint_stroke (cr, 1.5, 0xb9adff, 0.3);
}

void
pp_theatre_draw_hall (cairo_t *cr, double width, double height, guint unused)
{
  g_autoptr (cairo_pattern_t) vignette = cairo_pattern_create_radial (
      width / 2, height / 2, height * 0.25, width / 2, height / 2, hypot (width, height) * 0.56);
  PpRandom random = pp_random_from_seed (3);

  pp_paint_set_gradient (cr, 0, 0, 0x050414, 0, height * HORIZON, 0x120e36);
  cairo_paint (cr);
  for (int i = 0; i < 90; i++)
    {
      double x = width * pp_random_unit (&random);
      double y = height * HORIZON * pp_random_unit (&random);

      pp_paint_glow (cr, x, y, 1 + 1.5 * pp_random_unit (&random), 0xcfd0ff, 0.5);
    }

  draw_floor (cr, width, height);
  paint_oval_glow (cr, width / 2, height * 0.55, height * 0.6, height * 0.45, 0x4a35c8, 0.4);
  for (int i = 0; i < N_ARCHES; i++)
    draw_arch (cr, width, height, pow (1.3, i));
  draw_pedestal (cr, width / 2, height * PP_HALL_PEDESTAL, MIN (height * 0.32, width * 0.44));

  pp_paint_add_stop (vignette, 0, 0x02010a, 0);
  pp_paint_add_stop (vignette, 1, 0x02010a, 0.88);
  cairo_set_source (cr, vignette);
  cairo_paint (cr);
}

/* Puts the origin in the middle, with the edges at 1. */
static void
use_unit_square (cairo_t *cr, double width, double height)
{
  cairo_scale (cr, width / 2, height / 2);
  cairo_translate (cr, 1, 1);
}

void
pp_theatre_draw_glow (cairo_t *cr, double width, double height, guint color)
{
  g_autoptr (cairo_pattern_t) light = cairo_pattern_create_radial (0, 0, 0, 0, 0, 1);

  for (int i = 0; i <= 10; i++)
    pp_paint_add_stop (light, i / 10.0, color, pow (1 - i * i / 100.0, 2.5));

  use_unit_square (cr, width, height);
  cairo_set_source (cr, light);
  cairo_paint (cr);
}

void
pp_theatre_draw_ring (cairo_t *cr, double width, double height, guint color)
{
  g_autoptr (cairo_pattern_t) light = cairo_pattern_create_radial (0, 0, 0, 0, 0, 1);

  pp_paint_add_stop (light, 0.7, color, 0);
  pp_paint_add_stop (light, 0.9, color, 0.3);
  pp_paint_add_stop (light, 0.945, color, 0.8);
  pp_paint_add_stop (light, 0.96, pp_color_mix (color, WHITE, 0.8), 1);
  pp_paint_add_stop (light, 0.99, color, 0);

  use_unit_square (cr, width, height);
  cairo_set_source (cr, light);
  cairo_paint (cr);
}

void
pp_theatre_draw_spark (cairo_t *cr, double width, double height, guint color)
{
  use_unit_square (cr, width, height);
  pp_paint_glow (cr, 0, 0, 0.8, color, 0.8);

  pp_paint_star (cr, 0, 0, 4, 1, 0.17);
  pp_paint_fill (cr, pp_color_mix (color, WHITE, 0.45), 1);
  pp_paint_glow (cr, 0, 0, 0.32, WHITE, 1);
}

void
pp_theatre_draw_ray (cairo_t *cr, double width, double height, guint color)
{
  g_autoptr (cairo_pattern_t) light = cairo_pattern_create_linear (0, 1, 0, -1);

  pp_paint_add_stop (light, 0, WHITE, 0.19);
  pp_paint_add_stop (light, 0.3, pp_color_mix (color, WHITE, 0.3), 0.135);
  pp_paint_add_stop (light, 0.6, color, 0.066);
  pp_paint_add_stop (light, 1, color, 0);

  use_unit_square (cr, width, height);
  cairo_set_source (cr, light);
  for (int layer = 1; layer <= RAY_LAYERS; layer++)
    {
      double spread = (double) layer / RAY_LAYERS;

      cairo_move_to (cr, 0, 1);
      cairo_line_to (cr, -spread, -1);
      cairo_line_to (cr, spread, -1);
      cairo_fill (cr);
    }
}

void
pp_theatre_draw_halo (cairo_t *cr, double width, double height, guint color)
{
  use_unit_square (cr, width, height);
  for (int layer = 0; layer < 24; layer++)
    {
      double inward = layer / 23.0;
      double reach = 1 - (1 - PP_HALO_CORE) * inward;

      pp_paint_rounded_rect (cr, -reach, -reach, 2 * reach, 2 * reach, reach - PP_HALO_CORE + 0.06);
      pp_paint_fill (cr, pp_color_mix (color, WHITE, pow (inward, 10)),
                     0.008 + 0.3 * pow (inward, 3));
    }
}
