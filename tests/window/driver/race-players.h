/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/games/pp-round-view.h"

G_BEGIN_DECLS

/* Opens a page with the practice of any shared game. */
PpRoundView *race_show (const PpGameRules *game, const PpRoundSetup *setup, const PpLineup *lineup);

/* For a shared round of one of the four one-button mini-games. Each leaves the game's clock
 * standing still. */

/* Waits for its practice, presses Start and lets the countdown run out. */
PpRoundView *race_begin (void);

/* Plays @seat well until its score rises, by calling @tap with @button for each press. */
void race_play_until_scored (PpRoundView *view,
                             guint seat,
                             void (*tap) (const char *button),
                             const char *button);

/* Lets every seat play well up to @tick, straight into the rules, with no time passing. */
void race_skip_to (PpRoundView *view, guint tick);

guint race_count_presses (const PpRound *round, guint seat);

G_END_DECLS
