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

/* The size of a cut stone's flat top, against its outline. */
#define TABLE_SCALE 0.55

/* A facet for each side of a clockwise @outline, lit from the top left. */
static void
paint_facets (cairo_t *cr, const char *outline, guint32 color)
{
  cairo_path_t *path;
  PpPoint first = { 0 }, from = { 0 };

  pp_path_trace (cr, outline);
  path = cairo_copy_path_flat (cr);
  cairo_new_path (cr);

  for (int i = 0; i < path->num_data; i += path->data[i].header.length)
    {
      const cairo_path_data_t *step = &path->data[i];
      PpPoint to = first;
      double light;

      if (step->header.type != CAIRO_PATH_CLOSE_PATH)
        to = (PpPoint){ step[1].point.x, step[1].point.y };
      if (step->header.type == CAIRO_PATH_MOVE_TO)
        {
          first = from = to;
          continue;
        }

      light = cos (atan2 (to.y - from.y, to.x - from.x) + 0.6);
      cairo_move_to (cr, from.x, from.y);
      cairo_line_to (cr, to.x, to.y);
      cairo_line_to (cr, to.x * TABLE_SCALE, to.y * TABLE_SCALE);
      cairo_line_to (cr, from.x * TABLE_SCALE, from.y * TABLE_SCALE);
      pp_paint_fill (cr, light > 0 ? 0xffffff : pp_color_mix (color, 0x200840, 0.8),
                     0.62 * fabs (light));
      from = to;
    }

  cairo_path_destroy (path);
}

void
pp_tile_art_symbol (cairo_t *cr, guint symbol)
{
  const char *outline = symbols[symbol].outline;
  guint32 color = symbols[symbol].color;

  pp_paint_glow (cr, 0, 0, 50, color, 0.7);
  pp_sprite_fill (cr, outline, color, 1);
  paint_facets (cr, outline, color);
  pp_sprite_stroke (cr, outline, 1.6, pp_color_mix (color, 0xffffff, 0.6), 1);

  cairo_save (cr);
  cairo_scale (cr, TABLE_SCALE, TABLE_SCALE);
  pp_path_trace (cr, outline);
  pp_paint_set_gradient (cr, -20, -30, color, 20, 30, pp_color_mix (color, 0xffffff, 0.4));
  pp_sprite_fill_edged (cr, pp_color_mix (color, 0xffffff, 0.55), 2);
  cairo_restore (cr);
  pp_sprite_place (cr, pp_sprite_sparkle, 0xffffff, -11, -15, 22, 0);
}

static void
paint_medallion (cairo_t *cr, guint variant)
{
  pp_sprite_paint_drawing (cr, "tiles/medallion", 0);
}

/* A harlequin's diamonds in a gold frame. */
static void
paint_back_pattern (cairo_t *cr, double width, double height, double side)
{
  double margin = side * 0.07;
  double middle = height / 2 - side * 0.02;
  double step = side * 0.1;
  int reach = (int) (MAX (width, height) / step / 2) + 1;

  cairo_save (cr);
  pp_paint_rounded_rect (cr, margin, margin, width - 2 * margin, 2 * (middle - margin),
                         side * 0.08);
  pp_paint_stroke_preserve (cr, MAX (2, side * 0.024), 0xffd45c, 0.9);
  cairo_clip (cr);
  pp_paint_set_gradient (cr, 0, 0, 0x4054e0, width, height, 0x6c28c0);
  cairo_paint (cr);

  cairo_translate (cr, width / 2, middle);
  cairo_scale (cr, 1, 1.5);
  for (int row = -reach; row <= reach; row += 2)
    for (int column = -reach; column <= reach; column += 2)
      pp_paint_star (cr, column * step, row * step, 4, step, step);
  pp_paint_fill (cr, 0x1b1240, 0.22);
  cairo_restore (cr);

  pp_sprite_place (cr, paint_medallion, 0, width / 2, middle, side * 1.2, 0);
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
  pp_paint_fill (cr, pp_color_mix (looks[state].bottom, 0x000000, 0.5), 1);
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
