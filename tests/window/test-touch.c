/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ceremony-fixture.h"
#include "game-players.h"
#include "photo-fixture.h"
#include "steps.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/session/pp-shell.h"
#include "ui/studio/crop/pp-crop-view.h"

/* Enough for the next screen to be laid out, and to take a touch. */
#define FRAMES_BETWEEN 5

static guint
count_dialogs (void)
{
  g_autoptr (GListModel) dialogs =
      adw_application_window_get_dialogs (ADW_APPLICATION_WINDOW (driver_window ()));

  return g_list_model_get_n_items (dialogs);
}

static gboolean
shows_window_buttons (void)
{
  return driver_find_type (GTK_TYPE_WINDOW_CONTROLS) != NULL;
}

static void
test_games (void)
{
  driver_set_touching (TRUE);
  for (guint i = 0; i < pp_games_count (); i++)
    {
      pp_window_show_page (pp_shell_get_window (), pp_games_get (i)->id);
      driver_expect ("Quit");
      g_assert_false (shows_window_buttons ());
      g_assert_cmpint (game_play_by_pointer (), >, 0);
      driver_expect_page ("games");
      g_assert_true (shows_window_buttons ());
    }
}

static void
test_pack (void)
{
  GtkWidget *stage;

  driver_set_touching (TRUE);
  driver_resize (360, 640);
  driver_set_motion (TRUE);
  driver_click ("Open packs + weekly shop");
  pp_motion_set_speed (0);
  driver_double_tap ("Open Starter Pack for 1 coin", FRAMES_BETWEEN);
  stage = driver_expect_type (PP_TYPE_STAGE);
  driver_expect ("Tear the pack open");
  g_assert_false (shows_window_buttons ());

  driver_wait_frame ();
  driver_wait_frame ();
  driver_finger_down (0, stage, 40, 400);
  driver_finger_slide (0, 280, 0);
  driver_finger_up (0);
  driver_expect ("Next card");
  pp_motion_set_speed (10);
  step_wait_for_summary ();

  /* The header's own Back is in the same place. */
  driver_double_tap ("Back", FRAMES_BETWEEN);
  driver_expect_page ("shop");
  g_assert_cmpint (pp_current_player ()->packs_opened, ==, 1);

  pp_window_show_page (pp_shell_get_window (), "collection");
  driver_click_widget (driver_expect_type (g_type_from_name ("PpCardTile")));
  driver_wait_until (count_dialogs () == 1);
}

/* With no frame between, the second tap finds the button; with some, the dimming that closes. */
static void
test_double_tap_opens_once (void)
{
  driver_set_touching (TRUE);
  driver_resize (360, 640);
  for (guint n_frames = 0; n_frames <= FRAMES_BETWEEN; n_frames += FRAMES_BETWEEN)
    {
      driver_double_tap ("Players", n_frames);
      g_assert_cmpuint (count_dialogs (), ==, 1);
      driver_click ("Close");
      driver_wait_until (count_dialogs () == 0);
    }
}

static void
test_tournament (void)
{
  PpRoundView *round;

  driver_set_touching (TRUE);
  driver_resize (360, 640);
  ceremony_seat (3);
  driver_click ("Room lounge");
  driver_click ("New tournament");
  driver_click ("Only in turns");
  driver_click ("Start tournament");
  driver_double_tap ("Skip turn", 0);
  driver_expect ("Pass to Ben");

  pp_motion_set_speed (0);
  driver_double_tap ("I’m ready", FRAMES_BETWEEN);
  round = PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW));
  g_assert_cmpint (pp_round_view_get_phase (round), ==, PP_ROUND_PHASE_COUNTDOWN);
  game_play_by_pointer ();
  driver_expect ("Pass to Chidi");
}

static void
test_crop (void)
{
  GtkWidget *view;
  const PpCrop *crop;
  double x, y, left;

  photo_fixture_write ("Ash.jpg", 0);
  photo_fixture_edit (NULL);
  photo_fixture_add_folder ();
  driver_expect ("1 card got its picture");
  driver_click ("Picture of Ash");
  driver_click ("Crop…");
  view = driver_reach ("Crop frame");
  crop = pp_crop_view_get_crop (PP_CROP_VIEW (view));
  driver_wait_until (crop->image_width > 0);
  x = gtk_widget_get_width (view) / 2.0;
  y = gtk_widget_get_height (view) / 2.0;

  driver_finger_down (0, view, x - 80, y);
  driver_finger_down (1, view, x + 80, y);
  driver_finger_slide (0, 40, 0);
  driver_finger_slide (1, -40, 0);
  left = crop->x;
  driver_finger_up (1);
  driver_finger_slide (0, 20, 0);
  driver_finger_up (0);
  g_assert_cmpfloat (crop->x, ==, left);
  g_assert_cmpfloat_with_epsilon (pp_crop_get_zoom (crop), 2, 0.01);

  driver_finger_down (0, view, x, y);
  driver_finger_slide (0, 30, 0);
  driver_finger_up (0);
  g_assert_cmpfloat (crop->x, >, left);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/touch/crop", test_crop);
  driver_add ("/touch/double-tap-opens-once", test_double_tap_opens_once);
  driver_add ("/touch/pack", test_pack);
  driver_add ("/touch/tournament", test_tournament);
  driver_add ("/touch/games", test_games);

  return driver_run ();
}
