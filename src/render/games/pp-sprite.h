/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/pp-paint.h"
#include "render/pp-path.h"

G_BEGIN_DECLS

/* A sprite is drawn around the origin, in a square of this side. */
#define PP_SPRITE_SIDE 100

typedef void (*PpSpriteFunc) (cairo_t *cr, guint variant);

/* A scene is drawn from the origin, to fit any size. */
typedef void (*PpSceneFunc) (cairo_t *cr, double width, double height, guint variant);

/* Draws a sprite @size wide around (@x, @y), turned clockwise. */
void pp_sprite_place (cairo_t *cr,
                      PpSpriteFunc sprite,
                      guint variant,
                      double x,
                      double y,
                      double size,
                      double degrees);

/* Paints a file of resources/drawings/, which has two units to a sprite's one, for finer lines. */
void pp_sprite_paint_drawing (cairo_t *cr, const char *name, guint32 tint);

/* An outline is a path for pp_path_trace(). */
void pp_sprite_fill (cairo_t *cr, const char *outline, guint32 color, double alpha);
void pp_sprite_stroke (cairo_t *cr, const char *outline, double width, guint32 color, double alpha);

/* Fills the current path with the current source and draws an edge around it. */
void pp_sprite_fill_edged (cairo_t *cr, guint32 edge, double width);

/* Sprites that all games share. The variant is a colour. */
void pp_sprite_glow (cairo_t *cr, guint color);
void pp_sprite_sparkle (cairo_t *cr, guint color);
void pp_sprite_ring (cairo_t *cr, guint color);
void pp_sprite_bubble (cairo_t *cr, guint color);
void pp_sprite_chip (cairo_t *cr, guint color);
void pp_sprite_tick (cairo_t *cr, guint color);
void pp_sprite_cross (cairo_t *cr, guint color);

G_END_DECLS
