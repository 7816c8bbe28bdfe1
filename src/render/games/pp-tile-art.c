/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/games/pp-tile-art.h"

#include "core/games/pp-memory-mix.h"

#include <math.h>

static const struct
{
  const char *outline;
  guint32 color;
} symbols[PP_N_PAIRS] = {
  { "M0 -38 L33 -19 L33 19 L0 38 L-33 19 L-33 -19 Z", 0xff8f2e },
  { "M0 -42 L30 0 L0 42 L-30 0 Z", 0x35d0ff },
  { "M0 -39 L11 -13 L40 -10 L18 8 L25 36 L0 21 L-25 36 L-18 8 L-40 -10 L-11 -13 Z", 0xffd93d },
  { "M0 -38 L38 28 L-38 28 Z", 0xff4f9a },
  { "M0 -35 C19 -35 35 -19 35 0 C35 19 19 35 0 35 C-19 35 -35 19 -35 0 C-35 -19 -19 -35 0 -35 Z",
    0xa678ff },
  { "M-13 -36 L13 -36 L13 -13 L36 -13 L36 13 L13 13 L13 36 L-13 36 L-13 13 L-36 13 L-36 -13 L-13 "
    "-13 Z",
    0xb6f24a },
};

guint32
pp_tile_art_get_color (guint symbol)
{
  return symbols[symbol].color;
}

void
pp_tile_art_symbol (cairo_t *cr, guint symbol)
{
  const char *outline = symbols[symbol].outline;
  guint32 color = symbols[symbol].color;

  pp_paint_glow (cr, 0, 0, 50, color, 0.7);
  pp_sprite_trace (cr, outline);
  pp_paint_set_gradient (cr, -20, -30, pp_color_mix (color, 0xffffff, 0.45), 20, 30,
                         pp_color_mix (color, 0x200840, 0.35));
  pp_sprite_fill_edged (cr, pp_color_mix (color, 0xffffff, 0.7), 2.4);

  /* The same shape again, lit from below, is the flat top of a cut stone. */
  cairo_save (cr);
  cairo_scale (cr, 0.58, 0.58);
  pp_sprite_trace (cr, outline);
  pp_paint_set_gradient (cr, -20, -30, color, 20, 30, pp_color_mix (color, 0xffffff, 0.4));
  pp_sprite_fill_edged (cr, pp_color_mix (color, 0xffffff, 0.55), 2);
  cairo_restore (cr);
  pp_sprite_place (cr, pp_sprite_sparkle, 0xffffff, -11, -15, 22, 0);
}

static void
paint_emblem (cairo_t *cr, guint color)
{
  pp_paint_glow (cr, 0, 0, 50, color, 0.35);
  pp_sprite_stroke (cr, "M-14 -12 C-14 -32 16 -32 16 -13 C16 -2 1 -3 1 10", 8, color, 0.9);
  pp_sprite_disc (cr, 1, 25, 5, color, 0.9);
}

static void
paint_back_pattern (cairo_t *cr, double width, double height, double side)
{
  cairo_save (cr);
  pp_paint_rounded_rect (cr, side * 0.08, side * 0.08, width - side * 0.16, height - side * 0.2,
                         side * 0.08);
  pp_paint_set_color (cr, 0xffffff, 0.28);
  cairo_set_line_width (cr, 1);
  cairo_stroke_preserve (cr);
  cairo_clip (cr);
  for (int i = 3; i < 10; i++)
    pp_paint_star (cr, width / 2, height / 2 - side * 0.02, 4, side * 0.13 * i, side * 0.13 * i);
  pp_paint_set_color (cr, 0xffffff, 0.13);
  cairo_stroke (cr);
  cairo_restore (cr);
  pp_sprite_place (cr, paint_emblem, 0xf0eaff, width / 2, height / 2 - side * 0.02, side * 0.58, 0);
}

