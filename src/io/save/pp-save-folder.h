/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/save/pp-save.h"

G_BEGIN_DECLS

/**
 * PpSaveFolder:
 *
 * One copy of the game on disk: a save.json, and beside it a folder of write-once files for each
 * kind of blob. One thread at a time may use it.
 */
typedef struct PpSaveFolder PpSaveFolder;

/* @copy is its place within the game's @folder. */
PpSaveFolder *pp_save_folder_new (const char *folder, const char *copy);
void pp_save_folder_free (PpSaveFolder *self);

const char *pp_save_folder_get_path (PpSaveFolder *self);

/* With more pictures and islands than this, a save is large, and opens without checking them. */
#define PP_SAVE_FEW_FILES 64

/* Changes nothing, and is safe while another process writes. With no save: %G_IO_ERROR_NOT_FOUND.
 * @source is filled in. With @reads_all, no file is deferred. */
PpParty *
pp_save_folder_read (PpSaveFolder *self, gboolean reads_all, PpBlobSource *source, GError **error);

/* Whether what was read is large. */
gboolean pp_save_folder_is_large (PpSaveFolder *self);

/* For both copies of a large save that opened whole. Writes then take a deferred file that is there
 * to be sound, and do not even look while the save names the files that it did. */
void pp_save_folder_trust (PpSaveFolder *self);

/* Has the next write look at every file. */
void pp_save_folder_doubt (PpSaveFolder *self);

/* Takes the paths of files that were found whole. Writes check any other from now on. */
void pp_save_folder_take_sound (PpSaveFolder *self, GHashTable *paths);

/**
 * pp_save_folder_check:
 * @lost: a set of PpContent, which gains those that are nowhere
 * @fault: set for the first that is missing or damaged; the save is then to be condemned
 *
 * Reads the deferred files of @save that are not known to be whole. It changes nothing.
 *
 * Returns: whether the disk gave them up
 */
gboolean pp_save_folder_check (
    PpSaveFolder *self, const PpSave *save, GHashTable *lost, GError **fault, GError **error);

/**
 * pp_save_folder_read_mending:
 *
 * For a save that pp_save_folder_read() found damaged. It takes a blob from wherever the game has
 * a sound one, and leaves out those that are nowhere. It changes nothing either.
 *
 * Returns: (transfer full) (nullable): the party, unless save.json is at fault
 */
PpParty *pp_save_folder_read_mending (PpSaveFolder *self, PpBlobSource *source);

/* All of @save is durable, or the last one stands. Blobs that are not named are removed. */
gboolean pp_save_folder_write (PpSaveFolder *self, const PpSave *save, GError **error);

/**
 * pp_save_folder_condemn:
 *
 * Marks the save as damaged. No write succeeds until it and its blobs have been set aside. One that
 * could be mended stays: a copy of it is set aside, with only the blobs that were at fault.
 *
 * Returns: (transfer full): where it will go
 */
char *pp_save_folder_condemn (PpSaveFolder *self);

/* Does nothing unless the save is condemned. */
gboolean pp_save_folder_set_aside (PpSaveFolder *self, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpSaveFolder, pp_save_folder_free)

G_END_DECLS
