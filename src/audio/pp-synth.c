/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/pp-synth.h"

#include <math.h>

#define MAX_PARTIALS 6

/* A struck note ends at e to the minus this, which is 60 dB down. */
#define DECAY 6.9

typedef struct
{
  double ratio;
  double level;
  double life; /* as a part of the note's length */
} Partial;

typedef struct
{
  double attack; /* seconds */
  gboolean held; /* instead of struck */
  Partial partials[MAX_PARTIALS];
} Timbre;

/* Partials that are nearly equal beat against each other, which is heard as shimmer. */
static const Timbre timbres[] = {
  [PP_VOICE_PLUCK] = { 0.002,
                       FALSE,
                       { { 1, 1, 1 },
                         { 2, 0.5, 0.6 },
                         { 3, 0.3, 0.4 },
                         { 4.005, 0.16, 0.25 },
                         { 5.01, 0.1, 0.16 },
                         { 7.03, 0.05, 0.08 } } },
  [PP_VOICE_BELL] = { 0.002,
                      FALSE,
                      { { 1, 0.8, 1 },
                        { 1.003, 0.3, 1 },
                        { 2, 0.28, 0.6 },
                        { 3.01, 0.12, 0.35 },
                        { 4.18, 0.09, 0.16 },
                        { 5.43, 0.05, 0.08 } } },
  [PP_VOICE_MALLET] = { 0.002, FALSE, { { 1, 1, 1 }, { 4, 0.25, 0.25 }, { 9.9, 0.06, 0.08 } } },
  [PP_VOICE_WOOD] = { 0.001,
                      FALSE,
                      { { 1, 1, 1 },
                        { 1.59, 0.5, 0.6 },
                        { 2.57, 0.55, 0.45 },
                        { 4.1, 0.35, 0.28 },
                        { 6.3, 0.2, 0.16 } } },
  [PP_VOICE_METAL] = { 0.001,
                       FALSE,
                       { { 1, 1, 1 },
                         { 1.004, 0.4, 0.8 },
                         { 2.76, 0.35, 0.45 },
                         { 5.4, 0.15, 0.2 } } },
  [PP_VOICE_KEYS] = { 0.012,
                      FALSE,
                      { { 1, 1, 1 }, { 2.001, 0.3, 0.6 }, { 3, 0.08, 0.35 }, { 4, 0.04, 0.15 } } },
  [PP_VOICE_BRASS] = { 0.025,
                       TRUE,
                       { { 1, 0.8, 1 },
                         { 2.002, 0.55, 1 },
                         { 3, 0.38, 0.95 },
                         { 4.005, 0.2, 0.85 },
                         { 5, 0.11, 0.75 },
                         { 6, 0.05, 0.6 } } },
  [PP_VOICE_PAD] = { 2,
                     TRUE,
                     { { 0.999, 0.7, 1 },
                       { 1.002, 0.3, 1 },
                       { 2.001, 0.2, 0.9 },
                       { 2.997, 0.06, 0.8 } } },
};

double
pp_pitch_to_hertz (double pitch)
{
  return 440 * exp2 ((pitch - PP_A) / PP_OCTAVE);
}

int
pp_pitch_from_step (guint step)
{
  static const int scale[] = { PP_D, PP_E, PP_F_SHARP, PP_A, PP_B };

  return scale[step % G_N_ELEMENTS (scale)] + PP_OCTAVE * (int) (step / G_N_ELEMENTS (scale));
}

/* From 0 to 1 with no corner at either end, since a corner is heard as a click. */
static inline double
ease (double x)
{
  return x >= 1 ? 1 : x * x * (3 - 2 * x);
}

static guint
count_frames (const PpClip *clip, double seconds)
{
  return (guint) (seconds * clip->rate);
}

void
pp_synth_frame (PpClip *clip, guint index, double sample, double pan)
{
  if (index >= clip->n_frames)
    {
      if (!clip->loops)
        return;
      index %= clip->n_frames;
    }

  clip->frames[index].left += (float) (sample * (1 - pan));
  clip->frames[index].right += (float) (sample * (1 + pan));
}

