/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "audio/pp-cues.h"

#include "audio/pp-synth.h"

static void
tap (PpClip *clip, double at, double hertz, double level)
{
  pp_synth_noise (clip, (PpNoise){ at, 0.025, 0.05, hertz, hertz * 0.7, 0.9, level });
}

static void
make_purchase (PpClip *clip)
{
  tap (clip, 0, 1800, 1.2);
  pp_synth_note (clip, PP_VOICE_WOOD, (PpNote){ 0, 0.16, PP_D, 0.8, -0.1 });
  tap (clip, 0.095, 2300, 1.4);
  pp_synth_note (clip, PP_VOICE_WOOD, (PpNote){ 0.095, 0.22, PP_A, 1, 0.1 });
}

/* The foil catches, runs across the pack faster and brighter, and lets go. */
static void
make_tear (PpClip *clip)
{
  pp_synth_noise (clip, (PpNoise){ 0, 0.12, 0.15, 1900, 2800, 1.2, 0.9, 170, -0.2 });
  pp_synth_noise (clip, (PpNoise){ 0.02, 0.56, 0.55, 1700, 4600, 1.1, 1, 330, 0.5 });
  pp_synth_noise (clip, (PpNoise){ 0.05, 0.52, 0.6, 5200, 7800, 2.5, 0.3, 140, 0.6 });
  pp_synth_noise (clip, (PpNoise){ 0.01, 0.5, 0.5, 450, 1100, 0.8, 1.1, 210, 0.3 });
  tap (clip, 0.46, 3200, 1.3);
  pp_synth_noise (clip, (PpNoise){ 0.46, 0.24, 0.1, 5200, 3600, 1.6, 0.35, 60 });
}

static void
make_whoosh (PpClip *clip)
{
  pp_synth_noise (clip, (PpNoise){ 0, 0.5, 0.45, 280, 2200, 1.3, 1, 0, 0.6 });
  pp_synth_noise (clip, (PpNoise){ 0.04, 0.44, 0.5, 1200, 5000, 0.8, 0.14, 0, 0.4 });
}

static void
make_rustle (PpClip *clip)
{
  pp_synth_noise (clip, (PpNoise){ 0, 0.14, 0.45, 1500, 4200, 0.7, 0.7, 700, 0.3 });
  tap (clip, 0.1, 2000, 0.9);
  pp_synth_noise (clip, (PpNoise){ 0.1, 0.06, 0.1, 520, 300, 1, 1.3 });
}

static void
make_ripple (PpClip *clip)
{
  for (guint i = 0; i < 3; i++)
    {
      int pitch = pp_pitch_from_step (8 + i);

      pp_synth_glide (clip, (PpNote){ 0.05 * i, 0.2, pitch - 3, 1 - 0.3 * i, 0.3 * i - 0.3 },
                      pitch);
    }
}

static void
make_beat (PpClip *clip)
{
  pp_synth_note (clip, PP_VOICE_MALLET, (PpNote){ 0, 0.35, PP_A, 1 });
}

static void
make_go (PpClip *clip)
{
  pp_synth_note (clip, PP_VOICE_MALLET, (PpNote){ 0, 0.6, PP_D + PP_OCTAVE, 1, -0.2 });
  pp_synth_note (clip, PP_VOICE_BELL, (PpNote){ 0, 0.7, PP_A + PP_OCTAVE, 0.6, 0.2 });
}

static void
make_turn (PpClip *clip)
{
  tap (clip, 0, 2600, 0.8);
  pp_synth_note (clip, PP_VOICE_WOOD, (PpNote){ 0, 0.09, PP_E + PP_OCTAVE, 1 });
}

static void
make_hit (PpClip *clip)
{
  pp_synth_note (clip, PP_VOICE_MALLET, (PpNote){ 0, 0.2, PP_A + PP_OCTAVE, 0.7, -0.15 });
  pp_synth_note (clip, PP_VOICE_BELL, (PpNote){ 0.05, 0.4, PP_D + 2 * PP_OCTAVE, 0.8, 0.15 });
}

static void
make_big_hit (PpClip *clip)
{
  static const int pitches[] = { PP_D, PP_F_SHARP, PP_A, PP_D + PP_OCTAVE };

  pp_synth_note (clip, PP_VOICE_MALLET, (PpNote){ 0, 0.4, PP_D, 0.7 });
  for (guint i = 0; i < G_N_ELEMENTS (pitches); i++)
    pp_synth_note (clip, PP_VOICE_BELL,
                   (PpNote){ 0.045 * i, 0.65, pitches[i] + PP_OCTAVE, 0.7, 0.2 * i - 0.3 });
  pp_synth_sparkle (clip, 0.16, 0.2, 3, 0.2);
}

static void
make_miss (PpClip *clip)
{
  pp_synth_glide (clip, (PpNote){ 0, 0.24, PP_F_SHARP, 1 }, PP_B - PP_OCTAVE);
}

