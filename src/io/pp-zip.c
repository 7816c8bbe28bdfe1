/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pp-zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "core/pp-error.h"

typedef struct archive ZipReader;
typedef struct archive ZipWriter;
typedef struct archive_entry ZipEntry;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZipReader, archive_read_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZipWriter, archive_write_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZipEntry, archive_entry_free)

GHashTable *
pp_zip_entries_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_bytes_unref);
}

gboolean
pp_zip_has_signature (GBytes *bytes)
{
  return g_bytes_get_size (bytes) >= 2 && memcmp (g_bytes_get_data (bytes, NULL), "PK", 2) == 0;
}

gboolean
pp_zip_file_has_signature (const char *path)
{
  /* Without O_NONBLOCK, a named pipe would wait for its writer. */
  g_autofd int fd = g_open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);
  char start[2];

  return fd >= 0 && pread (fd, start, sizeof start, 0) == sizeof start &&
         memcmp (start, "PK", sizeof start) == 0;
}

gboolean
pp_zip_contains (GBytes *zip, const char *name, guint max_entries)
{
  g_autoptr (ZipReader) reader = archive_read_new ();
  ZipEntry *entry;

  archive_read_support_format_zip_seekable (reader);
  if (archive_read_open_memory (reader, g_bytes_get_data (zip, NULL), g_bytes_get_size (zip)) !=
      ARCHIVE_OK)
    return FALSE;

  for (guint i = 0; i < max_entries; i++)
    {
      int status = archive_read_next_header (reader, &entry);

      if (status != ARCHIVE_OK && status != ARCHIVE_WARN)
        break;
      if (g_strcmp0 (archive_entry_pathname (entry), name) == 0)
        return TRUE;
    }

  return FALSE;
}

static void
set_damaged (GError **error)
{
  g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("The zip is damaged or cut short"));
}

/* @room is what is left of the limit on all entries together. */
static gboolean
check_entry (ZipEntry *entry, gsize max_size, gsize room, const PpZipLimits *limits, GError **error)
{
  guint64 size = archive_entry_size (entry);
  g_autofree char *limit = NULL;
  g_autofree char *name = NULL;

  if (archive_entry_is_encrypted (entry))
    {
      g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("The zip is locked with a password"));
      return FALSE;
    }

  if (size <= MIN (max_size, room))
    return TRUE;

  limit = g_format_size_full (size > max_size ? max_size : limits->max_unpacked_size,
                              G_FORMAT_SIZE_IEC_UNITS);
  name = g_utf8_make_valid (archive_entry_pathname (entry), -1);
  if (size > max_size)
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                 /* Translators: a file name, then a size such as "20 MB". */
                 _ ("“%s” unpacks to more than the %s there is room for"), name, limit);
  else
    g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                 /* Translators: %s is a size, such as "20 MB". */
                 _ ("The zip unpacks to more than the limit of %s"), limit);

  return FALSE;
}

static GBytes *
read_entry (ZipReader *reader, ZipEntry *entry, GError **error)
{
  gint64 size = archive_entry_size (entry);
  g_autofree char *data = NULL;
  gint64 length = 0;
  gssize count;

  /* The spare byte shows an entry that is longer than it says. */
  data = g_malloc (size + 1);
  while ((count = archive_read_data (reader, data + length, size + 1 - length)) > 0 &&
         length + count <= size)
    length += count;

  if (count == 0 && length == size)
    return g_bytes_new_take (g_steal_pointer (&data), size);

  set_damaged (error);

  return NULL;
}

/* Checks the sizes that the wanted entries state, and unpacks them unless @entries is %NULL. */
static gboolean
walk (GBytes *zip, const PpZipLimits *limits, GHashTable *entries, GError **error)
{
  g_autoptr (ZipReader) reader = archive_read_new ();
  gsize room = limits->max_unpacked_size;
  ZipEntry *entry;
  int status;

  /* By the zip's index, so that what is passed over is never inflated. */
  archive_read_support_format_zip_seekable (reader);
  status = archive_read_open_memory (reader, g_bytes_get_data (zip, NULL), g_bytes_get_size (zip));

  while (status >= ARCHIVE_WARN &&
         (status = archive_read_next_header (reader, &entry)) >= ARCHIVE_WARN)
    {
      const char *name;
      gsize max_size;
      GBytes *bytes;

      if (status == ARCHIVE_EOF)
        return TRUE;

      if ((guint) archive_file_count (reader) > limits->max_entries)
        {
          g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
                       /* Translators: %u is the limit. */
                       _ ("The zip has more files than the limit of %u"), limits->max_entries);
          return FALSE;
        }

      name = archive_entry_pathname (entry);
      max_size = name != NULL && archive_entry_filetype (entry) == AE_IFREG
                     ? limits->get_max_size (name)
                     : 0;
      if (max_size == 0)
        continue;

      if (!check_entry (entry, max_size, room, limits, error))
        return FALSE;
      room -= archive_entry_size (entry);
      if (entries == NULL)
        continue;

      bytes = read_entry (reader, entry, error);
      if (bytes == NULL)
        return FALSE;
      g_hash_table_insert (entries, g_strdup (name), bytes);
    }

  set_damaged (error);

  return FALSE;
}

GHashTable *
pp_zip_unpack (GBytes *zip, const PpZipLimits *limits, GError **error)
{
  g_autoptr (GHashTable) entries = pp_zip_entries_new ();

  /* A zip that is past a limit is refused before any of it takes up memory. */
  if (!walk (zip, limits, NULL, error) || !walk (zip, limits, entries, error))
    return NULL;

  return g_steal_pointer (&entries);
}

static la_ssize_t
append_output (ZipWriter *writer, void *output, const void *data, size_t size)
{
  g_string_append_len (output, data, (gssize) size);

  return (la_ssize_t) size;
}

static gboolean
write_entry (ZipWriter *writer, const char *name, GBytes *bytes)
{
  g_autoptr (ZipEntry) entry = archive_entry_new ();
  gssize size = (gssize) g_bytes_get_size (bytes);

  archive_entry_set_pathname (entry, name);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, size);
  archive_entry_set_mtime (entry, g_get_real_time () / G_USEC_PER_SEC, 0);

  return archive_write_header (writer, entry) == ARCHIVE_OK &&
         archive_write_data (writer, g_bytes_get_data (bytes, NULL), size) == size;
}

GBytes *
pp_zip_pack (GHashTable *entries, GError **error)
{
  g_autoptr (GString) output = g_string_new (NULL);
  g_autoptr (ZipWriter) writer = archive_write_new ();
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (entries), (GCompareFunc) strcmp);
  gboolean done;

  archive_write_set_format_zip (writer);
  archive_write_set_bytes_per_block (writer, 0);
  done = archive_write_open (writer, output, NULL, append_output, NULL) == ARCHIVE_OK;

  for (GList *name = names; name != NULL && done; name = name->next)
    done = write_entry (writer, name->data, g_hash_table_lookup (entries, name->data));

  if (done && archive_write_close (writer) == ARCHIVE_OK)
    return g_string_free_to_bytes (g_steal_pointer (&output));

  /* Translators: %s is the reason. */
  g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("The zip could not be made: %s"),
               archive_error_string (writer));

  return NULL;
}
