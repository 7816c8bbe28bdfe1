/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pictures/pp-picture-import.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/pp-error.h"

#define CHUNK_SIZE 65536
#define JPEG_QUALITY "88"

/* Enough to zoom in three times with no loss. */
#define WORKING_SIDE (3 * PP_PICTURE_WIDTH)

typedef struct
{
  gsize offset;
  const char *magic;
  const char *mime_type;
  const char *label;
  gboolean is_rare; /* a decoder may be installed, and still lack the codec */
} Format;

typedef struct
{
  int short_side; /* the most that is wanted */
  gboolean too_large;
} Sizing;

/* Only these reach a decoder. SVG is left out because it can refer to other files. */
static const Format formats[] = {
  { 0, "\xff\xd8\xff", "image/jpeg", "JPEG" }, { 0, "\x89PNG", "image/png", "PNG" },
  { 0, "GIF8", "image/gif", "GIF" },           { 0, "BM", "image/bmp", "BMP" },
  { 0, "II*", "image/tiff", "TIFF" },          { 0, "MM", "image/tiff", "TIFF" },
  { 8, "WEBP", "image/webp", "WebP" },         { 4, "ftypavi", "image/avif", "AVIF", TRUE },
  { 4, "ftyphe", "image/heif", "HEIC", TRUE }, { 4, "ftypmif", "image/heif", "HEIC", TRUE },
  { 4, "JXL ", "image/jxl", "JPEG XL" },       { 0, "\xff\x0a", "image/jxl", "JPEG XL" },
};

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

static void
set_unreadable (const Format *format, GError **error)
{
  /* Translators: %s is a format, such as HEIC */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
               /* Translators: %s is a format, such as HEIC. */
               _ ("This computer cannot read %s pictures"), format->label);
}

static const Format *
find_format (const char *data, gsize size, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (formats); i++)
    {
      const Format *format = &formats[i];
      gsize length = strlen (format->magic);

      if (size >= format->offset + length &&
          memcmp (data + format->offset, format->magic, length) == 0)
        return format;
    }

  if (size > 0 && g_strstr_len (data, (gssize) MIN (size, 1024), "<svg") != NULL)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("SVG drawings cannot be used"));
  else
    g_set_error_literal (error, PP_ERROR, PP_ERROR_INVALID, _ ("This is not a picture"));

  return NULL;
}

/* Runs when the header has been read. A size of nothing stops the decoder. */
static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, Sizing *sizing)
{
  double scale = (double) sizing->short_side / MAX (1, MIN (width, height));

  sizing->too_large = (gint64) width * height > (gint64) PP_MAX_MEGAPIXELS * 1000 * 1000;
  if (sizing->too_large)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (scale < 1)
    gdk_pixbuf_loader_set_size (loader, (int) lround (width * scale),
                                (int) lround (height * scale));
}

/* Returns: the offset of the first segment of a JPEG that @accept refuses, or else of its scan */
static gsize
skip_segments (const guchar *data, gsize size, gboolean (*accept) (const guchar *segment))
{
  gsize at = 2;

  while (at + 4 <= size && data[at] == 0xff && data[at + 1] != 0xda &&
         (accept == NULL || accept (data + at)))
    at += 2 + (gsize) (data[at + 2] << 8 | data[at + 3]);

  return MIN (at, size);
}

static gboolean
is_jpeg (const guchar *data, gsize size)
{
  return size > 4 && data[0] == 0xff && data[1] == 0xd8;
}

static gboolean
has_jpeg_end (const guchar *data, gsize size)
{
  for (gsize at = skip_segments (data, size, NULL); at + 1 < size; at++)
    if (data[at] == 0xff && data[at + 1] == 0xd9)
      return TRUE;

  return FALSE;
}

static guint32
read_uint32 (const guchar *data)
{
  guint32 value;

  memcpy (&value, data, sizeof value);

  return value;
}

/* A chunk is a length, a type, the data and a checksum. */
static gboolean
has_png_end (const guchar *data, gsize size)
{
  for (guint64 at = 8; at + 8 <= size;
       at += 12 + (guint64) GUINT32_FROM_BE (read_uint32 (data + at)))
    if (memcmp (data + at + 4, "IEND", 4) == 0)
      return TRUE;

  return FALSE;
}

/* These decoders would leave the missing part blank, and say nothing. */
static gboolean
is_cut_short (const guchar *data, gsize size)
{
  if (is_jpeg (data, size))
    return !has_jpeg_end (data, size);
  if (data[0] == 0x89)
    return !has_png_end (data, size);

  /* A BMP states its size. */
  return size >= 6 && memcmp (data, "BM", 2) == 0 &&
         GUINT32_FROM_LE (read_uint32 (data + 2)) > size;
}

