/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <gio/gio.h>

#include "core/cards/pp-picture.h"

G_BEGIN_DECLS

/* Between cairo's surfaces and the bytes of files. */

typedef struct
{
  GOutputStream *stream;
  GError *error;
} PpSink;

/* A cairo_write_func_t. */
cairo_status_t pp_sink_write (void *sink, const guchar *bytes, guint length);

/* Returns: whether both the writing and the drawing went well */
gboolean pp_sink_finish (PpSink *self, cairo_status_t status, GError **error);

/* @image is opaque. Returns: (transfer full) (nullable) */
GBytes *pp_print_encode_jpeg (cairo_surface_t *image, GError **error);

/* Has a PDF hold @jpeg in place of the pixels of @image. */
void pp_print_attach_jpeg (cairo_surface_t *image, GBytes *jpeg);

/* A PDF holds all surfaces of one @id once. */
void pp_print_identify (cairo_surface_t *surface, const char *id);

/* Sets *@photo to the pixels of @picture, which a PDF holds once and, if it is a JPEG, as it is.
 * With no picture or a damaged one it is %NULL, and a card then has its portrait, as on screen. */
gboolean pp_print_load_photo (PpPicture *picture, cairo_surface_t **photo, GError **error);

G_END_DECLS
