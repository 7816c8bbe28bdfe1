/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-game-rules.h"

G_BEGIN_DECLS

/* The list of mini-games. */

guint pp_games_count (void);

/* Returns: how many games need no set. They come first. */
guint pp_games_count_arcade (void);

const PpGameRules *pp_games_get (guint index);

/* Returns: (nullable): the game called @id */
const PpGameRules *pp_games_find (const char *id);

/* Whether a round can be played with @set. If not, @error says what the set needs. */
gboolean pp_game_can_play (const PpGameRules *rules, PpCardSet *set, GError **error);

G_END_DECLS
