/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pp-file.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <unistd.h>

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

static void
set_not_regular (const char *path, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);

  /* Translators: %s is a file name. */
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_NOT_REGULAR_FILE, _ ("“%s” is not a regular file"),
               name);
}

static GBytes *
read_all (int fd, gsize size, const char *path, GError **error)
{
  g_autofree char *data = g_malloc (size + 1);
  gsize length = 0;

  while (length < size)
    {
      gssize count = read (fd, data + length, size - length);

      if (count == 0)
        break;
      if (count < 0 && errno != EINTR)
        return fail_to_read (path, errno, error);
      length += MAX (count, 0);
    }
  data[length] = '\0';

  return g_bytes_new_take (g_steal_pointer (&data), length);
}

GBytes *
pp_file_read (const char *path, gsize max_size, GError **error)
{
  g_autofree char *name = g_filename_display_name (path);
  g_autofree char *limit = NULL;
  /* Without O_NONBLOCK, a named pipe would wait for its writer. */
  g_autofd int fd = g_open (path, O_RDONLY | O_NONBLOCK | O_CLOEXEC, 0);
  struct stat info;

  if (fd < 0 || fstat (fd, &info) != 0)
    return fail_to_read (path, errno, error);

  if (!S_ISREG (info.st_mode))
    {
      set_not_regular (path, error);
      return NULL;
    }

  if ((guint64) info.st_size <= max_size)
    return read_all (fd, info.st_size, path, error);

  limit = g_format_size_full (max_size, G_FORMAT_SIZE_IEC_UNITS);
  /* Translators: a file name, then a size such as "20 MB". */
  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT, _ ("“%s” is larger than the limit of %s"), name,
               limit);

  return NULL;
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

/* Some file systems cannot sync a folder, and by now the change can be seen, so this cannot fail.
 */
static void
sync_parent (const char *path)
{
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofd int fd = g_open (parent, O_RDONLY | O_DIRECTORY | O_CLOEXEC, 0);

  if (fd >= 0)
    g_fsync (fd);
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

/* From the start of the file, which it does not cut. */
static gboolean
write_all (int fd, GBytes *bytes)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);

  for (gsize done = 0; done < size;)
    {
      gssize count = pwrite (fd, data + done, size - done, (off_t) done);

      if (count < 0 && errno != EINTR)
        return FALSE;
      done += MAX (count, 0);
    }

  return g_fsync (fd) == 0;
}

static gboolean
write_synced (const char *path, GBytes *bytes)
{
  g_autofd int fd = g_open (path, O_WRONLY | O_CREAT | O_TRUNC | O_NOFOLLOW | O_CLOEXEC, 0600);

  return fd >= 0 && write_all (fd, bytes);
}

gboolean
pp_file_replace (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *part = g_strconcat (path, ".part", NULL);
  gboolean done = write_synced (part, bytes) ? pp_file_move (part, path, error)
                                             : pp_file_fail_to_write (path, error);

  if (!done)
    g_unlink (part);

  return done;
}

/* A portal may grant the one file and no room for another beside it. */
static gboolean
is_refusal_of_sibling (int cause)
{
  return cause == EACCES || cause == EPERM || cause == EROFS || cause == ENAMETOOLONG;
}

/* The old file keeps its room until the new one is whole, so a full disk lets it be put back. */
static gboolean
overwrite (const char *path, GBytes *bytes, GError **error)
{
  gboolean is_new = !g_file_test (path, G_FILE_TEST_EXISTS);
  g_autofd int fd = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  gsize size = g_bytes_get_size (bytes);
  g_autoptr (GBytes) covered = NULL;
  struct stat old;

  if (fd < 0 || fstat (fd, &old) != 0)
    return pp_file_fail_to_write (path, error);

  covered = read_all (fd, MIN ((gsize) old.st_size, size), path, error);
  if (covered == NULL)
    return FALSE;
  if (write_all (fd, bytes) && ftruncate (fd, (off_t) size) == 0 && g_fsync (fd) == 0)
    return TRUE;

  pp_file_fail_to_write (path, error);
  if (is_new)
    g_unlink (path);
  else if (ftruncate (fd, old.st_size) == 0)
    write_all (fd, covered);

  return FALSE;
}

gboolean
pp_file_export (const char *path, GBytes *bytes, GError **error)
{
  g_autofree char *resolved = realpath (path, NULL);
  const char *target = resolved != NULL ? resolved : path;
  g_autofree char *part = g_strconcat (target, ".XXXXXX", NULL);
  g_autofd int fd = -1;
  GStatBuf old;
  gboolean exists = g_stat (target, &old) == 0;
  gboolean done;

  if (exists && !S_ISREG (old.st_mode))
    {
      set_not_regular (path, error);
      return FALSE;
    }

  /* Not g_file_set_contents_full(), whose messages name its temporary file and system calls. */
  fd = g_mkstemp_full (part, O_WRONLY | O_CLOEXEC, 0666);
  if (fd < 0)
    return is_refusal_of_sibling (errno) ? overwrite (path, bytes, error)
                                         : pp_file_fail_to_write (path, error);

  /* Some file systems have no permissions to keep. */
  if (exists)
    fchmod (fd, old.st_mode & 0777);

  done = write_all (fd, bytes) ? pp_file_move (part, target, error)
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
