/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-bar-parts.h"

#include <math.h>

#define LEFT (-82)
#define TOP (-108)
#define WIDTH 164
#define HEIGHT 68
#define HORIZON (TOP + 46)
#define MOON_X 46
#define FRAME 0x6b3a22
#define N_STARS 30
#define N_WAVES 10

static void
clip_to_glass (cairo_t *cr)
{
  cairo_rectangle (cr, LEFT, TOP, WIDTH, HEIGHT);
  cairo_clip (cr);
}

static void
draw_star (cairo_t *cr, int star, guint32 color, double alpha)
{
  pp_brush_tint (cr, LEFT + pp_brush_noise (star, 1, WIDTH),
                 TOP + pp_brush_noise (star, 2, 13 + star % 2 * 14), 1, 1, color, alpha);
}

static void
draw_sky (cairo_t *cr)
{
  static const guint32 bands[] = { 0x141a46, 0x1b2358, 0x262d6c, 0x38387e, 0x54448a, 0x7c5490 };

  for (int band = 0; band < (int) G_N_ELEMENTS (bands); band++)
    {
      int y = TOP + band * 8;

      pp_brush_rect (cr, LEFT, y, WIDTH, 8, bands[band]);
      for (int x = LEFT; x < LEFT + WIDTH; x += 2)
        pp_brush_rect (cr, x, y - 1, 1, 1, bands[band]);
    }

  for (int star = 0; star < N_STARS; star++)
    draw_star (cr, star, 0x8890d0, 1);

  pp_brush_oval (cr, MOON_X, TOP + 17, 15, 15, 0xb8c0ff, 0.1);
  pp_brush_oval (cr, MOON_X, TOP + 17, 11, 11, 0xb8c0ff, 0.16);
  pp_brush_oval (cr, MOON_X, TOP + 17, 8, 8, 0xfff4c8, 1);
  pp_brush_oval (cr, MOON_X - 2, TOP + 15, 2, 2, 0xe8d8a8, 1);
  pp_brush_oval (cr, MOON_X + 3, TOP + 20, 2, 1, 0xe8d8a8, 1);
  pp_brush_pill (cr, MOON_X + 2, TOP + 23, 26, 3, 0x6a64a8);
  pp_brush_pill (cr, MOON_X - 8, TOP + 25, 24, 3, 0x6a64a8);
}

static void
draw_mountain (cairo_t *cr)
{
  for (int x = -52; x <= 52; x++)
    {
      int height = MIN (31, (int) (36 * pow (1 - abs (x) / 56.0, 1.5)));
      int snow = height - 19 - pp_brush_noise (x / 2, 3, 5);

      pp_brush_rect (cr, x - 28, HORIZON - height, 1, height, x > 2 ? 0x323a78 : 0x262c62);
      pp_brush_rect (cr, x - 28, HORIZON - height, 1, snow, x > 2 ? 0xdfe4ff : 0xa4aee0);
    }
}

/* The town across the bay lights up as the bar grows. */
static void
draw_bay (cairo_t *cr, PpMenu menu)
{
  pp_brush_rect (cr, LEFT, HORIZON, WIDTH, HEIGHT, 0x1c2c66);
  pp_brush_rect (cr, LEFT, HORIZON + 7, WIDTH, HEIGHT, 0x172456);
  pp_brush_rect (cr, LEFT, HORIZON + 15, WIDTH, HEIGHT, 0x121c46);

  for (int x = LEFT; x < 24; x += 4)
    {
      int height = 2 + pp_brush_noise (x, 4, 4);

      pp_brush_rect (cr, x, HORIZON - height, 4, height, 0x12163a);
      if (pp_brush_noise (x, 5, PP_N_NETA) > pp_bar_count_card_dishes (menu) + 6)
        continue;

      pp_brush_rect (cr, x + 1, HORIZON - height + 1, 1, 1, PP_BAR_GOLD);
      pp_brush_tint (cr, x + 1, HORIZON + 1, 1, height, PP_BAR_GOLD, 0.3);
    }
}

