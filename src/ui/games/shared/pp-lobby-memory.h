/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/games/shared/pp-lineup.h"

G_BEGIN_DECLS

/* Who took which button, for as long as the game runs. */

void pp_lobby_memory_keep (const PpLineup *lineup);

/* Gives the last seat of @lineup its old button, if that is free and plugged in. Returns: whether
 * it has one now, or needs none */
gboolean pp_lobby_memory_recall_button (PpLineup *lineup);

/* Who last played for themselves, and not in teams. */
const PpLineup *pp_lobby_memory_get_company (void);

G_END_DECLS
