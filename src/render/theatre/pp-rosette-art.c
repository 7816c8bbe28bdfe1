/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/theatre/pp-rosette-art.h"

#include <math.h>

#include "render/pp-paint.h"

/* It is drawn around the origin, in a square of this side. */
#define SIDE 100.0
#define INK 0x3a1c00
#define N_LEAVES 8

static const guint32 gems[] = { 0xf4ecd8, 0x9be04a, 0x4ac8ff, 0xffc23c, 0xff7ad9 };

static void
fill_gold (cairo_t *cr)
{
  static const guint32 bands[] = { 0xfff6c8, 0xffd45c, 0xd98a1c, 0xffe38a, 0xb8680c };
  const guint last = G_N_ELEMENTS (bands) - 1;
  g_autoptr (cairo_pattern_t) gold = NULL;
  double left, top, right, bottom;

  cairo_path_extents (cr, &left, &top, &right, &bottom);
  gold = cairo_pattern_create_linear (left, top, (left + right) / 2, bottom);
  for (guint i = 0; i <= last; i++)
    pp_paint_add_stop (gold, (double) i / last, bands[i], 1);

  pp_paint_stroke_preserve (cr, 1.1, INK, 0.9);
  cairo_set_source (cr, gold);
  cairo_fill (cr);
}

static void
draw_ribbon (cairo_t *cr, guint32 color)
{
  static const double outline[][2] = {
    { 5, 14 }, { 19, 12 }, { 27, 43 }, { 18, 39.5 }, { 12, 48 }
  };

  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i][0], outline[i][1]);
  cairo_close_path (cr);
  pp_paint_set_gradient (cr, 0, 22, pp_color_mix (color, 0, 0.5), 0, 42, color);
  cairo_fill_preserve (cr);
  pp_paint_stroke (cr, 0.8, 0xffd45c, 1);
}

static void
draw_laurel (cairo_t *cr)
{
  for (int leaf = 2 * N_LEAVES - 1; leaf >= 0; leaf--)
    {
      int pair = leaf / 2;

      cairo_save (cr);
      cairo_rotate (cr, -0.5 - 0.235 * pair);
      cairo_translate (cr, 0, 35.5);
      cairo_rotate (cr, leaf % 2 == 0 ? 0.55 : -0.4);
      cairo_move_to (cr, 0, 0);
      cairo_curve_to (cr, 3, -3.6, 8, -3, 12, 0);
      cairo_curve_to (cr, 8, 3, 3, 3.6, 0, 0);
      fill_gold (cr);
      cairo_restore (cr);
    }
}

static void
draw_gem (cairo_t *cr, double x, double y, double radius, guint32 color)
{
  pp_paint_star (cr, x, y, 3, radius, radius);
  pp_paint_stroke_preserve (cr, 1, INK, 1);
  pp_paint_set_gradient (cr, x, y - radius, pp_color_mix (color, 0xffffff, 0.5), x, y + radius,
                         pp_color_mix (color, 0, 0.25));
  cairo_fill (cr);
  pp_paint_disc (cr, x - radius * 0.25, y - radius * 0.3, radius * 0.22, 0xffffff, 0.9);
}

static void
draw_crown (cairo_t *cr)
{
  /* Every second point is a tip. */
  static const double outline[][2] = { { -17, -23 }, { -25, -39 }, { -15, -32 }, { -13, -43 },
                                       { -6, -33 },  { 0, -45.5 }, { 6, -33 },   { 13, -43 },
                                       { 15, -32 },  { 25, -39 },  { 17, -23 } };

  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i][0], outline[i][1]);
  cairo_curve_to (cr, 8, -27, -8, -27, -17, -23);
  fill_gold (cr);
  for (guint i = 0; i < G_N_ELEMENTS (gems); i++)
    draw_gem (cr, outline[2 * i + 1][0], outline[2 * i + 1][1], 3.8, gems[i]);
}

void
pp_rosette_draw (cairo_t *cr, double width, double height, guint is_crowned)
{
  guint32 enamel = is_crowned ? 0x8b2be0 : 0x2f55e0;

  cairo_translate (cr, width / 2, height / 2);
  cairo_scale (cr, width / SIDE, height / SIDE);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);

  for (int side = 0; side < 2; side++)
    {
      draw_ribbon (cr, is_crowned ? enamel : 0xe0304a);
      draw_laurel (cr);
      cairo_scale (cr, -1, 1);
    }

  pp_paint_star (cr, 0, 0, 24, 30, 27);
  fill_gold (cr);
  cairo_arc (cr, 0, 0, 24.5, 0, 2 * G_PI);
  fill_gold (cr);
  cairo_arc (cr, 0, 0, 21.5, 0, 2 * G_PI);
  pp_paint_stroke_preserve (cr, 1.1, INK, 0.9);
  pp_paint_set_gradient (cr, 0, -21, enamel, 0, 21, pp_color_mix (enamel, 0x080420, 0.75));
  cairo_fill (cr);

  for (int i = -1; i <= 1; i++)
    {
      pp_paint_star (cr, 7 * i, 14.5 - 1.8 * abs (i), 5, 2.8, 1.25);
      pp_paint_fill (cr, 0xffd45c, 1);
    }
  if (is_crowned)
    draw_crown (cr);
}