static void
add_partial (PpClip *clip, const Timbre *timbre, const Partial *partial, PpNote note)
{
  double angle = 2 * G_PI * pp_pitch_to_hertz (note.pitch) * partial->ratio / clip->rate;
  guint start = count_frames (clip, note.at);
  guint length = count_frames (clip, note.length * partial->life);
  double attack = fmin (timbre->attack * clip->rate, length * 0.3);
  double release = length * (timbre->held ? 0.6 : 0.1);
  double decay = timbre->held ? 1 : exp (-DECAY / length);

  /* A resonator, which costs two products a sample where sin() would cost dozens. */
  double pull = 2 * decay * cos (angle);
  double drag = decay * decay;
  double previous = 0;
  double current = note.level * partial->level * sin (angle);

  if (angle > 0.8 * G_PI)
    return;

  for (guint i = 0; i < length; i++)
    {
      double next = pull * current - drag * previous;

      pp_synth_frame (clip, start + i, previous * ease (i / attack) * ease ((length - i) / release),
                      note.pan);
      previous = current;
      current = next;
    }
}

void
pp_synth_note (PpClip *clip, PpVoice voice, PpNote note)
{
  const Timbre *timbre = &timbres[voice];

  for (guint i = 0; i < MAX_PARTIALS && timbre->partials[i].level > 0; i++)
    add_partial (clip, timbre, &timbre->partials[i], note);
}

void
pp_synth_glide (PpClip *clip, PpNote note, double to_pitch)
{
  guint start = count_frames (clip, note.at);
  guint length = count_frames (clip, note.length);
  double phase = 0;

  for (guint i = 0; i < length; i++)
    {
      double left = 1 - (double) i / length;
      double pitch = to_pitch + (note.pitch - to_pitch) * pow (left, 4);
      double envelope = ease (i / (0.004 * clip->rate)) * left * left * left;

      pp_synth_frame (clip, start + i,
                      note.level * envelope * (sin (phase) + 0.25 * sin (2 * phase)), note.pan);
      phase += 2 * G_PI * pp_pitch_to_hertz (pitch) / clip->rate;
    }
}

typedef struct
{
  double band;
  double low;
} Filter;

/* A state-variable band-pass, which stays stable while it is swept. */
static double
pass_band (Filter *filter, double input, double tuning, double focus)
{
  double band =
      (filter->band + tuning * (input - filter->low)) / (1 + tuning * (tuning + 1 / focus));

  filter->band = 2 * band - filter->band;
  filter->low += 2 * tuning * band;

  return band / sqrt (focus);
}

void
pp_synth_noise (PpClip *clip, PpNoise noise)
{
  guint start = count_frames (clip, noise.at);
  guint length = count_frames (clip, noise.length);
  PpRandom random = pp_random_from_seed (start + length);
  double grain_decay = exp (-1 / (0.0016 * clip->rate));
  double grain = noise.grains > 0 ? 0 : 1;
  double colour = 1;
  Filter filters[2] = { 0 };

  for (guint i = 0; i < length; i++)
    {
      double progress = (double) i / length;
      double envelope = progress < noise.swell ? ease (progress / noise.swell)
                                               : ease ((1 - progress) / (1 - noise.swell));
      double hertz = noise.from_hertz * pow (noise.to_hertz / noise.from_hertz, progress);
      double tuning = tan (G_PI * fmin (hertz * colour / clip->rate, 0.4));
      double sample = (2 * pp_random_unit (&random) - 1) * (grain + 0.06);

      /* Most crackles are small and a few are large, and each rings at a pitch of its own. */
      if (noise.grains > 0)
        grain *= grain_decay;
      if (pp_random_unit (&random) < noise.grains / clip->rate)
        {
          grain = fmax (grain, 0.4 + 1.8 * pow (pp_random_unit (&random), 3));
          colour = exp2 (pp_random_unit (&random) - 0.5);
        }

      for (guint pass = 0; pass < G_N_ELEMENTS (filters); pass++)
        sample = pass_band (&filters[pass], sample, tuning, noise.focus);
      pp_synth_frame (clip, start + i, sample * envelope * envelope * noise.level,
                      noise.travel * (2 * progress - 1));
    }
}

void
pp_synth_sparkle (PpClip *clip, double at, double length, guint count, double level)
{
  PpRandom random = pp_random_from_seed (count);

  for (guint i = 0; i < count; i++)
    {
      double progress = (i + 0.6 * pp_random_unit (&random)) / count;
      int pitch = pp_pitch_from_step (12 + pp_random_below (&random, 7));

      pp_synth_note (clip, PP_VOICE_BELL,
                     (PpNote){ at + length * pow (progress, 1.5), 0.6, pitch,
                               level * (1 - 0.8 * progress), i % 2 ? 0.7 : -0.7 });
    }
}
