/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <math.h>

#include "steps.h"
#include "ui/common/session/pp-sound.h"

/* OpenAL Soft's wave driver writes what the game plays to a file, as stereo floats. */
#define SECOND ((gsize) 22050 * 2)
#define HEADER 32
#define SILENT 1e-5

static char *recording;

static gsize
get_position (void)
{
  GStatBuf status;

  return g_stat (recording, &status) == 0 ? MAX (status.st_size / sizeof (float), HEADER) : HEADER;
}

static double
get_peak_since (gsize position)
{
  g_autofree float *samples = NULL;
  double peak = 0;
  gsize size = 0;

  if (g_file_get_contents (recording, (char **) &samples, &size, NULL))
    for (gsize i = position; i < size / sizeof (float); i++)
      peak = fmax (peak, fabsf (samples[i]));

  return peak;
}

static gboolean
ends_in_silence (gsize length)
{
  gsize end = get_position ();

  return end > HEADER + length && get_peak_since (end - length) < SILENT;
}

static void
expect_music (void)
{
  gsize since = get_position ();

  driver_wait_until (get_peak_since (since) > 0.005);
}

/* A cue is dropped if the device is slow to open, so this asks until it hears one. */
static gboolean
ring (void)
{
  pp_sound_play (PP_CUE_TURN);

  return get_peak_since (HEADER) > 0.01;
}

static void
test_music (void)
{
  driver_set_muted (FALSE);
  driver_xdotool ("mousemove 300 300");
  driver_wait_until (ring ());
  driver_wait_until (ends_in_silence (SECOND));

  driver_keys ("Tab");
  expect_music ();

  driver_keys ("ctrl+m");
  driver_wait_until (ends_in_silence (SECOND / 4));
  driver_keys ("ctrl+m");
  expect_music ();

  /* With no window manager, this is what minimising is. */
  driver_xdotool ("search --onlyvisible --name ^Pack.Party$ windowunmap");
  driver_wait_until (ends_in_silence (SECOND / 4));
  driver_stop ();
  g_unlink (recording);

  driver_start ();
  driver_click_at (driver_window (), 4, 400);
  expect_music ();
}

static void
set_volume (const char *name, const char *keys)
{
  driver_keys ("ctrl+comma");
  driver_click (name);
  driver_keys (keys);
  driver_keys ("Escape");
  driver_expect_gone (name);
  driver_wait_until (ends_in_silence (SECOND / 4));
}

/* The lower of two, in case the tail of another sound fell on one. */
static double
measure_beat (void)
{
  double peak = INFINITY;

  for (guint i = 0; i < 2; i++)
    {
      gsize since = get_position ();

      pp_sound_play (PP_CUE_BEAT);
      driver_wait_until (get_peak_since (since) > SILENT && ends_in_silence (SECOND / 4));
      peak = fmin (peak, get_peak_since (since));
    }

  return peak;
}

static void
test_effects (void)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);
  gsize since;
  double full;

  driver_set_muted (FALSE);
  set_volume ("Music volume", "Home");
  set_volume ("Effects volume", "End");

  since = get_position ();
  step_open_pack ();
  driver_wait_until (get_peak_since (since) > 0.1 && ends_in_silence (SECOND / 4));

  g_assert_cmpint (g_settings_get_int (settings, "effects-volume"), ==, 100);
  full = measure_beat ();

  /* Half the volume is a quarter of the height. */
  driver_keys ("ctrl+2");
  g_settings_set_int (settings, "effects-volume", 50);
  g_assert_cmpfloat_with_epsilon (measure_beat () / full, 0.25, 0.06);

  driver_keys ("ctrl+comma");
  driver_click ("Mute");
  driver_keys ("Escape");
  driver_expect_gone ("Mute");
  since = get_position ();
  step_open_pack ();
  g_assert_cmpfloat (get_peak_since (since), <, SILENT);
}

static void
test_mini_game (void)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);

  g_unlink (recording);
  g_settings_set_int (settings, "music-volume", 0);
  g_settings_reset (settings, "effects-volume");
  driver_set_muted (FALSE);

  driver_click ("*Signal Hack*");
  driver_click ("Tap or press a key to start");
  driver_wait_until (get_peak_since (HEADER) > 0.05);
}

static void
test_first_click_in_dialog (void)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);

  driver_stop ();
  g_unlink (recording);
  g_settings_reset (settings, "music-volume");
  driver_start ();
  driver_set_muted (FALSE);
  g_action_group_activate_action (G_ACTION_GROUP (g_application_get_default ()), "preferences",
                                  NULL);
  driver_click ("Reduce motion");
  expect_music ();
}

int
main (int argc, char **argv)
{
  g_autofree char *folder = g_dir_make_tmp ("pack-party-sound-XXXXXX", NULL);
  g_autofree char *path = g_build_filename (folder, "alsoft.conf", NULL);
  g_autofree char *options = NULL;
  int status;

  recording = g_build_filename (folder, "played.wav", NULL);
  options = g_strdup_printf (
      "[general]\nchannels=stereo\nsample-type=float32\nfrequency=22050\n[wave]\nfile=%s\n",
      recording);
  g_assert_true (g_file_set_contents (path, options, -1, NULL));
  g_setenv ("ALSOFT_CONF", path, TRUE);
  g_setenv ("ALSOFT_DRIVERS", "wave", TRUE);

  driver_init (&argc, &argv);
  driver_add ("/sound/music", test_music);
  driver_add ("/sound/effects", test_effects);
  driver_add ("/sound/mini-game", test_mini_game);
  driver_add ("/sound/first-click-in-dialog", test_first_click_in_dialog);
  status = driver_run ();

  g_unlink (recording);
  g_unlink (path);
  g_rmdir (folder);

  return status;
}
