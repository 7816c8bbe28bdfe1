/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-neta.h"
#include "core/goals/pp-daily-round.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "../play.h"
#include "steps.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/session/pp-play.h"
#include "ui/games/pp-round-view.h"

static void
test_pile (void)
{
  step_open_pack ();
  driver_keys ("Escape alt+Home");
  driver_expect ("1 sealed pack");
  driver_click ("Tear one open");
  step_finish_reveal ();
  g_assert_cmpint (pp_player_count_cards (pp_current_player ()).total, ==, 1 + 3);

  driver_restart ();
  driver_expect ("Open your free sushi pack");
  g_assert_null (driver_find ("Tear one open"));
  g_assert_cmpint (pp_player_count_sealed (pp_current_player (), NULL), ==, 0);
}

static void
test_collect (void)
{
  gint64 tickets;

  play_step (pp_current_party (),
             PP_STEP (buy_packs, .pack = pp_pack_standard (0),
                      .set = pp_party_get_active_set (pp_current_party ()), .number = 10),
             NULL, NULL);
  driver_keys ("ctrl+8");
  driver_expect_page ("goals");
  tickets = pp_current_player ()->tickets;
  driver_expect ("Done · 100 tickets to collect");
  driver_click ("Collect * reward*");
  driver_expect_gone ("Done · * to collect");
  driver_expect ("+* tickets*");
  g_assert_cmpint (pp_current_player ()->tickets, >=, tickets + 100);

  driver_restart ();
  driver_keys ("ctrl+8");
  driver_expect ("Earned");
  g_assert_null (driver_find ("Collect * reward*"));
}

/* Home collects all at once, and then leads on to one part after another. */
static void
test_led_on (void)
{
  PpProgress *progress = &pp_current_player ()->progress;

  play_step (
      pp_current_party (),
      PP_STEP (buy_packs, .pack = pp_pack_booster (), .set = pp_neta_get_set (), .number = 1), NULL,
      NULL);
  play_step (pp_current_party (), PP_STEP (collect_all), NULL, NULL);
  progress->daily_packs = progress->prize_packs = 0;
  progress->efforts[0] = (PpEffort){ pp_daily_goal_find ("coin-drop"), 1 };
  progress->efforts[1] = (PpEffort){ pp_daily_goal_find ("medal"), 1 };
  pp_shell_start_over ();

  driver_click ("Collect 2 rewards");
  driver_expect ("+500 tickets · +1 sealed pack");
  driver_expect ("Tear one open");
  driver_click ("Visit the sushi bar");
  driver_expect_page ("sushi-bar");
  driver_keys ("alt+Home");
  driver_click ("Go to the shop");
  driver_expect_page ("shop");
}

static void
test_goals_lead_somewhere (void)
{
  for (guint slot = 0; slot < PP_N_DAILY_GOALS; slot++)
    for (gint64 day = 1; day <= 30; day++)
      {
        const char *page = pp_daily_goal_of (slot, day)->page;

        g_assert_true (pp_window_knows_page (page));
      }
}

static void
test_daily_round (void)
{
  gint64 day = pp_store_get_day (pp_current_store ());
  PpRoundView *view;

  driver_resize (360, 640);
  driver_keys ("ctrl+8");
  driver_click ("Play today’s round");
  view = PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW));
  g_assert_cmpuint (pp_round_get_setup (pp_round_view_get_round (view))->seed, ==,
                    pp_daily_round_of (day).seed);
  driver_wait_frame ();
  driver_keys ("space");
  pp_motion_set_speed (20);
  driver_wait_until (driver_find_type (PP_TYPE_ROUND_VIEW) == NULL);
  pp_motion_set_speed (1);
  driver_expect_page ("goals");
  g_assert_cmpint (pp_current_player ()->progress.round_day, ==, day);

  pp_play (driver_window (), PP_STEP (score_daily_round, .day = day, .number = 350), NULL);
  driver_expect ("1. Player · 350 coins");
  driver_expect ("Bronze*✓ 300 tickets");
  driver_expect ("Silver*+700 tickets");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/goals/pile", test_pile);
  driver_add ("/goals/collect", test_collect);
  driver_add ("/goals/led-on", test_led_on);
  driver_add ("/goals/lead-somewhere", test_goals_lead_somewhere);
  driver_add ("/goals/daily-round", test_daily_round);

  return driver_run ();
}
