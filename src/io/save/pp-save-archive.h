/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/save/pp-replaced-game.h"
#include "io/save/pp-store.h"

G_BEGIN_DECLS

#define PP_SAVE_ARCHIVE_MAX_SIZE (512 << 20) /* packed, and unpacked */
#define PP_SAVE_ARCHIVE_MAX_FILES 50000

/* Writes the whole game, as it is now, and the drafts that are on disk, to a zip at @path. */
gboolean pp_save_archive_export (PpStore *store, const char *path, GError **error);

/* The two halves of an export. Given a copy of the party, the second may run on any thread. Its
 * @drafts are GBytes by id, or %NULL. */
gboolean pp_save_archive_check_export (PpStore *store, const char *path, GError **error);
gboolean
pp_save_archive_write (PpParty *party, GHashTable *drafts, const char *path, GError **error);

/**
 * pp_save_archive_read:
 * @path: a zip, which must be complete, or a bare save.json
 * @store_folder: (nullable): where else to look for the sets of a bare save, after beside it
 * @drafts: gains the files of the drafts in a zip, as GBytes by id
 *
 * Changes nothing, and may run on any thread. A %PP_ERROR may not name the file.
 *
 * Returns: (transfer full) (nullable): the game in it, checked in full
 */
PpParty *pp_save_archive_read (const char *path,
                               const char *store_folder,
                               GHashTable *drafts,
                               GError **error);

/**
 * pp_save_archive_install:
 *
 * Makes the store's party what @imported is, durably, or changes nothing. The game that it
 * replaces, unless that is blank, is kept in the store's folder as %PP_BEFORE_IMPORT_NAME. @drafts
 * join those that are there.
 */
gboolean
pp_save_archive_install (PpStore *store, PpParty *imported, GHashTable *drafts, GError **error);

/* The files that an install writes besides the save, for a caller that commits by itself. */
typedef struct _PpSaveHandover PpSaveHandover;

/**
 * pp_save_handover_begin:
 * @folder: (nullable): the store's
 * @replaced: (nullable): a copy of the game to keep
 * @imported: the game that is about to be committed, exactly as it is
 *
 * Adds @drafts and writes @replaced, or changes nothing. It may run on any thread.
 */
PpSaveHandover *pp_save_handover_begin (
    const char *folder, PpParty *replaced, PpParty *imported, GHashTable *drafts, GError **error);

/* Lets those files stand if @is_imported, and else takes them back. Frees @self. */
void pp_save_handover_end (PpSaveHandover *self, gboolean is_imported);

/* Reads, then installs. */
gboolean pp_save_archive_import (PpStore *store, const char *path, GError **error);

G_END_DECLS
