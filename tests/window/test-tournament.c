/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "../play.h"
#include "core/cards/pp-built-in-sets.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-tournament.h"
#include "driver.h"
#include "game-players.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/words/pp-toast.h"
#include "ui/party/battle/pp-battle-view.h"
#include "ui/party/tournament/pp-podium-view.h"

enum
{
  ANN = 1,
  BEN,
  CAT,
  N_IDS
};

#define FAST 20

/* What each player should have, by id. */
static gint64 wallets[N_IDS];

static PpPlayer *
player (PpPlayerId id)
{
  return pp_party_find_player (pp_current_party (), id);
}

static PpRoom *
room (void)
{
  return pp_current_party ()->rooms->pdata[0];
}

static void
assert_wallets (void)
{
  for (PpPlayerId id = ANN; id < N_IDS; id++)
    if (player (id) != NULL)
      g_assert_cmpint (player (id)->coins, ==, wallets[id]);
}

static void
seat_three (void)
{
  PpParty *party = pp_current_party ();
  PpRandom random = pp_random_from_seed (1);

  play_rename_player (party, player (ANN), "Ann", NULL);
  play_create_room (party, player (ANN), &random);
  play_join_room (party, play_add_player (party, "Ben", NULL), room ());
  play_join_room (party, play_add_player (party, "Cat", NULL), room ());
  play_switch_player (party, player (ANN));
  for (PpPlayerId id = ANN; id < N_IDS; id++)
    wallets[id] = player (id)->coins;
}

static void
start_with (PpTournamentPlan plan)
{
  PpRandom random = pp_random_from_seed (1);

  driver_resize (360, 640);
  seat_three ();
  g_assert_true (play_start_tournament (pp_current_party (), room (), &plan, &random, NULL));
  pp_window_show_page (PP_WINDOW (driver_window ()), "tournament");
}

/* One round of each of the first @n_events games that are taken in turns. */
static void
start (guint n_events)
{
  PpTournamentPlan plan = { .n_events = n_events,
                            .n_rounds = n_events,
                            .set_id = PP_DEFAULT_SET_ID };

  for (guint i = 0; i < n_events; i++)
    plan.events[i] = pp_events_find (pp_games_get (i)->id);

  start_with (plan);
}

static void
take_laptop (PpPlayerId id)
{
  g_autofree char *pass = g_strdup_printf ("Pass to %s", player (id)->name);

  driver_expect (pass);
  pp_motion_set_speed (0);
  driver_click ("I’m ready");
  driver_expect_type (PP_TYPE_ROUND_VIEW);
}

static void
begin_turn (PpPlayerId id)
{
  gint64 score;

  take_laptop (id);
  score = game_play_until_scored ();
  g_assert_cmpint (score, >, 0);
  g_assert_cmpuint (pp_current_player ()->id, ==, id);
  assert_wallets ();
  wallets[id] += score;
}

static void
quit_turn (void)
{
  driver_click ("Quit");
  driver_click ("End Turn");
  pp_motion_set_speed (FAST);
  driver_wait_until (driver_find_type (PP_TYPE_ROUND_VIEW) == NULL);
  assert_wallets ();
}

static void
restart (void)
{
  driver_restart ();
  driver_expect_page ("tournament");
  assert_wallets ();
}

static void
fight (void)
{
  gint64 price = pp_battle_get_price (pp_tournament_get_set (pp_current_party (), room ()));
  gint64 best = 0;
  gint64 prizes = 0;
  guint round = room ()->tournament->round;

  driver_click ("I’m ready");
  driver_expect_type (PP_TYPE_BATTLE_VIEW);

  for (guint i = 0; i < 3; i++)
    best = MAX (best, room ()->tournament->entrants[i].scores[round]);
  for (PpPlayerId id = ANN; id < N_IDS; id++)
    {
      gint64 prize = player (id)->coins - (wallets[id] - price);

      g_assert_cmpint (player (id)->packs_opened, ==, 1);
      if (pp_tournament_find_entrant (room ()->tournament, (PpContestant){ id })->scores[round] ==
          best)
        g_assert_cmpint (prize, >=, PP_BATTLE_PRIZE / 3);
      else
        g_assert_cmpint (prize, ==, 0);
      wallets[id] += prize - price;
      prizes += prize;
    }
  g_assert_cmpint (prizes, ==, PP_BATTLE_PRIZE);
}

