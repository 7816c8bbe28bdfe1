/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <fcntl.h>
#include <glib/gstdio.h>

#include "core/games/pp-memory-mix.h"
#include "driver.h"
#include "game-players.h"
#include "ui/common/drawing/pp-perspective.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/session/pp-play.h"
#include "ui/games/pp-board.h"

static PpRoundView *
launch (const char *id)
{
  g_assert_true (gtk_widget_activate_action (driver_window (), "win.show", "s", id));

  return PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW));
}

static void
expect_phase (PpRoundView *view, PpRoundPhase phase)
{
  driver_wait_until (pp_round_view_get_phase (view) == phase);
}

static void
expect_round_gone (void)
{
  driver_wait_until (driver_find_type (PP_TYPE_ROUND_VIEW) == NULL);
}

static void
test_pointer (void)
{
  driver_resize (800, 500);
  driver_set_motion (TRUE);
  for (guint i = 0; i < pp_games_count (); i++)
    {
      gint64 coins = pp_current_player ()->coins;
      gint64 score;

      /* Some deals pay far less than others. */
      pp_store_get_chance (pp_current_store ())->random = pp_random_from_seed (1);
      launch (pp_games_get (i)->id);
      score = game_play_by_pointer ();
      g_test_message ("%s paid %" G_GINT64_FORMAT, pp_games_get (i)->id, score);
      g_assert_cmpint (score, >=, 500);
      expect_round_gone ();
      g_assert_cmpint (pp_current_player ()->coins, ==, coins + score);
    }
}

/* The quiz's own test plays it by keys. */
static void
test_keyboard (void)
{
  driver_resize (360, 640);
  for (guint i = 0; i < pp_games_count_arcade (); i++)
    {
      pp_store_get_chance (pp_current_store ())->random = pp_random_from_seed (1);
      launch (pp_games_get (i)->id);
      g_assert_cmpint (game_play_until_scored (), >, 0);
      pp_motion_set_speed (20);
      expect_round_gone ();
      pp_motion_set_speed (1);
    }
}

/* A pipe in the place of the save's temporary file holds the write up until it is opened. */
static void
test_winnings_wait_for_the_disk (void)
{
  g_autofree char *part = g_build_filename (driver_save_folder (), "save.json.part", NULL);
  PpRoundView *view = launch ("coin-drop");
  g_autofd int pipe = -1;

  g_assert_true (pp_session_flush (NULL));
  g_assert_no_errno (mkfifo (part, 0600));
  pp_round_view_end (view);
  driver_expect ("Round over");
  driver_wait_frame ();
  g_assert_null (driver_find ("+* coins"));

  pipe = g_open (part, O_RDONLY, 0);
  driver_expect ("+* coins");
  g_assert_cmpstr (pp_current_player ()->latest.game_id, ==, "coin-drop");
}

static void
test_rules_wait_for_a_newcomer (void)
{
  PpRoundView *view;

  pp_motion_set_speed (1000);
  view = launch ("coin-drop");
  driver_keys ("p");
  driver_click ("Resume");
  driver_expect ("Tap or press a key to start");
  for (guint i = 0; i < 3; i++)
    driver_wait_frame ();
  g_assert_cmpint (pp_round_view_get_phase (view), ==, PP_ROUND_PHASE_COUNTDOWN);

  pp_motion_set_speed (1);
  driver_keys ("space");
  driver_wait_until (pp_round_get_tick (pp_round_view_get_round (view)) > 0);
}

