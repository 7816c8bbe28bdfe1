/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/games/pp-race-art.h"

#include "core/games/pp-coin-drop.h"
#include "core/party/pp-contestant.h"
#include "render/games/pp-mine-art.h"
#include "render/games/pp-sea-art.h"
#include "render/games/pp-terminal-art.h"
#include "render/games/pp-tile-art.h"

#include <math.h>

#define INK 0x10122e

static void
paint_solid (cairo_t *cr, const char *outline, guint32 color, double reach)
{
  pp_path_trace (cr, outline);
  pp_paint_set_gradient (cr, 0, -reach, pp_color_mix (color, 0xffffff, 0.3), 0, reach,
                         pp_color_mix (color, INK, 0.3));
  pp_sprite_fill_edged (cr, INK, 3);
}

void
pp_race_art_badge (cairo_t *cr, guint style)
{
  pp_paint_disc (cr, 0, 0, 49, INK, 1);
  pp_paint_disc (cr, 0, 0, 43, pp_seat_style_get (style)->color, 1);
  pp_paint_set_color (cr, INK, 1);
  pp_paint_text (cr, pp_seat_style_get (style)->mark, 0, -2, 64, 80);
}

void
pp_race_art_boat (cairo_t *cr, guint style)
{
  guint32 color = pp_seat_style_get (style)->color;

  paint_solid (cr, "M-30 -12 L-30 -27 L-14 -27 L-10 -12 Z", 0xf4ead8, 30);
  pp_sprite_fill (cr, "M-26 -23 L-17 -23 L-15 -16 L-26 -16 Z", 0x3fc0ea, 1);
  paint_solid (cr, "M-46 -13 L30 -13 L47 -19 C44 0 34 12 22 12 L-34 12 C-42 6 -45 -2 -46 -13 Z",
               color, 16);
  pp_sprite_stroke (cr, "M-41 -7 L30 -7 L41 -11", 2.5, 0xffffff, 0.7);
  pp_sprite_place (cr, pp_race_art_badge, style, 0, -3, 30, 0);
}

void
pp_race_art_cart (cairo_t *cr, guint style)
{
  guint32 color = pp_seat_style_get (style)->color;

  for (int wheel = 0; wheel < 4; wheel++)
    {
      pp_paint_rounded_rect (cr, wheel % 2 ? 6 : -32, wheel < 2 ? -39 : 25, 24, 14, 5);
      pp_paint_set_color (cr, 0x6a7088, 1);
      pp_sprite_fill_edged (cr, INK, 3);
    }
  paint_solid (cr, "M30 -27 C52 -20 52 20 30 27 Z", 0xd5d9e8, 27);
  paint_solid (cr, "M-41 -26 L-36 -31 L30 -31 L35 -26 L35 26 L30 31 L-36 31 L-41 26 Z", color, 31);
  pp_paint_rounded_rect (cr, -33, -23, 60, 46, 6);
  pp_paint_fill (cr, pp_color_mix (color, INK, 0.55), 1);
  for (int rivet = 0; rivet < 8; rivet++)
    pp_paint_disc (cr, -30 + rivet % 4 * 18, rivet < 4 ? -26.5 : 26.5, 1.7, INK, 0.7);
}

void
pp_race_art_arrow (cairo_t *cr, guint style)
{
  pp_path_trace (cr, "M42 0 L-32 -38 L-14 0 L-32 38 Z");
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  pp_paint_stroke_preserve (cr, 15, INK, 1);
  pp_paint_set_color (cr, pp_seat_style_get (style)->color, 1);
  pp_sprite_fill_edged (cr, 0xffffff, 6);
}

void
pp_race_art_bolt (cairo_t *cr, guint color)
{
  pp_paint_glow (cr, 0, 0, 48, color, 0.6);
  pp_path_trace (cr, "M12 -38 L-22 6 L-3 6 L-12 38 L22 -8 L3 -8 Z");
  pp_paint_set_color (cr, 0xffffff, 1);
  pp_sprite_fill_edged (cr, color, 5);
}

void
pp_race_art_crown (cairo_t *cr, guint variant)
{
  pp_path_trace (cr, "M-36 28 L-44 -22 L-19 0 L0 -32 L19 0 L44 -22 L36 28 Z");
  pp_paint_set_gradient (cr, 0, -30, 0xfff6b8, 0, 28, 0xee9a12);
  pp_sprite_fill_edged (cr, INK, 7);
  pp_paint_disc (cr, 0, 11, 7, 0xe0406a, 1);
}

void
pp_race_art_pill (cairo_t *cr, double width, double height, guint color)
{
  pp_paint_rounded_rect (cr, 1, 1, width - 2, height - 2, MIN (width, height) / 2 - 1);
  pp_paint_set_color (cr, color, 1);
  pp_sprite_fill_edged (cr, INK, 2);
}

void
pp_race_art_spotlight (cairo_t *cr, double width, double height, guint color)
{
  double edge = MIN (width, height) * 0.055;

  pp_paint_rounded_rect (cr, edge, edge, width - 2 * edge, height - 2 * edge, edge * 2.6);
  pp_paint_set_color (cr, 0xffe14d, 0.68);
  cairo_fill_preserve (cr);
  pp_paint_stroke_preserve (cr, 2 * edge, color, 0.4);
  pp_paint_stroke_preserve (cr, 1.2 * edge, color, 1);
  pp_paint_stroke (cr, 0.4 * edge, 0xffffff, 1);
}

