/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <gio/gio.h>
#include <signal.h>

#include "audio/pp-speaker.h"

/* This starts a PulseAudio of its own, in a folder of its own, with two outputs that lead nowhere.
 */

#define PATIENCE (60 * G_TIME_SPAN_SECOND)

enum
{
  SPEAKERS,
  HEADPHONES
};

static char *folder;

/* Returns: (nullable): what it printed, if it succeeded */
static char *
ask_server (const char *command)
{
  g_autofree char *output = NULL;
  g_autofree char *complaints = NULL;
  int status;

  g_assert_true (g_spawn_command_line_sync (command, &output, &complaints, &status, NULL));

  return g_spawn_check_wait_status (status, NULL) ? g_steal_pointer (&output) : NULL;
}

static void
expect_answer (const char *command, const char *pattern)
{
  for (gint64 since = g_get_monotonic_time ();; g_usleep (50 * G_TIME_SPAN_MILLISECOND))
    {
      g_autofree char *answer = ask_server (command);

      if (answer != NULL && g_pattern_match_simple (pattern, answer))
        return;
      if (g_get_monotonic_time () - since > PATIENCE)
        g_error ("Waited in vain for “%s” to print “%s”", command, pattern);
    }
}

static void
expect_playing_on (guint output)
{
  g_autofree char *pattern = g_strdup_printf ("*Sink: %u\n*Corked: no*", output);

  expect_answer ("pactl list sink-inputs", pattern);
}

static GSubprocess *
start_server (void)
{
  g_autofree char *protocol =
      g_strdup_printf ("module-native-protocol-unix socket=%s/socket", folder);
  GSubprocess *server =
      g_subprocess_new (G_SUBPROCESS_FLAGS_STDERR_SILENCE, NULL, "pulseaudio", "-n",
                        "--daemonize=no", "--use-pid-file=no", "--disable-shm",
                        "--exit-idle-time=60", "-L", "module-null-sink sink_name=speakers", "-L",
                        "module-null-sink sink_name=headphones", "-L", protocol, NULL);

  g_assert_nonnull (server);
  expect_answer ("pactl set-default-sink speakers", "*");

  return server;
}

static void
stop_server (GSubprocess *server)
{
  g_subprocess_send_signal (server, SIGTERM);
  g_assert_true (g_subprocess_wait (server, NULL, NULL));
  g_object_unref (server);
}

static void
test_follows_and_recovers (void)
{
  g_autofree char *program = g_find_program_in_path ("pulseaudio");
  GSubprocess *server;
  PpSpeaker *speaker;

  if (program == NULL)
    {
      g_test_skip ("PulseAudio is not installed");
      return;
    }

  server = start_server ();
  speaker = pp_speaker_new (1);
  pp_speaker_set_mix (speaker, (PpMix){ 0, 1, TRUE });
  expect_playing_on (SPEAKERS);

  expect_answer ("pactl set-default-sink headphones", "*");
  expect_playing_on (HEADPHONES);

  stop_server (server);
  server = start_server ();
  expect_playing_on (SPEAKERS);

  pp_speaker_free (speaker);
  stop_server (server);
}

int
main (int argc, char **argv)
{
  static const char *const homes[] = { "HOME", "XDG_CONFIG_HOME", "XDG_RUNTIME_DIR" };
  g_autofree char *address = NULL;
  g_autofree char *settings = NULL;
  int status;

  folder = g_dir_make_tmp ("pack-party-outputs-XXXXXX", NULL);
  address = g_strdup_printf ("unix:%s/socket", folder);
  for (guint i = 0; i < G_N_ELEMENTS (homes); i++)
    g_setenv (homes[i], folder, TRUE);
  g_setenv ("PULSE_SERVER", address, TRUE);
  g_setenv ("DBUS_SESSION_BUS_ADDRESS", "disabled:", TRUE);
  g_setenv ("ALSOFT_DRIVERS", "pulse", TRUE);
  g_unsetenv ("DISPLAY");
  pp_speaker_hush_libraries ();

  /* Or the server would move the stream by itself, whatever the game did. */
  settings = g_build_filename (folder, "alsoft.conf", NULL);
  g_assert_true (g_file_set_contents (settings, "[pulse]\nallow-moves = false\n", -1, NULL));

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/outputs/follows-and-recovers", test_follows_and_recovers);
  status = g_test_run ();

  g_spawn_sync (NULL, (char *[]){ "rm", "-rf", folder, NULL }, NULL, G_SPAWN_SEARCH_PATH, NULL,
                NULL, NULL, NULL, NULL, NULL);

  return status;
}
