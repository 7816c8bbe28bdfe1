/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* In the save folder: the second copy of the game and of each world. */
#define PP_BACKUP_FOLDER "backup"

/* Sets a %G_IO_ERROR for errno that names @path. Returns: %FALSE */
gboolean pp_file_fail_to_write (const char *path, GError **error);

/**
 * pp_file_read:
 *
 * Reads a regular file. One over @max_size is refused unread, with %PP_ERROR_LIMIT; any other error
 * is a %G_IO_ERROR.
 */
GBytes *pp_file_read (const char *path, gsize max_size, GError **error);

/* Reads a file or a pipe, and stops once it has more than @max_size, which the caller refuses. */
GBytes *pp_file_read_stream (GFile *file, gsize max_size, GError **error);

/* Makes @path and its parents, durably. */
gboolean pp_file_make_folder (const char *path, GError **error);

/* Renames durably. */
gboolean pp_file_move (const char *from, const char *to, GError **error);

/**
 * pp_file_replace:
 *
 * Writes atomically and durably, for the one writer of a folder. It goes by way of `PATH.part`, a
 * fixed name, so that crashes cannot pile up temporary files.
 */
gboolean pp_file_replace (const char *path, GBytes *bytes, GError **error);

/* Writes a file that the user named, atomically and durably. It follows links, and spares devices.
 * Where no file can be made beside it, it is written in place, and put back if that fails. */
gboolean pp_file_export (const char *path, GBytes *bytes, GError **error);

/* Whether both paths lead to one file. */
gboolean pp_file_is_same (const char *a, const char *b);

G_END_DECLS
