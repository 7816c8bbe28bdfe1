/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#define AL_ALEXT_PROTOTYPES
#include <AL/alext.h>
#include <math.h>

#include "audio/pp-speaker.h"
#include "ear.h"

#define RATE 48000
#define STEP (RATE / 100)
#define SILENT 1e-5

static ALCdevice *device;
static PpMixer *mixer;

/* Lets @seconds pass, a hundredth at a time. Returns: what came out */
static PpClip *
record (double seconds)
{
  PpClip *clip = pp_clip_new (seconds, RATE, FALSE);

  pp_mixer_advance (mixer, 0);
  for (guint i = 0; i + STEP <= clip->n_frames; i += STEP)
    {
      alcRenderSamplesSOFT (device, &clip->frames[i], STEP);
      pp_mixer_advance (mixer, (double) STEP / RATE);
    }

  return clip;
}

static double
hear (double seconds)
{
  g_autoptr (PpClip) clip = record (seconds);

  return ear_level (clip, 0, seconds);
}

static void
test_every_cue (void)
{
  g_assert_cmpfloat (hear (0.2), <, SILENT);

  for (guint cue = 0; cue < PP_N_CUES; cue++)
    {
      g_autoptr (PpClip) made = pp_cue_render (cue);
      g_autoptr (PpClip) heard = NULL;

      pp_mixer_play (mixer, cue);
      heard = record (ear_seconds (made) + 0.2);
      g_assert_cmpfloat_with_epsilon (pp_clip_get_loudness (heard), pp_clip_get_loudness (made), 2);
    }
}

static void
test_chord (void)
{
  g_autoptr (PpClip) heard = NULL;

  pp_mixer_play_chord (mixer, PP_RARITY_COMMON);
  heard = record (0.4);
  g_assert_cmpint (ear_pitch (heard, 0, 0.4, 48, 100), ==, 74);
}

static void
test_repeats_vary (void)
{
  double levels[2];

  for (guint i = 0; i < G_N_ELEMENTS (levels); i++)
    {
      pp_mixer_play (mixer, PP_CUE_PLACE);
      levels[i] = hear (0.5);
    }

  g_assert_cmpfloat (fabs (levels[0] / levels[1] - 1), >, 0.002);
}

static void
test_volume (void)
{
  double full;

  pp_mixer_play (mixer, PP_CUE_BEAT);
  full = hear (0.6);

  pp_mixer_set_mix (mixer, (PpMix){ .effects = 0.5 });
  pp_mixer_play (mixer, PP_CUE_BEAT);
  g_assert_cmpfloat_with_epsilon (hear (0.6) / full, 0.25, 0.02);

  /* Muting cuts what rings, and starts nothing. */
  pp_mixer_play (mixer, PP_CUE_FANFARE);
  pp_mixer_play_tension (mixer, 1);
  hear (0.1);
  pp_mixer_set_mix (mixer, (PpMix){ .music_on = TRUE });
  hear (0.05);
  pp_mixer_play (mixer, PP_CUE_WIN);
  g_assert_cmpfloat (hear (0.5), <, SILENT);
}

static void
test_pile_up (void)
{
  g_autoptr (PpClip) heard = NULL;

  for (guint cue = 0; cue < PP_N_CUES; cue++)
    pp_mixer_play (mixer, cue);
  for (guint rarity = 0; rarity < PP_N_RARITIES; rarity++)
    pp_mixer_play_chord (mixer, rarity);

  heard = record (1);
  g_assert_cmpfloat (pp_clip_get_peak (heard), >, 0.8);
  g_assert_cmpfloat (pp_clip_get_peak (heard), <=, 1.0001);
}

static void
test_tension_stops (void)
{
  pp_mixer_play_tension (mixer, 2);
  g_assert_cmpfloat (hear (1), >, 0.01);
  pp_mixer_stop_tension (mixer);
  g_assert_cmpfloat (hear (0.03), >, 0.005);
  hear (0.1);
  g_assert_cmpfloat (hear (0.3), <, SILENT);
}

