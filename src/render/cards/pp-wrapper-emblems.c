/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-wrapper-emblems.h"

#include <math.h>

#include "core/islands/pp-generator.h"
#include "render/cards/pp-photo.h"
#include "render/cards/pp-portrait.h"
#include "render/islands/pp-island-iso.h"
#include "render/pp-path.h"

#define MEDAL_RADIUS 33

#define GOLD_LIGHT 0xfff3a8
#define GOLD_DARK 0xf59a1b

typedef struct
{
  double x;
  double y;
} Point;

static void
trace (cairo_t *cr, const Point *corners, gsize count)
{
  cairo_new_sub_path (cr);
  for (gsize i = 0; i < count; i++)
    cairo_line_to (cr, corners[i].x, corners[i].y);
  cairo_close_path (cr);
}

#define POLYGON(cr, ...)                                                                           \
  trace (cr, (Point[]){ __VA_ARGS__ }, G_N_ELEMENTS (((Point[]){ __VA_ARGS__ })))

static void
circle (cairo_t *cr, double x, double y, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
}

/* Fills the path, shaded from top to bottom. */
static void
shade (cairo_t *cr, guint32 top, guint32 bottom)
{
  Point from;
  Point to;

  cairo_path_extents (cr, &from.x, &from.y, &to.x, &to.y);
  pp_paint_set_gradient (cr, 0, from.y, top, 0, to.y, bottom);
  cairo_fill (cr);
}

/* The same, inside one outline around all of the path's shapes. */
static void
ink (cairo_t *cr, guint32 top, guint32 bottom)
{
  pp_paint_stroke_preserve (cr, 2.6, PP_WRAPPER_INK, 1);
  shade (cr, top, bottom);
}

/* Calls @draw for the right half, and again in a mirror. */
static void
mirror (cairo_t *cr, void (*draw) (cairo_t *cr))
{
  draw (cr);
  cairo_scale (cr, -1, 1);
  draw (cr);
  cairo_scale (cr, -1, 1);
}

static void
draw_fin (cairo_t *cr)
{
  pp_path_trace (cr, "M9 -1 C22 4 24 16 21 27 C18 20 14 17 7 16 Z");
  ink (cr, 0xff7a6b, 0xd81e52);
}

static void
trace_flame (cairo_t *cr, double width, double length)
{
  cairo_move_to (cr, -width, 20);
  cairo_curve_to (cr, -2 * width, 30, -width / 2, length - 8, 0, length);
  cairo_curve_to (cr, width / 2, length - 8, 2 * width, 30, width, 20);
  cairo_close_path (cr);
}

void
pp_emblem_draw_rocket (cairo_t *cr, PpCardSet *set)
{
  static const char hull[] = "M0 -42 C17 -28 17 -2 10 17 L-10 17 C-17 -2 -17 -28 0 -42 Z";

  circle (cr, -28, -22, 8);
  ink (cr, 0xffe08a, 0xff8a4c);
  pp_path_trace (cr, "M-36 -21 C-52 -8 -2 -22 -20 -26");
  pp_paint_stroke (cr, 1.5, 0xffffff, 1);

  for (int i = 0; i < 8; i++)
    circle (cr, -46 + 13 * i, 38 - 4 * (i % 2) - 2 * fabs (i - 3.5), 11);
  ink (cr, 0xffffff, 0x7fd4ea);

  cairo_translate (cr, 4, -3);
  cairo_rotate (cr, 0.45);
  trace_flame (cr, 6, 49);
  ink (cr, 0xffd23f, 0xff5a2a);
  trace_flame (cr, 3, 38);
  shade (cr, 0xffffff, GOLD_LIGHT);
  mirror (cr, draw_fin);
  pp_paint_rounded_rect (cr, -8, 14, 16, 7, 2);
  ink (cr, 0x4a5390, 0x8d97cf);
  pp_path_trace (cr, hull);
  ink (cr, 0xffffff, 0xd5e2ff);

  pp_path_trace (cr, hull);
  cairo_clip (cr);
  circle (cr, 0, -52, 27);
  ink (cr, 0xffb09a, 0xe8305a);
  cairo_rectangle (cr, -16, 7, 32, 4);
  pp_paint_fill (cr, 0xe8305a, 1);
  cairo_rectangle (cr, 6, -44, 12, 64);
  pp_paint_fill (cr, 0x30308a, 0.2);
  circle (cr, 0, -9, 7.5);
  ink (cr, GOLD_LIGHT, GOLD_DARK);
  circle (cr, 0, -9, 5);
  shade (cr, 0x8ff0ff, 0x1c54d8);
  circle (cr, -1.8, -11, 1.5);
  pp_paint_fill (cr, 0xffffff, 1);
}

