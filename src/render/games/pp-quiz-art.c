/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/games/pp-quiz-art.h"

#include "core/pp-random.h"
#include "render/cards/pp-portrait.h"
#include "render/games/pp-quiz-picture.h"
#include "render/pp-tokens.h"

#include <math.h>

#define INK 0x1a0d3a
#define GOLD 0xffd45c

/* No open choice is red or green, which are for verdicts. */
static const struct
{
  guint32 top, bottom, edge;
} plates[] = {
  { 0x2f6df0, 0x1c3fb0, 0x9cc0ff },
  { 0xb8620c, 0x86400a, 0xffc678 },
  { 0x8a45e6, 0x5a24ad, 0xd2b0ff },
  { 0x0d84a3, 0x0a5673, 0x86e3f7 },
  [PP_PLATE_RIGHT] = { 0x17914f, 0x0b6136, 0xc8ffdc },
  [PP_PLATE_WRONG] = { 0xc22a48, 0x821632, 0xffb0ba },
  [PP_PLATE_IDLE] = { 0x2b2460, 0x1d1848, 0x4b4290 },
};

static void
paint_beam (cairo_t *cr, double x, double degrees, double length, guint32 color)
{
  g_autoptr (cairo_pattern_t) light = cairo_pattern_create_linear (0, 0, 0, length);

  pp_paint_add_stop (light, 0, color, 0.24);
  pp_paint_add_stop (light, 1, color, 0);
  cairo_save (cr);
  cairo_translate (cr, x, -length * 0.04);
  cairo_rotate (cr, degrees * G_PI / 180);
  cairo_move_to (cr, 0, 0);
  cairo_line_to (cr, length * 0.2, length);
  cairo_line_to (cr, length * -0.2, length);
  cairo_set_source (cr, light);
  cairo_fill (cr);
  cairo_restore (cr);
}

void
pp_quiz_art_question_mark (cairo_t *cr, guint color)
{
  pp_sprite_stroke (cr, "M-19 -17 C-19 -44 21 -44 21 -18 C21 -3 1 -4 1 13", 12, color, 1);
  pp_paint_disc (cr, 1, 34, 7.5, color, 1);
}

void
pp_quiz_art_coin (cairo_t *cr, guint variant)
{
  cairo_translate (cr, -PP_SPRITE_SIDE / 2.0, -PP_SPRITE_SIDE / 2.0);
  pp_token_draw_coin (cr, PP_SPRITE_SIDE);
}

void
pp_quiz_art_scene (cairo_t *cr, double width, double height, guint variant)
{
  PpRandom random = pp_random_from_seed (5);
  double unit = sqrt (width * height);

  pp_paint_set_gradient (cr, 0, 0, 0x170b45, 0, height, 0x35105c);
  cairo_paint (cr);
  pp_paint_glow (cr, width * 0.5, height * 1.1, unit * 0.8, 0xff4f9a, 0.35);
  paint_beam (cr, width * 0.03, -28, height * 1.3, 0xffe2a0);
  paint_beam (cr, width * 0.36, 14, height * 1.2, 0xff8fd0);
  paint_beam (cr, width * 0.64, -14, height * 1.2, 0x8fb4ff);
  paint_beam (cr, width * 0.97, 28, height * 1.3, 0xffe2a0);
  for (guint i = 0; i < 40; i++)
    {
      double y = height * pp_random_unit (&random);
      double size = unit * (0.008 + 0.016 * pp_random_unit (&random));

      pp_paint_star (cr, width * fmod (i * 0.618, 1), y, 4, size / 2, size / 7);
      pp_paint_fill (cr, GOLD, 0.3);
    }
}

void
pp_quiz_art_plate (cairo_t *cr, double width, double height, guint plate)
{
  double radius = CLAMP (MIN (width, height) * 0.2, 10, 28);
  double depth = radius * 0.3;

  pp_paint_rounded_rect (cr, 1, 2, width - 2, height - 2, radius);
  pp_paint_fill (cr, pp_color_mix (plates[plate].bottom, 0x000000, 0.5), 1);
  pp_paint_rounded_rect (cr, 2, 2, width - 4, height - 4 - depth, radius);
  pp_paint_set_gradient (cr, 0, 0, plates[plate].top, 0, height, plates[plate].bottom);
  pp_sprite_fill_edged (cr, plates[plate].edge, plate == PP_PLATE_RIGHT ? 4 : 1.5);
}

void
pp_quiz_art_strip (cairo_t *cr, double width, double height, guint variant)
{
  pp_paint_rounded_rect (cr, 0, 0, width, height, height / 2);
  pp_paint_fill (cr, INK, 0.9);
}

void
pp_quiz_art_badge (cairo_t *cr, guint plate)
{
  char key[] = { (char) ('1' + plate), '\0' };

  if (plate == PP_PLATE_IDLE)
    {
      pp_paint_disc (cr, 0, 0, 30, plates[plate].edge, 1);
      return;
    }

  pp_paint_disc (cr, 0, 0, 48, 0xffffff, 1);
  if (plate == PP_PLATE_RIGHT || plate == PP_PLATE_WRONG)
    {
      pp_paint_disc (cr, 0, 0, 41, plates[plate].top, 1);
      pp_sprite_stroke (
          cr, plate == PP_PLATE_RIGHT ? "M-20 2 L-6 16 L20 -14" : "M-16 -16 L16 16 M16 -16 L-16 16",
          12, 0xffffff, 1);
      return;
    }

  pp_paint_set_color (cr, plates[plate].bottom, 1);
  pp_paint_text (cr, key, 0, 0, 62, 80);
}

