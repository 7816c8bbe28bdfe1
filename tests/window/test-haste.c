/* SPDX-License-Identifier: GPL-3.0-or-later */

/* On a busy machine, several clicks or keys wait for the same turn of the main loop. */

#include "config.h"

#include "steps.h"
#include "ui/common/session/pp-shell.h"

/* Unlike the driver's commands, this keeps the game from running until all of it is sent. */
static void
send_at_once (const char *command)
{
  int status;

  g_assert_true (g_spawn_command_line_sync (command, NULL, NULL, &status, NULL));
  g_assert_true (g_spawn_check_wait_status (status, NULL));
  driver_wait_frame ();
}

static void
click_thrice (const char *pattern)
{
  driver_hover (pattern);
  send_at_once ("xdotool click --repeat 3 --delay 1 1");
}

static guint
count_dialogs (void)
{
  g_autoptr (GListModel) dialogs =
      adw_application_window_get_dialogs (ADW_APPLICATION_WINDOW (driver_window ()));

  return g_list_model_get_n_items (dialogs);
}

static void
count_answer (guint *n_answers)
{
  ++*n_answers;
}

static void
ask (guint *n_answers)
{
  AdwDialog *question = adw_alert_dialog_new ("Really?", NULL);

  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (question), "yes", "Really");
  adw_alert_dialog_set_default_response (ADW_ALERT_DIALOG (question), "yes");
  g_signal_connect_swapped (question, "response::yes", G_CALLBACK (count_answer), n_answers);
  adw_dialog_present (question, driver_window ());
}

static void
test_one_answer (void)
{
  guint n_answers = 0;

  driver_set_motion (TRUE);
  ask (&n_answers);
  click_thrice ("Really");
  driver_expect_gone ("Really?");
  g_assert_cmpuint (n_answers, ==, 1);

  ask (&n_answers);
  driver_hover ("Really");
  send_at_once ("xdotool key --delay 1 Return Return Return");
  driver_expect_gone ("Really?");
  g_assert_cmpuint (n_answers, ==, 2);
}

static void
test_one_dialog (void)
{
  driver_set_motion (TRUE);
  click_thrice ("Players");
  driver_expect ("New player’s name");
  g_assert_cmpuint (count_dialogs (), ==, 1);
}

static void
test_one_dialog_over_another (void)
{
  driver_set_motion (TRUE);
  driver_keys ("ctrl+p");
  click_thrice ("Rename Player");
  driver_expect ("Player name");
  g_assert_cmpuint (count_dialogs (), ==, 2);

  driver_click ("Cancel");
  driver_wait_until (count_dialogs () == 1);
  driver_expect ("New player’s name");
}

static void
test_one_page (void)
{
  g_autoptr (GPtrArray) drafts = NULL;

  driver_set_motion (TRUE);
  pp_window_show_page (pp_shell_get_window (), "build");
  click_thrice ("Create default");
  driver_expect ("Sand");
  drafts = pp_drafts_list (pp_current_drafts ());
  g_assert_cmpuint (drafts->len, ==, 1);
}

static void
test_one_pack (void)
{
  driver_set_motion (TRUE);
  driver_keys ("ctrl+2");
  click_thrice ("Open Crypto Creatures booster for *");
  driver_expect ("Reveal all");
  g_assert_cmpint (pp_player_count_cards (pp_current_player ()).total, ==, 5);
}

static void
test_held_key_in_dialog (void)
{
  driver_keys ("ctrl+p");
  for (guint i = 0; i < 2; i++)
    {
      g_autoptr (GtkWidget) field = NULL;

      driver_hover ("Rename Player");
      g_assert_true (gtk_widget_grab_focus (driver_expect ("Rename Player")));
      driver_xdotool ("keydown Return");
      field = g_object_ref (driver_expect ("Player name"));

      /* Long enough for the key to repeat many times. */
      driver_pause (1500);
      driver_xdotool ("keyup Return");
      g_assert_true (driver_find ("Player name") == field);

      driver_keys ("Return");
      driver_expect_gone ("Player name");
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/haste/one-answer", test_one_answer);
  driver_add ("/haste/one-dialog", test_one_dialog);
  driver_add ("/haste/one-dialog-over-another", test_one_dialog_over_another);
  driver_add ("/haste/one-page", test_one_page);
  driver_add ("/haste/one-pack", test_one_pack);
  driver_add ("/haste/held-key-in-dialog", test_held_key_in_dialog);

  return driver_run ();
}
