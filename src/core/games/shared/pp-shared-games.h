/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-game-rules.h"

G_BEGIN_DECLS

/* The games that all play at once, with one button each. */

guint pp_shared_games_count (void);
const PpGameRules *pp_shared_games_get (guint index);

/* Returns: (nullable) */
const PpGameRules *pp_shared_games_find (const char *id);

G_END_DECLS