static void
draw_wing (cairo_t *cr)
{
  for (int feather = 3; feather >= 0; feather--)
    {
      double length = 42 - 4 * feather;

      cairo_save (cr);
      cairo_translate (cr, 10, 2);
      cairo_rotate (cr, -0.72 + 0.33 * feather);
      cairo_move_to (cr, 0, 0);
      cairo_curve_to (cr, 12, -8, length - 10, -2, length, -6);
      cairo_curve_to (cr, length - 2, 6, 14, 7, 0, 0);
      ink (cr, 0xffffff, 0x9cc8ff);
      cairo_restore (cr);
    }
}

void
pp_emblem_draw_trophy (cairo_t *cr, PpCardSet *set)
{
  mirror (cr, draw_wing);

  pp_path_trace (cr, "M-3 6 L3 6 L4 18 L11 25 L-11 25 L-4 18 Z");
  ink (cr, 0xc96a10, 0xffd45c);
  pp_paint_rounded_rect (cr, -16, 24, 32, 10, 2);
  ink (cr, 0x4a4fb0, 0x22205e);
  pp_paint_rounded_rect (cr, -8, 27, 16, 4, 1);
  shade (cr, GOLD_LIGHT, GOLD_DARK);

  pp_path_trace (cr, "M-19 -27 C-20 24 20 24 19 -27 Z");
  ink (cr, GOLD_LIGHT, GOLD_DARK);
  pp_path_trace (cr, "M19 -27 C19 -2 11 11 0 11 C9 6 13 -8 13 -27");
  pp_paint_fill (cr, 0xb8500a, 0.35);
  pp_path_trace (cr, "M-16 -23 C-16 -12 -14 -4 -10 2 C-12 -6 -12 -12 -12 -23");
  pp_paint_fill (cr, 0xffffff, 0.85);
  pp_paint_rounded_rect (cr, -22, -32, 44, 6, 3);
  ink (cr, 0xffffff, 0xffc23c);
  pp_paint_star (cr, 0, -10, 5, 9, 4.2);
  ink (cr, 0x7fd0ff, 0x2a50f0);
}

static void
draw_shard (cairo_t *cr, double angle, double from, double to)
{
  cairo_save (cr);
  cairo_rotate (cr, angle);
  POLYGON (cr, { from, 0 }, { to - 4, -3 }, { to, 0 }, { to - 4, 3 });
  ink (cr, 0xe6ffff, 0x4fd8ff);
  cairo_restore (cr);
}

void
pp_emblem_draw_crystal (cairo_t *cr, PpCardSet *set)
{
  static const Point rim[] = { { 0, -35 }, { 19, -15 }, { 19, 13 },
                               { 0, 35 },  { -19, 13 }, { -19, -15 } };
  static const guint32 facets[] = { 0xc9f6ff, 0x7a6bff, 0x5a22c8, 0xd23ad8, 0xff8fe0, 0xffffff };

  pp_paint_star (cr, 0, 0, 12, 44, 24);
  shade (cr, 0xfff3a8, 0xff7ad0);
  pp_paint_star (cr, 0, 0, 12, 34, 21);
  pp_paint_fill (cr, 0xffffff, 0.9);
  for (int i = 0; i < 12; i++)
    draw_shard (cr, (i + 0.5) * G_PI / 6, 29, i % 2 == 0 ? 46 : 40);

  cairo_rotate (cr, 0.16);
  trace (cr, rim, G_N_ELEMENTS (rim));
  ink (cr, 0xffffff, 0x7a6bff);
  for (guint i = 0; i < G_N_ELEMENTS (rim); i++)
    {
      Point a = rim[i];
      Point b = rim[(i + 1) % G_N_ELEMENTS (rim)];

      POLYGON (cr, a, b, { b.x / 2, b.y / 2 }, { a.x / 2, a.y / 2 });
      shade (cr, facets[i], pp_color_mix (facets[i], 0xb030e0, 0.4));
      POLYGON (cr, { 0, 0 }, { b.x / 2, b.y / 2 }, { a.x / 2, a.y / 2 });
      pp_paint_fill (cr, pp_color_mix (facets[(i + 3) % G_N_ELEMENTS (facets)], 0xff66c4, 0.5), 1);
    }

  pp_paint_glow (cr, 0, 0, 15, 0xffffff, 0.9);
  pp_paint_star (cr, 0, 0, 4, 13, 2);
  pp_paint_fill (cr, 0xffffff, 1);
}

