/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pictures/pp-picture-import.h"

#include <math.h>
#include <string.h>

#include "image/pp-image-file.h"

/* Enough to zoom in three times with no loss. */
#define WORKING_SIDE (3 * PP_PICTURE_WIDTH)

gboolean
pp_picture_has_ending (const char *name)
{
  static const char *const endings[] = { "avif", "bmp", "gif",  "heic", "heif",
                                         "jfif", "jpe", "jpeg", "jpg",  "jxl",
                                         "png",  "svg", "tif",  "tiff", "webp" };
  const char *dot = strrchr (name, '.');

  for (guint i = 0; dot != NULL && i < G_N_ELEMENTS (endings); i++)
    if (g_ascii_strcasecmp (dot + 1, endings[i]) == 0)
      return TRUE;

  return FALSE;
}

GdkPixbuf *
pp_picture_decode (GBytes *bytes, GError **error)
{
  return pp_image_decode (bytes, WORKING_SIDE, error);
}

static GdkPixbuf *
scale_crop (GdkPixbuf *image, const PpCrop *crop)
{
  int width = CLAMP ((int) lround (crop->width), 1, crop->image_width);
  int height = CLAMP ((int) lround (crop->height), 1, crop->image_height);
  g_autoptr (GdkPixbuf) part = gdk_pixbuf_new_subpixbuf (
      image, MIN ((int) lround (crop->x), crop->image_width - width),
      MIN ((int) lround (crop->y), crop->image_height - height), width, height);

  return gdk_pixbuf_scale_simple (part, MIN (width, PP_PICTURE_WIDTH),
                                  MIN (height, PP_PICTURE_HEIGHT), GDK_INTERP_BILINEAR);
}

PpPicture *
pp_picture_cut (GdkPixbuf *image, const PpCrop *crop, GError **error)
{
  g_autoptr (GdkPixbuf) small = scale_crop (image, crop);
  g_autoptr (GBytes) bytes = pp_image_encode (small, error);

  return bytes != NULL ? pp_picture_new (bytes) : NULL;
}

static gboolean
is_plain_jpeg (GBytes *bytes)
{
  g_autoptr (GBytes) bare = pp_image_file_is_jpeg (bytes) ? pp_image_file_strip (bytes) : NULL;

  return bare == bytes;
}

PpPicture *
pp_picture_import (GBytes *bytes, GError **error)
{
  /* Asking for no more than the default frame needs lets a JPEG's decoder skip most of its work. */
  g_autoptr (GdkPixbuf) image = pp_image_decode (bytes, PP_PICTURE_WIDTH, error);
  PpCrop crop;

  if (image == NULL)
    return NULL;

  crop = pp_crop_for_image (gdk_pixbuf_get_width (image), gdk_pixbuf_get_height (image));
  if (crop.image_width > PP_PICTURE_WIDTH || crop.image_height > PP_PICTURE_HEIGHT ||
      crop.image_width - crop.width > 1.5 || crop.image_height - crop.height > 1.5)
    return pp_picture_cut (image, &crop, error);

  /* It has the shape already, to the nearest pixel. Encoding a JPEG again would only blur it. */
  crop = (PpCrop){ crop.image_width, crop.image_height, 0, 0, crop.image_width, crop.image_height };

  return is_plain_jpeg (bytes) ? pp_picture_new (bytes) : pp_picture_cut (image, &crop, error);
}
