/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "driver.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-shell.h"
#include "ui/shell/pp-application.h"
#include "ui/shell/pp-window.h"

/* This runs the application's own main loop, which the driver would replace. */

static guint n_late_calls;

/* Stands for the timer of a widget that has outlived the window. */
static gboolean
on_late_timer (gpointer unused)
{
  g_assert_true (pp_session_is_open ());
  n_late_calls++;

  return G_SOURCE_CONTINUE;
}

static void
close_window (gpointer unused)
{
  gtk_window_close (GTK_WINDOW (pp_shell_get_window ()));
}

static void
on_activated (void)
{
  /* Both are due in the same turn of the loop. */
  g_timeout_add_once (0, close_window, NULL);
  g_timeout_add (0, on_late_timer, NULL);
}

static void
test_nothing_runs_without_a_session (void)
{
  g_autoptr (PpApplication) application = pp_application_new ();

  g_signal_connect_after (application, "activate", on_activated, NULL);
  g_assert_cmpint (g_application_run (G_APPLICATION (application), 0, NULL), ==, EXIT_SUCCESS);
  g_assert_cmpuint (n_late_calls, ==, 1);
  g_assert_false (pp_session_is_open ());
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  g_test_add_func ("/closing/nothing-runs-without-a-session", test_nothing_runs_without_a_session);

  return driver_run_without_application ();
}
