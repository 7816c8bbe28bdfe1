/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/party/pp-loss.h"
#include "io/save/pp-game-file.h"

G_BEGIN_DECLS

/**
 * PpStore:
 *
 * Keeps a party on disk. Each `changed` is saved soon after, on a worker, one write at a time. A
 * write that fails sets the string property `failure`, and is tried again until it works.
 *
 * It belongs to the thread of the default main context. Call pp_store_flush() before letting go.
 */
#define PP_TYPE_STORE (pp_store_get_type ())
G_DECLARE_FINAL_TYPE (PpStore, pp_store, PP, STORE, GObject)

typedef enum
{
  /* Takes no lock and changes nothing, so it works while the game runs. */
  PP_STORE_READ_ONLY,
  PP_STORE_READ_WRITE,
} PpStoreAccess;

/**
 * pp_store_open:
 * @folder: (nullable): by default, `$XDG_DATA_HOME/pack-party`
 *
 * Loads the save, or its backup, or starts a new game. Fails with %PP_ERROR_BUSY if there is
 * another writer, %PP_ERROR_NEWER_FORMAT, or a %G_IO_ERROR if a save is there but cannot be read.
 */
PpStore *pp_store_open (const char *folder, PpStoreAccess access, GError **error);

/* A new game that never touches the disk, and whose commits all succeed. */
PpStore *pp_store_new_scratch (void);

/* Returns: (transfer none): the same party for the life of the store */
PpParty *pp_store_get_party (PpStore *self);

/* Returns: (nullable): %NULL for a scratch store */
const char *pp_store_get_folder (PpStore *self);

PpStoreAccess pp_store_get_access (PpStore *self);

/* Whether this is a new game in which nothing has happened yet. */
gboolean pp_store_is_blank (PpStore *self);

/* Returns: (nullable): what had to be recovered on opening, as plain text */
const char *pp_store_get_notice (PpStore *self);

/* Returns: (nullable): why the last write failed, as plain text */
const char *pp_store_get_failure (PpStore *self);

/* Returns: (nullable): the same, as an error */
const GError *pp_store_get_error (PpStore *self);

/* Starts to write whatever is unsaved, without the usual wait. */
void pp_store_retry (PpStore *self);

/*
 * A commit that has replaced or removed a set or a player leaves a restore point by itself. These
 * three tell the next commit what the party cannot show.
 */

/* Takes @erasure, which then reaches all that the game keeps. */
void pp_store_erase_everywhere (PpStore *self, PpErasure *erasure);

/* For a draft that is deleted once the commit has succeeded. */
void pp_store_keep_draft (PpStore *self, const char *id, const char *name);

/* Makes the party that of @game, if it has one, and adds its drafts to those that are there. @name
 * (nullable) is that of its file. */
void pp_store_replace_game (PpStore *self, PpGameCopy *game, const char *name);

/* Returns: the restore point that undoes the last commit, or 0 */
guint pp_store_get_last_point (PpStore *self);

/**
 * pp_store_commit_async:
 * @checkpoint: a copy of the party from just before the step
 *
 * Completes once the party, as it is now, is durable. If that write fails, the party goes back to
 * @checkpoint, and any later commits, which built on the step, fail with it.
 */
void pp_store_commit_async (PpStore *self,
                            PpParty *checkpoint,
                            GAsyncReadyCallback callback,
                            gpointer user_data);
gboolean pp_store_commit_finish (PpStore *self, GAsyncResult *result, GError **error);
gboolean pp_store_commit (PpStore *self, PpParty *checkpoint, GError **error);

/* Blocks until every change is durable, or a write has failed. */
gboolean pp_store_flush (PpStore *self, GError **error);

G_END_DECLS
