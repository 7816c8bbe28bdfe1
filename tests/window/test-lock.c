/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "driver.h"
#include "file-chooser.h"
#include "ui/common/session/pp-pin-dialog.h"
#include "ui/common/session/pp-play.h"

static void
type_pin (const char *pin)
{
  driver_expect ("Unlock");
  driver_type (pin);
  driver_keys ("Return");
}

static void
wait_for_no_question (void)
{
  driver_wait_until (driver_find_type (PP_TYPE_PIN_DIALOG) == NULL);
}

static void
set_pin (void)
{
  driver_keys ("ctrl+comma");
  driver_click ("Set a PIN…");
  driver_expect ("Set PIN");
  driver_keys ("2 4 6 8 Return 2 4 6 9 Return");
  driver_expect ("The two are not the same");
  driver_keys ("2 4 6 8 Return 2 4 6 8 Return");
  driver_expect ("Remove the PIN…");
  driver_keys ("Escape");
  driver_expect_gone ("Remove the PIN…");
}

static void
test_guards (void)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);
  PpPlayerId host = pp_current_player ()->id;
  PpPlayerId pupil = play_add_player (pp_current_party (), "Bo", NULL)->id;
  PpRandom random = pp_random_from_seed (1);
  PpCardSet *set = pp_current_party ()->sets->pdata[0];
  PpAlbum *album;

  play_create_room (pp_current_party (), pp_current_player (), &random);
  set_pin ();

  /* One PIN allows one step. */
  pp_play (NULL, PP_STEP (switch_player, .player = pupil), NULL);
  type_pin ("2468");
  driver_wait_until (pp_current_player ()->id == pupil);
  wait_for_no_question ();
  pp_play (NULL, PP_STEP (switch_player, .player = host), NULL);
  type_pin ("1111");
  driver_expect ("That is not the PIN");
  driver_keys ("Escape");
  wait_for_no_question ();
  g_assert_cmpuint (pp_current_player ()->id, ==, pupil);

  /* Or a dialog, for as long as it is open. */
  pp_current_party ()->active_player = host;
  gtk_widget_activate_action (driver_window (), "win.hand-out", NULL);
  type_pin ("2468");
  driver_click ("Everyone +1");
  driver_wait_until ((album = pp_player_find_album (pp_current_player (), set)) != NULL &&
                     album->handed == 1);
  adw_dialog_close (
      adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (driver_window ())));
  driver_expect_gone ("Everyone +1");

  /* Guesses are slowed, the right one too, and a restart does not help. */
  g_settings_set (settings, "pin-guesses", "(ux)", 20, g_get_real_time () / G_USEC_PER_SEC);
  driver_restart ();
  gtk_widget_activate_action (driver_window (), "win.back-up", NULL);
  type_pin ("2468");
  driver_expect ("Too many wrong tries*");
  driver_keys ("Escape");
  wait_for_no_question ();
  g_assert_null (file_chooser_get_open (&(FileChooserKind){ 0 }));

  g_settings_reset (settings, "pin-guesses");
  driver_keys ("ctrl+comma");
  driver_click ("Remove the PIN…");
  type_pin ("2468");
  driver_expect ("Set a PIN…");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/lock/guards", test_guards);

  return driver_run ();
}
