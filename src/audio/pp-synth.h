/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "audio/pp-clip.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

/* Everything is in D major. These are its MIDI note numbers from middle D. */
enum
{
  PP_D = 62,
  PP_E = 64,
  PP_F_SHARP = 66,
  PP_G = 67,
  PP_A = 69,
  PP_B = 71,
  PP_C_SHARP = 73,
};

#define PP_OCTAVE 12

typedef enum
{
  PP_VOICE_PLUCK,
  PP_VOICE_BELL,
  PP_VOICE_MALLET,
  PP_VOICE_WOOD,
  PP_VOICE_METAL,
  PP_VOICE_KEYS,
  PP_VOICE_BRASS,
  PP_VOICE_PAD,
} PpVoice;

/* Times are in seconds, and a pan is from -1 on the left to 1 on the right. */
typedef struct
{
  double at;
  double length;
  double pitch;
  double level;
  double pan;
} PpNote;

/* A band of noise that swells, sweeps and dies away. */
typedef struct
{
  double at;
  double length;
  double swell; /* the part of the length that it takes to grow */
  double from_hertz;
  double to_hertz;
  double focus; /* the filter's Q */
  double level;
  double grains; /* crackles a second; 0 for a smooth breath */
  double travel; /* pans from minus this to this */
} PpNoise;

double pp_pitch_to_hertz (double pitch);

/* The pitch that many steps above middle D on the pentatonic scale, where no two notes clash. */
int pp_pitch_from_step (guint step);

/* Each of these adds to what is in the clip. */
void pp_synth_frame (PpClip *clip, guint index, double sample, double pan);
void pp_synth_note (PpClip *clip, PpVoice voice, PpNote note);
void pp_synth_glide (PpClip *clip, PpNote note, double to_pitch);
void pp_synth_noise (PpClip *clip, PpNoise noise);

/* Random high bells, which thin out and fade over @length. */
void pp_synth_sparkle (PpClip *clip, double at, double length, guint count, double level);

G_END_DECLS