static void
paint_track (cairo_t *cr, double x, double y, double radius, double gauge)
{
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  cairo_set_dash (cr, (double[]){ gauge * 0.3, gauge * 0.45 }, 2, 0);
  pp_paint_stroke (cr, gauge * 1.5, 0x684020, 0.4);
  cairo_set_dash (cr, NULL, 0, 0);
  for (int side = -1; side <= 1; side += 2)
    {
      cairo_arc (cr, x, y, radius + side * gauge / 2, 0, 2 * G_PI);
      pp_paint_stroke (cr, gauge * 0.1, 0x787490, 0.4);
    }
}

static void
paint_boulder (cairo_t *cr, guint color)
{
  pp_path_trace (cr, "M-45 -18 L-18 -45 L27 -40 L49 -4 L31 36 L-13 40 L-45 22 Z");
  pp_paint_set_color (cr, color, 1);
  pp_sprite_fill_edged (cr, 0x1c100e, 3);
  pp_sprite_fill (cr, "M49 -4 L31 36 L-13 40 L-45 22 L-9 18 L22 9 Z", 0x120e30, 0.3);
}

static void
paint_crystals (cairo_t *cr, guint color)
{
  pp_paint_glow (cr, 0, -14, 48, color, 0.3);
  pp_sprite_paint_drawing (cr, "mine/crystals", color);
}

void
pp_race_art_yard (cairo_t *cr, double width, double height, guint variant)
{
  PpRandom random = pp_random_from_seed (21);
  double unit = sqrt (width * height);
  double step = unit * 0.04;

  pp_paint_wash (cr, 0x241620, 1);
  pp_paint_glow (cr, width / 2, height / 2, MAX (width, height) * 0.62, 0x8a5430, 0.55);
  for (int i = 0; i < 160; i++)
    {
      double x = pp_random_unit (&random) * width;

      pp_paint_disc (cr, x, pp_random_unit (&random) * height, unit * 0.0015 * (1 + i % 4),
                     i % 2 ? 0x120a10 : 0xa07850, 0.25);
    }
  paint_track (cr, width / 2, height / 2, MIN (width, height) * 0.27, unit * 0.05);
  paint_track (cr, width / 2, height / 2, MAX (width, height) * 0.38, unit * 0.05);

  for (int i = 0; i * step < width + height; i++)
    for (int side = 0; side < 2; side++)
      {
        double along = i * step;
        guint32 color = pp_color_mix (0x553428, 0x84583a, pp_random_unit (&random));

        pp_sprite_place (cr, paint_boulder, color, along < width ? along : side * width,
                         along < width ? side * height : along - width,
                         step * (1.2 + 0.5 * pp_random_unit (&random)), i * 37 % 60 - 30);
      }
  pp_sprite_place (cr, paint_crystals, 0xc060f0, unit * 0.04, height, unit * 0.2, 20);
  pp_sprite_place (cr, paint_crystals, 0xc060f0, width - unit * 0.04, height, unit * 0.2, -20);
}

/* What says that a solo game's banner is that of its race. */
static void
paint_rivals (cairo_t *cr, double width, double height)
{
  double size = MIN (height * 0.3, width * 0.17);

  for (guint style = 0; style < 4; style++)
    pp_sprite_place (cr, pp_race_art_badge, style, width / 2 + (style - 1.5) * size * 1.3,
                     height - size * 0.62, size, 0);
}

void
pp_race_art_signal_banner (cairo_t *cr, double width, double height, guint variant)
{
  pp_terminal_art_banner (cr, width, height, 0);
  paint_rivals (cr, width, height);
}

void
pp_race_art_memory_banner (cairo_t *cr, double width, double height, guint variant)
{
  pp_tile_art_banner (cr, width, height, 0);
  paint_rivals (cr, width, height);
}

void
pp_race_art_fishing_banner (cairo_t *cr, double width, double height, guint variant)
{
  double unit = MIN (width, height);

  pp_sea_art_banner (cr, width, height, 0);
  for (guint style = 0; style < 2; style++)
    {
      double side = style ? 1 : -1;
      double x = width / 2 + side * unit * 0.5;

      cairo_move_to (cr, x + side * unit * 0.4, 0);
      cairo_line_to (cr, x, height * 0.6);
      pp_paint_stroke (cr, 2, pp_seat_style_get (style)->color, 1);
      pp_sprite_place (cr, pp_sea_art_hook, 0, x - side * unit * 0.06, height * 0.7, unit * 0.36,
                       side * 30);
      pp_sprite_place (cr, pp_race_art_badge, style, x, height * 0.58, unit * 0.22, 0);
    }
}

void
pp_race_art_cart_banner (cairo_t *cr, double width, double height, guint variant)
{
  double unit = MIN (width * 0.7, height);

  pp_race_art_yard (cr, width, height, 0);
  for (guint style = 0; style < 2; style++)
    {
      double x = width / 2 + (style ? 0.3 : -0.3) * unit;

      pp_sprite_place (cr, pp_race_art_cart, style, x, height * 0.6, unit * 0.62,
                       style ? 195 : -15);
      pp_sprite_place (cr, pp_race_art_badge, style, x, height * 0.6, unit * 0.26, 0);
    }
  pp_sprite_place (cr, pp_sprite_sparkle, 0xffd45c, width / 2, height * 0.5, unit * 0.45, 15);
  for (int i = -2; i <= 2; i++)
    pp_sprite_place (cr, pp_mine_art_loot, i % 2 ? PP_LOOT_GEM : PP_LOOT_COIN,
                     width / 2 + i * unit * 0.38, height * (0.18 + 0.05 * i * i), unit * 0.28,
                     i * 15);
}
