/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/pp-badges.h"

#include <math.h>

#include "render/pp-paint.h"

/* A stamp is drawn in units of which it is so many wide and tall. */
#define WIDTH 100
#define HEIGHT 120
#define PITCH 10

#define PAPER 0xfff6e3
#define GHOST 0xb9b4f0

static const guint32 inks[][2] = {
  { 0xff8a5c, 0xc2255c }, { 0x4cc9f0, 0x3a3fc4 }, { 0xffd23f, 0xe8590c }, { 0x7be04a, 0x0b7a5c },
  { 0xd9a0ff, 0x6a2fc0 }, { 0x5eead4, 0x11688f }, { 0xff9ecb, 0xb5179e },
};

static void
trace_perforations (cairo_t *cr)
{
  static const int sides[][4] = {
    { 0, 0, 1, 0 }, { WIDTH, 0, 0, 1 }, { WIDTH, HEIGHT, -1, 0 }, { 0, HEIGHT, 0, -1 }
  };

  for (guint i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      const int *side = sides[i];

      cairo_line_to (cr, side[0], side[1]);
      for (int along = PITCH / 2; along < (i % 2 == 0 ? WIDTH : HEIGHT); along += PITCH)
        cairo_arc_negative (cr, side[0] + side[2] * along, side[1] + side[3] * along, 2.8,
                            G_PI + i * G_PI_2, i * G_PI_2);
    }
  cairo_close_path (cr);
}

static void
draw_engraving (cairo_t *cr, guint index)
{
  const guint32 *ink = inks[index % G_N_ELEMENTS (inks)];

  cairo_save (cr);
  cairo_rectangle (cr, 9, 9, WIDTH - 18, HEIGHT - 18);
  cairo_clip (cr);
  pp_paint_set_gradient (cr, 0, 0, ink[0], 0, HEIGHT, ink[1]);
  cairo_paint (cr);

  for (int i = 0; i < 12; i++)
    if (index % 2 == 0)
      {
        cairo_move_to (cr, WIDTH / 2.0, 54);
        cairo_arc (cr, WIDTH / 2.0, 54, HEIGHT, i * G_PI / 6, (i + 0.5) * G_PI / 6);
        pp_paint_fill (cr, PAPER, 0.16);
      }
    else
      {
        pp_paint_oval (cr, WIDTH / 2.0, 54, 30 + 4.5 * i, 30 + 4.5 * i);
        pp_paint_stroke (cr, 1.5, PAPER, 0.2);
      }
  pp_paint_disc (cr, WIDTH / 2.0, 54, 31, PAPER, 0.92);

  cairo_rectangle (cr, 0, 96, WIDTH, HEIGHT);
  pp_paint_fill (cr, pp_color_mix (ink[1], 0, 0.45), 1);
  cairo_rectangle (cr, 12, 12, WIDTH - 24, HEIGHT - 24);
  pp_paint_stroke (cr, 0.9, PAPER, 0.8);
  pp_paint_set_color (cr, PAPER, 1);
  pp_paint_text (cr, "PACK PARTY", WIDTH / 2.0, 102, 8, 66);
  cairo_restore (cr);
}

static void
draw_postmark (cairo_t *cr)
{
  for (int radius = 15; radius <= 19; radius += 4)
    pp_paint_oval (cr, 84, 20, radius, radius);
  for (int y = 14; y <= 26; y += 6)
    {
      cairo_move_to (cr, 62, y);
      cairo_curve_to (cr, 50, y - 7, 42, y + 5, 28, y - 2);
    }
  pp_paint_stroke (cr, 1.3, 0x1b1440, 0.45);
}

void
pp_badge_draw_stamp (cairo_t *cr, double width, guint index, const char *emblem, gboolean is_earned)
{
  g_autoptr (cairo_pattern_t) picture = NULL;

  cairo_scale (cr, width / WIDTH, width / WIDTH);
  trace_perforations (cr);
  cairo_clip (cr);
  pp_paint_wash (cr, is_earned ? PAPER : GHOST, is_earned ? 1 : 0.1);
  if (is_earned)
    draw_engraving (cr, index);

  cairo_push_group (cr);
  pp_paint_set_color (cr, 0x1b1440, 1);
  pp_paint_text (cr, emblem, WIDTH / 2.0, is_earned ? 54 : HEIGHT / 2.0, 38, 60);
  picture = cairo_pop_group (cr);

  if (is_earned)
    {
      cairo_set_source (cr, picture);
      cairo_paint (cr);
      draw_postmark (cr);
    }
  else
    {
      pp_paint_set_color (cr, GHOST, 0.3);
      cairo_mask (cr, picture);
    }
}

void
pp_badge_draw_medal (cairo_t *cr, double size, guint32 color, guint rank, gboolean is_won)
{
  cairo_scale (cr, size / 100, size / 100);
  cairo_push_group (cr);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, 50 + side * 30, 0);
      cairo_line_to (cr, 50 + side * 8, 0);
      cairo_line_to (cr, 50 - side * 12, 44);
      cairo_line_to (cr, 50 + side * 10, 44);
      pp_paint_fill (cr, side < 0 ? 0x3f60e8 : 0x8b45e6, 1);
    }

  pp_paint_star (cr, 50, 64, 16, 36, 32);
  pp_paint_set_gradient (cr, 20, 30, pp_color_mix (color, 0xffffff, 0.4), 80, 100,
                         pp_color_mix (color, 0, 0.3));
  cairo_fill (cr);
  pp_paint_disc (cr, 50, 64, 26, pp_color_mix (color, 0, 0.38), 1);
  pp_paint_disc (cr, 50, 65.5, 24.5, color, 1);
  for (guint i = 0; i < rank; i++)
    {
      double angle = 2 * G_PI * i / rank + (rank == 2 ? G_PI_2 : 0);
      double away = rank > 1 ? 11 : 0;
      double reach = rank > 1 ? 10.5 : 18;

      pp_paint_star (cr, 50 + away * sin (angle), 66 - away * cos (angle), 5, reach, reach * 0.45);
      pp_paint_fill (cr, pp_color_mix (color, 0, 0.55), 1);
    }
  cairo_pop_group_to_source (cr);
  cairo_paint_with_alpha (cr, is_won ? 1 : 0.3);
}
