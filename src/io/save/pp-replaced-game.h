/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/*
 * The game that an import replaces is kept as a zip. That zip cannot take its name before the
 * import is durable, as the file of that name may be the very one that is being imported. Until
 * then it is named after its successor, by which the next start can tell how a crash left things.
 */

#define PP_BEFORE_IMPORT_NAME "before-import.zip"

/* Returns: (transfer full): where the game that the last import replaced is, if there is one */
char *pp_replaced_game_build_path (const char *folder);

/* Returns: (transfer full) (nullable): where it waits while @successor is being written */
char *pp_replaced_game_build_pending_path (const char *folder, PpParty *successor, GError **error);

/* Keeps a waiting zip if @saved is its successor. Any other is of an import that never happened. */
void pp_replaced_game_settle (const char *folder, PpParty *saved);

G_END_DECLS