static GdkPixbuf *
decode (GBytes *bytes, int short_side, GError **error)
{
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  const Format *format = find_format ((const char *) data, size, error);
  g_autoptr (GdkPixbufLoader) loader = NULL;
  Sizing sizing = { short_side };
  gboolean ok = TRUE;
  GdkPixbuf *image;

  if (format == NULL)
    return NULL;

  loader = gdk_pixbuf_loader_new_with_mime_type (format->mime_type, NULL);
  if (loader == NULL)
    {
      set_unreadable (format, error);
      return NULL;
    }

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), &sizing);
  for (gsize at = 0; ok && !sizing.too_large && at < size; at += CHUNK_SIZE)
    ok = gdk_pixbuf_loader_write (loader, data + at, MIN (CHUNK_SIZE, size - at), NULL);
  ok = gdk_pixbuf_loader_close (loader, NULL) && ok;
  image = gdk_pixbuf_loader_get_pixbuf (loader);

  if (sizing.too_large)
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                 /* Translators: %d is the limit. */
                 _ ("The picture is larger than the limit of %d megapixels"), PP_MAX_MEGAPIXELS);
  else if (image == NULL && format->is_rare)
    set_unreadable (format, error);
  else if (!ok || image == NULL || is_cut_short (data, size))
    g_set_error_literal (error, PP_ERROR, PP_ERROR_INVALID,
                         _ ("The picture is damaged or incomplete"));
  else
    return gdk_pixbuf_apply_embedded_orientation (image);

  return NULL;
}

GdkPixbuf *
pp_picture_decode (GBytes *bytes, GError **error)
{
  return decode (bytes, WORKING_SIDE, error);
}

/* Also blanks the clear pixels, whose colours may show what someone rubbed out.
 * Returns: whether any pixel is less than opaque */
static gboolean
tidy_alpha (GdkPixbuf *image)
{
  gboolean found = FALSE;

  if (!gdk_pixbuf_get_has_alpha (image))
    return FALSE;

  for (int y = 0; y < gdk_pixbuf_get_height (image); y++)
    {
      guchar *pixel = gdk_pixbuf_get_pixels (image) + (gsize) y * gdk_pixbuf_get_rowstride (image);

      for (int x = 0; x < gdk_pixbuf_get_width (image); x++, pixel += 4)
        {
          found |= pixel[3] < 0xff;
          if (pixel[3] == 0)
            pixel[0] = pixel[1] = pixel[2] = 0;
        }
    }

  return found;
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

static GdkPixbuf *
drop_alpha (GdkPixbuf *image)
{
  int width = gdk_pixbuf_get_width (image);
  int height = gdk_pixbuf_get_height (image);
  GdkPixbuf *opaque = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);

  gdk_pixbuf_fill (opaque, 0);
  gdk_pixbuf_composite (image, opaque, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST, 0xff);

  return opaque;
}

PpPicture *
pp_picture_cut (GdkPixbuf *image, const PpCrop *crop, GError **error)
{
  g_autoptr (GdkPixbuf) small = scale_crop (image, crop);
  g_autoptr (GdkPixbuf) opaque = tidy_alpha (small) ? NULL : drop_alpha (small);
  g_autoptr (GBytes) bytes = NULL;
  char *data;
  gsize size;

  if (opaque != NULL ? !gdk_pixbuf_save_to_buffer (opaque, &data, &size, "jpeg", error, "quality",
                                                   JPEG_QUALITY, NULL)
                     : !gdk_pixbuf_save_to_buffer (small, &data, &size, "png", error, NULL))
    return NULL;

  bytes = g_bytes_new_take (g_realloc (data, size), size);

  return pp_picture_new (bytes);
}

/* A JFIF header with no thumbnail, a frame header, or tables. */
static gboolean
is_plain_segment (const guchar *segment)
{
  return (segment[1] == 0xe0 && segment[2] == 0 && segment[3] == 16) || segment[1] == 0xc0 ||
         segment[1] == 0xc4 || segment[1] == 0xdb;
}

static gboolean
is_plain_jpeg (GBytes *bytes)
{
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  gsize at = is_jpeg (data, size) ? skip_segments (data, size, is_plain_segment) : size;

  if (at + 2 > size || data[at + 1] != 0xda)
    return FALSE;

  /* The first marker after the scan must be the end of the file. */
  for (at += 2; at + 1 < size; at++)
    if (data[at] == 0xff && data[at + 1] != 0)
      return data[at + 1] == 0xd9 && at + 2 == size;

  return FALSE;
}

PpPicture *
pp_picture_import (GBytes *bytes, GError **error)
{
  /* Asking for no more than the default frame needs lets a JPEG's decoder skip most of its work. */
  g_autoptr (GdkPixbuf) image = decode (bytes, PP_PICTURE_WIDTH, error);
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