static void
make_penalty (PpClip *clip)
{
  pp_synth_noise (clip, (PpNoise){ 0, 0.2, 0.05, 900, 220, 0.8, 2 });
  pp_synth_glide (clip, (PpNote){ 0, 0.3, PP_D, 0.7 }, PP_B - 2 * PP_OCTAVE);
  pp_synth_note (clip, PP_VOICE_BRASS, (PpNote){ 0, 0.13, PP_G - PP_OCTAVE, 0.4 });
  pp_synth_note (clip, PP_VOICE_BRASS, (PpNote){ 0.12, 0.26, PP_C_SHARP - 2 * PP_OCTAVE, 0.45 });
}

static void
make_hurry (PpClip *clip)
{
  pp_synth_note (clip, PP_VOICE_WOOD, (PpNote){ 0, 0.12, PP_B + PP_OCTAVE, 1, -0.2 });
  pp_synth_note (clip, PP_VOICE_WOOD, (PpNote){ 0.11, 0.12, PP_F_SHARP + PP_OCTAVE, 0.8, 0.2 });
}

static void
make_win (PpClip *clip)
{
  static const int run[] = { PP_A, PP_D + PP_OCTAVE, PP_F_SHARP + PP_OCTAVE, PP_A + PP_OCTAVE };
  static const int chord[] = { PP_D, PP_F_SHARP + PP_OCTAVE, PP_D + 2 * PP_OCTAVE };

  for (guint i = 0; i < G_N_ELEMENTS (run); i++)
    pp_synth_note (clip, PP_VOICE_PLUCK, (PpNote){ 0.085 * i, 0.5, run[i], 0.8, 0.2 * i - 0.3 });
  for (guint i = 0; i < G_N_ELEMENTS (chord); i++)
    pp_synth_note (clip, PP_VOICE_BELL, (PpNote){ 0.36, 1.2, chord[i], 0.6, 0.3 * i - 0.3 });
  pp_synth_sparkle (clip, 0.42, 0.4, 5, 0.16);
}

static void
make_end (PpClip *clip)
{
  static const int pitches[] = { PP_A, PP_F_SHARP, PP_D };

  for (guint i = 0; i < G_N_ELEMENTS (pitches); i++)
    pp_synth_note (clip, PP_VOICE_KEYS,
                   (PpNote){ 0.14 * i, 0.6 + 0.15 * i, pitches[i], 1, 0.2 - 0.2 * i });
}

/* Three quick calls on the dominant, then the home chord held. */
static void
make_fanfare (PpClip *clip)
{
  static const int chord[] = { PP_D - PP_OCTAVE, PP_F_SHARP, PP_A, PP_D + PP_OCTAVE };

  for (guint i = 0; i < 3; i++)
    {
      pp_synth_note (clip, PP_VOICE_BRASS, (PpNote){ 0.12 * i, 0.11, PP_A, 0.6, 0.2 });
      pp_synth_note (clip, PP_VOICE_BRASS, (PpNote){ 0.12 * i, 0.11, PP_E, 0.4, -0.2 });
    }

  for (guint i = 0; i < G_N_ELEMENTS (chord); i++)
    pp_synth_note (clip, PP_VOICE_BRASS,
                   (PpNote){ 0.38, 0.95, chord[i], 0.3 + 0.08 * i, i % 2 ? -0.3 : 0.3 });
  pp_synth_noise (clip, (PpNoise){ 0.37, 1, 0.02, 7000, 5500, 0.8, 0.16 });
  pp_synth_sparkle (clip, 0.42, 0.7, 8, 0.22);
}

/* A harp runs up as the light crosses the card, and bells ring as it leaves. */
static void
make_transform (PpClip *clip)
{
  static const int chord[] = { PP_D + PP_OCTAVE, PP_A + PP_OCTAVE, PP_E + 2 * PP_OCTAVE };

  pp_synth_noise (clip, (PpNoise){ 0, 0.7, 0.8, 1500, 7000, 1.4, 0.3, 0, 0.6 });
  for (guint i = 0; i < 10; i++)
    pp_synth_note (
        clip, PP_VOICE_PLUCK,
        (PpNote){ 0.06 * i, 0.4, pp_pitch_from_step (i), 0.3 + 0.04 * i, 0.1 * i - 0.45 });
  for (guint i = 0; i < G_N_ELEMENTS (chord); i++)
    pp_synth_note (clip, PP_VOICE_BELL, (PpNote){ 0.66, 0.9, chord[i], 0.6, 0.3 * i - 0.3 });
  pp_synth_sparkle (clip, 0.7, 0.4, 6, 0.2);
}

