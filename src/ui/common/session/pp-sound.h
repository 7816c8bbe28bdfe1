/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "audio/pp-cues.h"
#include "core/cards/pp-rarity.h"
#include "core/games/pp-round.h"

G_BEGIN_DECLS

/* The game has sound from @window's first frame until it is closed. */
void pp_sound_attach (GtkWindow *window);

/* These return at once, and do nothing where the game is muted or has no audio device. */
void pp_sound_play (PpCue cue);
void pp_sound_play_feedback (PpFeedback feedback);
void pp_sound_play_chord (PpRarity rarity);

/* The same, for a run of sounds that climbs a scale. @step is from 0. */
void pp_sound_play_step (PpCue cue, guint step);

/* Rises for @seconds, at most 8, and ends by itself. Stop it only to cut it short. */
void pp_sound_play_tension (double seconds);
void pp_sound_stop_tension (void);

G_END_DECLS
