/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/games/pp-round-view.h"

G_BEGIN_DECLS

/*
 * Each waits for a round to be on screen, skips its countdown, plays it well with real events, and
 * returns its score once the view has finished. The game's clock stands still while a hand moves,
 * so a slow machine plays as well as a fast one.
 */
gint64 game_play_by_pointer (void);
gint64 game_play_by_keyboard (void);

/* Plays by keyboard only until the score is above 0, and leaves the game's clock standing still. */
gint64 game_play_until_scored (void);

G_END_DECLS
