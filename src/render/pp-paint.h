/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <pango/pangocairo.h>

G_BEGIN_DECLS

/* Small steps that all drawing with cairo shares. Colours are 0xRRGGBB. */

guint32 pp_color_mix (guint32 from, guint32 to, double amount);

void pp_paint_set_color (cairo_t *cr, guint32 color, double alpha);
void pp_paint_add_stop (cairo_pattern_t *gradient, double offset, guint32 color, double alpha);

/* Sets the source to a gradient of two opaque colours. */
void pp_paint_set_gradient (
    cairo_t *cr, double x0, double y0, guint32 from, double x1, double y1, guint32 to);

/* These set the source to a colour, and use it on the current path, or on everything. */
void pp_paint_fill (cairo_t *cr, guint32 color, double alpha);
void pp_paint_stroke (cairo_t *cr, double width, guint32 color, double alpha);
void pp_paint_stroke_preserve (cairo_t *cr, double width, guint32 color, double alpha);
void pp_paint_wash (cairo_t *cr, guint32 color, double alpha);

void pp_paint_disc (cairo_t *cr, double x, double y, double radius, guint32 color, double alpha);

/* Paints a soft round light. */
void pp_paint_glow (cairo_t *cr, double x, double y, double radius, guint32 color, double alpha);

/* These add to the path. A star's first point is straight up; equal radii make a polygon. */
void
pp_paint_rounded_rect (cairo_t *cr, double x, double y, double width, double height, double radius);
void pp_paint_oval (cairo_t *cr, double x, double y, double x_radius, double y_radius);
void pp_paint_star (cairo_t *cr, double x, double y, guint points, double outer, double inner);

/**
 * pp_paint_create_layout:
 * @size: the font's size in user units
 *
 * Returns: (transfer full): @text, never read as markup, centred, in the game's bold face
 */
PangoLayout *pp_paint_create_layout (cairo_t *cr, const char *text, double size);

/* The same, wrapped to @width, and as much smaller as it takes for all of it to fit in @height. */
PangoLayout *
pp_paint_fit_layout (cairo_t *cr, const char *text, double size, double width, double height);

/* Draws one line around (@x, @y) with the current source, smaller if it must be to fit. */
void
pp_paint_text (cairo_t *cr, const char *text, double x, double y, double size, double max_width);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_t, cairo_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_surface_t, cairo_surface_destroy)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (cairo_pattern_t, cairo_pattern_destroy)

G_END_DECLS
