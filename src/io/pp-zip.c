/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pp-zip.h"

#include <archive.h>
#include <archive_entry.h>
#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>
#include <unistd.h>

#include "core/pp-error.h"
#include "io/pp-file.h"
#include "io/pp-file-export.h"
#include "io/pp-spool.h"

#define BLOCK_SIZE 65536

typedef struct archive ZipReader;
typedef struct archive ZipWriter;
typedef struct archive_entry ZipEntry;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZipReader, archive_read_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZipWriter, archive_write_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (ZipEntry, archive_entry_free)

/* A zip in memory, or else in a file. */
typedef struct
{
  GBytes *bytes;
  int fd;
} Source;

/* Where entries are unpacked to. */
typedef struct
{
  GHashTable *entries;
  PpSpool *spool; /* %NULL to keep them as GBytes */
} Sink;

GHashTable *
pp_zip_contents_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) pp_content_unref);
}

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
pp_zip_file_has_signature (int fd)
{
  g_autoptr (GBytes) start = pp_file_read_at (fd, 0, 2, "", NULL);

  return start != NULL && pp_zip_has_signature (start);
}

/* By the zip's index, so that what is passed over is never inflated. */
static int
open_source (ZipReader *reader, Source source)
{
  archive_read_support_format_zip_seekable (reader);
  if (source.bytes != NULL)
    return archive_read_open_memory (reader, g_bytes_get_data (source.bytes, NULL),
                                     g_bytes_get_size (source.bytes));

  lseek (source.fd, 0, SEEK_SET);

  return archive_read_open_fd (reader, source.fd, BLOCK_SIZE);
}

gboolean
pp_zip_file_contains (int fd, const char *name, guint max_entries)
{
  g_autoptr (ZipReader) reader = archive_read_new ();
  ZipEntry *entry;

  if (open_source (reader, (Source){ .fd = fd }) != ARCHIVE_OK)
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
check_entry (
    ZipEntry *entry, gsize max_size, guint64 room, const PpZipLimits *limits, GError **error)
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

static gboolean
keep_entry (const Sink *sink, const char *name, GBytes *bytes, GError **error)
{
  gpointer kept = sink->spool != NULL ? (gpointer) pp_spool_keep (sink->spool, bytes, error)
                                      : g_bytes_ref (bytes);

  if (kept != NULL)
    g_hash_table_insert (sink->entries, g_strdup (name), kept);

  return kept != NULL;
}

/* Checks and adds up the sizes that the wanted entries state, and unpacks them into any @sink. */
static gboolean
walk (Source source, const PpZipLimits *limits, Sink *sink, guint64 *total, GError **error)
{
  g_autoptr (ZipReader) reader = archive_read_new ();
  int status = open_source (reader, source);
  ZipEntry *entry;

  *total = 0;
  while (status >= ARCHIVE_WARN &&
         (status = archive_read_next_header (reader, &entry)) >= ARCHIVE_WARN)
    {
      g_autoptr (GBytes) bytes = NULL;
      const char *name;
      gsize max_size;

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
      if (!check_entry (entry, max_size, limits->max_unpacked_size - *total, limits, error))
        return FALSE;

      *total += archive_entry_size (entry);
      if (sink == NULL)
        continue;

      bytes = read_entry (reader, entry, error);
      if (bytes == NULL || !keep_entry (sink, name, bytes, error))
        return FALSE;
    }

  set_damaged (error);
  return FALSE;
}

/* Takes the table of @sink. */
static GHashTable *
unpack (Source source, PpZipLimits limits, Sink sink, GError **error)
{
  g_autoptr (GHashTable) entries = sink.entries;
  guint64 size;

  /* A zip that is past a limit is refused before any of it takes up room. */
  if (!walk (source, &limits, NULL, &size, error) ||
      (sink.spool != NULL && !pp_spool_check_room (sink.spool, size, error)))
    return NULL;

  limits.max_unpacked_size = size;

  return walk (source, &limits, &sink, &size, error) ? g_steal_pointer (&entries) : NULL;
}

GHashTable *
pp_zip_unpack (GBytes *zip, const PpZipLimits *limits, GError **error)
{
  return unpack ((Source){ zip }, *limits, (Sink){ pp_zip_entries_new () }, error);
}

GHashTable *
pp_zip_unpack_file (int fd, const PpZipLimits *limits, GError **error)
{
  g_auto (PpSpool) spool = { 0 };

  return unpack ((Source){ .fd = fd }, *limits, (Sink){ pp_zip_contents_new (), &spool }, error);
}

static gboolean
write_entry (ZipWriter *writer, const char *name, GBytes *bytes)
{
  g_autoptr (ZipEntry) entry = archive_entry_new ();
  gssize size = (gssize) g_bytes_get_size (bytes);

  /* Pictures are compressed already. */
  if (g_str_has_prefix (name, "pictures/"))
    archive_write_zip_set_compression_store (writer);
  else
    archive_write_zip_set_compression_deflate (writer);

  archive_entry_set_pathname (entry, name);
  archive_entry_set_mode (entry, AE_IFREG | 0644);
  archive_entry_set_size (entry, size);
  archive_entry_set_mtime (entry, g_get_real_time () / G_USEC_PER_SEC, 0);

  return archive_write_header (writer, entry) == ARCHIVE_OK &&
         archive_write_data (writer, g_bytes_get_data (bytes, NULL), size) == size;
}

typedef struct
{
  GHashTable *contents;
  GCancellable *cancellable;
} Packing;

static gboolean
pack (int fd, const char *path, gpointer data, GError **error)
{
  Packing *packing = data;
  GHashTable *entries = packing->contents;
  g_autoptr (ZipWriter) writer = archive_write_new ();
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (entries), (GCompareFunc) strcmp);
  gboolean done;

  archive_write_set_format_zip (writer);
  archive_write_set_bytes_in_last_block (writer, 1);
  done = archive_write_open_fd (writer, fd) == ARCHIVE_OK;
  for (GList *name = names; name != NULL && done; name = name->next)
    {
      g_autoptr (GBytes) bytes = pp_content_load (g_hash_table_lookup (entries, name->data), error);

      if (bytes == NULL || g_cancellable_set_error_if_cancelled (packing->cancellable, error))
        return FALSE;
      done = write_entry (writer, name->data, bytes);
    }
  if (done && archive_write_close (writer) == ARCHIVE_OK)
    return TRUE;

  errno = archive_errno (writer);

  return pp_file_fail_to_write (path, error);
}

gboolean
pp_zip_write (GHashTable *contents, const char *path, GCancellable *cancellable, GError **error)
{
  return pp_file_export_with (path, pack, &(Packing){ contents, cancellable }, error);
}
