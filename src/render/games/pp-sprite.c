/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/games/pp-sprite.h"

#include "render/pp-drawing.h"

void
pp_sprite_place (cairo_t *cr,
                 PpSpriteFunc sprite,
                 guint variant,
                 double x,
                 double y,
                 double size,
                 double degrees)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, degrees * G_PI / 180);
  cairo_scale (cr, size / PP_SPRITE_SIDE, size / PP_SPRITE_SIDE);
  sprite (cr, variant);
  cairo_restore (cr);
}

void
pp_sprite_paint_drawing (cairo_t *cr, const char *name, guint32 tint)
{
  cairo_save (cr);
  cairo_scale (cr, 0.5, 0.5);
  pp_drawing_paint (cr, name, tint);
  cairo_restore (cr);
}

void
pp_sprite_fill (cairo_t *cr, const char *outline, guint32 color, double alpha)
{
  pp_path_trace (cr, outline);
  pp_paint_fill (cr, color, alpha);
}

static void
stroke_path (cairo_t *cr, double width, guint32 color, double alpha)
{
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  pp_paint_stroke (cr, width, color, alpha);
}

void
pp_sprite_stroke (cairo_t *cr, const char *outline, double width, guint32 color, double alpha)
{
  pp_path_trace (cr, outline);
  stroke_path (cr, width, color, alpha);
}

void
pp_sprite_fill_edged (cairo_t *cr, guint32 edge, double width)
{
  cairo_fill_preserve (cr);
  stroke_path (cr, width, edge, 1);
}

void
pp_sprite_glow (cairo_t *cr, guint color)
{
  pp_paint_glow (cr, 0, 0, 50, color, 0.8);
}

void
pp_sprite_sparkle (cairo_t *cr, guint color)
{
  pp_paint_glow (cr, 0, 0, 36, color, 0.7);
  pp_paint_star (cr, 0, 0, 4, 48, 11);
  pp_paint_fill (cr, color, 1);
  pp_paint_disc (cr, 0, 0, 7, 0xffffff, 1);
}

void
pp_sprite_ring (cairo_t *cr, guint color)
{
  cairo_arc (cr, 0, 0, 46, 0, 2 * G_PI);
  stroke_path (cr, 3.5, color, 1);
}

void
pp_sprite_bubble (cairo_t *cr, guint color)
{
  pp_paint_disc (cr, 0, 0, 42, color, 0.18);
  cairo_arc (cr, 0, 0, 42, 0, 2 * G_PI);
  stroke_path (cr, 8, color, 0.7);
  pp_paint_disc (cr, -14, -15, 10, 0xffffff, 0.9);
}

void
pp_sprite_chip (cairo_t *cr, guint color)
{
  pp_paint_rounded_rect (cr, -40, -22, 80, 44, 8);
  pp_paint_fill (cr, color, 1);
}

void
pp_sprite_tick (cairo_t *cr, guint color)
{
  pp_paint_disc (cr, 0, 0, 48, color, 1);
  pp_sprite_stroke (cr, "M-22 2 L-7 18 L23 -17", 13, 0x06210f, 1);
}

void
pp_sprite_cross (cairo_t *cr, guint color)
{
  pp_paint_disc (cr, 0, 0, 48, color, 1);
  pp_sprite_stroke (cr, "M-18 -18 L18 18 M18 -18 L-18 18", 13, 0x33060e, 1);
}
