/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pictures/pp-picture-clean.h"

#include "image/pp-image-file.h"
#include "image/pp-image.h"

/* Of 255: as far as rounding takes a colour through a profile that is sRGB already. */
#define UNSEEN_DIFFERENCE 2

static const guchar *
get_row (GdkPixbuf *image, int y)
{
  return gdk_pixbuf_read_pixels (image) + (gsize) y * gdk_pixbuf_get_rowstride (image);
}

static gboolean
look_alike (GdkPixbuf *one, GdkPixbuf *other)
{
  int length = gdk_pixbuf_get_width (one) * gdk_pixbuf_get_n_channels (one);

  if (gdk_pixbuf_get_width (one) != gdk_pixbuf_get_width (other) ||
      gdk_pixbuf_get_height (one) != gdk_pixbuf_get_height (other) ||
      gdk_pixbuf_get_n_channels (one) != gdk_pixbuf_get_n_channels (other))
    return FALSE;

  for (int y = 0; y < gdk_pixbuf_get_height (one); y++)
    {
      const guchar *a = get_row (one, y);
      const guchar *b = get_row (other, y);

      for (int i = 0; i < length; i++)
        if (ABS (a[i] - b[i]) > UNSEEN_DIFFERENCE)
          return FALSE;
    }

  return TRUE;
}

GBytes *
pp_picture_admit (GBytes *bytes, GError **error)
{
  g_autoptr (GdkPixbuf) image = pp_image_decode_stored (bytes, error);
  g_autoptr (GBytes) bare = NULL;
  g_autoptr (GdkPixbuf) bare_image = NULL;

  if (image == NULL)
    return NULL;

  bare = pp_image_file_strip (bytes);
  if (bare == bytes)
    return g_steal_pointer (&bare);

  /* Only the pixels can tell whether the metadata mattered, since loaders heed different parts. */
  bare_image = pp_image_decode_stored (bare, NULL);

  return bare_image != NULL && look_alike (image, bare_image) ? g_steal_pointer (&bare)
                                                              : pp_image_encode (image, error);
}

GBytes *
pp_picture_clean (GBytes *bytes, GError **error)
{
  g_autoptr (GBytes) bare = pp_image_file_strip (bytes);

  return bare == bytes ? g_steal_pointer (&bare) : pp_picture_admit (bytes, error);
}
