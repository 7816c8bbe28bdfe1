/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "driver.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gstdio.h>
#include <math.h>
#include <spawn.h>
#include <sys/wait.h>

#include "../../io/save-fixture.h"
#include "io/pp-locale.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/session/pp-shell.h"
#include "ui/shell/pp-application.h"

#define PATIENCE (40 * G_TIME_SPAN_SECOND)

static PpApplication *application;
static char *home;
static char *save_folder;
static int window_size[2];

static void
set_flag (gpointer flag)
{
  *(gboolean *) flag = TRUE;
}

void
driver_pause (guint milliseconds)
{
  gboolean over = FALSE;

  g_timeout_add_once (milliseconds, set_flag, &over);
  while (!over)
    g_main_context_iteration (NULL, TRUE);

  /* A busy frame clock must not starve the idle work, nor the idle work hold the test up. */
  for (guint i = 0; i < 8 && g_main_context_iteration (NULL, FALSE); i++)
    continue;
}

void
driver_keep_waiting (gint64 since, const char *what, const char *where)
{
  if (g_get_monotonic_time () - since > PATIENCE)
    {
      g_autofree char *path = g_build_filename (home, "stuck.png", NULL);

      if (pp_shell_get_window () != NULL)
        driver_screenshot (path);
      g_error ("%s: waited in vain for %s; see %s", where, what, path);
    }

  driver_pause (5);
}

/* GLib would fork, which takes long for a process as large as this one. */
static GPid
spawn (const char *const *argv)
{
  g_auto (GStrv) variables = g_get_environ ();
  posix_spawn_file_actions_t silence;
  GPid child;

  posix_spawn_file_actions_init (&silence);
  posix_spawn_file_actions_addopen (&silence, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  g_assert_cmpint (posix_spawnp (&child, argv[0], &silence, NULL, (char **) argv, variables), ==,
                   0);
  posix_spawn_file_actions_destroy (&silence);

  return child;
}

/* The game stands still meanwhile. */
static void
run_alone (const char *const *argv)
{
  GPid child = spawn (argv);
  int status;

  while (waitpid (child, &status, 0) < 0)
    g_assert_cmpint (errno, ==, EINTR);
  g_assert_cmpint (status, ==, 0);
}

static void
on_exited (GPid child, int status, gpointer done)
{
  g_assert_cmpint (status, ==, 0);
  set_flag (done);
}

static gboolean
on_turn (gpointer has_come)
{
  set_flag (has_come);

  return G_SOURCE_REMOVE;
}

static void
wait_for_turn (int priority)
{
  gboolean has_come = FALSE;

  g_idle_add_full (priority, on_turn, &has_come, NULL);
  while (!has_come)
    g_main_context_iteration (NULL, TRUE);
}

/* GDK hands over one event a turn, and none while a frame is under way. */
static void
wait_for_input (void)
{
  gdk_display_sync (gdk_display_get_default ());
  wait_for_turn (GDK_PRIORITY_REDRAW);
  wait_for_turn (G_PRIORITY_HIGH_IDLE);
}

/* The game runs meanwhile, as it would. */
static void
run (const char *const *argv)
{
  gboolean done = FALSE;

  g_child_watch_add (spawn (argv), on_exited, &done);
  while (!done)
    g_main_context_iteration (NULL, TRUE);

  wait_for_input ();
  driver_pause (1);
}

void
driver_xdotool (const char *format, ...)
{
  g_autoptr (GString) command = g_string_new ("xdotool ");
  g_auto (GStrv) argv = NULL;
  va_list arguments;

  va_start (arguments, format);
  g_string_append_vprintf (command, format, arguments);
  va_end (arguments);

  g_assert_true (g_shell_parse_argv (command->str, NULL, &argv, NULL));
  run ((const char *const *) argv);
}

/* A dialog that has just come up opens, and takes the focus, a frame or two later. */
static void
wait_for_new_dialog (void)
{
  GtkWidget *window = driver_window ();
  AdwDialog *dialog =
      ADW_IS_APPLICATION_WINDOW (window)
          ? adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window))
          : NULL;

  if (dialog == NULL || g_object_get_data (G_OBJECT (dialog), "driver-seen") != NULL)
    return;

  g_object_set_data (G_OBJECT (dialog), "driver-seen", dialog);
  for (guint i = 0; i < 4; i++)
    driver_wait_frame ();
}

void
driver_keys (const char *keys)
{
  wait_for_new_dialog ();
  driver_wait_for_calm ();
  driver_xdotool ("key %s", keys);
}

void
driver_type (const char *text)
{
  /* The focus moves a frame or two after a page or a dialog has come up. */
  for (guint i = 0; i < 3; i++)
    driver_wait_frame ();

  if (g_str_is_ascii (text) && strpbrk (text, "\n\t") == NULL)
    {
      run ((const char *[]){ "xdotool", "type", "--delay", "2", "--", text, NULL });
      return;
    }

  gdk_clipboard_set_text (gtk_widget_get_clipboard (driver_window ()), text);
  driver_keys ("ctrl+v");
  driver_wait_frame ();
}

static void
wait_for_clock (GdkFrameClockPhase phase, const char *signal)
{
  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (driver_window ()));
  gboolean has_come = FALSE;
  gulong handler = g_signal_connect_swapped (clock, signal, G_CALLBACK (set_flag), &has_come);

  gdk_frame_clock_request_phase (clock, phase);
  driver_wait_until (has_come);
  g_signal_handler_disconnect (clock, handler);
}

