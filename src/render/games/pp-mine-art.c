/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/games/pp-mine-art.h"

#include "core/games/pp-coin-drop.h"

#include <math.h>

#define GOLD_EDGE 0x7a4300

static void
paint_coin (cairo_t *cr, guint variant)
{
  cairo_arc (cr, 0, 0, 33, 0, 2 * G_PI);
  pp_paint_set_gradient (cr, -20, -30, 0xfff6b8, 20, 30, 0xee9a12);
  pp_sprite_fill_edged (cr, GOLD_EDGE, 2.5);
  cairo_arc (cr, 0, 0, 24, 0, 2 * G_PI);
  pp_paint_set_gradient (cr, -16, -20, 0xf0a81c, 16, 20, 0xffdd63);
  pp_sprite_fill_edged (cr, 0xc77c0a, 1.6);
  pp_paint_star (cr, 0, 1, 5, 17, 7.5);
  pp_paint_set_color (cr, 0xfff8cf, 1);
  pp_sprite_fill_edged (cr, 0xc77c0a, 1.4);
  pp_sprite_stroke (cr, "M-27 -10 C-24 -19 -18 -25 -9 -27", 3, 0xffffff, 0.9);
}

static void
paint_flat_coin (cairo_t *cr, guint variant)
{
  pp_sprite_trace (cr, "M-28 0 L-28 9 C-28 22 28 22 28 9 L28 0 Z");
  pp_paint_set_gradient (cr, -28, 0, 0xffd75a, 28, 0, 0xc9780a);
  pp_sprite_fill_edged (cr, GOLD_EDGE, 2);
  pp_sprite_trace (cr, "M-28 0 C-28 -13 28 -13 28 0 C28 13 -28 13 -28 0 Z");
  pp_paint_set_gradient (cr, -20, -8, 0xfff6b8, 20, 8, 0xffc531);
  pp_sprite_fill_edged (cr, GOLD_EDGE, 2);
  pp_sprite_stroke (cr, "M-17 0 C-17 -7 17 -7 17 0 C17 7 -17 7 -17 0 Z", 1.6, 0xd9920f, 1);
}

static void
paint_stack (cairo_t *cr, guint variant)
{
  for (int i = 0; i < 5; i++)
    pp_sprite_place (cr, paint_flat_coin, 0, -10 + 3 * sin (i * 2.2), 18 - i * 11, 100, 0);
  pp_sprite_place (cr, paint_coin, 0, 22, 18, 64, 12);
}

static void
paint_gem (cairo_t *cr, guint variant)
{
  static const char outline[] = "M-22 -28 L22 -28 L39 -8 L0 38 L-39 -8 Z";

  pp_paint_glow (cr, 0, 0, 50, 0x58c8ff, 0.9);
  pp_sprite_fill (cr, outline, 0x2f9bff, 1);
  pp_sprite_fill (cr, "M-22 -28 L-15 -8 L-39 -8 Z M0 -28 L15 -8 L-15 -8 Z", 0xd2f4ff, 1);
  pp_sprite_fill (cr, "M-22 -28 L0 -28 L-15 -8 Z M22 -28 L39 -8 L15 -8 Z M-15 -8 L15 -8 L0 38 Z",
                  0x6fd0ff, 1);
  pp_sprite_fill (cr, "M15 -8 L39 -8 L0 38 Z", 0x1660e0, 1);
  pp_sprite_stroke (cr, outline, 2.5, 0xeafaff, 1);
}