void
pp_bar_draw_window (cairo_t *cr, PpMenu menu)
{
  pp_brush_block (cr, LEFT - 4, TOP - 4, WIDTH + 8, HEIGHT + 8, FRAME);

  cairo_save (cr);
  clip_to_glass (cr);
  draw_sky (cr);
  draw_mountain (cr);
  draw_bay (cr, menu);
  cairo_restore (cr);

  pp_brush_block (cr, LEFT - 7, TOP + HEIGHT, WIDTH + 14, 6, 0xa86a38);
}

static void
draw_firework (cairo_t *cr, double beats)
{
  static const guint32 colors[] = { 0xff8ab8, PP_BAR_GOLD, 0x7cf5ee, 0xc8a0ff };
  int burst = (int) beats / 11;
  double age = fmod (beats, 11);
  int x = LEFT + 16 + pp_brush_noise (burst, 6, WIDTH - 32);
  int y = TOP + 14 + pp_brush_noise (burst, 7, 10) + (int) age / 3;

  for (int spark = 0; spark < 48 && age < 8; spark++)
    {
      int ray = spark / 3;
      double reach = 5 * sqrt (age + 1) * (1 - spark % 3 * 0.2);

      pp_brush_tint (cr, x + (int) lround (reach * cos (ray * G_PI / 8)),
                     y + (int) lround (reach * sin (ray * G_PI / 8)), 1, 1,
                     colors[burst % G_N_ELEMENTS (colors)], MIN (1, (8 - age) / 4.0));
    }
}

static void
draw_twinkle (cairo_t *cr, int star, double beats)
{
  double twinkles = (beats + star) / 6;

  for (int ahead = 0; ahead < 2; ahead++)
    if (pp_brush_noise (star, (int) twinkles + ahead, 3) == 0)
      draw_star (cr, star, PP_BAR_PAPER, pp_brush_fade (twinkles, ahead));
}

static void
draw_wave (cairo_t *cr, int row, double beats)
{
  double swells = (beats + row) / 4;

  for (int ahead = 0; ahead < 2; ahead++)
    {
      int swell = (int) swells + ahead;
      int width = 3 + row + pp_brush_noise (row, swell, 6);

      pp_brush_tint (cr, MOON_X - width / 2 + pp_brush_noise (swell, row, 5) - 2,
                     HORIZON + 1 + 2 * row, width, 1, 0xfff4c8,
                     (0.8 - row * 0.06) * pp_brush_fade (swells, ahead));
    }

  pp_brush_rect (cr, LEFT + (pp_brush_noise (row, 8, WIDTH) + (int) swells) % WIDTH,
                 HORIZON + 2 + 2 * row, 4 + row, 1, 0x34489a);
}

void
pp_bar_animate_window (cairo_t *cr, PpMenu menu, double beats)
{
  cairo_save (cr);
  clip_to_glass (cr);

  for (int star = 0; star < N_STARS; star += 2)
    draw_twinkle (cr, star, beats);
  for (int row = 0; row < N_WAVES; row++)
    draw_wave (cr, row, beats);

  if (pp_bar_has_decor (menu, PP_DECOR_BOAT))
    pp_brush_prop (cr, "boat", 0, LEFT - 10 + ((int) beats / 3 + 60) % (WIDTH + 20), HORIZON + 10);
  if (pp_bar_has_decor (menu, PP_DECOR_FIREWORKS))
    draw_firework (cr, beats + 4);

  for (int x = LEFT + 24; x < LEFT + WIDTH; x += WIDTH - 50)
    {
      pp_brush_rect (cr, x, TOP, 2, HEIGHT, FRAME);
      pp_brush_rect (cr, x < 0 ? LEFT : x, TOP + HEIGHT / 2, 26, 1, FRAME);
    }

  cairo_restore (cr);
}
