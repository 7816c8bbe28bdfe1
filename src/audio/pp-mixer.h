/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <AL/alc.h>

#include "audio/pp-cues.h"
#include "core/cards/pp-rarity.h"

G_BEGIN_DECLS

/* Plays the game's sounds on an OpenAL device. Any call may block, and all must come from one
 * thread: the game uses it through PpSpeaker. */
typedef struct _PpMixer PpMixer;

typedef struct
{
  /* Volumes from 0 to 1, in steps that sound even. */
  double effects;
  double music;

  gboolean music_on; /* the music fades in, or fades out and waits where it is */
} PpMix;

/* @attributes: (nullable): for the context, ending in 0
 * @seed: picks the tune, and varies the pitches
 * Returns: (nullable): a silent mixer, or %NULL if @device is of no use */
PpMixer *pp_mixer_new (ALCdevice *device, const ALCint *attributes, guint64 seed);
void pp_mixer_free (PpMixer *self);

/* Carries on, with all its sounds, on whichever output is the default now.
 * Returns: %FALSE if that cannot be opened */
gboolean pp_mixer_move_to_default (PpMixer *self);

/* Synthesises one more sound ahead of its use. Returns: %FALSE if there was none left */
gboolean pp_mixer_prepare (PpMixer *self);

void pp_mixer_set_mix (PpMixer *self, PpMix mix);
void pp_mixer_play (PpMixer *self, PpCue cue);
void pp_mixer_play_raised (PpMixer *self, PpCue cue, int semitones);
void pp_mixer_play_chord (PpMixer *self, PpRarity rarity);
void pp_mixer_play_tension (PpMixer *self, double seconds);
void pp_mixer_stop_tension (PpMixer *self);

/* Moves the fades on by @seconds, and pauses the device once all has been silent for a while.
 * Returns: the seconds until it must be called again; infinite if only a new order can matter */
double pp_mixer_advance (PpMixer *self, double seconds);

gboolean pp_mixer_is_paused (PpMixer *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpMixer, pp_mixer_free)

G_END_DECLS
