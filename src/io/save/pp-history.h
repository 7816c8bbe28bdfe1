/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/save/pp-game-file.h"
#include "io/save/pp-restore-point.h"

G_BEGIN_DECLS

/*
 * The earlier games that can be restored. They share one store of blobs, which are links to those
 * of the save where the disk allows. @folder is the game's. All of it blocks, and only the holder
 * of the folder's lock may change it.
 */

/* A point goes once it is neither among the newest nor young. */
#define PP_HISTORY_POINTS 20
#define PP_HISTORY_DAYS 30

/* Returns: (transfer full) (element-type PpRestorePoint): the newest first */
GPtrArray *pp_history_list (const char *folder);

/* Returns: (transfer full) (nullable): the game of that point, less any file that is lost */
PpGameCopy *pp_history_read (const char *folder, guint id, GError **error);

/* Keeps @party, and the drafts that are on disk. Returns: the point's id, or 0 */
guint
pp_history_add (const char *folder, PpParty *party, const PpLoss *loss, gint64 now, GError **error);

/* For a point whose step did not happen after all. */
void pp_history_withdraw (const char *folder, guint id);

/* Removes the points that have had their time. */
void pp_history_prune (const char *folder, gint64 now);

/* Makes a point of the `before-import.zip` that version 1 kept. Until then it is listed as one. */
void pp_history_adopt_zips (const char *folder);
gboolean pp_history_has_zips (const char *folder);

/* Takes what @erasure covers out of every point, but for what @present still has. */
gboolean
pp_history_erase (const char *folder, PpErasure *erasure, PpParty *present, GError **error);

G_END_DECLS
