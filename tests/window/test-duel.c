/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/shared/pp-stat-duel.h"
#include "core/party/pp-class-sheet.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "driver.h"
#include "duel-fixture.h"
#include "io/share/pp-list-export.h"
#include "steps.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/games/pp-round-view.h"

static gint64
count_handed (PpPlayerId player)
{
  return pp_player_count_handed (pp_party_find_player (pp_current_party (), player), NULL);
}

static void
test_hand_out (void)
{
  g_autoptr (GPtrArray) rows = NULL;
  g_autoptr (GBytes) csv = NULL;

  duel_fixture_add_class (4);
  gtk_widget_activate_action (driver_window (), "win.hand-out", NULL);
  driver_click ("Give 1 sealed pack: Olu A.");
  driver_wait_until (count_handed (3) == 1);
  driver_click ("Undo");
  driver_wait_until (count_handed (3) == 0);
  driver_click ("Everyone +1");
  driver_wait_until (count_handed (1) == 1 && count_handed (4) == 1);

  driver_click ("Open a pack as Kenji A.");
  driver_wait_until (count_handed (2) == 0);
  g_assert_cmpuint (pp_current_player ()->id, ==, 2);
  step_finish_reveal ();
  g_assert_null (driver_find ("Open another*"));

  rows =
      pp_class_sheet_tabulate (pp_current_party (), pp_party_get_active_set (pp_current_party ()));
  csv = pp_list_export_table (rows);
  g_assert_nonnull (g_strstr_len (g_bytes_get_data (csv, NULL), (gssize) g_bytes_get_size (csv),
                                  "\n'=Ada,,1,0,0,"));
}

static void
test_solo (void)
{
  gint64 coins = pp_current_player ()->coins;
  PpRoundView *view;
  const PpStatDuel *game;
  graphene_point_t stat;

  pp_motion_set_speed (0);
  pp_shell_show_page ("house-duel");
  view = PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW));
  game = pp_round_get_state (pp_round_view_get_round (view));
  driver_keys ("space 3");
  driver_wait_until (game->phase == PP_DUEL_TURNING);
  g_assert_cmpuint (game->stat, ==, 2);

  while (game->phase != PP_DUEL_CALLING || game->leader != 0 || game->taken[0] == 0)
    {
      g_assert_false (pp_round_is_over (pp_round_view_get_round (view)));
      pp_round_tick ((PpRound *) pp_round_view_get_round (view));
    }
  stat = pp_round_view_locate_choice (view, 1);
  driver_click_at (GTK_WIDGET (view), stat.x, stat.y);
  driver_wait_until (game->phase == PP_DUEL_TURNING);
  g_assert_cmpuint (game->stat, ==, 1);

  coins += (gint64) game->taken[0] * PP_DUEL_TRICK_COINS;
  pp_round_view_end (view);
  driver_wait_until (pp_current_player ()->coins == coins);
  g_assert_cmpint (pp_player_count_cards (pp_current_player ()).total, ==, 0);
  pp_motion_set_speed (1);
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/duel/hand-out", test_hand_out);
  driver_add ("/duel/solo", test_solo);

  return driver_run ();
}
