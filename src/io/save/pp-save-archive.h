/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/save/pp-game-file.h"
#include "io/save/pp-store.h"

G_BEGIN_DECLS

/* A store's whole game, out and in. These block. */

/* Writes the game, as it is now, and the drafts that are on disk, to a zip at @path. */
gboolean pp_save_archive_export (PpStore *store, const char *path, GError **error);

/* The part of that which a caller of pp_game_file_write() does first. */
gboolean pp_save_archive_check_export (PpStore *store, const char *path, GError **error);

/* Takes the step that restores @game. @name (nullable) is that of its file. */
gboolean
pp_save_archive_install (PpStore *store, PpGameCopy *game, const char *name, GError **error);

/* Reads, then installs. */
gboolean pp_save_archive_import (PpStore *store, const char *path, GError **error);

G_END_DECLS
