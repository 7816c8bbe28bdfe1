/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* The files of drafts, as bytes. @save_folder is the folder that holds their folder. */

#define PP_DRAFT_ENDING ".json"

char *pp_draft_folder_build_path (const char *save_folder, const char *id);

/* Returns: (transfer full) (nullable): the id of the draft that a file called @name would hold */
char *pp_draft_folder_dup_id (const char *name);

/* Returns: (transfer full) (nullable): the ids, of which a missing folder has none */
GPtrArray *pp_draft_folder_list (const char *save_folder, GError **error);

gboolean
pp_draft_folder_write (const char *save_folder, const char *id, GBytes *bytes, GError **error);

/* Returns: (transfer full) (nullable): the GBytes of every draft, damaged or not, by id */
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

G_END_DECLS
