/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "audio/pp-cues.h"
#include "audio/pp-music.h"
#include "audio/pp-reveal.h"
#include "audio/pp-synth.h"
#include "ear.h"

static void
assert_clean (const PpClip *clip)
{
  double sum = 0;

  for (guint i = 0; i < clip->n_frames; i++)
    sum += clip->frames[i].left + clip->frames[i].right;

  g_assert_cmpfloat (fabs (sum / 2 / clip->n_frames), <, 0.0005);
  g_assert_cmpfloat (pp_clip_get_peak (clip), <, 0.71);
  g_assert_cmpfloat (pp_clip_get_loudness (clip), >, -29);
  g_assert_cmpfloat (pp_clip_get_loudness (clip), <, -14);

  if (!clip->loops)
    {
      g_assert_cmpfloat (fabsf (clip->frames[0].left) + fabsf (clip->frames[0].right), <, 0.0001);
      g_assert_cmpfloat (ear_level (clip, ear_seconds (clip) - 0.005, 0.005), <, 0.0005);
    }
}

static void
assert_in_key (const PpClip *clip, double from, double length)
{
  int degree = ear_pitch (clip, from, length, 48, 100) % PP_OCTAVE;

  g_assert_cmpint (".CD.E.FG.A.B"[degree], !=, '.');
}

static void
test_cues (void)
{
  for (guint cue = 0; cue < PP_N_CUES; cue++)
    {
      g_autoptr (PpClip) clip = pp_cue_render (cue);

      g_test_message ("%s", pp_cue_get_name (cue));
      assert_clean (clip);

      /* It has died away by itself, and is not cut off. */
      g_assert_cmpfloat (ear_level (clip, ear_seconds (clip) * 0.85, 0.02), <, 0.01);
    }
}

static void
test_chords_grow (void)
{
  double loudness = -INFINITY;
  double seconds = 0;

  for (guint rarity = 0; rarity < PP_N_RARITIES; rarity++)
    {
      g_autoptr (PpClip) clip = pp_chord_render (rarity);

      assert_clean (clip);
      assert_in_key (clip, 0.2, 0.4);
      g_assert_cmpfloat (pp_clip_get_loudness (clip), >, loudness);
      g_assert_cmpfloat (ear_seconds (clip), >, seconds);
      loudness = pp_clip_get_loudness (clip);
      seconds = ear_seconds (clip);
    }
}

static void
test_chord_pitches (void)
{
  static const double triad[] = { 587.33, 739.99, 880 };
  g_autoptr (PpClip) common = pp_chord_render (PP_RARITY_COMMON);

  g_assert_cmpint (ear_pitch (common, 0, 0.4, 48, 100), ==, 74);
  g_assert_cmpfloat (ear_tone (common, 0, 0.4, triad[0]), >,
                     30 * ear_tone (common, 0, 0.4, triad[2]));

  for (guint rarity = PP_RARITY_RARE; rarity <= PP_RARITY_LEGENDARY; rarity++)
    {
      g_autoptr (PpClip) clip = pp_chord_render (rarity);

      for (guint i = 0; i < G_N_ELEMENTS (triad); i++)
        g_assert_cmpfloat (ear_tone (clip, 0.1, 0.6, triad[i]), >,
                           5 * ear_tone (clip, 0.1, 0.6, triad[i] * exp2 (1 / 24.0)));
    }
}

static void
test_tension_rises (void)
{
  for (int seconds = 1; seconds <= 3; seconds += 2)
    {
      g_autoptr (PpClip) clip = pp_tension_render (seconds);
      double level = 0;
      int pitch = 0;

      assert_clean (clip);
      g_assert_cmpfloat_with_epsilon (ear_seconds (clip), seconds, 0.2);
      for (guint quarter = 0; quarter < 4; quarter++)
        {
          double from = seconds * quarter / 4.0;
          int now = ear_pitch (clip, from + 0.08, 0.08, 50, 70);

          g_assert_cmpint (now, >, pitch);
          g_assert_cmpfloat (ear_level (clip, from, seconds / 4.0), >, level);
          pitch = now;
          level = ear_level (clip, from, seconds / 4.0);
        }
    }
}

static void
test_tension_limits (void)
{
  static const double odd[] = { 0, -1, NAN, INFINITY };

  for (guint i = 0; i < G_N_ELEMENTS (odd); i++)
    {
      g_autoptr (PpClip) clip = pp_tension_render (odd[i]);

      assert_clean (clip);
      g_assert_cmpfloat (ear_seconds (clip), <, PP_TENSION_MAX_SECONDS + 0.2);
    }
}

/* How sharply the wave turns at a frame. A click is a sharp turn. */
static double
get_bend (const PpClip *clip, guint i)
{
  return fabsf (clip->frames[(i - 1) % clip->n_frames].left -
                2 * clip->frames[i % clip->n_frames].left +
                clip->frames[(i + 1) % clip->n_frames].left);
}

static void
test_music (void)
{
  double openings[PP_N_TUNES];

  for (guint tune = 0; tune < PP_N_TUNES; tune++)
    {
      g_autoptr (PpClip) clip = pp_music_render (tune);
      double usual = 0;

      assert_clean (clip);
      for (guint i = clip->n_frames - 400; i < clip->n_frames - 2; i++)
        usual = fmax (usual, get_bend (clip, i));
      g_assert_cmpfloat (get_bend (clip, clip->n_frames - 1), <, 1.5 * usual);
      g_assert_cmpfloat (get_bend (clip, clip->n_frames), <, 1.5 * usual);
      g_assert_cmpfloat (ear_level (clip, ear_seconds (clip) - 0.1, 0.1), >, 0.004);

      for (int second = 0; second < (int) ear_seconds (clip); second += 3)
        assert_in_key (clip, second, 0.5);

      openings[tune] = ear_level (clip, 1, 1);
      for (guint other = 0; other < tune; other++)
        g_assert_cmpfloat (openings[other], !=, openings[tune]);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/clips/cues", test_cues);
  g_test_add_func ("/clips/chords-grow", test_chords_grow);
  g_test_add_func ("/clips/chord-pitches", test_chord_pitches);
  g_test_add_func ("/clips/tension-rises", test_tension_rises);
  g_test_add_func ("/clips/tension-limits", test_tension_limits);
  g_test_add_func ("/clips/music", test_music);

  return g_test_run ();
}