static void
draw_bolt (cairo_t *cr, double x, double y, double size, double lean)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, lean);
  cairo_scale (cr, size, size);
  pp_paint_glow (cr, 0, 18, 26, GOLD_LIGHT, 0.9);
  pp_path_trace (cr, "M-4 0 L12 0 L5 13 L15 13 L-9 44 L-2 22 L-13 22 Z");
  ink (cr, 0xffffff, 0xffd21f);
  cairo_restore (cr);
}

void
pp_emblem_draw_storm (cairo_t *cr, PpCardSet *set)
{
  static const struct
  {
    Point at;
    double radius;
  } puffs[] = { { { -32, -2 }, 9 }, { { 32, -2 }, 9 },  { { -18, -8 }, 13 }, { { 19, -8 }, 13 },
                { { 0, -10 }, 15 }, { { -14, 2 }, 10 }, { { 14, 2 }, 10 } };

  draw_bolt (cr, -26, 6, 0.55, 0.35);
  draw_bolt (cr, 27, 6, 0.55, -0.6);
  for (guint i = 0; i < G_N_ELEMENTS (puffs); i++)
    circle (cr, puffs[i].at.x, puffs[i].at.y, puffs[i].radius);
  ink (cr, 0x6a5ac0, 0x241a58);
  for (guint i = 0; i < G_N_ELEMENTS (puffs); i++)
    {
      circle (cr, puffs[i].at.x, puffs[i].at.y, puffs[i].radius);
      shade (cr, 0x9484e6, 0x2c2068);
    }
  draw_bolt (cr, 0, -7, 1.02, 0);

  cairo_translate (cr, -1, -19);
  cairo_rotate (cr, -0.12);
  pp_path_trace (cr, "M-16 0 L-21 -17 L-9 -9 L0 -21 L9 -9 L21 -17 L16 0 Z");
  circle (cr, -21, -17, 2.4);
  circle (cr, 0, -21, 2.6);
  circle (cr, 21, -17, 2.4);
  ink (cr, 0xfffbe0, 0xffb62e);
  pp_paint_rounded_rect (cr, -18, -2, 36, 5, 2.5);
  ink (cr, GOLD_LIGHT, GOLD_DARK);
  pp_paint_star (cr, 0, -9, 4, 4, 4);
  shade (cr, 0xff8a9a, 0xd0104a);
}

static void
draw_vault_door (cairo_t *cr)
{
  circle (cr, 0, 0, 32);
  ink (cr, 0xe4e9ff, 0x565c94);
  circle (cr, 0, 0, 23);
  ink (cr, 0x3a3f74, 0x8f98cc);
  for (int i = 0; i < 12; i++)
    circle (cr, 28 * cos (i * G_PI / 6), 28 * sin (i * G_PI / 6), 1.5);
  pp_paint_fill (cr, PP_WRAPPER_INK, 0.75);

  for (int i = 0; i < 6; i++)
    {
      cairo_rotate (cr, G_PI / 3);
      cairo_rectangle (cr, 0, -1.5, 16, 3);
      circle (cr, 17, 0, 3);
    }
  ink (cr, GOLD_LIGHT, GOLD_DARK);
  circle (cr, 0, 0, 7);
  ink (cr, 0xffffff, 0x8f98cc);
}

/* The side of the crack that lies towards @edge. */
static void
trace_broken_half (cairo_t *cr, double edge)
{
  POLYGON (cr, { 9, -40 }, { 2, -22 }, { 9, -12 }, { -4, -1 }, { 4, 11 }, { -7, 21 }, { -5, 40 },
           { edge, 40 }, { edge, -40 });
}

