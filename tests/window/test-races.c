/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "driver.h"
#include "race-players.h"
#include "ui/common/motion/pp-motion.h"

static void
test_each_game (void)
{
  static const char *const pages[] = { "try-signal-race", "try-fishing-race", "try-memory-race",
                                       "try-cart-race" };

  driver_resize (360, 640);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      PpRoundView *view;

      pp_shell_show_page (pages[i]);
      view = race_begin ();
      race_play_until_scored (view, 2, driver_keys, "3");
      driver_wait_frame ();
      pp_round_view_end (view);

      /* Carts roll into loot by themselves. */
      driver_expect (g_str_equal (pages[i], "try-cart-race") ? "*irst place: *"
                                                             : "First place: Gold Stars");
      pp_motion_set_speed (50);
      driver_expect_page ("games");
    }
}

static void
test_no_player_skips_the_countdown (void)
{
  PpRoundView *view;
  guint n_inputs;
  const PpInput *inputs;

  driver_resize (360, 640);
  pp_motion_set_speed (0);
  pp_shell_show_page ("try-signal-race");
  view = PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW));
  driver_keys ("1 2 Return");
  driver_wait_until (pp_round_view_get_phase (view) == PP_ROUND_PHASE_COUNTDOWN);

  driver_keys ("1 space x");
  driver_click_at (GTK_WIDGET (view), 100, 300);
  driver_keys ("Escape");
  driver_click ("Resume");
  driver_expect_gone ("Resume");
  g_assert_cmpint (pp_round_view_get_phase (view), ==, PP_ROUND_PHASE_COUNTDOWN);

  inputs = pp_round_get_inputs (pp_round_view_get_round (view), &n_inputs);
  for (guint i = 0; i < n_inputs; i++)
    g_assert_cmpint (inputs[i].kind, !=, PP_INPUT_PRESS);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/races/each-game", test_each_game);
  driver_add ("/races/no-player-skips-the-countdown", test_no_player_skips_the_countdown);

  return driver_run ();
}