static void
paint_bomb (cairo_t *cr, guint variant)
{
  pp_paint_glow (cr, 0, 4, 46, 0xff2e2e, 1);
  pp_sprite_stroke (cr, "M16 -22 C20 -36 26 -30 32 -38", 4, 0xe8d0a0, 1);
  pp_sprite_trace (cr, "M6 -24 L12 -32 L26 -22 L21 -14 Z");
  pp_paint_set_color (cr, 0x8a8fa6, 1);
  pp_sprite_fill_edged (cr, 0x0b0b14, 2);
  cairo_arc (cr, 0, 5, 31, 0, 2 * G_PI);
  pp_paint_set_gradient (cr, -18, -20, 0x55597a, 10, 22, 0x0b0b14);
  pp_sprite_fill_edged (cr, 0xff5a4e, 2.5);
  pp_sprite_stroke (cr, "M-23 -3 C-21 -11 -16 -16 -9 -19", 3.5, 0xffffff, 0.55);

  pp_sprite_disc (cr, 0, 4, 14, 0xf4f0ff, 1);
  pp_sprite_stroke (cr, "M-6 14 L-6 21 M0 14 L0 22 M6 14 L6 21", 4.6, 0xf4f0ff, 1);
  pp_sprite_disc (cr, -5.5, 4, 4, 0x14141f, 1);
  pp_sprite_disc (cr, 5.5, 4, 4, 0x14141f, 1);
  pp_sprite_fill (cr, "M0 9 L2.4 13 L-2.4 13 Z", 0x14141f, 1);
}

void
pp_mine_art_loot (cairo_t *cr, guint kind)
{
  static const PpSpriteFunc sprites[PP_N_LOOT_KINDS] = { paint_coin, paint_stack, paint_gem,
                                                         paint_bomb };

  if (kind == PP_LOOT_COIN || kind == PP_LOOT_STACK)
    pp_paint_glow (cr, 0, 0, 50, 0xffd45c, 0.55);
  sprites[kind](cr, 0);
}

void
pp_mine_art_cart (cairo_t *cr, guint heap)
{
  for (guint i = heap * 3; i > 0; i--)
    pp_sprite_place (cr, i % 7 == 0 ? paint_gem : paint_coin, 0, (36 - i * 0.9) * sin (i * 2.4),
                     -2 - i * 0.55, 22, i * 40);

  pp_sprite_trace (cr, "M-44 0 L44 0 L36 31 L-36 31 Z");
  pp_paint_set_gradient (cr, 0, 0, 0x36b3b0, 0, 31, 0x14555e);
  pp_sprite_fill_edged (cr, 0x0a2228, 1.6);
  pp_sprite_stroke (cr, "M-24 3 L-21 29 M24 3 L21 29", 4, 0x0e3f48, 1);
  pp_paint_star (cr, 0, 16, 5, 9, 4);
  pp_paint_set_color (cr, 0xffd45c, 1);
  cairo_fill (cr);
  pp_paint_rounded_rect (cr, -48, -3, 96, 8, 3);
  pp_paint_set_gradient (cr, 0, -3, 0xf2f6ff, 0, 5, 0x8590ad);
  pp_sprite_fill_edged (cr, 0x0a2228, 1.4);
  for (int side = -1; side <= 1; side += 2)
    {
      pp_sprite_disc (cr, side * 22, 32, 9, 0x14101a, 1);
      pp_sprite_disc (cr, side * 22, 32, 7, 0x9aa3bd, 1);
      pp_sprite_disc (cr, side * 22, 32, 2.8, 0x14101a, 1);
    }
}

static void
paint_rock_face (cairo_t *cr, double width, double height, double unit)
{
  PpRandom random = pp_random_from_seed (11);

  pp_paint_set_gradient (cr, 0, 0, 0x5c3512, 0, height, 0x241207);
  cairo_paint (cr);
  for (guint i = 0; i < 150; i++)
    {
      double x = pp_random_unit (&random) * width;
      double y = pp_random_unit (&random) * height;
      double size = unit * (0.03 + 0.07 * pp_random_unit (&random));

      cairo_save (cr);
      cairo_translate (cr, x, y);
      cairo_scale (cr, 1.5, 0.9);
      cairo_rotate (cr, i);
      pp_paint_star (cr, 0, 0, 5 + i % 2, size, size);
      cairo_restore (cr);
      pp_paint_set_color (cr, i % 3 ? 0x120800 : 0xd08a30, i % 3 ? 0.1 : 0.06);
      cairo_fill (cr);
    }
  pp_paint_glow (cr, width / 2, 0, unit * 0.85, 0xffb840, 0.35);
}

