/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-world.h"

G_BEGIN_DECLS

/* The files of drafts, as bytes. @save_folder is the folder that holds their folder. */

#define PP_DRAFTS_FOLDER "worlds"
#define PP_DRAFT_ENDING ".json"

char *pp_draft_folder_build_path (const char *save_folder, const char *id);

/* Returns: (transfer full) (nullable): the id of the draft that a file called @name would hold */
char *pp_draft_folder_dup_id (const char *name);

/* Returns: (transfer full) (nullable): the ids, of which a missing folder has none */
GPtrArray *pp_draft_folder_list (const char *save_folder, GError **error);

gboolean
pp_draft_folder_write (const char *save_folder, const char *id, GBytes *bytes, GError **error);

/* Returns: (transfer full) (nullable): the GBytes of every draft, damaged or not, by id; none for
 * a %NULL folder */
GHashTable *pp_draft_folder_read_all (const char *save_folder, GError **error);

/**
 * pp_draft_folder_merge:
 * @drafts: GBytes by id
 *
 * Adds those that are not there yet, all or none. It replaces no file: one whose id is taken gets
 * another.
 *
 * Returns: (transfer full) (nullable): the paths that it wrote, for pp_draft_folder_unmerge()
 */
GPtrArray *pp_draft_folder_merge (const char *save_folder, GHashTable *drafts, GError **error);
void pp_draft_folder_unmerge (GPtrArray *paths);

/* Keeps a second copy in the save's backup. A draft is safe without it, so this cannot fail. */
void pp_draft_folder_back_up (const char *save_folder, const char *id, GBytes *bytes);

/* Removes both copies, except that a damaged file only gains the ending `.damaged`. */
gboolean pp_draft_folder_remove (const char *save_folder,
                                 const char *id,
                                 gboolean is_damaged,
                                 GError **error);

/* Sets a damaged draft aside likewise, if its second copy is sound, and moves that into its place.
 * Returns: (transfer full) (nullable) */
PpWorld *pp_draft_folder_recover (const char *save_folder, const char *id);

G_END_DECLS