double
pp_quiz_art_get_rim (double width, double height)
{
  return round (MAX (10, MIN (width, height) * 0.05));
}

static void
paint_bulbs (cairo_t *cr, double width, double height, double rim, guint beat)
{
  double inset = rim * 0.52;
  const double corners[][2] = { { inset, inset },
                                { width - inset, inset },
                                { width - inset, height - inset },
                                { inset, height - inset } };

  for (guint side = 0; side < 4; side++)
    {
      const double *from = corners[side];
      const double *to = corners[(side + 1) % 4];
      int count = 2 * (int) MAX (1, round (hypot (to[0] - from[0], to[1] - from[1]) / (rim * 3.6)));

      for (int i = 0; i < count; i++)
        {
          double x = from[0] + (to[0] - from[0]) * i / count;
          double y = from[1] + (to[1] - from[1]) * i / count;
          gboolean lit = (i + beat) % 2 == 0;

          pp_paint_disc (cr, x, y, rim * 0.42, 0xffe9a0, lit ? 0.4 : 0);
          pp_paint_disc (cr, x, y, rim * 0.26, lit ? 0xfffdf0 : 0xf5b840, 1);
        }
    }
}

void
pp_quiz_art_marquee (cairo_t *cr, double width, double height, guint beat)
{
  double rim = pp_quiz_art_get_rim (width, height);

  pp_paint_rounded_rect (cr, 1, 1, width - 2, height - 2, rim * 0.7);
  pp_paint_set_gradient (cr, 0, 0, 0xc9761a, width, height, 0x8f3d12);
  pp_sprite_fill_edged (cr, GOLD, 2);
  paint_bulbs (cr, width, height, rim, beat);
  pp_paint_rounded_rect (cr, rim, rim, width - 2 * rim, height - 2 * rim, rim * 0.4);
  pp_paint_set_gradient (cr, 0, 0, 0xfffaf0, 0, height, 0xffe6c0);
  pp_sprite_fill_edged (cr, INK, 2);
}

/* One sitter in a marquee, with @columns blocks across, or sharp at 0. */
static void
paint_banner_picture (cairo_t *cr, guint columns)
{
  static const PpSitter cat = { .id = "cache-cat", .is_creature = TRUE };
  g_autoptr (cairo_surface_t) picture =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, PP_PICTURE_WIDTH, PP_PICTURE_HEIGHT);
  g_autoptr (cairo_surface_t) shown = NULL;
  g_autoptr (cairo_t) painter = cairo_create (picture);

  pp_paint_wash (painter, 0xffe3b8, 1);
  pp_portrait_draw_nameless (painter, PP_PICTURE_WIDTH, PP_PICTURE_HEIGHT, &cat);
  shown = columns > 0 ? pp_quiz_picture_coarsen (picture, (int) columns)
                      : cairo_surface_reference (picture);

  cairo_scale (cr, 0.625, 0.625);
  cairo_translate (cr, -80, -75);
  pp_quiz_art_marquee (cr, 160, 150, 0);
  cairo_translate (cr, 11, 11);
  pp_paint_rounded_rect (cr, 0, 0, 138, 128, 3);
  cairo_scale (cr, 138.0 / cairo_image_surface_get_width (shown),
               128.0 / cairo_image_surface_get_height (shown));
  cairo_set_source_surface (cr, shown, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter (cairo_get_source (cr),
                            columns > 0 ? CAIRO_FILTER_NEAREST : CAIRO_FILTER_GOOD);
  cairo_fill (cr);
}

void
pp_quiz_art_banner (cairo_t *cr, double width, double height, guint variant)
{
  double size = MIN (height * 0.8, width * 0.3);

  pp_quiz_art_scene (cr, width, height, 0);
  for (int side = -1; side <= 1; side += 2)
    for (int i = 0; i < 3; i++)
      pp_sprite_place (cr, pp_quiz_art_question_mark, plates[i].edge,
                       width / 2 + side * size * (2.05 + 0.7 * i),
                       height * (i % 2 == 0 ? 0.42 : 0.62), size * (0.7 - 0.14 * i),
                       side * (i % 2 == 0 ? 14 : -10));

  pp_sprite_place (cr, paint_banner_picture, 7, width / 2 - size * 1.02, height * 0.53, size * 0.9,
                   -7);
  pp_sprite_place (cr, paint_banner_picture, 0, width / 2 + size * 1.02, height * 0.53, size * 0.9,
                   7);
  pp_sprite_place (cr, paint_banner_picture, 18, width / 2, height * 0.5, size, 0);
  pp_sprite_place (cr, pp_quiz_art_badge, PP_PLATE_RIGHT, width / 2 + size * 1.42,
                   height * 0.53 - size * 0.32, size * 0.3, 0);
}
