/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* A whole game outside the save: a backup zip, or a bare save.json. Any thread may call these. */

typedef struct
{
  PpParty *party;     /* nullable */
  GHashTable *drafts; /* GBytes by id */
  guint n_lost;       /* files that it names, and that are nowhere */
} PpGameCopy;

/* Returns: (transfer full): one with no party and no drafts yet */
PpGameCopy *pp_game_copy_new (void);
void pp_game_copy_free (PpGameCopy *self);

/* Drops the party, and every draft but that of @id. */
void pp_game_copy_keep_only_draft (PpGameCopy *self, const char *id);

/* Returns: (transfer full) (nullable): a sentence on the files that are lost, if any are */
char *pp_game_copy_describe_losses (const PpGameCopy *self);

/**
 * pp_game_file_read:
 * @path: a zip, which must be complete, or a bare save.json
 * @store_folder: (nullable): where else to look for the sets of a bare save, after beside it
 *
 * Changes nothing. A %PP_ERROR may not name the file.
 *
 * Returns: (transfer full) (nullable): the game in it, checked in full
 */
PpGameCopy *pp_game_file_read (const char *path, const char *store_folder, GError **error);

/* Writes a zip. @drafts are GBytes by id, or %NULL. */
gboolean pp_game_file_write (PpParty *party, GHashTable *drafts, const char *path, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpGameCopy, pp_game_copy_free)

G_END_DECLS
