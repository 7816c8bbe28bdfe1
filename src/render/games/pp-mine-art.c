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
  pp_path_trace (cr, "M-28 0 L-28 9 C-28 22 28 22 28 9 L28 0 Z");
  pp_paint_set_gradient (cr, -28, 0, 0xffd75a, 28, 0, 0xc9780a);
  pp_sprite_fill_edged (cr, GOLD_EDGE, 2);
  pp_path_trace (cr, "M-28 0 C-28 -13 28 -13 28 0 C28 13 -28 13 -28 0 Z");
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
  pp_path_trace (cr, "M6 -24 L12 -32 L26 -22 L21 -14 Z");
  pp_paint_set_color (cr, 0x8a8fa6, 1);
  pp_sprite_fill_edged (cr, 0x0b0b14, 2);
  cairo_arc (cr, 0, 5, 31, 0, 2 * G_PI);
  pp_paint_set_gradient (cr, -18, -20, 0x55597a, 10, 22, 0x0b0b14);
  pp_sprite_fill_edged (cr, 0xff5a4e, 2.5);
  pp_sprite_stroke (cr, "M-23 -3 C-21 -11 -16 -16 -9 -19", 3.5, 0xffffff, 0.55);

  pp_paint_disc (cr, 0, 4, 14, 0xf4f0ff, 1);
  pp_sprite_stroke (cr, "M-6 14 L-6 21 M0 14 L0 22 M6 14 L6 21", 4.6, 0xf4f0ff, 1);
  pp_paint_disc (cr, -5.5, 4, 4, 0x14141f, 1);
  pp_paint_disc (cr, 5.5, 4, 4, 0x14141f, 1);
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

  pp_sprite_paint_drawing (cr, "mine/cart", 0);
}

/* The mine is a tunnel, seen along its length. Each section is the one before it, made smaller
 * toward the far end. */
#define N_SECTIONS 4
#define SECTION_SCALE 0.7
#define FAR_COLOR 0x120e30

typedef struct
{
  double width;
  double height;
  double unit;
  double rail;    /* the level that the cart runs on */
  double horizon; /* the level of the far end */
} Tunnel;

static void
paint_lantern (cairo_t *cr, guint variant)
{
  pp_sprite_paint_drawing (cr, "mine/lantern", 0);
}

static void
paint_crystals (cairo_t *cr, guint color)
{
  pp_paint_glow (cr, 0, -14, 48, color, 0.3);
  pp_sprite_paint_drawing (cr, "mine/crystals", color);
}

static void
paint_tools (cairo_t *cr, guint variant)
{
  pp_sprite_paint_drawing (cr, "mine/tools", 0);
}

/* It lies along x from the origin. */
static void
paint_timber (cairo_t *cr, double length, double breadth, double haze)
{
  guint32 edge = pp_color_mix (0x2a1408, FAR_COLOR, haze);

  cairo_rectangle (cr, 0, 0, length, breadth);
  pp_paint_set_gradient (cr, 0, 0, pp_color_mix (0xa06a30, FAR_COLOR, haze), 0, breadth,
                         pp_color_mix (0x5c3414, FAR_COLOR, haze));
  pp_sprite_fill_edged (cr, edge, breadth * 0.07);

  for (int i = 0; (i + 2) * breadth * 1.3 < length; i++)
    cairo_rectangle (cr, i * breadth * 1.3, breadth * (0.15 + 0.7 * fmod (i * 0.618, 1)),
                     breadth * (1.8 + 0.7 * sin (i)), breadth * 0.045);
  pp_paint_fill (cr, edge, 0.4);
}

/* Two posts, braced under a beam, around the whole picture. */
static void
paint_frame (cairo_t *cr, const Tunnel *tunnel, double haze)
{
  double beam = tunnel->unit * 0.035;

  for (int side = 0; side < 2; side++)
    {
      cairo_save (cr);
      cairo_translate (cr, side * tunnel->width, 0);
      cairo_scale (cr, side ? -1 : 1, 1);

      cairo_save (cr);
      cairo_translate (cr, 0, beam * 3.6);
      cairo_rotate (cr, -G_PI_4);
      paint_timber (cr, beam * 4.8, beam * 0.7, haze);
      cairo_restore (cr);

      cairo_translate (cr, beam, 0);
      cairo_rotate (cr, G_PI_2);
      paint_timber (cr, tunnel->rail, beam, haze);
      cairo_restore (cr);
    }

  paint_timber (cr, tunnel->width, beam * 1.2, haze);
}

