/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/pp-reveal.h"

#include <math.h>

#include "audio/pp-cues.h"
#include "audio/pp-synth.h"

#define MAX_NOTES 10
#define RELEASE 0.14

#define UP(pitch) ((pitch) + PP_OCTAVE)

typedef struct
{
  int pitches[MAX_NOTES];
  double gap; /* between the notes */
  double seconds;
  double decibels;
  double bells;  /* how much of each note is a bell instead of a pluck */
  double weight; /* of the drum and the held chord below */
  guint sparkles;
} Chord;

static const Chord chords[PP_N_RARITIES] = {
  [PP_RARITY_COMMON] = { { UP (PP_D) }, 0, 0.6, -23 },
  [PP_RARITY_UNCOMMON] = { { UP (PP_D), UP (PP_A) }, 0.07, 0.9, -21, 0.2 },
  [PP_RARITY_RARE] = { { UP (PP_D), UP (PP_F_SHARP), UP (PP_A) }, 0.065, 1.4, -19, 0.5, 0, 2 },
  [PP_RARITY_EPIC] = { { PP_A, UP (PP_D), UP (PP_F_SHARP), UP (PP_A), UP (UP (PP_E)) },
                       0.06,
                       1.9,
                       -17.5,
                       0.6,
                       0.4,
                       6 },
  [PP_RARITY_LEGENDARY] = { { PP_D, PP_A, UP (PP_D), UP (PP_F_SHARP), UP (PP_A), UP (UP (PP_D)),
                              UP (UP (PP_F_SHARP)) },
                            0.062,
                            2.6,
                            -16,
                            0.7,
                            0.8,
                            14 },
  [PP_RARITY_MYTHIC] = { { PP_D, PP_A, UP (PP_E), UP (PP_F_SHARP), UP (PP_A), UP (PP_C_SHARP),
                           UP (UP (PP_E)), UP (UP (PP_F_SHARP)), UP (UP (PP_A)) },
                         0.07,
                         3.4,
                         -14.5,
                         0.85,
                         1,
                         30 },
};

static void
add_weight (PpClip *clip, const Chord *chord)
{
  static const int held[] = { PP_D - PP_OCTAVE, PP_A - PP_OCTAVE, PP_F_SHARP, PP_A };

  pp_synth_glide (clip, (PpNote){ 0, 0.6, PP_A - PP_OCTAVE, chord->weight }, PP_D - 2 * PP_OCTAVE);
  pp_synth_noise (clip,
                  (PpNoise){ 0, chord->seconds / 2, 0.01, 4500, 7500, 0.8, 0.16 * chord->weight });
  for (guint i = 0; i < G_N_ELEMENTS (held); i++)
    pp_synth_note (
        clip, PP_VOICE_PAD,
        (PpNote){ 0, chord->seconds * 0.8, held[i], 0.2 * chord->weight, i % 2 ? 0.4 : -0.4 });
}

PpClip *
pp_chord_render (PpRarity rarity)
{
  const Chord *chord = &chords[rarity];
  PpClip *clip = pp_clip_new (chord->seconds, PP_CUE_RATE, FALSE);
  double at = 0;

  for (guint i = 0; i < MAX_NOTES && chord->pitches[i] != 0; i++)
    {
      PpNote note = { at, chord->seconds - at, chord->pitches[i], 1 - chord->bells,
                      (i % 2 ? 0.07 : -0.07) * i };

      pp_synth_note (clip, PP_VOICE_PLUCK, note);
      note.level = chord->bells;
      pp_synth_note (clip, PP_VOICE_BELL, note);
      at += chord->gap;
    }

  if (chord->weight > 0)
    add_weight (clip, chord);
  pp_synth_sparkle (clip, at, chord->seconds * 0.55, chord->sparkles, 0.25);
  pp_clip_reverberate (clip, 0.18 + 0.25 * chord->bells, chord->seconds * 0.8);
  pp_clip_master (clip, chord->decibels);

  return clip;
}

/* A tone that climbs an octave from @pitch, and trembles faster as it goes. */
static void
add_climb (PpClip *clip, double seconds, double pitch, double level, double pan)
{
  double hertz = pp_pitch_to_hertz (pitch);
  double phase = 0;
  double tremble = 0;

  for (guint i = 0; i < clip->n_frames; i++)
    {
      double time = (double) i / clip->rate;
      double progress = fmin (time / seconds, 1);
      double release = 1 - fmax (time - seconds, 0) / RELEASE;
      double envelope =
          fmin (time / 0.05, 1) * (0.2 + 0.8 * progress * progress) * release * release;
      double tone = sin (phase + (0.3 + progress) * sin (phase));

      pp_synth_frame (clip, i, level * envelope * tone * (0.75 + 0.25 * sin (tremble)), pan);
      phase += 2 * G_PI * hertz * exp2 (progress) / clip->rate;
      tremble += 2 * G_PI * (6 + 12 * progress) / clip->rate;
    }
}

/* It ends on A and E, the dominant, which every chord then resolves. */
PpClip *
pp_tension_render (double seconds)
{
  double rise = fmin (fmax (seconds, PP_TENSION_MIN_SECONDS), PP_TENSION_MAX_SECONDS);
  double length = rise + RELEASE;
  PpClip *clip = pp_clip_new (length, PP_CUE_RATE, FALSE);

  add_climb (clip, rise, PP_A - PP_OCTAVE, 1, -0.25);
  add_climb (clip, rise, PP_E, 0.55, 0.4);
  pp_synth_noise (clip, (PpNoise){ 0, length, rise / length, 600, 5000, 1.5, 0.6 });
  pp_clip_master (clip, -22 + fmin (rise, 3));

  return clip;
}
