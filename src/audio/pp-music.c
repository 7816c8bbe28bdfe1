/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/pp-music.h"

#include <string.h>

#include "audio/pp-synth.h"

/* The music is soft enough to need nothing above 6 kHz, which halves its memory. */
#define RATE 16000
#define DECIBELS (-25)
#define N_BARS 8
#define CHORD_SIZE 4

/* A bass note, and three above it that move little from chord to chord. */
typedef enum
{
  D_MAJOR,
  E_MINOR,
  F_SHARP_MINOR,
  G_MAJOR,
  A_SUSPENDED,
  B_MINOR
} Harmony;

static const int harmonies[][CHORD_SIZE] = {
  [D_MAJOR] = { PP_D - PP_OCTAVE, PP_A - PP_OCTAVE, PP_E, PP_F_SHARP },
  [E_MINOR] = { PP_E - PP_OCTAVE, PP_B - PP_OCTAVE, PP_D, PP_G },
  [F_SHARP_MINOR] = { PP_F_SHARP - 2 * PP_OCTAVE, PP_A - PP_OCTAVE, PP_C_SHARP - PP_OCTAVE, PP_E },
  [G_MAJOR] = { PP_G - 2 * PP_OCTAVE, PP_B - PP_OCTAVE, PP_D, PP_F_SHARP },
  [A_SUSPENDED] = { PP_A - 2 * PP_OCTAVE, PP_A - PP_OCTAVE, PP_D, PP_E },
  [B_MINOR] = { PP_B - 2 * PP_OCTAVE, PP_A - PP_OCTAVE, PP_D, PP_F_SHARP },
};

/* Each character of a bar is one pulse, and a dot is a rest. */
typedef struct
{
  double pulse; /* seconds */
  Harmony harmony[N_BARS];
  PpVoice backing;
  const char *figure; /* played in every bar: notes of the chord, from 0 for its bass */
  PpVoice lead;
  const char *melody[N_BARS]; /* steps of the pentatonic scale */
} Tune;

static const Tune tunes[PP_N_TUNES] = {
  /* Slow bells over soft keys. */
  { 0.5,
    { D_MAJOR, B_MINOR, G_MAJOR, A_SUSPENDED, D_MAJOR, F_SHARP_MINOR, G_MAJOR, A_SUSPENDED },
    PP_VOICE_KEYS,
    "0..2..3.",
    PP_VOICE_BELL,
    { "7...8.7.", "5.....4.", "5...7...", "6.......", "7...8.9.", "8...6...", "5..4..5.",
      "3......." } },
  /* A plucked waltz. */
  { 0.6,
    { B_MINOR, G_MAJOR, D_MAJOR, A_SUSPENDED, B_MINOR, E_MINOR, G_MAJOR, A_SUSPENDED },
    PP_VOICE_KEYS,
    "0.1.3.",
    PP_VOICE_PLUCK,
    { "4..57.", "9..87.", "8.7.5.", "6.....", "4..57.", "6..54.", "2.4.5.", "3....." } },
  /* A marimba with a lilt. */
  { 0.3,
    { G_MAJOR, D_MAJOR, E_MINOR, B_MINOR, G_MAJOR, D_MAJOR, E_MINOR, A_SUSPENDED },
    PP_VOICE_MALLET,
    "0..1.2..3.2.",
    PP_VOICE_KEYS,
    { "......4.57..", "8..7..5.....", "......4.56..", "7...........", "......7.89..",
      "8..7..5..7..", "6..5..4.....", "5.....6....." } },
};

static void
add_bar (PpClip *clip, const Tune *tune, guint bar, PpRandom *touch)
{
  const int *chord = harmonies[tune->harmony[bar]];
  guint n_pulses = strlen (tune->figure);
  double length = n_pulses * tune->pulse;

  for (guint i = 0; i < CHORD_SIZE; i++)
    pp_synth_note (
        clip, PP_VOICE_PAD,
        (PpNote){ bar * length, length * 1.6, chord[i], 0.13, (i % 2 ? 0.15 : -0.15) * i });

  for (guint i = 0; i < n_pulses; i++)
    {
      /* No player is exactly on time, or strikes twice alike. */
      double at = bar * length + i * tune->pulse + 0.015 * pp_random_unit (touch);
      double force = 0.8 + 0.2 * pp_random_unit (touch);
      int chord_note = g_ascii_digit_value (tune->figure[i]);
      int step = g_ascii_digit_value (tune->melody[bar][i]);

      if (chord_note >= 0)
        pp_synth_note (clip, tune->backing,
                       (PpNote){ at, 5 * tune->pulse, chord[chord_note], 0.36 * force, -0.25 });
      if (step >= 0)
        {
          pp_synth_note (clip, tune->lead,
                         (PpNote){ at, 3, pp_pitch_from_step (step), 0.45 * force, 0.2 });
          pp_synth_note (clip, PP_VOICE_KEYS,
                         (PpNote){ at + tune->pulse, 1.5, pp_pitch_from_step (step), 0.08, -0.7 });
        }
    }
}

PpClip *
pp_music_render (guint tune)
{
  const Tune *score = &tunes[tune];
  PpClip *clip = pp_clip_new (score->pulse * N_BARS * (double) strlen (score->figure), RATE, TRUE);
  PpRandom touch = pp_random_from_seed (tune);

  for (guint bar = 0; bar < N_BARS; bar++)
    add_bar (clip, score, bar, &touch);
  pp_clip_reverberate (clip, 0.35, 3);
  pp_clip_master (clip, DECIBELS);

  return clip;
}
