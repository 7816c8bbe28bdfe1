/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Returns: (transfer full): a texture that shares the pixels of the image @surface, which must not
 * be drawn on again */
GdkTexture *pp_texture_new_for_surface (cairo_surface_t *surface);

/* Device pixels to one of @widget's, which may be a fraction. */
double pp_widget_get_device_scale (GtkWidget *widget);

/* Draws @texture pixel for pixel, with its corner on the device pixel nearest to (@x, @y). */
void pp_texture_snapshot_crisp (
    GdkTexture *texture, GtkWidget *widget, GtkSnapshot *snapshot, double x, double y);

G_END_DECLS
