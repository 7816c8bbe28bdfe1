/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/games/pp-terminal-art.h"

#include "core/pp-random.h"

#include <math.h>

#define SCREEN 0x02100f

/* Strokes, as a vector display would draw them. */
static const char *const digits[] = {
  "M-10 -30 L10 -30 L18 -22 L18 22 L10 30 L-10 30 L-18 22 L-18 -22 Z",
  "M-14 -18 L2 -30 L2 30 M-14 30 L17 30",
  "M-18 -21 L-10 -30 L10 -30 L18 -22 L18 -8 L-18 18 L-18 30 L18 30",
  "M-18 -22 L-10 -30 L10 -30 L18 -22 L18 -9 L9 -1 L-4 -1 M9 -1 L18 7 L18 22 L10 30 L-10 30 L-18 22",
  "M11 30 L11 -30 L6 -30 L-20 8 L-20 14 L20 14",
  "M17 -30 L-17 -30 L-17 -4 L10 -4 L18 4 L18 22 L10 30 L-10 30 L-18 23",
  "M12 -30 L-6 -30 L-18 -16 L-18 22 L-10 30 L10 30 L18 22 L18 4 L10 -4 L-18 -4",
  "M-18 -30 L18 -30 L18 -20 L-5 30",
  "M9 -1 L17 -9 L17 -22 L9 -30 L-9 -30 L-17 -22 L-17 -9 L18 7 L18 22 L9 30 L-9 30 L-18 22 L-18 7 Z",
  "M-12 30 L6 30 L18 16 L18 -22 L10 -30 L-10 -30 L-18 -22 L-18 -4 L-10 4 L18 4",
};

void
pp_terminal_art_digit (cairo_t *cr, guint digit_and_color)
{
  const char *outline = digits[digit_and_color >> 24];
  guint32 color = digit_and_color & 0xffffff;

  for (int width = 28; width > 10; width -= 4)
    pp_sprite_stroke (cr, outline, width, color, 0.05);
  pp_sprite_stroke (cr, outline, 8.5, color, 1);
  pp_sprite_stroke (cr, outline, 3, 0xffffff, 0.6);
}

void
pp_terminal_art_brackets (cairo_t *cr, guint color)
{
  pp_sprite_stroke (cr,
                    "M-38 -28 L-38 -44 L-24 -44 M38 -28 L38 -44 L24 -44 M-38 28 L-38 44 L-24 44 "
                    "M38 28 L38 44 L24 44",
                    3.5, color, 1);
}

void
pp_terminal_art_key (cairo_t *cr, guint color)
{
  pp_paint_rounded_rect (cr, -44, -44, 88, 88, 20);
  pp_paint_set_color (cr, SCREEN, 0.85);
  pp_sprite_fill_edged (cr, color, 5);
}

void
pp_terminal_art_reel (cairo_t *cr, double width, double height, guint color)
{
  pp_paint_rounded_rect (cr, 1, 1, width - 2, height - 2, width * 0.12);
  pp_paint_fill (cr, pp_color_mix (SCREEN, color, 0.07), 1);
  cairo_rectangle (cr, 1, height / 3, width - 2, height / 3);
  pp_paint_fill (cr, color, 0.17);
}

