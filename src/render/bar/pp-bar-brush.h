/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/pixel/pp-pixel-art.h"
#include "render/pp-paint.h"

G_BEGIN_DECLS

/* Whole-pixel strokes that the parts of the bar share. Colours are 0xRRGGBB. */

#define PP_BAR_INK 0x2a1512
#define PP_BAR_PAPER 0xfff6e2
#define PP_BAR_GOLD 0xffd44f
#define PP_BAR_RED 0xd63a32

guint32 pp_brush_lighten (guint32 color, double amount);
guint32 pp_brush_darken (guint32 color, double amount);

/* A number below @limit that looks random and is always the same for @a and @b. */
int pp_brush_noise (int a, int b, int limit);

/* The last multiple of @step that is not past @value, where a repeating pattern starts. */
int pp_brush_align (int value, int step);

/* For fading from step to step: how much shows of the present one (@ahead is 0) or the next (1). */
double pp_brush_fade (double steps, int ahead);

void pp_brush_rect (cairo_t *cr, int x, int y, int width, int height, guint32 color);
void pp_brush_tint (cairo_t *cr, int x, int y, int width, int height, guint32 color, double alpha);
void
pp_brush_oval (cairo_t *cr, int x, int y, int x_radius, int y_radius, guint32 color, double alpha);

/* A rectangle without its corner pixels. */
void pp_brush_pill (cairo_t *cr, int x, int y, int width, int height, guint32 color);

/* An outlined block, lit from above. */
void pp_brush_block (cairo_t *cr, int x, int y, int width, int height, guint32 color);

/* A plank with its grain running along it. */
void pp_brush_wood (cairo_t *cr, int x, int y, int width, int height, guint32 color);

/* Lamplight, in rings. */
void pp_brush_glow (cairo_t *cr, int x, int y, int radius);

/* These stand a sprite with its bottom centre at @x, @y. @name is a file of sprites/bar/. */
void pp_brush_art (cairo_t *cr, const PpPixelArt *art, int x, int y);
void pp_brush_prop (cairo_t *cr, const char *name, guint frame, int x, int y);

/* The same for a dish, of which nothing is left after %PP_BAR_BITES. */
#define PP_BAR_BITES 4
void pp_brush_bitten (cairo_t *cr, const PpPixelArt *art, int x, int y, int bites);

/* Bold, centred on @x and outlined. */
void pp_brush_shout (cairo_t *cr, const char *text, int x, int y, guint32 color);

G_END_DECLS
