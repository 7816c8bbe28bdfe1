/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "oversized.h"
#include "core/pp-random.h"

#include <gdk-pixbuf/gdk-pixbuf.h>

#define GZIP_HEADER 10
#define GZIP_TRAILER 8 /* the checksum, then the size */

GBytes *
text_of (const char *text)
{
  return g_bytes_new (text, strlen (text));
}

static void
append_numbered (GString *text, const char *pattern, guint number)
{
  const char *mark = strchr (pattern, '#');

  if (mark != NULL)
    g_string_append_printf (text, "%.*s%u%s", (int) (mark - pattern), pattern, number, mark + 1);
  else
    g_string_append (text, pattern);
}

GBytes *
repeat (const char *start, const char *item, guint count, const char *end)
{
  GString *text = g_string_new (start);

  for (guint i = 1; i <= count; i++)
    append_numbered (text, item, i);
  g_string_append (text, end);

  return g_string_free_to_bytes (text);
}

GBytes *
zeros (gsize size)
{
  return g_bytes_new_take (g_malloc0 (size), size);
}

static GBytes *
gzip (GBytes *bytes)
{
  g_autoptr (GZlibCompressor) compressor = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 1);

  return g_converter_convert_bytes (G_CONVERTER (compressor), bytes, NULL);
}

static void
append_number (GString *zip, guint64 number, gssize size)
{
  guint64 little = GUINT64_TO_LE (number);

  g_string_append_len (zip, (char *) &little, size);
}

/* What an entry's header and its line in the index have in common. */
static void
append_description (GString *zip, const char *name, GBytes *packed, gsize size)
{
  gsize packed_size;
  const char *data = g_bytes_get_data (packed, &packed_size);

  g_string_append_len (zip, "\x14\0\0\0\x08\0\0\0\x21\0", 10); /* deflated, in 1980 */
  g_string_append_len (zip, data + packed_size - GZIP_TRAILER, 4);
  append_number (zip, packed_size - GZIP_HEADER - GZIP_TRAILER, 4);
  append_number (zip, size, 4);
  append_number (zip, strlen (name), 4);
}

static void
append_entry (GString *zip, GString *index, const char *name, GBytes *packed, gsize size)
{
  g_string_append_len (index, "PK\1\2\x14\0", 6);
  append_description (index, name, packed, size);
  append_number (index, 0, 6);
  append_number (index, 0, 4);
  append_number (index, zip->len, 4);
  g_string_append (index, name);

  g_string_append (zip, "PK\3\4");
  append_description (zip, name, packed, size);
  g_string_append (zip, name);
  g_string_append_len (zip, (char *) g_bytes_get_data (packed, NULL) + GZIP_HEADER,
                       (gssize) g_bytes_get_size (packed) - GZIP_HEADER - GZIP_TRAILER);
}

GBytes *
make_zip (const ZipPart *parts)
{
  GString *zip = g_string_new (NULL);
  g_autoptr (GString) index = g_string_new (NULL);
  g_autoptr (GString) name = g_string_new (NULL);
  guint n_entries = 0;
  gsize index_start;

  for (const ZipPart *part = parts; part->name != NULL; part++)
    {
      g_autoptr (GBytes) contents = part->contents;
      g_autoptr (GBytes) packed = gzip (contents);

      for (guint i = 0; i < MAX (part->count, 1); i++, n_entries++)
        {
          append_numbered (g_string_truncate (name, 0), part->name, i);
          append_entry (zip, index, name->str, packed,
                        part->stated_size > 0 ? part->stated_size : g_bytes_get_size (contents));
        }
    }

  index_start = zip->len;
  g_string_append_len (zip, index->str, (gssize) index->len);
  g_string_append_len (zip, "PK\5\6\0\0\0\0", 8);
  append_number (zip, n_entries, 2);
  append_number (zip, n_entries, 2);
  append_number (zip, index->len, 4);
  append_number (zip, index_start, 6);

  return g_string_free_to_bytes (zip);
}

/* A PNG's chunks have the same checksum as gzip, the other way round. */
static void
seal_chunk (guint8 *chunk, gsize size)
{
  g_autoptr (GBytes) bytes = g_bytes_new (chunk, size);
  g_autoptr (GBytes) packed = gzip (bytes);
  const guint8 *checksum =
      (guint8 *) g_bytes_get_data (packed, NULL) + g_bytes_get_size (packed) - GZIP_TRAILER;

  for (guint i = 0; i < 4; i++)
    chunk[size + i] = checksum[3 - i];
}

GBytes *
make_inflated_picture (const char *type, guint16 side)
{
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 1, 1);
  guint16 big = GUINT16_TO_BE (side);
  char *data;
  gsize size;

  gdk_pixbuf_fill (image, 0);
  g_assert_true (gdk_pixbuf_save_to_buffer (image, &data, &size, type, NULL, NULL));

  if (g_str_equal (type, "png"))
    {
      memcpy (data + 18, &big, 2);
      memcpy (data + 22, &big, 2);
      seal_chunk ((guint8 *) data + 12, 17);
    }
  else
    {
      char *frame = data;

      while (memcmp (frame, "\xff\xc0", 2) != 0)
        frame++;
      memcpy (frame + 5, &big, 2);
      memcpy (frame + 7, &big, 2);
    }

  return g_bytes_new_take (data, size);
}

GBytes *
make_noise_picture (guint seed)
{
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, 600, 600);
  guchar *pixels = gdk_pixbuf_get_pixels (image);
  PpRandom random = pp_random_from_seed (seed);
  char *data;
  gsize size;

  for (gsize i = 0; i < gdk_pixbuf_get_byte_length (image); i++)
    pixels[i] = (guchar) pp_random_next (&random);
  g_assert_true (
      gdk_pixbuf_save_to_buffer (image, &data, &size, "png", NULL, "compression", "0", NULL));

  return g_bytes_new_take (data, size);
}