void
driver_wait_frame (void)
{
  wait_for_clock (GDK_FRAME_CLOCK_PHASE_AFTER_PAINT, "after-paint");
}

/* GDK keeps a motion until it next flushes its events, and drops it if another comes first. That
 * has a timer of its own, so a frame can be painted before it. */
void
driver_move_to (GtkWidget *widget, double x, double y)
{
  graphene_point_t at = driver_to_screen (widget, x, y);

  driver_xdotool ("mousemove -- %ld %ld", lroundf (at.x), lroundf (at.y));
  wait_for_clock (GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS, "resume-events");
}

GtkWidget *
driver_window (void)
{
  return GTK_WIDGET (gtk_application_get_active_window (GTK_APPLICATION (application)));
}

const char *
driver_save_folder (void)
{
  return save_folder;
}

void
driver_set_focused (gboolean focused)
{
  driver_xdotool (focused ? "search --onlyvisible --name ^Pack.Party$ windowfocus"
                          : "windowfocus 0");
  driver_wait_until (gtk_window_is_active (GTK_WINDOW (driver_window ())) == focused);
}

void
driver_resize (int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (driver_window ()));

  window_size[0] = width;
  window_size[1] = height;
  gtk_window_set_default_size (GTK_WINDOW (driver_window ()), width, height);
  driver_wait_until (gdk_surface_get_width (surface) == width &&
                     gdk_surface_get_height (surface) == height);

  /* With no window manager, a right-to-left window grows leftwards off the screen. */
  if (gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL)
    driver_xdotool ("search --onlyvisible --name ^Pack.Party$ windowmove 0 0");
  driver_wait_frame ();
}

void
driver_set_motion (gboolean full)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);

  g_settings_set_boolean (settings, "reduced-motion", !full);
  driver_wait_until (pp_motion_is_reduced () != full);
}

void
driver_start (void)
{
  g_application_activate (G_APPLICATION (application));
  driver_wait_frame ();
  if (pp_session_is_open ())
    attach_store (pp_current_store (), FALSE);
  if (pp_shell_get_window () != NULL)
    driver_resize (window_size[0], window_size[1]);
  driver_set_focused (TRUE);
}

void
driver_stop (void)
{
  if (driver_window () != NULL)
    gtk_window_destroy (GTK_WINDOW (driver_window ()));

  /* No further, since the real game's loop would have ended. */
  while (pp_session_is_open ())
    g_main_context_iteration (NULL, TRUE);
}

void
driver_restart (void)
{
  driver_keys ("ctrl+q");
  driver_wait_until (driver_window () == NULL);
  driver_stop ();
  driver_start ();
}

void
driver_screenshot (const char *path)
{
  int scale = gtk_widget_get_scale_factor (driver_window ());
  g_autofree char *area =
      g_strdup_printf ("%dx%d+0+0", window_size[0] * scale, window_size[1] * scale);

  driver_wait_frame ();
  gdk_display_sync (gdk_display_get_default ());
  run_alone ((const char *[]){ "import", "-silent", "-window", "root", "-crop", area, "+repage",
                               "-quality", "11", path, NULL });
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
}

void
driver_set_muted (gboolean muted)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);

  g_settings_set_boolean (settings, "muted", muted);
}

static void
remove_folder (char *folder)
{
  run_alone ((const char *[]){ "rm", "-rf", folder, NULL });
}

static void
run_in_new_game (gconstpointer test)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);

  g_settings_reset (settings, "visited-places");
  window_size[0] = 1280;
  window_size[1] = 720;
  pp_motion_set_speed (1);
  driver_set_motion (FALSE);
  driver_set_muted (TRUE);
  driver_set_touching (FALSE);
  driver_start ();

  ((GTestFunc) test) ();

  driver_stop ();
  remove_folder (save_folder);
}

void
driver_add (const char *path, GTestFunc test)
{
  g_test_add_data_func (path, (gconstpointer) test, run_in_new_game);
}

static void
skip (gconstpointer reason)
{
  g_test_skip (reason);
}

void
driver_add_unless (const char *reason, const char *path, GTestFunc test)
{
  if (reason != NULL)
    g_test_add_data_func (path, reason, skip);
  else
    driver_add (path, test);
}

void
driver_init (int *argc, char ***argv)
{
  home = g_dir_make_tmp ("pack-party-test-XXXXXX", NULL);
  save_folder = g_build_filename (home, "pack-party", NULL);
  g_setenv ("XDG_DATA_HOME", home, TRUE);
  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);

  g_test_init (argc, argv, NULL);
  pp_locale_init (NULL);
}

/* Without a compositor GTK draws a frame inside the window, which no real desktop shows. */
static void
hide_fallback_frame (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_string (
      provider, "window.solid-csd { padding: 0; border: none; box-shadow: none; }");
  gtk_style_context_add_provider_for_display (
      gdk_display_get_default (), GTK_STYLE_PROVIDER (provider), GTK_STYLE_PROVIDER_PRIORITY_USER);
}

int
driver_run_without_application (void)
{
  int exit_status = g_test_run ();

  remove_folder (home);

  return exit_status;
}

int
driver_run (void)
{
  g_autoptr (GError) error = NULL;

  application = pp_application_new ();
  g_application_register (G_APPLICATION (application), NULL, &error);
  g_assert_no_error (error);
  g_application_hold (G_APPLICATION (application));
  hide_fallback_frame ();

  return driver_run_without_application ();
}
