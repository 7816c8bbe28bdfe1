/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "driver-pads.h"
#include "night-fixture.h"
#include "steps.h"
#include "ui/common/input/pp-pads.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/games/pp-round-view.h"
#include "ui/islands/build/pp-island-view.h"

#define A SDL_GAMEPAD_BUTTON_SOUTH
#define B SDL_GAMEPAD_BUTTON_EAST
#define Y SDL_GAMEPAD_BUTTON_NORTH
#define START SDL_GAMEPAD_BUTTON_START
#define SELECT SDL_GAMEPAD_BUTTON_BACK
#define NEXT SDL_GAMEPAD_BUTTON_RIGHT_SHOULDER

#define MOST_CONTROLS 80

static GtkWidget *
get_focus (void)
{
  return gtk_root_get_focus (GTK_ROOT (driver_window ()));
}

static void
tap (SDL_JoystickID pad, SDL_GamepadButton button)
{
  driver_pad_hold (pad, button, TRUE);
  driver_pad_hold (pad, button, FALSE);
}

/* Goes from control to control with @button until @pattern has the focus, and presses A. */
static void
choose (SDL_JoystickID pad, SDL_GamepadButton button, const char *pattern)
{
  driver_expect (pattern);
  driver_wait_frame ();
  for (guint steps = 0; get_focus () == NULL || driver_find_in (get_focus (), pattern) == NULL;
       steps++)
    {
      g_assert_cmpuint (steps, <, MOST_CONTROLS);
      tap (pad, button);
    }
  driver_pad_press (pad, A);
}

static void
open_map (SDL_JoystickID pad, const char *here)
{
  driver_wait_frame ();
  driver_pad_press (pad, SELECT);
  driver_expect_type (ADW_TYPE_DIALOG);
  driver_wait_until (GTK_IS_BUTTON (get_focus ()) && driver_find_in (get_focus (), here) != NULL);
}

static void
test_start_when_needed (void)
{
  g_autofree char *folder = g_build_filename (driver_save_folder (), "input", NULL);
  g_autofree char *mouse = g_build_filename (folder, "mouse0", NULL);
  g_autofree char *joystick = g_build_filename (folder, "js0", NULL);

  g_mkdir_with_parents (folder, 0700);
  g_assert_true (g_file_set_contents (mouse, "", 0, NULL));
  pp_pads_await_device (folder);
  g_assert_false (pp_pads_are_started ());
  g_assert_true (g_file_set_contents (joystick, "", 0, NULL));
  driver_wait_until (pp_pads_are_started ());
}

static void
test_pages (void)
{
  SDL_JoystickID pad = driver_pad_attach ("Pad");
  GtkWidget *before;

  pp_window_show_page (pp_shell_get_window (), "shop");
  driver_wait_frame ();
  before = get_focus ();
  driver_pad_tilt (pad, SDL_GAMEPAD_AXIS_LEFTY, 1);
  driver_pad_tilt (pad, SDL_GAMEPAD_AXIS_LEFTY, 0);
  g_assert_true (get_focus () != before);

  choose (pad, NEXT, "Open Starter Pack for 1 coin");
  choose (pad, NEXT, "Reveal all");
  step_wait_for_summary ();
  g_assert_cmpint (pp_current_player ()->packs_opened, ==, 1);
  driver_pad_press (pad, B);
  driver_expect ("Open Starter Pack for 1 coin");

  driver_pad_press (pad, Y);
  choose (pad, SDL_GAMEPAD_BUTTON_DPAD_DOWN, "*Preferences");
  choose (pad, NEXT, "Relaxed timers");
  driver_wait_until (pp_session_is_relaxed ());
  driver_pad_press (pad, B);
  driver_expect_gone ("Relaxed timers");

  /* What is pressed for another window is not heard later either. */
  driver_set_focused (FALSE);
  tap (pad, B);
  driver_pad_hold (pad, SELECT, TRUE);
  driver_set_focused (TRUE);
  tap (pad, NEXT);
  driver_pad_hold (pad, SELECT, FALSE);
  driver_expect_page ("shop");
  driver_pad_press (pad, B);
  driver_expect_page ("home");

  /* In the lobby, most buttons would take a seat. */
  pp_window_show_page (pp_shell_get_window (), "together");
  open_map (pad, "Play together");
  driver_pad_press (pad, SELECT);
  driver_expect_page ("home");
  open_map (pad, "Home");
  choose (pad, SDL_GAMEPAD_BUTTON_DPAD_DOWN, "Collection");
  driver_expect_page ("collection");
  driver_wait_frame ();
  for (guint steps = 0; !GTK_IS_GRID_VIEW (gtk_widget_get_parent (get_focus ())); steps++)
    {
      g_assert_cmpuint (steps, <, MOST_CONTROLS);
      tap (pad, NEXT);
    }
  driver_pad_press (pad, A);
  driver_expect_type (ADW_TYPE_DIALOG);
}