void
pp_tile_art_tile (cairo_t *cr, double width, double height, guint state)
{
  static const struct
  {
    guint32 top, bottom, edge;
  } looks[] = {
    [PP_TILE_HIDDEN] = { 0x4f6cf5, 0x8336dd, 0xb3a6ff },
    [PP_TILE_SHOWN] = { 0x2c2f6e, 0x15173f, 0xf0eaff },
    [PP_TILE_MISMATCHED] = { 0x55224f, 0x2a1233, 0xff7a8a },
    [PP_TILE_MATCHED] = { 0x17754a, 0x0a3b2c, 0x4ade80 },
  };
  double side = MIN (width, height);

  pp_paint_rounded_rect (cr, 1, 2, width - 2, height - 2, side * 0.14);
  pp_paint_set_color (cr, pp_color_mix (looks[state].bottom, 0x000000, 0.5), 1);
  cairo_fill (cr);
  pp_paint_rounded_rect (cr, 1.5, 1.5, width - 3, height - 3 - side * 0.04, side * 0.14);
  pp_paint_set_gradient (cr, 0, 0, looks[state].top, width, height, looks[state].bottom);
  pp_sprite_fill_edged (cr, looks[state].edge, state == PP_TILE_HIDDEN ? 1.2 : 2.5);

  if (state == PP_TILE_HIDDEN)
    paint_back_pattern (cr, width, height, side);
  else if (state != PP_TILE_SHOWN)
    pp_sprite_place (cr, state == PP_TILE_MATCHED ? pp_sprite_tick : pp_sprite_cross,
                     looks[state].edge, width - side * 0.16, side * 0.16, side * 0.19, 0);
}

void
pp_tile_art_cursor (cairo_t *cr, double width, double height, guint color)
{
  pp_paint_rounded_rect (cr, 2, 2, width - 4, height - 4, MIN (width, height) * 0.16);
  pp_paint_set_color (cr, color, 0.07);
  pp_sprite_fill_edged (cr, color, 3);
}

void
pp_tile_art_scene (cairo_t *cr, double width, double height, guint variant)
{
  PpRandom random = pp_random_from_seed (8);
  double unit = sqrt (width * height);

  pp_paint_set_gradient (cr, 0, 0, 0x241260, width, height, 0x0d0d38);
  cairo_paint (cr);
  pp_paint_glow (cr, width * 0.1, height * 0.95, unit * 0.8, 0xe0409a, 0.3);
  pp_paint_glow (cr, width * 0.9, height * 0.05, unit * 0.8, 0x4668f0, 0.4);
  for (guint i = 0; i < 48; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, width * fmod (i * 0.618, 1),
                       height * (i + pp_random_unit (&random)) / 48);
      cairo_rotate (cr, i);
      cairo_scale (cr, unit / 2000, unit / 2000);
      pp_sprite_stroke (cr, symbols[i % PP_N_PAIRS].outline, 5, 0xffffff, 0.07);
      cairo_restore (cr);
    }
}

static void
paint_banner_tile (cairo_t *cr, guint state)
{
  cairo_scale (cr, 0.5, 0.5);
  cairo_translate (cr, -80, -100);
  pp_tile_art_tile (cr, 160, 200, state);
  if (state != PP_TILE_HIDDEN)
    pp_sprite_place (cr, pp_tile_art_symbol, state == PP_TILE_MATCHED ? 2 : 1, 80, 98, 140, 0);
}

void
pp_tile_art_banner (cairo_t *cr, double width, double height, guint variant)
{
  static const struct
  {
    PpTileState state;
    double place;
  } fan[] = {
    { PP_TILE_SHOWN, -2.5 }, { PP_TILE_HIDDEN, 2.5 },   { PP_TILE_HIDDEN, -1.5 },
    { PP_TILE_HIDDEN, 1.5 }, { PP_TILE_MATCHED, -0.5 }, { PP_TILE_MATCHED, 0.5 },
  };
  double size = MIN (height * 0.68, width * 0.58);

  pp_tile_art_scene (cr, width, height, 0);
  for (guint i = 0; i < G_N_ELEMENTS (fan); i++)
    {
      double place = fan[i].place;

      pp_sprite_place (cr, paint_banner_tile, fan[i].state, width / 2 + place * size * 0.74,
                       height * 0.47 + place * place * size * 0.035, size, place * 7);
    }
}
