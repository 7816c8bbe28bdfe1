/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * PpGlTarget:
 *
 * An OpenGL context with a depth buffer, whose pictures fill a widget.
 *
 * GTK blends, filters and flips the picture of a #GtkGLArea. This one's is opaque, top row first
 * and in device pixels, so it is only copied, which matters on software GL.
 */
typedef struct _PpGlTarget PpGlTarget;

/* @widget must be realized until the target is freed. The context is left current.
 *
 * Returns: (nullable): %NULL where there is no OpenGL */
PpGlTarget *pp_gl_target_new (GtkWidget *widget);
void pp_gl_target_free (PpGlTarget *self);

void pp_gl_target_make_current (PpGlTarget *self);

/* Binds a framebuffer and a viewport of @share of the widget's size, or as near it as the driver
 * allows. Every pixel is to be drawn. */
void pp_gl_target_begin (PpGlTarget *self, double share);

/* Binds the last picture instead, to draw over it. That changes the picture under GTK, so it is for
 * software GL, which has finished with each frame before the next. */
void pp_gl_target_begin_again (PpGlTarget *self);

/* @changes is all that was drawn over the last picture, in pixels, or else %NULL.
 *
 * Returns: (transfer full): what was drawn, for pp_gl_picture_snapshot() */
GdkTexture *pp_gl_target_finish (PpGlTarget *self, cairo_region_t *changes);

/* Fills @widget with @picture: pixel for pixel, or stretched if it is smaller. */
void pp_gl_picture_snapshot (GdkTexture *picture, GtkWidget *widget, GtkSnapshot *snapshot);

G_END_DECLS
