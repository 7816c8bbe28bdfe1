/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "image/pp-image.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "core/pp-error.h"
#include "image/pp-image-color.h"
#include "image/pp-image-file.h"

#define CHUNK_SIZE 65536
#define JPEG_QUALITY "88"

/* A sound PNG of one pixel, in Base64. */
#define PROBE                                                                                      \
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAA"                                               \
  "CklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg=="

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

static void
check_thread (void)
{
  if (g_main_context_is_owner (g_main_context_default ()))
    g_critical ("A picture is being decoded or encoded on the main thread");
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

static gboolean
has_too_many_pixels (guint64 width, guint64 height)
{
  return width * height > (guint64) PP_MAX_MEGAPIXELS * 1000 * 1000;
}

/* Runs when the header has been read. A size of nothing spares most loaders the rest, but glycin
 * carries on, so the refusal rests on the flag. */
static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, Sizing *sizing)
{
  double scale = (double) sizing->short_side / MAX (1, MIN (width, height));

  sizing->too_large = has_too_many_pixels (width, height);
  if (sizing->too_large)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
  else if (scale < 1)
    gdk_pixbuf_loader_set_size (loader, (int) lround (width * scale),
                                (int) lround (height * scale));
}

/* May return %NULL with no @error. */
static GdkPixbuf *
load (GBytes *bytes, const char *mime_type, Sizing *sizing, GError **error)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_mime_type (mime_type, error);
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  gboolean ok = TRUE;
  GdkPixbuf *image;

  if (loader == NULL)
    return NULL;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), sizing);
  for (gsize at = 0; ok && !sizing->too_large && at < size; at += CHUNK_SIZE)
    ok = gdk_pixbuf_loader_write (loader, data + at, MIN (CHUNK_SIZE, size - at), error);
  ok = gdk_pixbuf_loader_close (loader, ok ? error : NULL) && ok && !sizing->too_large;
  image = ok ? gdk_pixbuf_loader_get_pixbuf (loader) : NULL;

  return image != NULL ? g_object_ref (image) : NULL;
}

/* gdk-pixbuf calls a picture corrupt also when glycin's process did not start. A picture that is
 * known to be sound tells the two apart. */
static gboolean
loaders_work (void)
{
  gsize size;
  guchar *data = g_base64_decode (PROBE, &size);
  g_autoptr (GBytes) probe = g_bytes_new_take (data, size);
  g_autoptr (GdkPixbuf) image = load (probe, "image/png", &(Sizing){ 1 }, NULL);

  return image != NULL;
}

static void
set_damaged (GError **error)
{
  g_set_error_literal (error, PP_ERROR, PP_ERROR_INVALID,
                       _ ("The picture is damaged or incomplete"));
}

static void
set_too_large (GError **error)
{
  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
               /* Translators: %d is the limit. */
               _ ("The picture is larger than the limit of %d megapixels"), PP_MAX_MEGAPIXELS);
}

static void
explain_failure (const Format *format, const GError *cause, GError **error)
{
  if (cause != NULL && (cause->domain != GDK_PIXBUF_ERROR || !loaders_work ()))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED,
                 /* Translators: %s is the system's own message. */
                 _ ("This computer’s picture loader could not be started: %s"), cause->message);
  else if (format->is_rare ||
           g_error_matches (cause, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE))
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 /* Translators: %s is a format, such as HEIC. */
                 _ ("This computer cannot read %s pictures"), format->label);
  else
    set_damaged (error);
}

static gboolean
is_jpeg_or_png (GBytes *bytes)
{
  return pp_image_file_is_jpeg (bytes) || pp_image_file_is_png (bytes);
}

/* A BMP states its size. */
static gboolean
is_short_bmp (GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  guint32 stated = 0;

  if (size >= 2 + sizeof stated && memcmp (data, "BM", 2) == 0)
    memcpy (&stated, data + 2, sizeof stated);

  return GUINT32_FROM_LE (stated) > size;
}

/* Refuses what needs no decoder to refuse. One would leave a missing part blank, and say nothing.
 */
static gboolean
check_layout (GBytes *bytes, GError **error)
{
  PpImageFile file = pp_image_file_inspect (bytes);

  if (has_too_many_pixels (file.width, file.height))
    set_too_large (error);
  else if (is_jpeg_or_png (bytes) ? !file.is_whole : is_short_bmp (bytes))
    set_damaged (error);
  else
    return TRUE;

  return FALSE;
}

GdkPixbuf *
pp_image_decode (GBytes *bytes, int short_side, GError **error)
{
  const Format *format =
      find_format (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), error);
  Sizing sizing = { short_side };
  g_autoptr (GError) cause = NULL;
  g_autoptr (GdkPixbuf) image = NULL;

  check_thread ();
  if (format == NULL || !check_layout (bytes, error))
    return NULL;

  image = load (bytes, format->mime_type, &sizing, &cause);
  if (image == NULL)
    {
      if (sizing.too_large)
        set_too_large (error);
      else
        explain_failure (format, cause, error);
      return NULL;
    }

  pp_image_convert_to_srgb (image);

  return gdk_pixbuf_apply_embedded_orientation (image);
}

GdkPixbuf *
pp_image_decode_stored (GBytes *bytes, GError **error)
{
  PpImageFile file = pp_image_file_inspect (bytes);

  if (!is_jpeg_or_png (bytes))
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID,
                 _ ("The picture is damaged, or is not a JPEG or PNG"));
  else if (MAX (file.width, file.height) > PP_STORED_PICTURE_MAX_SIDE)
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                 /* Translators: %d is the limit. */
                 _ ("The picture is wider or taller than the limit of %d pixels"),
                 PP_STORED_PICTURE_MAX_SIDE);
  else
    return pp_image_decode (bytes, PP_STORED_PICTURE_MAX_SIDE, error);

  return NULL;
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
drop_alpha (GdkPixbuf *image)
{
  int width = gdk_pixbuf_get_width (image);
  int height = gdk_pixbuf_get_height (image);
  GdkPixbuf *opaque = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);

  gdk_pixbuf_fill (opaque, 0);
  gdk_pixbuf_composite (image, opaque, 0, 0, width, height, 0, 0, 1, 1, GDK_INTERP_NEAREST, 0xff);

  return opaque;
}

GBytes *
pp_image_encode (GdkPixbuf *image, GError **error)
{
  g_autoptr (GdkPixbuf) tidy = gdk_pixbuf_copy (image);
  g_autoptr (GdkPixbuf) opaque = tidy_alpha (tidy) ? NULL : drop_alpha (tidy);
  g_autoptr (GBytes) bytes = NULL;
  char *data;
  gsize size;

  check_thread ();
  if (opaque != NULL ? !gdk_pixbuf_save_to_buffer (opaque, &data, &size, "jpeg", error, "quality",
                                                   JPEG_QUALITY, NULL)
                     : !gdk_pixbuf_save_to_buffer (tidy, &data, &size, "png", error, NULL))
    return NULL;

  bytes = g_bytes_new_take (g_realloc (data, size), size);

  /* An encoder may add notes of its own. */
  return pp_image_file_strip (bytes);
}
