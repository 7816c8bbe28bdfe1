/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/session/pp-session.h"

G_BEGIN_DECLS

/* A backup or a restore point on its way into the session. Reading and writing happen on workers.
 */
#define PP_TYPE_RESTORE (pp_restore_get_type ())
G_DECLARE_FINAL_TYPE (PpRestore, pp_restore, PP, RESTORE, GObject)

/* Of the file at @path or, if that is %NULL, of the restore point @point. */
PpRestore *pp_restore_new (PpSession *session, const char *path, guint point);

/* Reads and checks all of it, and changes nothing. */
void pp_restore_read_async (PpRestore *self, GAsyncReadyCallback callback, gpointer data);

/* Makes what was read the session's game, durably, or changes nothing. */
void pp_restore_install_async (PpRestore *self, GAsyncReadyCallback callback, gpointer data);

/* Finishes either. */
gboolean pp_restore_finish (PpRestore *self, GAsyncResult *result, GError **error);

/* Returns: (transfer none): the game that was read */
PpGameCopy *pp_restore_get_game (PpRestore *self);

G_END_DECLS
