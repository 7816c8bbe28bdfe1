/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-card-quiz.h"
#include "ui/games/pp-round-view.h"

G_BEGIN_DECLS

/* Makes a class with photos, lines of text and tiers the active set. Some names are long. */
void quiz_fixture_add_class (void);

/* Makes a set that supports no question the active one. */
void quiz_fixture_add_bare_set (void);

/* Skips the countdown of the round on screen, and stops the game's clock. */
PpRoundView *quiz_fixture_begin (void);

/* Runs the clock until question @index has been open for @ticks, and stops it again. */
const PpQuestion *quiz_fixture_run_to (PpRoundView *view, guint index, guint ticks);

G_END_DECLS