void
pp_terminal_art_glass (cairo_t *cr, double width, double height, guint color)
{
  g_autoptr (cairo_pattern_t) shade = cairo_pattern_create_linear (0, 0, 0, height);
  double notch = width * 0.07;

  pp_paint_add_stop (shade, 0, SCREEN, 0.9);
  pp_paint_add_stop (shade, 0.33, SCREEN, 0.25);
  pp_paint_add_stop (shade, 0.335, SCREEN, 0);
  pp_paint_add_stop (shade, 0.665, SCREEN, 0);
  pp_paint_add_stop (shade, 0.67, SCREEN, 0.45);
  pp_paint_add_stop (shade, 1, SCREEN, 0.97);
  pp_paint_rounded_rect (cr, 1, 1, width - 2, height - 2, width * 0.12);
  cairo_set_source (cr, shade);
  pp_sprite_fill_edged (cr, pp_color_mix (SCREEN, color, 0.7), 2);

  pp_paint_set_color (cr, color, 1);
  cairo_rectangle (cr, 1, height / 3 - 0.75, width - 2, 1.5);
  cairo_rectangle (cr, 1, height * 2 / 3 - 0.75, width - 2, 1.5);
  for (int side = 0; side < 2; side++)
    {
      cairo_move_to (cr, side ? width - 1 : 1, height / 2 - notch);
      cairo_rel_line_to (cr, side ? -notch : notch, notch);
      cairo_rel_line_to (cr, side ? notch : -notch, notch);
    }
  cairo_fill (cr);
}

static void
paint_traces (cairo_t *cr, double width, double height)
{
  PpRandom random = pp_random_from_seed (5);
  double pitch = height / 15;

  cairo_set_line_width (cr, 1.5);
  for (int i = 0; i < 30; i++)
    {
      double inward = i < 15 ? 1 : -1;
      double x = (i < 15 ? 0 : width) + inward * width * (0.02 + 0.12 * pp_random_unit (&random));
      double y = (i % 15 + 0.5) * pitch;
      double jog = pitch * (i % 2 ? 0.4 : -0.4);
      double end = x + inward * (pitch * 0.4 + width * 0.06 * pp_random_unit (&random));

      cairo_move_to (cr, i < 15 ? 0 : width, y);
      cairo_line_to (cr, x, y);
      cairo_line_to (cr, x + inward * pitch * 0.4, y + jog);
      cairo_line_to (cr, end, y + jog);
      pp_paint_set_color (cr, PP_TERMINAL_CYAN, 0.11);
      cairo_stroke (cr);
      pp_paint_disc (cr, end, y + jog, pitch * 0.09, PP_TERMINAL_CYAN, 0.22);
    }
}

void
pp_terminal_art_scene (cairo_t *cr, double width, double height, guint variant)
{
  pp_paint_set_gradient (cr, 0, 0, 0x052226, 0, height, SCREEN);
  cairo_paint (cr);
  pp_paint_glow (cr, width / 2, height / 2, MAX (width, height) * 0.6, 0x10b9a0, 0.3);
  paint_traces (cr, width, height);

  for (int y = 0; y < height; y += 4)
    cairo_rectangle (cr, 0, y, width, 1);
  pp_paint_fill (cr, 0x000000, 0.22);
}

void
pp_terminal_art_banner (cairo_t *cr, double width, double height, guint variant)
{
  static const guint code[] = { 7, 3, 9, 4 };
  guint n_reels = width > height * 1.5 ? 4 : 2;
  double pitch = MIN (height * 0.6, width * 0.9 / n_reels);

  pp_terminal_art_scene (cr, width, height, 0);
  for (guint i = 0; i < n_reels; i++)
    {
      guint32 color = i < n_reels / 2    ? PP_TERMINAL_GREEN
                      : i == n_reels / 2 ? PP_TERMINAL_GOLD
                                         : PP_TERMINAL_CYAN;

      cairo_save (cr);
      cairo_translate (cr, width / 2 + (i - n_reels / 2.0 + 0.06) * pitch,
                       height / 2 - pitch * 1.35);
      pp_terminal_art_reel (cr, pitch * 0.88, pitch * 2.7, color);
      for (guint row = 0; row < 3; row++)
        pp_sprite_place (cr, pp_terminal_art_digit,
                         PP_TERMINAL_DIGIT ((code[i] + 7 + row * 3) % 10, color), pitch * 0.44,
                         pitch * (0.55 + row * 0.8), pitch * 0.85, 0);
      pp_terminal_art_glass (cr, pitch * 0.88, pitch * 2.7, color);
      cairo_restore (cr);
    }
}
