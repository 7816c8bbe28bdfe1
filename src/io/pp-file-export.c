/* SPDX-License-Identifier: GPL-3.0-or-later */

#define _GNU_SOURCE /* NOLINT: for O_TMPFILE */

#include "io/pp-file-export.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <stdlib.h>
#include <sys/sendfile.h>
#include <unistd.h>

#include "io/pp-file.h"

/* Over the start of @to, which it does not cut. */
static gboolean
copy (int from, int to, off_t size)
{
  off_t done = 0;

  if (lseek (to, 0, SEEK_SET) != 0)
    return FALSE;
  while (done < size)
    if (sendfile (to, from, &done, size - done) <= 0 && errno != EINTR)
      return FALSE;

  return g_fsync (to) == 0;
}

/* The old file keeps its room until the new one is whole, so a full disk lets it be put back. */
static gboolean
overwrite (const char *path, int whole, off_t size, GError **error)
{
  gboolean is_new = !g_file_test (path, G_FILE_TEST_EXISTS);
  g_autofd int covered = pp_file_open_scratch (error);
  g_autofd int fd = -1;
  off_t old_size;

  if (covered < 0)
    return FALSE;

  fd = g_open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
  old_size = fd >= 0 ? lseek (fd, 0, SEEK_END) : -1;
  if (old_size < 0 || !copy (fd, covered, MIN (old_size, size)))
    return pp_file_fail_to_write (path, error);
  if (copy (whole, fd, size) && ftruncate (fd, size) == 0 && g_fsync (fd) == 0)
    return TRUE;

  pp_file_fail_to_write (path, error);
  if (is_new)
    g_unlink (path);
  else if (ftruncate (fd, old_size) == 0)
    copy (covered, fd, MIN (old_size, size));

  return FALSE;
}

static gboolean
give_name (int whole, const char *name)
{
  g_autofree char *handle = g_strdup_printf ("/proc/self/fd/%d", whole);

  return linkat (AT_FDCWD, handle, AT_FDCWD, name, AT_SYMLINK_FOLLOW) == 0;
}

/* A portal may grant the one file and no room for another beside it. */
static gboolean
is_refusal_of_sibling (int cause)
{
  return cause == EACCES || cause == EPERM || cause == EROFS || cause == ENAMETOOLONG;
}

/* A link cannot replace a file, so that takes a second name for a moment. */
static gboolean
publish (int whole, const char *target, const char *path, GError **error)
{
  g_autofree char *part = g_strdup_printf ("%s.%08x", target, g_random_int ());
  off_t size = lseek (whole, 0, SEEK_END);
  g_autofd int fd = -1;
  GStatBuf old;
  gboolean is_whole = give_name (whole, part);
  gboolean done;

  /* A FAT stick has no files without names. */
  if (!is_whole)
    {
      fd = g_open (part, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
      if (fd < 0)
        return is_refusal_of_sibling (errno) ? overwrite (path, whole, size, error)
                                             : pp_file_fail_to_write (path, error);
      is_whole = copy (whole, fd, size);
    }

  /* Some file systems have no permissions to keep. */
  if (is_whole && g_stat (target, &old) == 0)
    g_chmod (part, (int) old.st_mode & 0777);
  done = is_whole ? pp_file_move (part, target, error) : pp_file_fail_to_write (path, error);
  if (!done)
    g_unlink (part);

  return done;
}

gboolean
pp_file_export_with (const char *path, PpFileFiller fill, gpointer data, GError **error)
{
  g_autofree char *resolved = realpath (path, NULL);
  const char *target = resolved != NULL ? resolved : path;
  g_autofree char *folder = g_path_get_dirname (target);
  g_autofd int fd = -1;

  if (resolved != NULL && !g_file_test (target, G_FILE_TEST_IS_REGULAR))
    return pp_file_fail_not_regular (path, error);

  fd = g_open (folder, O_TMPFILE | O_RDWR | O_CLOEXEC, 0666);
  if (fd < 0 && (errno == ENOENT || errno == ENOTDIR))
    return pp_file_fail_to_write (path, error);
  if (fd < 0)
    fd = pp_file_open_scratch (error);

  return fd >= 0 && fill (fd, path, data, error) &&
         (g_fsync (fd) == 0 || pp_file_fail_to_write (path, error)) &&
         publish (fd, target, path, error);
}

static gboolean
fill_with_bytes (int fd, const char *path, gpointer bytes, GError **error)
{
  return pp_file_write_at (fd, bytes, 0) || pp_file_fail_to_write (path, error);
}

gboolean
pp_file_export (const char *path, GBytes *bytes, GError **error)
{
  return pp_file_export_with (path, fill_with_bytes, bytes, error);
}
