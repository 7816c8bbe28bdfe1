/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/print/pp-print-io.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"
#include "image/pp-image-file.h"
#include "image/pp-image.h"
#include "render/cards/pp-photo.h"

cairo_status_t
pp_sink_write (void *data, const guchar *bytes, guint length)
{
  PpSink *sink = data;

  if (sink->error == NULL)
    g_output_stream_write_all (sink->stream, bytes, length, NULL, NULL, &sink->error);

  return sink->error == NULL ? CAIRO_STATUS_SUCCESS : CAIRO_STATUS_WRITE_ERROR;
}

gboolean
pp_sink_finish (PpSink *self, cairo_status_t status, GError **error)
{
  if (self->error != NULL)
    g_propagate_error (error, self->error);
  else if (status != CAIRO_STATUS_SUCCESS)
    /* Translators: %s is the reason. */
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("The cards could not be drawn: %s"),
                 cairo_status_to_string (status));
  else
    return TRUE;

  return FALSE;
}

GBytes *
pp_print_encode_jpeg (cairo_surface_t *image, GError **error)
{
  int width = cairo_image_surface_get_width (image);
  int height = cairo_image_surface_get_height (image);
  g_autoptr (GdkPixbuf) pixbuf = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  const guint32 *from;

  cairo_surface_flush (image);
  from = (const guint32 *) cairo_image_surface_get_data (image);
  for (int y = 0; y < height; y++)
    {
      guchar *to = gdk_pixbuf_get_pixels (pixbuf) + (gsize) y * gdk_pixbuf_get_rowstride (pixbuf);

      for (int x = 0; x < width; x++, from++)
        for (int shift = 16; shift >= 0; shift -= 8)
          *to++ = (guchar) (*from >> shift);
    }

  return pp_image_encode (pixbuf, error);
}

static void
attach (cairo_surface_t *surface, const char *type, GBytes *bytes)
{
  cairo_surface_set_mime_data (surface, type, g_bytes_get_data (bytes, NULL),
                               g_bytes_get_size (bytes), (cairo_destroy_func_t) g_bytes_unref,
                               g_bytes_ref (bytes));
}

void
pp_print_attach_jpeg (cairo_surface_t *image, GBytes *jpeg)
{
  attach (image, CAIRO_MIME_TYPE_JPEG, jpeg);
}

void
pp_print_identify (cairo_surface_t *surface, const char *id)
{
  g_autoptr (GBytes) bytes = g_bytes_new (id, strlen (id));

  attach (surface, CAIRO_MIME_TYPE_UNIQUE_ID, bytes);
}

/* Metadata could turn or tint the picture, and is nobody's business besides. */
static gboolean
can_pass_through (GBytes *bytes)
{
  g_autoptr (GBytes) bare = pp_image_file_is_jpeg (bytes) ? pp_image_file_strip (bytes) : NULL;

  return bare != NULL && g_bytes_equal (bare, bytes);
}

gboolean
pp_print_load_photo (PpPicture *picture, cairo_surface_t **photo, GError **error)
{
  g_autoptr (GError) fault = NULL;
  g_autoptr (GBytes) bytes = NULL;

  *photo = picture != NULL ? pp_photo_decode (picture, &fault) : NULL;
  if (fault != NULL && !pp_error_is_damage (fault))
    {
      g_propagate_error (error, g_steal_pointer (&fault));
      return FALSE;
    }
  if (*photo == NULL)
    return TRUE;

  bytes = pp_picture_load (picture, NULL);
  if (bytes != NULL && can_pass_through (bytes))
    pp_print_attach_jpeg (*photo, bytes);
  pp_print_identify (*photo, picture->hash);

  return TRUE;
}
