/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/pp-mixer.h"

G_BEGIN_DECLS

/* The default audio device and a mixer, on a thread of their own, so that no call here waits for
 * either. It follows the default as that changes, and while there is no device it is silent and
 * keeps looking. */
typedef struct _PpSpeaker PpSpeaker;

/* Keeps the audio libraries from complaining on the terminal of a machine without sound. It sets
 * a variable of the environment, so call it before any thread starts. */
void pp_speaker_hush_libraries (void);

/* The device is opened once a volume is above zero. */
PpSpeaker *pp_speaker_new (guint64 seed);

/* Waits for the device to close. */
void pp_speaker_free (PpSpeaker *self);

void pp_speaker_set_mix (PpSpeaker *self, PpMix mix);
void pp_speaker_play (PpSpeaker *self, PpCue cue);
void pp_speaker_play_raised (PpSpeaker *self, PpCue cue, int semitones);
void pp_speaker_play_chord (PpSpeaker *self, PpRarity rarity);
void pp_speaker_play_tension (PpSpeaker *self, double seconds);
void pp_speaker_stop_tension (PpSpeaker *self);

G_END_DECLS