void
pp_emblem_draw_vault (cairo_t *cr, PpCardSet *set)
{
  static const Point coins[] = { { -32, -33 }, { -18, -41 }, { 24, -39 },
                                 { 37, -28 },  { -39, 27 },  { 38, 28 } };

  pp_paint_glow (cr, 0, 0, 62, 0xffb62e, 0.9);
  pp_paint_star (cr, 0, 0, 10, 50, 22);
  shade (cr, GOLD_LIGHT, GOLD_DARK);
  pp_paint_glow (cr, 0, 0, 40, 0xffffff, 1);

  for (int side = -1; side <= 1; side += 2)
    {
      cairo_save (cr);
      cairo_translate (cr, side * 4.5, side);
      cairo_rotate (cr, side * 0.09);
      trace_broken_half (cr, side * 40);
      cairo_clip (cr);
      draw_vault_door (cr);
      circle (cr, 0, 0, 33);
      cairo_clip (cr);
      trace_broken_half (cr, side * 40);
      pp_paint_set_color (cr, PP_WRAPPER_INK, 1);
      cairo_stroke (cr);
      cairo_restore (cr);
    }
  pp_paint_glow (cr, 1, -4, 20, GOLD_LIGHT, 0.8);

  for (guint i = 0; i < G_N_ELEMENTS (coins); i++)
    {
      cairo_save (cr);
      cairo_translate (cr, coins[i].x, coins[i].y);
      cairo_rotate (cr, i);
      cairo_scale (cr, 0.7, 0.95);
      circle (cr, 0, 0, 4.5);
      ink (cr, GOLD_LIGHT, GOLD_DARK);
      circle (cr, 0, 0, 2.6);
      shade (cr, GOLD_DARK, GOLD_LIGHT);
      cairo_restore (cr);
    }
}

static void
draw_fanned_card (cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, 21, 4);
  cairo_rotate (cr, 0.3);
  pp_paint_rounded_rect (cr, -18, -29, 36, 56, 4);
  ink (cr, 0xffffff, 0xb9c4f0);
  pp_paint_rounded_rect (cr, -16, -27, 32, 52, 2.5);
  shade (cr, 0x8b45e6, 0x22206e);
  pp_paint_star (cr, 9, -19, 4, 5, 1.5);
  pp_paint_fill (cr, GOLD_LIGHT, 1);
  cairo_restore (cr);
}

const PpCard *
pp_emblem_find_best_card (PpCardSet *set)
{
  if (pp_card_set_count (set) == 0)
    return NULL;

  return pp_card_set_get_of_tier (set, pp_card_set_fall_back (set, PP_RARITY_MYTHIC), 0);
}

void
pp_emblem_draw_photo (cairo_t *cr, cairo_surface_t *photo)
{
  pp_photo_set_source (cr, photo, -MEDAL_RADIUS, -MEDAL_RADIUS, 2 * MEDAL_RADIUS, 2 * MEDAL_RADIUS);
  circle (cr, 0, 0, MEDAL_RADIUS);
  cairo_fill (cr);
}

void
pp_emblem_draw_best_card (cairo_t *cr, PpCardSet *set)
{
  const double radius = MEDAL_RADIUS;
  const PpCard *card = pp_emblem_find_best_card (set);
  PpSitter sitter;

  mirror (cr, draw_fanned_card);
  pp_paint_star (cr, 0, 0, 24, radius + 6, radius + 2.5);
  ink (cr, GOLD_LIGHT, GOLD_DARK);
  circle (cr, 0, 0, radius);
  ink (cr, 0x2a2a8c, PP_WRAPPER_INK);
  pp_paint_star (cr, 0, 0, 12, radius, 14);
  pp_paint_fill (cr, 0x8fb8ff, 0.4);
  if (card == NULL || card->picture != NULL)
    return;

  circle (cr, 0, 0, radius);
  cairo_clip (cr);

  /* Larger than the medal, which leaves the face in it, and the badge and initials outside. */
  cairo_translate (cr, -46, -37);
  sitter = pp_sitter_of_card (card);
  pp_portrait_draw_subject (cr, 92, 92, &sitter);
}

void
pp_emblem_draw_island (cairo_t *cr, PpCardSet *set)
{
  g_autoptr (PpWorld) world = pp_world_new_default ();
  g_autoptr (PpIslandMesh) mesh = pp_island_mesh_new (world);

  cairo_translate (cr, -47, -44);
  pp_island_iso_draw (cr, mesh, NULL, 94, 84);
}
