/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-photo.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <string.h>

#include "render/pp-paint.h"

#define MAX_SIDE (4 * PP_PICTURE_WIDTH)

static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height)
{
  if (MAX (width, height) > MAX_SIDE)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static cairo_surface_t *
create_surface (GdkPixbuf *image)
{
  gboolean has_alpha = gdk_pixbuf_get_has_alpha (image);
  int width = gdk_pixbuf_get_width (image);
  int height = gdk_pixbuf_get_height (image);
  int step = gdk_pixbuf_get_n_channels (image);
  cairo_surface_t *surface = cairo_image_surface_create (
      has_alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height);
  guint32 *to = (guint32 *) cairo_image_surface_get_data (surface);

  for (int y = 0; y < height; y++)
    {
      const guchar *from =
          gdk_pixbuf_read_pixels (image) + (gsize) y * gdk_pixbuf_get_rowstride (image);

      for (int x = 0; x < width; x++, from += step)
        {
          guint32 alpha = has_alpha ? from[3] : 0xff;

          *to++ = alpha << 24 | from[0] * alpha / 0xff << 16 | from[1] * alpha / 0xff << 8 |
                  from[2] * alpha / 0xff;
        }
    }
  cairo_surface_mark_dirty (surface);

  return surface;
}

static gboolean
ends_with (const guchar *data, gsize size, const char *end)
{
  return size > strlen (end) && memcmp (data + size - strlen (end), end, strlen (end)) == 0;
}

cairo_surface_t *
pp_photo_decode (PpPicture *picture)
{
  g_autoptr (GdkPixbufLoader) loader = NULL;
  gsize size = 0;
  const guchar *data = picture != NULL ? g_bytes_get_data (picture->bytes, &size) : NULL;
  gboolean ok;

  /* Going by the end of the file leaves out one that is cut short, which a decoder would accept. */
  if (ends_with (data, size, "\xff\xd9"))
    loader = gdk_pixbuf_loader_new_with_type ("jpeg", NULL);
  else if (ends_with (data, size, "IEND\xae\x42\x60\x82"))
    loader = gdk_pixbuf_loader_new_with_type ("png", NULL);
  if (loader == NULL)
    return NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), NULL);
  ok = gdk_pixbuf_loader_write (loader, data, size, NULL);
  ok = gdk_pixbuf_loader_close (loader, NULL) && ok;

  return ok && gdk_pixbuf_loader_get_pixbuf (loader) != NULL
             ? create_surface (gdk_pixbuf_loader_get_pixbuf (loader))
             : NULL;
}

void
pp_photo_set_source (
    cairo_t *cr, cairo_surface_t *photo, double x, double y, double width, double height)
{
  g_autoptr (cairo_pattern_t) pattern = cairo_pattern_create_for_surface (photo);
  double columns = cairo_image_surface_get_width (photo);
  double rows = cairo_image_surface_get_height (photo);
  double scale = MIN (columns / width, rows / height);
  cairo_matrix_t matrix;

  cairo_matrix_init_translate (&matrix, columns / 2, rows / 2);
  cairo_matrix_scale (&matrix, scale, scale);
  cairo_matrix_translate (&matrix, -x - width / 2, -y - height / 2);
  cairo_pattern_set_matrix (pattern, &matrix);
  cairo_pattern_set_extend (pattern, CAIRO_EXTEND_PAD);
  cairo_set_source (cr, pattern);
}
