/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* The empty hall, opaque, with its pedestal at this share of the height. */
#define PP_HALL_PEDESTAL 0.84

void pp_theatre_draw_hall (cairo_t *cr, double width, double height, guint unused);

/* Lights, each filling its area, in @color. They are soft, so a small one can be drawn large. */
void pp_theatre_draw_glow (cairo_t *cr, double width, double height, guint color);
void pp_theatre_draw_ring (cairo_t *cr, double width, double height, guint color);
void pp_theatre_draw_spark (cairo_t *cr, double width, double height, guint color);

/* Shines upwards from the middle of the bottom edge. */
void pp_theatre_draw_ray (cairo_t *cr, double width, double height, guint color);

/* The light around a card that covers this share of the area's width and height. */
#define PP_HALO_CORE 0.7

void pp_theatre_draw_halo (cairo_t *cr, double width, double height, guint color);

G_END_DECLS
