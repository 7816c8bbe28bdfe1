/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "image/pp-image-file.h"

#include <string.h>

#define JPEG_START "\xff\xd8"
#define PNG_START "\x89PNG\r\n\x1a\n"

/* A chunk's length, type and checksum. */
#define PNG_CHUNK_FRAME 12

enum
{
  JPEG_FIRST_FRAME = 0xc0,
  JPEG_HUFFMAN_TABLES = 0xc4,
  JPEG_ARITHMETIC_TABLES = 0xcc,
  JPEG_FIRST_RESTART = 0xd0,
  JPEG_LAST_RESTART = 0xd7,
  JPEG_END = 0xd9,
  JPEG_SCAN = 0xda,
  JPEG_JFIF = 0xe0, /* the first of those that belong to applications */
  JPEG_ADOBE = 0xee,
};

typedef struct
{
  const guchar *data;
  gsize size;
  GByteArray *kept; /* nullable */
  PpImageFile file;
} Walk;

static gboolean
starts_with (GBytes *bytes, const char *start)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  return size >= strlen (start) && memcmp (data, start, strlen (start)) == 0;
}

gboolean
pp_image_file_is_jpeg (GBytes *bytes)
{
  return starts_with (bytes, JPEG_START "\xff");
}

gboolean
pp_image_file_is_png (GBytes *bytes)
{
  return starts_with (bytes, PNG_START);
}

static guint
read_number (const guchar *data, guint n_bytes)
{
  guint number = 0;

  for (guint i = 0; i < n_bytes; i++)
    number = number << 8 | data[i];

  return number;
}

static void
keep (Walk *walk, gsize start, gsize end)
{
  if (walk->kept != NULL)
    g_byte_array_append (walk->kept, walk->data + start, end - start);
}

/* Passes over padding, and over a scan's data with its escapes and restarts. */
static gsize
find_jpeg_marker (const Walk *walk, gsize at)
{
  for (; at + 1 < walk->size; at++)
    {
      guchar code = walk->data[at + 1];

      if (walk->data[at] == 0xff && code != 0 && code != 0xff &&
          (code < JPEG_FIRST_RESTART || code > JPEG_LAST_RESTART))
        return at;
    }

  return walk->size;
}

static gboolean
is_jpeg_frame (guchar code)
{
  return code >= JPEG_FIRST_FRAME && code < JPEG_FIRST_RESTART && code != JPEG_HUFFMAN_TABLES &&
         code != JPEG_ARITHMETIC_TABLES;
}

/* Two applications' segments say how colour is coded. At these lengths they hold nothing else. */
static gboolean
is_needed_segment (const guchar *segment, gsize length)
{
  if (segment[1] == JPEG_JFIF)
    return length == 18 && memcmp (segment + 4, "JFIF", 5) == 0;
  if (segment[1] == JPEG_ADOBE)
    return length == 16 && memcmp (segment + 4, "Adobe", 5) == 0;

  return segment[1] >= JPEG_FIRST_FRAME && segment[1] < JPEG_JFIF;
}

static void
walk_jpeg (Walk *walk)
{
  gsize at = find_jpeg_marker (walk, strlen (JPEG_START));

  keep (walk, 0, strlen (JPEG_START));
  while (at + 4 <= walk->size && walk->data[at + 1] != JPEG_END)
    {
      const guchar *segment = walk->data + at;
      gsize length = 2 + read_number (segment + 2, 2);
      gsize next;

      if (length > walk->size - at)
        return;

      if (is_jpeg_frame (segment[1]) && length >= 9 && walk->file.width == 0)
        walk->file = (PpImageFile){ read_number (segment + 7, 2), read_number (segment + 5, 2) };

      next = find_jpeg_marker (walk, at + length);
      if (is_needed_segment (segment, length))
        keep (walk, at, segment[1] == JPEG_SCAN ? next : at + length);
      at = next;
    }

  walk->file.is_whole = at < walk->size && walk->data[at + 1] == JPEG_END;
  if (walk->file.is_whole)
    keep (walk, at, at + 2);
}

static gboolean
is_chunk (const guchar *chunk, const char *type)
{
  return memcmp (chunk + 4, type, 4) == 0;
}

static void
walk_png (Walk *walk)
{
  static const char *const needed[] = { "IHDR", "PLTE", "tRNS", "IDAT", "IEND" };
  gsize at = strlen (PNG_START);

  keep (walk, 0, at);
  while (!walk->file.is_whole && at + PNG_CHUNK_FRAME <= walk->size)
    {
      const guchar *chunk = walk->data + at;
      gsize length = read_number (chunk, 4);

      if (length > walk->size - at - PNG_CHUNK_FRAME)
        return;

      if (is_chunk (chunk, "IHDR") && length >= 8 && walk->file.width == 0)
        walk->file = (PpImageFile){ read_number (chunk + 8, 4), read_number (chunk + 12, 4) };
      walk->file.is_whole = is_chunk (chunk, "IEND");

      for (guint i = 0; i < G_N_ELEMENTS (needed); i++)
        if (is_chunk (chunk, needed[i]))
          keep (walk, at, at + PNG_CHUNK_FRAME + length);
      at += PNG_CHUNK_FRAME + length;
    }
}

static PpImageFile
walk_file (GBytes *bytes, GByteArray *kept)
{
  Walk walk = { g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), kept };

  if (pp_image_file_is_png (bytes))
    walk_png (&walk);
  else if (pp_image_file_is_jpeg (bytes))
    walk_jpeg (&walk);

  return walk.file;
}

PpImageFile
pp_image_file_inspect (GBytes *bytes)
{
  return walk_file (bytes, NULL);
}

GBytes *
pp_image_file_strip (GBytes *bytes)
{
  g_autoptr (GByteArray) kept = g_byte_array_sized_new (g_bytes_get_size (bytes));

  walk_file (bytes, kept);

  return kept->len == g_bytes_get_size (bytes) ? g_bytes_ref (bytes)
                                               : g_bytes_new (kept->data, kept->len);
}
