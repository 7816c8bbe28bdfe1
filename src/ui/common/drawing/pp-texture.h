/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Returns: (transfer full): a texture that shares the pixels of the image @surface, which must not
 * be drawn on again */
GdkTexture *pp_texture_new_for_surface (cairo_surface_t *surface);

/* The same for the @part of @surface. */
GdkTexture *pp_texture_new_for_part (cairo_surface_t *surface, const cairo_rectangle_int_t *part);

/* The same for an opaque @surface that differs from @previous (nullable) only within @changes, so
 * that no more than that is painted again. */
GdkTexture *
pp_texture_new_update (cairo_surface_t *surface, GdkTexture *previous, cairo_region_t *changes);

/* GTK's cairo renderer has no depth, and converts a texture without alpha anew for every frame. */
gboolean pp_widget_is_drawn_by_cairo (GtkWidget *widget);

/* Device pixels to one of @widget's, which may be a fraction. */
double pp_widget_get_device_scale (GtkWidget *widget);

/* Draws @texture pixel for pixel, with its corner on the device pixel nearest to (@x, @y). */
void pp_texture_snapshot_crisp (
    GdkTexture *texture, GtkWidget *widget, GtkSnapshot *snapshot, double x, double y);

/* The same at the origin, with @times device pixels to each of its own. */
void pp_texture_snapshot_enlarged (GdkTexture *texture,
                                   GtkWidget *widget,
                                   GtkSnapshot *snapshot,
                                   int times);

G_END_DECLS