/* A ring of boulders just inside the frame, and stalactites under its beam. */
static void
paint_rocks (cairo_t *cr, const Tunnel *tunnel, guint section, double haze)
{
  PpRandom random = pp_random_from_seed (11 + section);
  double step = tunnel->unit * 0.075;
  double around = 2 * tunnel->rail + tunnel->width;

  for (int i = 0; i < around / step; i++)
    {
      double along = i * step - tunnel->rail;
      double x = CLAMP (along, 0, tunnel->width);
      double y = fabs (along - x);
      double size = 0.9 + 0.7 * pp_random_unit (&random);
      guint32 color = pp_color_mix (0x553428, 0x74482c, pp_random_unit (&random));

      cairo_save (cr);
      cairo_translate (cr, x, MIN (y, tunnel->rail - step * size * 0.7));
      cairo_scale (cr, step * size / 10, step * size / 10);
      if (y == 0 && i % 3 == 0)
        {
          pp_sprite_fill (cr, "M-5 4 L-2 13 L0 19 L2 12 L5 4 Z",
                          pp_color_mix (color, FAR_COLOR, haze), 1);
          pp_sprite_fill (cr, "M1 4 L0 19 L2 12 L5 4 Z", FAR_COLOR, 0.3);
        }
      cairo_rotate (cr, pp_random_unit (&random) - 0.5);
      pp_path_trace (cr, "M-10 -4 L-4 -10 L6 -9 L11 -1 L7 8 L-3 9 L-10 5 Z");
      pp_paint_set_color (cr, pp_color_mix (color, FAR_COLOR, haze), 1);
      pp_sprite_fill_edged (cr, pp_color_mix (0x2a1814, FAR_COLOR, haze), 0.35);
      pp_sprite_fill (cr, "M11 -1 L7 8 L-3 9 L-10 5 L-2 4 L5 2 Z", FAR_COLOR, 0.25);
      cairo_restore (cr);
    }
}

static void
paint_section (cairo_t *cr, const Tunnel *tunnel, guint section)
{
  double scale = pow (SECTION_SCALE, section);
  double haze = 1 - scale * 0.95;
  double reach = tunnel->unit * 0.02;

  cairo_save (cr);
  cairo_translate (cr, tunnel->width / 2, tunnel->horizon);
  cairo_scale (cr, scale, scale);
  cairo_translate (cr, -tunnel->width / 2, -tunnel->horizon);

  /* The wall, out to where the nearer section covers it. */
  cairo_rectangle (cr, -tunnel->width / 4, -tunnel->height / 3, tunnel->width * 1.5,
                   tunnel->height / 3 + tunnel->rail);
  cairo_rectangle (cr, tunnel->width - reach, reach, 2 * reach - tunnel->width,
                   tunnel->rail - reach);
  pp_paint_fill (cr, pp_color_mix (0x4a2c22, FAR_COLOR, haze), 1);

  paint_rocks (cr, tunnel, section, haze);
  paint_frame (cr, tunnel, haze);
  cairo_restore (cr);
}

/* The ground, with a track that runs off into the dark. */
static void
paint_ground (cairo_t *cr, const Tunnel *tunnel)
{
  double middle = tunnel->width / 2;
  double depth = tunnel->rail - tunnel->horizon;
  double gauge = tunnel->unit * 0.13;

  cairo_rectangle (cr, 0, tunnel->horizon, tunnel->width, tunnel->height);
  pp_paint_set_gradient (cr, 0, tunnel->horizon, FAR_COLOR, 0, tunnel->rail, 0x40281e);
  cairo_fill (cr);

  for (int sleeper = 0; sleeper < 12; sleeper++)
    {
      double scale = 0.92 * pow (0.85, sleeper);

      cairo_rectangle (cr, middle - 1.3 * gauge * scale, tunnel->horizon + depth * scale,
                       2.6 * gauge * scale, depth * 0.05 * scale * scale);
    }
  pp_paint_set_gradient (cr, 0, tunnel->horizon, FAR_COLOR, 0, tunnel->rail, 0x684020);
  cairo_fill (cr);

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_move_to (cr, middle, tunnel->horizon);
      cairo_line_to (cr, middle + side * gauge, tunnel->rail);
      cairo_rel_line_to (cr, -side * gauge * 0.1, 0);
    }
  pp_paint_set_gradient (cr, 0, tunnel->horizon + depth * 0.1, FAR_COLOR, 0, tunnel->rail,
                         0x787490);
  cairo_fill (cr);
}

