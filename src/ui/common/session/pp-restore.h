/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/save/pp-game-file.h"
#include "ui/common/session/pp-session.h"

G_BEGIN_DECLS

/* Reads and checks, on a worker, the backup at @path or, if that is %NULL, the restore point
 * @point. It changes nothing. */
void
pp_restore_read_async (const char *path, guint point, GAsyncReadyCallback callback, gpointer data);
PpGameCopy *pp_restore_read_finish (GAsyncResult *result, GError **error);

/* Returns: (transfer full) (nullable): the step that restores @game, from the file at @path
 * (nullable) */
PpStep *pp_restore_create_step (PpGameCopy *game, const char *path, GError **error);

G_END_DECLS