/* Brass climbs by the fourth and the fifth to the home chord, over a drum. */
static void
make_mastery (PpClip *clip)
{
  static const struct
  {
    double at;
    double length;
    int pitches[4];
  } chords[] = {
    { 0, 0.5, { PP_D - PP_OCTAVE, PP_A - PP_OCTAVE, PP_F_SHARP, PP_A } },
    { 0.52, 0.24, { PP_G - PP_OCTAVE, PP_D, PP_G, PP_B } },
    { 0.78, 0.24, { PP_A - PP_OCTAVE, PP_E, PP_A, PP_C_SHARP } },
    { 1.04, 1.4, { PP_D - PP_OCTAVE, PP_A, PP_D + PP_OCTAVE, PP_F_SHARP + PP_OCTAVE } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (chords); i++)
    {
      pp_synth_glide (clip, (PpNote){ chords[i].at, 0.4, PP_A - PP_OCTAVE, 0.6 },
                      PP_D - 2 * PP_OCTAVE);
      for (guint voice = 0; voice < G_N_ELEMENTS (chords[i].pitches); voice++)
        pp_synth_note (clip, PP_VOICE_BRASS,
                       (PpNote){ chords[i].at, chords[i].length, chords[i].pitches[voice], 0.4,
                                 voice % 2 ? -0.3 : 0.3 });
    }

  pp_synth_noise (clip, (PpNoise){ 1.03, 1.4, 0.02, 7000, 5500, 0.8, 0.2 });
  pp_synth_sparkle (clip, 1.1, 1.1, 20, 0.24);
}

static void
make_coin (PpClip *clip)
{
  tap (clip, 0, 4200, 0.5);
  pp_synth_note (clip, PP_VOICE_METAL, (PpNote){ 0, 0.14, PP_A + 2 * PP_OCTAVE, 0.6, -0.15 });
  pp_synth_note (clip, PP_VOICE_METAL, (PpNote){ 0.065, 0.45, PP_D + 3 * PP_OCTAVE, 0.8, 0.15 });
}

static void
make_place (PpClip *clip)
{
  tap (clip, 0, 1400, 1.2);
  pp_synth_note (clip, PP_VOICE_WOOD, (PpNote){ 0, 0.14, PP_A - PP_OCTAVE, 1 });
  pp_synth_glide (clip, (PpNote){ 0, 0.11, PP_D, 0.5 }, PP_D - PP_OCTAVE);
}

static void
make_remove (PpClip *clip)
{
  pp_synth_glide (clip, (PpNote){ 0, 0.12, PP_D, 0.6 }, PP_E + PP_OCTAVE);
  pp_synth_noise (clip, (PpNoise){ 0.01, 0.18, 0.15, 1900, 800, 1, 0.9, 160 });
}

static const struct
{
  const char *name;
  void (*make) (PpClip *clip);
  double seconds;
  double decibels;
  double reverb;
  double variation;
} cues[PP_N_CUES] = {
  [PP_CUE_PURCHASE] = { "purchase", make_purchase, 0.45, -19, 0.12, 40 },
  [PP_CUE_TEAR] = { "tear", make_tear, 0.8, -21, 0.1, 120 },
  [PP_CUE_WHOOSH] = { "whoosh", make_whoosh, 0.65, -23, 0.2, 150 },
  [PP_CUE_RUSTLE] = { "rustle", make_rustle, 0.25, -26, 0.08, 200 },
  [PP_CUE_RIPPLE] = { "ripple", make_ripple, 0.6, -27, 0.35, 15 },
  [PP_CUE_TRANSFORM] = { "transform", make_transform, 1.8, -19, 0.3, 0 },
  [PP_CUE_MASTERY] = { "mastery", make_mastery, 3.2, -15.5, 0.35, 0 },
  [PP_CUE_BEAT] = { "beat", make_beat, 0.45, -20, 0.15, 0 },
  [PP_CUE_GO] = { "go", make_go, 0.8, -18, 0.25, 0 },
  [PP_CUE_TURN] = { "turn", make_turn, 0.18, -26, 0.1, 90 },
  [PP_CUE_HIT] = { "hit", make_hit, 0.5, -21, 0.2, 18 },
  [PP_CUE_BIG_HIT] = { "big-hit", make_big_hit, 0.95, -18, 0.3, 12 },
  [PP_CUE_MISS] = { "miss", make_miss, 0.35, -22, 0.12, 60 },
  [PP_CUE_PENALTY] = { "penalty", make_penalty, 0.55, -18, 0.15, 40 },
  [PP_CUE_HURRY] = { "hurry", make_hurry, 0.32, -24, 0.12, 0 },
  [PP_CUE_WIN] = { "win", make_win, 1.5, -17, 0.3, 0 },
  [PP_CUE_END] = { "end", make_end, 1.2, -20, 0.3, 0 },
  [PP_CUE_FANFARE] = { "fanfare", make_fanfare, 1.9, -17, 0.35, 0 },
  [PP_CUE_COIN] = { "coin", make_coin, 0.55, -27, 0.15, 20 },
  [PP_CUE_PLACE] = { "place", make_place, 0.22, -22, 0.08, 130 },
  [PP_CUE_REMOVE] = { "remove", make_remove, 0.26, -24, 0.08, 130 },
};

PpClip *
pp_cue_render (PpCue cue)
{
  PpClip *clip = pp_clip_new (cues[cue].seconds, PP_CUE_RATE, FALSE);

  cues[cue].make (clip);
  pp_clip_reverberate (clip, cues[cue].reverb, cues[cue].seconds);
  pp_clip_master (clip, cues[cue].decibels);

  return clip;
}

const char *
pp_cue_get_name (PpCue cue)
{
  return cues[cue].name;
}

double
pp_cue_get_variation (PpCue cue)
{
  return cues[cue].variation;
}
