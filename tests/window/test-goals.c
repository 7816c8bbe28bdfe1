/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-game.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "game-players.h"
#include "../play.h"
#include "steps.h"
#include "ui/shell/pp-pages.h"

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
  driver_expect ("Another pack tomorrow");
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
  driver_click ("Collect: Open 10 packs");
  driver_expect_gone ("Collect: Open 10 packs");
  driver_expect ("+100 tickets");
  g_assert_cmpint (pp_current_player ()->tickets, >=, tickets + 100);

  driver_restart ();
  driver_keys ("ctrl+8");
  driver_expect ("Earned");
  g_assert_null (driver_find ("Collect: Open 10 packs"));
}

static void
test_goals_lead_somewhere (void)
{
  for (guint slot = 0; slot < PP_N_DAILY_GOALS; slot++)
    for (gint64 day = 1; day <= 30; day++)
      {
        const char *page = pp_daily_goal_of (slot, day)->page;

        g_assert_true (pp_pages_find_type (page) != G_TYPE_INVALID || pp_games_find (page) != NULL);
      }
}

static void
test_daily_round (void)
{
  gint64 day = pp_store_get_day (pp_current_store ());
  g_autofree char *ranking = NULL;
  gint64 score;

  driver_keys ("ctrl+8");
  driver_expect ("Nobody on this device has scored yet.");
  driver_click ("Play today’s round");
  score = game_play_by_pointer ();
  driver_expect ("*A new medal!*");
  g_assert_cmpint (pp_progress_get_round_best (&pp_current_player ()->progress, day), ==, score);

  driver_keys ("ctrl+8");
  ranking = g_strdup_printf ("1. Player · %" G_GINT64_FORMAT " coins", score);
  driver_expect (ranking);
  driver_expect ("Bronze*✓ 300 tickets");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/goals/pile", test_pile);
  driver_add ("/goals/collect", test_collect);
  driver_add ("/goals/lead-somewhere", test_goals_lead_somewhere);
  driver_add ("/goals/daily-round", test_daily_round);

  return driver_run ();
}
