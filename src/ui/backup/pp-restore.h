/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/pp-session.h"

G_BEGIN_DECLS

/* A backup on its way into the session. Reading and writing happen on workers. */
#define PP_TYPE_RESTORE (pp_restore_get_type ())
G_DECLARE_FINAL_TYPE (PpRestore, pp_restore, PP, RESTORE, GObject)

PpRestore *pp_restore_new (PpSession *session, const char *path);

/* Reads and checks the whole file, and changes nothing. */
void pp_restore_read_async (PpRestore *self, GAsyncReadyCallback callback, gpointer data);

/* Makes what was read the session's game, durably, or changes nothing. */
void pp_restore_install_async (PpRestore *self, GAsyncReadyCallback callback, gpointer data);

/* Finishes either. */
gboolean pp_restore_finish (PpRestore *self, GAsyncResult *result, GError **error);

/* Returns: (transfer none): the game that was read */
PpParty *pp_restore_get_party (PpRestore *self);

/* Whether the install kept the game that it replaced, as it does unless that was blank. */
gboolean pp_restore_has_kept (PpRestore *self);

G_END_DECLS