static void
paint_lantern (cairo_t *cr, guint variant)
{
  pp_paint_glow (cr, 0, 0, 190, 0xffb347, 0.4);
  pp_sprite_stroke (cr, "M0 -30 L0 -130", 3, 0x1a0e05, 1);
  pp_sprite_trace (cr, "M-14 -18 L14 -18 L18 20 L-18 20 Z");
  pp_paint_set_gradient (cr, 0, -18, 0xffc456, 0, 20, 0xfff6d0);
  pp_sprite_fill_edged (cr, 0x1a0e05, 4);
  pp_sprite_fill (cr, "M-22 -16 L0 -36 L22 -16 Z M-22 19 L22 19 L18 27 L-18 27 Z", 0x1a0e05, 1);
}

static void
paint_timber (cairo_t *cr, double x, double y, double width, double height)
{
  cairo_rectangle (cr, x, y, width, height);
  if (width > height)
    pp_paint_set_gradient (cr, 0, y, 0x8f5a26, 0, y + height, 0x4d2b10);
  else
    pp_paint_set_gradient (cr, x, 0, 0x7d4c1f, x + width, 0, 0x40230c);
  pp_sprite_fill_edged (cr, 0x1d0e04, 1.5);
}

static void
paint_floor (cairo_t *cr, double width, double height, double unit)
{
  double rail = height * PP_CART_LEVEL + unit * PP_CART_RADIUS * 0.84;

  /* A hoard in the shade of each corner, too dim to be taken for loot. */
  cairo_push_group (cr);
  for (int i = 90; i > 0; i--)
    {
      double rise = i / 90.0;
      double reach = unit * 0.3 * (1 - rise) * fabs (sin (i * 12.9));

      pp_sprite_place (cr, paint_flat_coin, 0, i % 2 ? reach : width - reach,
                       rail - rise * unit * 0.15, unit * 0.08, 25 * sin (i * 5.0));
    }
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  pp_paint_set_color (cr, 0x2c1708, 0.55);
  cairo_paint (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);

  cairo_rectangle (cr, 0, rail, width, height);
  pp_paint_set_color (cr, 0x160a03, 1);
  cairo_fill (cr);
  for (int i = 0; i < width / unit * 10; i++)
    paint_timber (cr, i * unit / 10, rail + unit * 0.01, unit * 0.06, unit * 0.02);
  cairo_rectangle (cr, 0, rail, width, unit * 0.012);
  pp_paint_set_gradient (cr, 0, rail, 0xd5d9e8, 0, rail + unit * 0.012, 0x50566e);
  cairo_fill (cr);
}

void
pp_mine_art_scene (cairo_t *cr, double width, double height, guint variant)
{
  double unit = sqrt (width * height);
  double beam = unit * 0.035;

  paint_rock_face (cr, width, height, unit);
  paint_timber (cr, 0, 0, beam, height);
  paint_timber (cr, width - beam, 0, beam, height);
  pp_sprite_place (cr, paint_lantern, 0, width * 0.14, unit * 0.14, unit * 0.11, 0);
  pp_sprite_place (cr, paint_lantern, 0, width * 0.86, unit * 0.14, unit * 0.11, 0);
  paint_timber (cr, 0, 0, width, beam * 1.2);
  paint_floor (cr, width, height, unit);
}

void
pp_mine_art_banner (cairo_t *cr, double width, double height, guint variant)
{
  static const struct
  {
    PpLootKind kind;
    double x, y, size;
  } loot[] = {
    { PP_LOOT_COIN, -0.25, 0.3, 0.42 },   { PP_LOOT_GEM, 0.2, 0.27, 0.44 },
    { PP_LOOT_STACK, -0.78, 0.55, 0.42 }, { PP_LOOT_BOMB, 0.8, 0.55, 0.46 },
    { PP_LOOT_COIN, 1.35, 0.4, 0.3 },     { PP_LOOT_GEM, -1.4, 0.45, 0.3 },
  };
  double unit = MIN (width, height);
  double spread = MAX (unit, width * 0.28);

  pp_mine_art_scene (cr, width, height, 0);
  for (guint i = 0; i < G_N_ELEMENTS (loot); i++)
    pp_sprite_place (cr, pp_mine_art_loot, loot[i].kind, width / 2 + loot[i].x * spread,
                     height * loot[i].y, unit * loot[i].size, 14 * sin (i * 2.0));
  pp_sprite_place (cr, pp_mine_art_cart, PP_CART_HEAPS, width / 2, height - unit * 0.29,
                   unit * 0.68, 0);
}