static PpRoundView *
begin_round (SDL_JoystickID pad, const char *game)
{
  PpRoundView *view;

  pp_motion_set_speed (0);
  pp_window_show_page (pp_shell_get_window (), game);
  view = PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW));
  driver_wait_frame ();
  driver_pad_press (pad, A);
  g_assert_cmpint (pp_round_view_get_phase (view), ==, PP_ROUND_PHASE_PLAYING);

  return view;
}

static PpInput
get_last_input (PpRoundView *view)
{
  guint count;
  const PpInput *inputs = pp_round_get_inputs (pp_round_view_get_round (view), &count);

  return inputs[count - 1];
}

static void
test_rounds (void)
{
  SDL_JoystickID pad = driver_pad_attach ("Pad");
  PpRoundView *view = begin_round (pad, "signal-hack");

  tap (pad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
  tap (pad, SDL_GAMEPAD_BUTTON_DPAD_RIGHT);
  tap (pad, A);
  g_assert_cmpint (get_last_input (view).kind, ==, PP_INPUT_CHOOSE);
  g_assert_cmpint (get_last_input (view).x, ==, 1);
  driver_pad_press (pad, START);
  choose (pad, NEXT, "Quit*");
  driver_expect_page ("games");

  view = begin_round (pad, "treasure-fishing");
  driver_pad_tilt (pad, SDL_GAMEPAD_AXIS_LEFTX, -1);
  g_assert_cmpint (get_last_input (view).x, ==, -1);
  driver_pad_tilt (pad, SDL_GAMEPAD_AXIS_LEFTX, 0.1);
  g_assert_cmpint (get_last_input (view).kind, ==, PP_INPUT_STEER);
  g_assert_cmpint (get_last_input (view).x, ==, 0);
  driver_pad_hold (pad, A, TRUE);
  g_assert_cmpint (get_last_input (view).kind, ==, PP_INPUT_ACT);
}

static void
test_omakase (void)
{
  SDL_JoystickID pad = driver_pad_attach ("Pad");
  const PpNight *night = fixture_begin_night (0, 1);
  guint n_moves = night->n_moves;

  driver_wait_frame ();
  for (guint steps = 0; get_focus () != fixture_find_tile (0); steps++)
    {
      g_assert_cmpuint (steps, <, MOST_CONTROLS);
      tap (pad, NEXT);
    }
  driver_pad_press (pad, A);
  tap (pad, NEXT);
  driver_pad_press (pad, A);
  driver_pad_tilt (pad, SDL_GAMEPAD_AXIS_LEFT_TRIGGER, 1);
  driver_pad_tilt (pad, SDL_GAMEPAD_AXIS_LEFT_TRIGGER, -1);
  driver_pad_press (pad, START);
  choose (pad, SDL_GAMEPAD_BUTTON_DPAD_UP, "Serve anyway");
  driver_wait_until (night->n_moves > n_moves);
  g_assert_cmpmem (night->moves[n_moves].picks.places, 2, ((guint8[]){ 1, 0 }), 2);
}

static void
test_island (void)
{
  SDL_JoystickID pad = driver_pad_attach ("Pad");
  g_autoptr (PpWorld) world = pp_world_new (8, NULL);
  PpIslandView *view = g_object_new (PP_TYPE_ISLAND_VIEW, NULL);
  gpointer unbuilt = view;
  float x;

  pp_island_view_set_world (view, world);
  pp_island_view_set_mode (view, PP_ISLAND_BUILD);
  g_signal_connect_swapped (view, "released", G_CALLBACK (g_nullify_pointer), &unbuilt);
  pp_shell_push (adw_navigation_page_new (GTK_WIDGET (view), "Island"));
  driver_wait_until (get_focus () == GTK_WIDGET (view) && gtk_widget_get_width (get_focus ()) > 0);
  tap (pad, A);
  g_assert_null (unbuilt);

  x = pp_island_view_locate (view, 0, 3).x;
  driver_pad_tilt (pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, 1);
  driver_pad_tilt (pad, SDL_GAMEPAD_AXIS_RIGHT_TRIGGER, -1);
  g_assert_cmpfloat (pp_island_view_locate (view, 0, 3).x, !=, x);

  x = pp_island_view_locate (view, 0, 3).x;
  driver_pad_tilt (pad, SDL_GAMEPAD_AXIS_RIGHTY, -1);
  driver_wait_until (pp_island_view_locate (view, 0, 3).x != x);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add_unless (g_file_test ("/dev/input/js0", G_FILE_TEST_EXISTS) ? "A joystick is plugged in"
                                                                        : NULL,
                     "/pads/start-when-needed", test_start_when_needed);
  driver_add ("/pads/pages", test_pages);
  driver_add ("/pads/rounds", test_rounds);
  driver_add ("/pads/omakase", test_omakase);
  driver_add ("/pads/island", test_island);

  return driver_run ();
}
