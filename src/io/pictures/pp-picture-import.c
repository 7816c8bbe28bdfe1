/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pictures/pp-picture-import.h"

#include <math.h>
#include <string.h>

#include "image/pp-image-file.h"
#include "io/pictures/pp-picture-fill.h"

/* Enough to zoom in three times with no loss. */
#define WORKING_SIDE (3 * PP_PICTURE_WIDTH)

/* Enough for a whole card, once any bleed is cut off. */
#define WHOLE_CARD_SIDE 900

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

/* Returns: (transfer full): the part of @image that is in the frame */
static GdkPixbuf *
take_part (GdkPixbuf *image, const PpCrop *crop)
{
  int width = CLAMP ((int) lround (crop->width), 1, crop->image_width);
  int height = CLAMP ((int) lround (crop->height), 1, crop->image_height);

  return gdk_pixbuf_new_subpixbuf (
      image, CLAMP ((int) lround (crop->x), 0, crop->image_width - width),
      CLAMP ((int) lround (crop->y), 0, crop->image_height - height), width, height);
}

static int
get_most_width (const PpCrop *crop)
{
  return crop->is_whole_card ? PP_WHOLE_CARD_WIDTH : PP_PICTURE_WIDTH;
}

static int
get_most_height (const PpCrop *crop)
{
  return crop->is_whole_card ? PP_WHOLE_CARD_HEIGHT : PP_PICTURE_HEIGHT;
}

static int
scale_length (int length, int part, double whole)
{
  return part + 1 > whole ? length : MAX (1, (int) lround (length * part / whole));
}

static GdkPixbuf *
scale_crop (GdkPixbuf *image, const PpCrop *crop)
{
  g_autoptr (GdkPixbuf) part = take_part (image, crop);
  int width = CLAMP ((int) lround (crop->width), 1, get_most_width (crop));
  int height = CLAMP ((int) lround (crop->height), 1, get_most_height (crop));
  int columns = scale_length (width, gdk_pixbuf_get_width (part), crop->width);
  int rows = scale_length (height, gdk_pixbuf_get_height (part), crop->height);
  g_autoptr (GdkPixbuf) small = gdk_pixbuf_scale_simple (part, columns, rows, GDK_INTERP_BILINEAR);
  g_autoptr (GdkPixbuf) fill = NULL;
  int x = (width - columns) / 2;
  int y = (height - rows) / 2;
  GdkPixbuf *filled;

  if (columns == width && rows == height)
    return g_steal_pointer (&small);

  fill = pp_picture_make_fill (image);
  filled = gdk_pixbuf_scale_simple (fill, width, height, GDK_INTERP_BILINEAR);
  gdk_pixbuf_composite (small, filled, x, y, columns, rows, x, y, 1, 1, GDK_INTERP_NEAREST, 0xff);

  return filled;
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

static PpPicture *
cut_or_keep (GBytes *bytes, GdkPixbuf *image, PpCrop crop, GError **error)
{
  if (crop.image_width > get_most_width (&crop) || crop.image_height > get_most_height (&crop) ||
      crop.image_width - crop.width > 1.5 || crop.image_height - crop.height > 1.5)
    return pp_picture_cut (image, &crop, error);

  /* It has the shape already, to the nearest pixel. Encoding a JPEG again would only blur it. */
  crop.x = crop.y = 0;
  crop.width = crop.image_width;
  crop.height = crop.image_height;

  return is_plain_jpeg (bytes) ? pp_picture_new (bytes) : pp_picture_cut (image, &crop, error);
}

static PpPicture *
import_whole_card (GBytes *bytes)
{
  g_autoptr (GdkPixbuf) image = pp_image_decode (bytes, WHOLE_CARD_SIDE, NULL);

  if (image == NULL)
    return NULL;

  return cut_or_keep (
      bytes, image,
      pp_crop_for_whole_card (gdk_pixbuf_get_width (image), gdk_pixbuf_get_height (image)), NULL);
}

PpPicture *
pp_picture_import_both (GBytes *bytes, PpPicture **whole_card, GError **error)
{
  /* Asking for no more than the default frame needs lets a JPEG's decoder skip most of its work. */
  g_autoptr (GdkPixbuf) image = pp_image_decode (bytes, PP_PICTURE_WIDTH, error);
  PpPicture *picture;
  PpCrop crop;

  if (image == NULL)
    return NULL;

  crop = pp_crop_for_image (gdk_pixbuf_get_width (image), gdk_pixbuf_get_height (image));
  picture = cut_or_keep (bytes, image, crop, error);
  if (picture != NULL && whole_card != NULL &&
      pp_crop_is_card_shaped (crop.image_width, crop.image_height))
    *whole_card = import_whole_card (bytes);

  return picture;
}

PpPicture *
pp_picture_import (GBytes *bytes, GError **error)
{
  return pp_picture_import_both (bytes, NULL, error);
}
