/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/share/pp-picture-check.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"

#define CHUNK_SIZE 4096

static gboolean
is_framed_by (GBytes *bytes, const char *start, const char *end)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= strlen (start) + strlen (end) && memcmp (data, start, strlen (start)) == 0 &&
         memcmp (data + size - strlen (end), end, strlen (end)) == 0;
}

gboolean
pp_picture_is_png (GBytes *bytes)
{
  return is_framed_by (bytes, "\x89PNG\r\n\x1a\n", "IEND\xae\x42\x60\x82");
}

static gboolean
is_jpeg (GBytes *bytes)
{
  return is_framed_by (bytes, "\xff\xd8\xff", "\xff\xd9");
}

/* A size of nothing stops the decoder before it makes room for the pixels. */
static void
size_prepared_cb (GdkPixbufLoader *loader, int width, int height, gboolean *too_large)
{
  *too_large = MAX (width, height) > PP_SHARED_PICTURE_MAX_SIDE;
  if (*too_large)
    gdk_pixbuf_loader_set_size (loader, 0, 0);
}

static gboolean
decode (GBytes *bytes, const char *type, gboolean *too_large)
{
  g_autoptr (GdkPixbufLoader) loader = gdk_pixbuf_loader_new_with_type (type, NULL);
  gsize size;
  const guchar *data = g_bytes_get_data (bytes, &size);
  gboolean is_sound = TRUE;

  if (loader == NULL)
    return FALSE;

  g_signal_connect (loader, "size-prepared", G_CALLBACK (size_prepared_cb), too_large);
  for (gsize at = 0; at < size && is_sound && !*too_large; at += CHUNK_SIZE)
    is_sound = gdk_pixbuf_loader_write (loader, data + at, MIN (CHUNK_SIZE, size - at), NULL);

  return gdk_pixbuf_loader_close (loader, NULL) && is_sound && !*too_large &&
         gdk_pixbuf_loader_get_pixbuf (loader) != NULL;
}

gboolean
pp_picture_check (GBytes *bytes, GError **error)
{
  const char *type = pp_picture_is_png (bytes) ? "png" : is_jpeg (bytes) ? "jpeg" : NULL;
  gboolean too_large = FALSE;

  if (type != NULL && decode (bytes, type, &too_large))
    return TRUE;

  if (too_large)
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                 /* Translators: %d is the limit. */
                 _ ("The picture is wider or taller than the limit of %d pixels"),
                 PP_SHARED_PICTURE_MAX_SIDE);
  else
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID,
                 _ ("The picture is damaged, or is not a JPEG or PNG"));

  return FALSE;
}