static void
test_evening (void)
{
  start_with (
      (PpTournamentPlan){ { pp_events_find ("card-quiz"), pp_events_find (PP_BATTLE_EVENT_ID) },
                          2,
                          2,
                          PP_DEFAULT_SET_ID });
  begin_turn (ANN);
  quit_turn ();
  driver_click ("Redo last turn");

  /* A redo pays nothing, even after a restart. */
  restart ();
  take_laptop (ANN);
  g_assert_cmpint (game_play_until_scored (), >, 0);
  quit_turn ();

  take_laptop (BEN);
  driver_expect ("Score to beat: *, by Ann");
  quit_turn ();
  driver_click ("Skip turn");
  driver_click ("Next round");

  /* Closed while the cards are still turning. */
  fight ();
  restart ();
  driver_click ("To the podium");
  driver_expect_type (PP_TYPE_PODIUM_VIEW);
  assert_wallets ();

  driver_click ("Rematch");
  driver_expect ("Pass to Ann*");
  assert_wallets ();
}

static void
test_changes_mid_turn (void)
{
  start (2);
  begin_turn (ANN);
  driver_keys ("alt+Left ctrl+1");
  play_switch_player (pp_current_party (), player (CAT));
  quit_turn ();

  begin_turn (BEN);
  play_leave_room (pp_current_party (), player (BEN));
  quit_turn ();

  begin_turn (CAT);
  g_assert_true (play_delete_player (pp_current_party (), player (CAT), NULL));
  quit_turn ();

  driver_click ("To the podium");
  driver_click ("Done");
  driver_expect_page ("rooms");
  g_assert_null (room ()->tournament);
  assert_wallets ();
}

static void
test_leave (void)
{
  start (2);
  driver_click ("Skip turn");
  driver_expect ("Pass to Ben*");
  driver_click ("Leave");
  driver_click ("Carry On Later");
  driver_expect_page ("rooms");

  restart ();
  driver_expect ("Pass to Ben*");
  driver_click ("Leave");
  driver_click ("End Now");
  driver_expect_page ("rooms");
  g_assert_null (room ()->tournament);
}

static void
test_ways_back (void)
{
  start (1);
  driver_click ("Skip turn");
  driver_expect ("Pass to Ben*");
  driver_click ("Undo");

  take_laptop (ANN);
  g_assert_cmpint (game_play_until_scored (), >, 0);
  driver_click ("Quit");
  driver_click ("Keep Playing");
  driver_click ("Resume");
  driver_click ("Quit");
  driver_click ("Start Over");

  for (PpPlayerId id = ANN; id < N_IDS; id++)
    {
      take_laptop (id);
      quit_turn ();
    }
  driver_expect ("The results are in");
  driver_click ("To the podium");
  driver_expect ("Nobody scored");
  driver_click ("Rematch");
  driver_click ("Undo");
  driver_click ("Done");
  driver_click ("Undo");
  driver_expect ("Resume: the podium");

  driver_click ("Make Ann active");
  driver_click ("Leave");
  driver_expect ("No room");
  driver_click ("Undo");
  driver_expect ("Now playing: Ann");
  g_assert_cmpuint (room ()->host, ==, ANN);
}

static void
fail_to_save_battle (void)
{
  g_autofree char *obstacle = g_build_filename (driver_save_folder (), "save.json.part", NULL);

  g_assert_true (pp_session_flush (NULL));
  g_assert_no_errno (g_mkdir (obstacle, 0700));
  driver_click ("I’m ready");
  driver_expect ("Nothing was bought, *");
  assert_wallets ();
  g_assert_cmpint (room ()->tournament->phase, ==, PP_TOURNAMENT_PLAYING);

  g_assert_no_errno (g_rmdir (obstacle));
  pp_toast_dismiss_all ();
  driver_click ("Retry");
  driver_expect_gone ("Retry");
}

static void
test_battle_without_coins (void)
{
  start_with (
      (PpTournamentPlan){ { pp_events_find (PP_BATTLE_EVENT_ID) }, 1, 1, PP_DEFAULT_SET_ID });
  fail_to_save_battle ();
  player (BEN)->coins = player (CAT)->coins = wallets[BEN] = wallets[CAT] = 0;
  play_touch (pp_current_party ());
  driver_expect ("Whoever cannot pay*");
  driver_click ("I’m ready");
  driver_expect ("Skip Round");
  driver_click ("Skip Round");
  driver_expect ("To the podium");
  assert_wallets ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/tournament/evening", test_evening);
  driver_add ("/tournament/changes-mid-turn", test_changes_mid_turn);
  driver_add ("/tournament/leave", test_leave);
  driver_add ("/tournament/ways-back", test_ways_back);
  driver_add ("/tournament/battle-without-coins", test_battle_without_coins);

  return driver_run ();
}
