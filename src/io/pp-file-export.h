/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

G_BEGIN_DECLS

/* Writes all that is to be in @path to @fd. If it fails, nothing changes. */
typedef gboolean (*PpFileFiller) (int fd, const char *path, gpointer data, GError **error);

/**
 * pp_file_export_with:
 *
 * Writes a file that the user named, atomically and durably. It follows links, and spares devices.
 * The file has no name until it is whole, so an export that is cut short leaves nothing behind.
 * Where no file can be made beside it, it is copied in place, and put back if that fails.
 */
gboolean pp_file_export_with (const char *path, PpFileFiller fill, gpointer data, GError **error);

gboolean pp_file_export (const char *path, GBytes *bytes, GError **error);

G_END_DECLS