static void
test_music (void)
{
  double start;
  double full;

  pp_mixer_set_mix (mixer, (PpMix){ .music = 1 });
  g_assert_true (pp_mixer_prepare (mixer));
  g_assert_false (pp_mixer_prepare (mixer));
  g_assert_cmpfloat (hear (1), <, SILENT);

  pp_mixer_set_mix (mixer, (PpMix){ .music = 1, .music_on = TRUE });
  start = hear (0.5);
  hear (2.5);
  full = hear (4);
  g_assert_cmpfloat (full, >, 0.015);
  g_assert_cmpfloat (start, <, full / 10);

  /* It still plays after the end of the longest tune. */
  pp_mixer_set_mix (mixer, (PpMix){ .music = 0.5, .music_on = TRUE });
  hear (26);
  g_assert_cmpfloat_with_epsilon (hear (4) / full, 0.25, 0.1);

  pp_mixer_set_mix (mixer, (PpMix){ .music = 0.5 });
  hear (0.4);
  g_assert_cmpfloat (hear (2.5), <, SILENT);
  g_assert_true (pp_mixer_is_paused (mixer));
}

static void
test_rests (void)
{
  g_assert_true (pp_mixer_is_paused (mixer));
  pp_mixer_play (mixer, PP_CUE_FANFARE);
  hear (2.5);
  g_assert_false (pp_mixer_is_paused (mixer));
  hear (2);
  g_assert_true (pp_mixer_is_paused (mixer));
  g_assert_true (isinf (pp_mixer_advance (mixer, 0)));
}

static void
test_no_device (void)
{
  PpSpeaker *speaker;

  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_DEFAULT);
      g_test_trap_assert_passed ();
      g_test_trap_assert_stderr ("");
      return;
    }

  /* ALSA with no configuration knows no card. */
  g_setenv ("ALSOFT_DRIVERS", "alsa", TRUE);
  g_setenv ("ALSA_CONFIG_PATH", "/dev/null", TRUE);
  speaker = pp_speaker_new (1);
  pp_speaker_set_mix (speaker, (PpMix){ 1, 1, TRUE });
  pp_speaker_play (speaker, PP_CUE_TEAR);
  pp_speaker_play_tension (speaker, 1);
  pp_speaker_stop_tension (speaker);
  pp_speaker_play_chord (speaker, PP_RARITY_MYTHIC);
  pp_speaker_free (speaker);
  g_assert_null (alcOpenDevice (NULL));
}

static void
run_on_loopback (gconstpointer test)
{
  static const ALCint format[] = {
    ALC_FREQUENCY,  RATE, ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT,
    ALC_FLOAT_SOFT, 0
  };

  device = alcLoopbackOpenDeviceSOFT (NULL);
  mixer = pp_mixer_new (device, format, 1);
  g_assert_nonnull (mixer);
  pp_mixer_set_mix (mixer, (PpMix){ .effects = 1 });

  ((GTestFunc) test) ();

  g_assert_cmpint (alGetError (), ==, AL_NO_ERROR);
  g_clear_pointer (&mixer, pp_mixer_free);
  alcCloseDevice (device);
}

static void
add (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_on_loopback);
}

int
main (int argc, char **argv)
{
  g_setenv ("ALSOFT_DRIVERS", "null", TRUE);
  g_unsetenv ("ALSOFT_LOGLEVEL");
  pp_speaker_hush_libraries ();
  g_test_init (&argc, &argv, NULL);

  add ("/mixer/every-cue", test_every_cue);
  add ("/mixer/chord", test_chord);
  add ("/mixer/repeats-vary", test_repeats_vary);
  add ("/mixer/volume", test_volume);
  add ("/mixer/pile-up", test_pile_up);
  add ("/mixer/tension-stops", test_tension_stops);
  add ("/mixer/music", test_music);
  add ("/mixer/rests", test_rests);
  g_test_add_func ("/speaker/no-device", test_no_device);

  return g_test_run ();
}