/* What stands in the shade of each corner, too dim to be taken for loot. */
static void
paint_corners (cairo_t *cr, const Tunnel *tunnel)
{
  double unit = MIN (tunnel->unit, tunnel->width);

  cairo_push_group (cr);
  pp_sprite_place (cr, paint_tools, 0, unit * 0.11, tunnel->rail, unit * 0.36, 0);
  pp_sprite_place (cr, paint_crystals, 0xc060f0, tunnel->width - unit * 0.1,
                   tunnel->rail - unit * 0.005, unit * 0.38, 0);
  for (int row = 0; row < 4; row++)
    for (int i = 0; i <= row; i++)
      pp_sprite_place (
          cr, paint_flat_coin, 0, tunnel->width - unit * (0.22 + (i - row / 2.0) * 0.036),
          tunnel->rail - unit * (0.046 - row * 0.012), unit * 0.07, 14 * sin (i * 5.0 + row));
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  pp_paint_wash (cr, 0x2c1718, 0.35);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
}

static void
paint_rail (cairo_t *cr, const Tunnel *tunnel)
{
  double thickness = tunnel->unit * 0.012;

  cairo_rectangle (cr, 0, tunnel->rail, tunnel->width, tunnel->height);
  pp_paint_fill (cr, 0x160a03, 1);
  for (int i = 0; i < tunnel->width / tunnel->unit * 10; i++)
    {
      cairo_save (cr);
      cairo_translate (cr, i * tunnel->unit / 10, tunnel->rail + thickness);
      paint_timber (cr, 5 * thickness, 2 * thickness, 0);
      cairo_restore (cr);
    }
  cairo_rectangle (cr, 0, tunnel->rail, tunnel->width, thickness);
  pp_paint_set_gradient (cr, 0, tunnel->rail, 0xd5d9e8, 0, tunnel->rail + thickness, 0x50566e);
  cairo_fill (cr);
}

void
pp_mine_art_scene (cairo_t *cr, double width, double height, guint variant)
{
  double unit = sqrt (width * height);
  Tunnel tunnel = { .width = width,
                    .height = height,
                    .unit = unit,
                    .rail = height * PP_CART_LEVEL + unit * PP_CART_RADIUS * 0.84,
                    .horizon = height * 0.6 };

  pp_paint_wash (cr, FAR_COLOR, 1);
  paint_ground (cr, &tunnel);
  pp_paint_glow (cr, width / 2, tunnel.horizon, unit * 0.22, 0x7850e0, 0.45);
  for (guint section = N_SECTIONS; section > 0; section--)
    paint_section (cr, &tunnel, section);

  paint_rocks (cr, &tunnel, 0, 0.15);
  pp_sprite_place (cr, paint_lantern, 0, width * 0.22, unit * 0.15, unit * 0.19, 0);
  pp_sprite_place (cr, paint_lantern, 0, width * 0.78, unit * 0.15, unit * 0.19, 0);
  paint_frame (cr, &tunnel, 0);
  paint_corners (cr, &tunnel);
  paint_rail (cr, &tunnel);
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
    if (fabs (loot[i].x) * spread + unit * loot[i].size * 0.4 < width / 2)
      pp_sprite_place (cr, pp_mine_art_loot, loot[i].kind, width / 2 + loot[i].x * spread,
                       height * loot[i].y, unit * loot[i].size, 14 * sin (i * 2.0));
  pp_sprite_place (cr, pp_mine_art_cart, PP_CART_HEAPS, width / 2, height - unit * 0.29,
                   unit * 0.68, 0);
}
