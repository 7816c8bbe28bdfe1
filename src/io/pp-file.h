/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* In the save folder: the second copy of the game and of each world. */
#define PP_BACKUP_FOLDER "backup"

/* The ending of a file that is being written. */
#define PP_FILE_PART ".part"

/* Sets a %G_IO_ERROR for errno that names @path. Returns: %FALSE */
gboolean pp_file_fail_to_write (const char *path, GError **error);
gboolean pp_file_fail_not_regular (const char *path, GError **error);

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

/* Some file systems cannot, and by then the change can be seen, so this cannot fail. */
void pp_file_sync_folder (const char *path);

/* Renames durably. */
gboolean pp_file_move (const char *from, const char *to, GError **error);

/**
 * pp_file_replace:
 *
 * Writes atomically and durably, for the one writer of a folder. It goes by way of `PATH.part`,
 * which the next write replaces. g_file_set_contents_full() takes a random name instead, so a crash
 * would leave a copy of the save that no erasure could tell from a player's own.
 */
gboolean pp_file_replace (const char *path, GBytes *bytes, GError **error);

/* Returns: the descriptor of a regular file, or -1. One that is elsewhere is copied here first. */
int pp_file_open (GFile *file, GError **error);

/* Returns: the descriptor of a new file with no name, which no crash can leave behind, or -1 */
int pp_file_open_scratch (GError **error);

/* Writes @bytes at @offset. It sets errno if it fails. */
gboolean pp_file_write_at (int fd, GBytes *bytes, goffset offset);

/* Reads @size bytes at @offset, or as many as there are. Errors name @path. */
GBytes *pp_file_read_at (int fd, goffset offset, gsize size, const char *path, GError **error);

/* Succeeds if there is no such file, too. */
gboolean pp_file_remove (const char *path, GError **error);

/* Returns: (transfer full): the paths of what matches the glob @pattern in @folder, sorted */
GPtrArray *pp_file_list (const char *folder, const char *pattern);

/* Whether both paths lead to one file. */
gboolean pp_file_is_same (const char *a, const char *b);

G_END_DECLS