static void
test_pause (void)
{
  PpRoundView *view;
  const PpRound *round;
  guint tick;

  /* For whoever has a best, at either pace, the countdown runs out by itself. */
  pp_play (driver_window (),
           PP_STEP (score_round, .player = pp_current_player ()->id, .id = "coin-drop",
                    .number = 15, .is_on = TRUE),
           NULL);
  driver_wait_until (pp_player_get_relaxed_best (pp_current_player (), "coin-drop") != NULL);
  view = launch ("coin-drop");
  round = pp_round_view_get_round (view);
  driver_wait_until (pp_round_get_tick (round) > 0);
  g_assert_nonnull (driver_find_type (PP_TYPE_BOARD));

  driver_set_focused (FALSE);
  expect_phase (view, PP_ROUND_PHASE_PAUSED);
  tick = pp_round_get_tick (round);
  driver_set_focused (TRUE);
  driver_pause (200);
  g_assert_cmpuint (pp_round_get_tick (round), ==, tick);
  g_assert_null (driver_find_type (PP_TYPE_BOARD));

  driver_click ("Resume");
  driver_wait_until (pp_round_get_tick (round) > tick);
  driver_keys ("Escape");
  expect_phase (view, PP_ROUND_PHASE_PAUSED);
  driver_keys ("p");
  expect_phase (view, PP_ROUND_PHASE_PLAYING);
  driver_click ("Pause");
  expect_phase (view, PP_ROUND_PHASE_PAUSED);
}

static void
test_quit (void)
{
  gint64 coins = pp_current_player ()->coins;
  g_autoptr (PpRoundView) view = g_object_ref (launch ("memory-mix"));
  const PpMemoryMix *game = pp_round_get_state (pp_round_view_get_round (view));
  guint n_tickers;

  /* The key that skips the countdown turns no tile. */
  pp_motion_set_speed (0);
  driver_keys ("space");
  expect_phase (view, PP_ROUND_PHASE_PLAYING);
  g_assert_cmpint (game->tiles[0], ==, PP_TILE_HIDDEN);

  driver_keys ("space");
  for (guint i = 1; i < PP_N_TILES; i++)
    {
      gboolean same_row =
          pp_round_view_locate_choice (view, i).y == pp_round_view_locate_choice (view, i - 1).y;

      driver_keys (same_row ? "Right" : "Right Down");
      if (game->symbols[i] == game->symbols[0])
        driver_keys ("Return");
    }
  driver_wait_until (pp_round_view_get_score (view) == 75);

  /* Pausing stops the round's one ticker. */
  n_tickers = pp_ticker_count_live ();
  driver_keys ("p");
  driver_wait_until (pp_ticker_count_live () == n_tickers - 1);
  driver_keys ("p");
  driver_wait_until (pp_ticker_count_live () == n_tickers);

  driver_click ("Quit");
  expect_round_gone ();
  g_assert_cmpint (pp_round_view_get_phase (view), ==, PP_ROUND_PHASE_DONE);
  g_assert_cmpint (pp_current_player ()->coins, ==, coins);

  g_clear_object (&view);
  driver_stop ();
  g_assert_cmpuint (pp_ticker_count_live (), ==, 0);
}

/* A cart's lean dies away for seconds after it stops, and a renderer must be able to undo it. */
static void
test_dwindling_lean (void)
{
  for (int tick = 0; tick < 300; tick++)
    {
      GtkSnapshot *snapshot = gtk_snapshot_new ();
      g_autoptr (GskRenderNode) node = NULL;
      g_autoptr (GskTransform) inverse = NULL;

      pp_snapshot_roll (snapshot, 5 * pow (0.65, tick));
      gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 1, 1, 1, 1 },
                                 &GRAPHENE_RECT_INIT (0, 0, 9, 9));
      node = gtk_snapshot_free_to_node (snapshot);
      if (gsk_render_node_get_node_type (node) == GSK_COLOR_NODE)
        continue;

      inverse = gsk_transform_invert (gsk_transform_ref (gsk_transform_node_get_transform (node)));
      g_assert_nonnull (inverse);
    }
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  g_test_add_func ("/games/dwindling-lean", test_dwindling_lean);
  driver_add ("/games/winnings-wait-for-the-disk", test_winnings_wait_for_the_disk);
  driver_add ("/games/rules-wait-for-a-newcomer", test_rules_wait_for_a_newcomer);
  driver_add ("/games/pause", test_pause);
  driver_add ("/games/quit", test_quit);
  driver_add ("/games/pointer", test_pointer);
  driver_add ("/games/keyboard", test_keyboard);

  return driver_run ();
}
