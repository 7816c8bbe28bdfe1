/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pp-file.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixoutputstream.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <unistd.h>
#include <string.h>

#include "core/pp-error.h"

#define CHUNK_SIZE 65536

gboolean
pp_file_fail_to_write (const char *path, GError **error)
{
  int cause = errno;
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file's name, then the system's reason. */
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), _ ("Could not write “%s”: %s"),
               name, g_strerror (cause));

  return FALSE;
}

static GBytes *
fail_to_read (const char *path, int cause, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: a file's name, then the system's reason. */
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause), _ ("Could not read “%s”: %s"),
               name, g_strerror (cause));

  return NULL;
}

gboolean
pp_file_fail_not_regular (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: %s is a file name. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _ ("“%s” is not a regular file"),
               name);
  return FALSE;
}

GBytes *
pp_file_read_at (int fd, goffset offset, gsize size, const char *path, GError **error)
{
  g_autofree char *data = g_malloc (size + 1);
  gsize length = 0;

  while (length < size)
    {
      gssize count = pread (fd, data + length, size - length, offset + (off_t) length);

      if (count == 0)
        break;
      if (count < 0 && errno != EINTR)
        return fail_to_read (path, errno, error);
      length += MAX (count, 0);
    }
  data[length] = '\0';

  return g_bytes_new_take (g_steal_pointer (&data), length);
}

static int
open_regular (const char *path, struct stat *info, GError **error)
{
  /* Without O_NONBLOCK, a named pipe would wait for its writer. */
  g_autofd int fd = g_open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);

  if (fd < 0 || fstat (fd, info) != 0)
    fail_to_read (path, errno, error);
  else if (!S_ISREG (info->st_mode))
    pp_file_fail_not_regular (path, error);
  else
    return g_steal_fd (&fd);

  return -1;
}

GBytes *
pp_file_read (const char *path, gsize max_size, GError **error)
{
  g_autofree char *name = NULL;
  g_autofree char *limit = NULL;
  struct stat info;
  g_autofd int fd = open_regular (path, &info, error);

  if (fd < 0)
    return NULL;
  if ((guint64) info.st_size <= max_size)
    return pp_file_read_at (fd, 0, info.st_size, path, error);

  name = g_filename_display_name (path);
  limit = g_format_size_full (max_size, G_FORMAT_SIZE_IEC_UNITS);
  /* Translators: a file name, then a size such as "20 MB". */
  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("“%s” is larger than the limit of %s"), name,
               limit);
  return NULL;
}

/* In the cache, since the folder for temporary files is often memory. */
int
pp_file_open_scratch (GError **error)
{
  g_autofree char *path = g_build_filename (g_get_user_cache_dir (), "pack-party-XXXXXX", NULL);
  int fd;

  if (!pp_file_make_folder (g_get_user_cache_dir (), error))
    return -1;

  fd = g_mkstemp_full (path, O_RDWR | O_CLOEXEC, 0600);
  if (fd < 0)
    pp_file_fail_to_write (g_get_user_cache_dir (), error);
  else
    g_unlink (path);

  return fd;
}

int
pp_file_open (GFile *file, GError **error)
{
  g_autoptr (GInputStream) source = NULL;
  g_autoptr (GOutputStream) copy = NULL;
  g_autofd int fd = -1;
  struct stat info;

  if (g_file_peek_path (file) != NULL)
    return open_regular (g_file_peek_path (file), &info, error);

  source = G_INPUT_STREAM (g_file_read (file, NULL, error));
  fd = source != NULL ? pp_file_open_scratch (error) : -1;
  if (fd < 0)
    return -1;

  copy = g_unix_output_stream_new (fd, FALSE);

  return g_output_stream_splice (copy, source, 0, NULL, error) >= 0 ? g_steal_fd (&fd) : -1;
}

GBytes *
pp_file_read_stream (GFile *file, gsize max_size, GError **error)
{
  g_autoptr (GInputStream) stream = G_INPUT_STREAM (g_file_read (file, NULL, error));
  g_autoptr (GByteArray) data = g_byte_array_new ();
  g_autofree guint8 *chunk = g_malloc (CHUNK_SIZE);
  gssize count = 1;

  if (stream == NULL)
    return NULL;

  while (count > 0 && data->len <= max_size)
    {
      count = g_input_stream_read (stream, chunk, CHUNK_SIZE, NULL, error);
      if (count < 0)
        return NULL;

      g_byte_array_append (data, chunk, (guint) count);
    }

  return g_byte_array_free_to_bytes (g_steal_pointer (&data));
}

void
pp_file_sync_folder (const char *path)
{
  g_autofd int fd = g_open (path, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0)
    g_fsync (fd);
}

static void
sync_parent (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);

  pp_file_sync_folder (parent);
}

gboolean
pp_file_make_folder (const char *path, GError **error)
{
  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return TRUE;
  if (g_mkdir_with_parents (path, 0700) != 0)
    return pp_file_fail_to_write (path, error);

  sync_parent (path);

  return TRUE;
}

gboolean
pp_file_move (const char *from, const char *to, GError **error)
{
  if (g_rename (from, to) != 0)
    return pp_file_fail_to_write (to, error);

  sync_parent (to);

  return TRUE;
}

gboolean
pp_file_write_at (int fd, GBytes *bytes, goffset offset)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize done = 0; done < size;)
    {
      gssize count = pwrite (fd, data + done, size - done, offset + (off_t) done);

      if (count < 0 && errno != EINTR)
        return FALSE;
      done += MAX (count, 0);
    }

  return TRUE;
}

static gboolean
write_synced (const char *path, GBytes *bytes)
{
  g_autofd int fd = g_open (path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600);

  return fd >= 0 && pp_file_write_at (fd, bytes, 0) && g_fsync (fd) == 0;
}

gboolean
pp_file_replace (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *part = g_strconcat (path, PP_FILE_PART, NULL);
  gboolean done = write_synced (part, bytes) ? pp_file_move (part, path, error)
                                             : pp_file_fail_to_write (path, error);

  if (!done)
    g_unlink (part);

  return done;
}

gboolean
pp_file_is_same (const char *a, const char *b)
{
  GStatBuf info_a, info_b;

  return g_stat (a, &info_a) == 0 && g_stat (b, &info_b) == 0 && info_a.st_dev == info_b.st_dev &&
         info_a.st_ino == info_b.st_ino;
}

GPtrArray *
pp_file_list (const char *folder, const char *pattern)
{
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  g_autoptr (GPatternSpec) spec = g_pattern_spec_new (pattern);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_pattern_spec_match_string (spec, name))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort_values (paths, (GCompareFunc) strcmp);

  return paths;
}

gboolean
pp_file_remove (const char *path, GError **error)
{
  return g_unlink (path) == 0 || errno == ENOENT || pp_file_fail_to_write (path, error);
}
