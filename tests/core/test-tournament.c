/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/cards/pp-built-in-sets.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-tournament.h"
#include "core/pp-error.h"
#include "core/steps/pp-steps.h"
#include "sets.h"

enum
{
  ANN = 1,
  BEN,
  CAT
};

#define PURSE 1000

typedef struct
{
  PpParty *party;
  PpRoom *room;
  PpRandom random;
} Evening;

static PpPlayer *
player (Evening *e, PpPlayerId id)
{
  return pp_party_find_player (e->party, id);
}

static void
add_guest (Evening *e)
{
  g_autofree char *name = g_strdup_printf ("Guest %u", e->party->last_player_id);
  PpPlayer *guest = play_add_player (e->party, name, NULL);

  guest->coins = PURSE;
  play_join_room (e->party, guest, e->room);
}

static void
set_up (Evening *e, gconstpointer data)
{
  e->party = pp_party_new ();
  e->random = pp_random_from_seed (7);
  e->room = play_create_room (e->party, player (e, ANN), &e->random);
  player (e, ANN)->coins = PURSE;
  add_guest (e);
  add_guest (e);
}

static void
tear_down (Evening *e, gconstpointer data)
{
  g_object_unref (e->party);
}

static PpTournamentPlan
plan_of (const char *event, guint n_rounds)
{
  return (PpTournamentPlan){ { pp_events_find (event) }, 1, n_rounds, PP_DEFAULT_SET_ID };
}

static void
start_plan (Evening *e, PpTournamentPlan plan)
{
  g_autoptr (GError) error = NULL;

  play_start_tournament (e->party, e->room, &plan, &e->random, &error);
  g_assert_no_error (error);
}

static void
start (Evening *e, const char *event, guint n_rounds)
{
  start_plan (e, plan_of (event, n_rounds));
}

static void
assert_refused (Evening *e, PpTournamentPlan plan, PpError code)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (play_start_tournament (e->party, e->room, &plan, &e->random, &error));
  g_assert_error (error, PP_ERROR, (int) code);
  g_assert_null (e->room->tournament);
}

static PpTurn
begin (Evening *e, PpPlayerId expected)
{
  PpTurn turn;

  g_assert_true (play_begin_turn (e->party, e->room, &turn));
  g_assert_cmpuint (turn.player, ==, expected);
  g_assert_cmpuint (e->party->active_player, ==, expected);

  return turn;
}

static gboolean
score (Evening *e, const PpTurn *turn, gint64 coins)
{
  return play_score_turn (e->party, turn, coins);
}

static PpTurn
play (Evening *e, PpPlayerId expected, gint64 coins)
{
  PpTurn turn = begin (e, expected);

  g_assert_true (score (e, &turn, coins));

  return turn;
}

static void
play_first_round (Evening *e, gint64 ann, gint64 ben, gint64 cat)
{
  play (e, ANN, ann);
  play (e, BEN, ben);
  play (e, CAT, cat);
}

static void
go_on (Evening *e, PpTournamentPhase expected)
{
  g_assert_cmpint (e->room->tournament->phase, ==, PP_TOURNAMENT_STANDINGS);
  g_assert_true (play_continue_tournament (e->party, e->room, NULL));
  g_assert_cmpint (e->room->tournament->phase, ==, expected);
}

/* Each row is "place:player=points". */
static void
assert_standings (Evening *e, const char *expected)
{
  g_autoptr (GArray) rows = pp_tournament_list_standings (e->party, e->room);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < rows->len; i++)
    {
      PpStanding row = g_array_index (rows, PpStanding, i);

      g_string_append_printf (text, "%s%u:%c=%u", i > 0 ? " " : "", row.place,
                              (char) ('A' + row.who.player - ANN), row.points);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
set_skipped (Evening *e, PpPlayerId id, gboolean skipped)
{
  pp_room_find_seat (e->room, id)->skipped = skipped;
}

static void
test_limits (Evening *e, gconstpointer data)
{
  PpTournamentPlan plan = plan_of ("coin-drop", 1);

  assert_refused (e, plan_of ("coin-drop", 0), PP_ERROR_LIMIT);
  assert_refused (e, plan_of ("coin-drop", 13), PP_ERROR_LIMIT);
  assert_refused (e, (PpTournamentPlan){ .n_rounds = 1 }, PP_ERROR_INVALID);
  assert_refused (e, (PpTournamentPlan){ { plan.events[0] }, 1, 1, "gone" }, PP_ERROR_NOT_FOUND);

  set_skipped (e, BEN, TRUE);
  set_skipped (e, CAT, TRUE);
  assert_refused (e, plan, PP_ERROR_LIMIT);

  set_skipped (e, BEN, FALSE);
  set_skipped (e, CAT, FALSE);
  while (e->room->seats->len < 41)
    add_guest (e);
  assert_refused (e, plan, PP_ERROR_LIMIT);

  set_skipped (e, CAT, TRUE);
  assert_refused (e, plan_of (PP_BATTLE_EVENT_ID, 1), PP_ERROR_LIMIT);
  assert_refused (e, plan_of (pp_events_get (0)->id, 1), PP_ERROR_LIMIT);
  start_plan (e, plan);
  g_assert_cmpuint (e->room->tournament->n_entrants, ==, 40);
  g_assert_null (pp_tournament_find_entrant (e->room->tournament, (PpContestant){ CAT }));
}

static void
assert_round_winners (Evening *e, guint round, guint count, PpPlayerId last)
{
  g_autoptr (GArray) winners = pp_tournament_list_round_winners (e->party, e->room, round);

  g_assert_cmpuint (winners->len, ==, count);
  if (count > 0)
    g_assert_cmpuint (g_array_index (winners, PpContestant, count - 1).player, ==, last);
}

static void
test_points (Evening *e, gconstpointer data)
{
  start (e, "coin-drop", 3);
  play (e, ANN, 10);
  assert_standings (e, "0:A=0 0:B=0 0:C=0");
  assert_round_winners (e, 0, 0, 0);
  play (e, BEN, 900);
  play (e, CAT, 1);
  assert_standings (e, "1:B=3 2:A=2 3:C=1");

  go_on (e, PP_TOURNAMENT_PLAYING);
  play (e, BEN, 4);
  play (e, CAT, 5);
  play (e, ANN, 5);
  assert_standings (e, "1:A=5 2:B=4 2:C=4");
  assert_round_winners (e, 0, 1, BEN);
  assert_round_winners (e, 1, 2, CAT);

  go_on (e, PP_TOURNAMENT_PLAYING);
  play (e, CAT, 1);
  play_skip_turn (e->party, e->room);
  play (e, BEN, 1);
  go_on (e, PP_TOURNAMENT_PODIUM);
  assert_standings (e, "1:B=7 1:C=7 3:A=5");
}

static void
test_seeds (Evening *e, gconstpointer data)
{
  PpTurn ann, ben;

  start_plan (e,
              (PpTournamentPlan){ { pp_events_find ("memory-mix"), pp_events_find ("coin-drop") },
                                  2,
                                  3,
                                  PP_DEFAULT_SET_ID });
  ann = play (e, ANN, 1);
  ben = play (e, BEN, 1);
  g_assert_cmpuint (ann.setup.seed, ==, ben.setup.seed);
  g_assert_cmpuint (ann.setup.turn, !=, ben.setup.turn);
  g_assert_cmpstr (ben.game->id, ==, "memory-mix");

  play (e, CAT, 1);
  go_on (e, PP_TOURNAMENT_PLAYING);
  ben = begin (e, BEN);
  g_assert_cmpuint (ben.setup.seed, !=, ann.setup.seed);
  g_assert_cmpstr (ben.game->id, ==, "coin-drop");
  g_assert_cmpstr (pp_tournament_get_event (e->room->tournament, 2)->id, ==, "memory-mix");

  g_assert_true (play_rematch (e->party, e->room, &e->random, NULL));
  assert_standings (e, "0:A=0 0:B=0 0:C=0");
  g_assert_cmpuint (begin (e, ANN).setup.seed, !=, ann.setup.seed);
  g_assert_false (score (e, &ann, 1));
}

static void
test_paid_once (Evening *e, gconstpointer data)
{
  gint64 tickets = player (e, ANN)->tickets;
  guint n_changes = 0;
  PpTurn turn;

  start (e, "coin-drop", 2);
  turn = begin (e, ANN);
  play_count_steps (e->party, &n_changes);
  g_assert_true (score (e, &turn, 120));
  g_assert_false (score (e, &turn, 120));
  g_assert_cmpuint (n_changes, ==, 1);

  play (e, BEN, 0);
  play (e, CAT, 0);
  go_on (e, PP_TOURNAMENT_PLAYING);
  g_assert_false (score (e, &turn, 120));
  play_abandon_tournament (e->party, e->room);
  g_assert_false (score (e, &turn, 120));

  g_assert_cmpint (player (e, ANN)->coins, ==, PURSE + 120);
  g_assert_cmpint (player (e, ANN)->tickets, ==, tickets + 12);
  g_assert_cmpuint (e->party->active_player, ==, ANN);
}

static void
test_seeded_run (Evening *e, gconstpointer data)
{
  gint64 tickets = player (e, ANN)->tickets;
  PpTurn turn;

  start (e, "coin-drop", 1);
  turn = begin (e, ANN);
  g_assert_nonnull (play_step_at (e->party, PP_STEP (score_turn, .turn = turn, .number = 120), NULL,
                                  PP_SEEDED_PLAY, 0, NULL));
  g_assert_cmpint (player (e, ANN)->coins, ==, PURSE + 120);
  g_assert_cmpint (player (e, ANN)->tickets, ==, tickets);
}

static void
test_changes_mid_turn (Evening *e, gconstpointer data)
{
  PpTurn turn;

  add_guest (e);
  start (e, "coin-drop", 1);
  turn = begin (e, ANN);
  play_switch_player (e->party, player (e, CAT));
  g_assert_true (score (e, &turn, 10));

  turn = begin (e, BEN);
  set_skipped (e, BEN, TRUE);
  g_assert_true (score (e, &turn, 20));

  turn = begin (e, CAT);
  play_leave_room (e->party, player (e, CAT));
  g_assert_true (score (e, &turn, 30));

  turn = begin (e, CAT + 1);
  g_assert_true (play_delete_player (e->party, player (e, CAT + 1), NULL));
  g_assert_true (score (e, &turn, 40));

  g_assert_cmpint (player (e, ANN)->coins, ==, PURSE + 10);
  g_assert_cmpint (player (e, BEN)->coins, ==, PURSE + 20);
  g_assert_cmpint (player (e, CAT)->coins, ==, PURSE + 30);
  assert_standings (e, "1:C=3 2:B=2 3:A=1");
}

static void
test_skipped_seats (Evening *e, gconstpointer data)
{
  g_autoptr (GError) error = NULL;

  start (e, "coin-drop", 2);
  play (e, ANN, 1);
  g_assert_false (play_settle_tournament (e->party, e->room));
  set_skipped (e, BEN, TRUE);
  set_skipped (e, CAT, TRUE);
  g_assert_true (play_settle_tournament (e->party, e->room));
  assert_standings (e, "1:A=3 0:B=0 0:C=0");

  g_assert_false (play_continue_tournament (e->party, e->room, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED);
  set_skipped (e, CAT, FALSE);
  go_on (e, PP_TOURNAMENT_PLAYING);
  begin (e, CAT);
}

static void
test_latecomer (Evening *e, gconstpointer data)
{
  start (e, "coin-drop", 2);
  play (e, ANN, 30);
  add_guest (e);
  g_assert_false (play_settle_tournament (e->party, e->room));
  play (e, BEN, 20);
  play (e, CAT, 0);
  go_on (e, PP_TOURNAMENT_PLAYING);

  g_assert_true (play_settle_tournament (e->party, e->room));
  g_assert_false (play_settle_tournament (e->party, e->room));
  assert_standings (e, "1:A=3 2:B=2 0:C=0 0:D=0");
  play (e, BEN, 1);
  g_assert_false (pp_tournament_takes_latecomer (e->room->tournament));
  play (e, CAT, 2);
  play (e, CAT + 1, 9);
  play (e, ANN, 0);
  assert_standings (e, "1:B=4 1:D=4 3:A=3 3:C=3");
}

static void
test_latecomers_need_seats (Evening *e, gconstpointer data)
{
  start_plan (e, pp_tournament_plan_evening (pp_party_find_set (e->party, PP_DEFAULT_SET_ID)));
  for (guint i = 0; i < PP_MAX_SEATS; i++)
    add_guest (e);
  set_skipped (e, CAT + 1, TRUE);

  g_assert_true (play_settle_tournament (e->party, e->room));
  g_assert_cmpuint (e->room->tournament->n_entrants, ==, PP_MAX_SEATS);
  g_assert_null (pp_tournament_find_entrant (e->room->tournament, (PpContestant){ CAT + 1 }));
  g_assert_false (pp_tournament_takes_latecomer (e->room->tournament));
}

static void
test_too_few_left (Evening *e, gconstpointer data)
{
  start (e, "coin-drop", 5);
  play_first_round (e, 1, 2, 3);
  go_on (e, PP_TOURNAMENT_PLAYING);
  play_leave_room (e->party, player (e, BEN));
  g_assert_false (play_settle_tournament (e->party, e->room));

  g_assert_true (play_delete_player (e->party, player (e, CAT), NULL));
  g_assert_true (play_settle_tournament (e->party, e->room));
  g_assert_cmpint (e->room->tournament->phase, ==, PP_TOURNAMENT_PODIUM);
  assert_standings (e, "1:B=2 2:A=1");
  g_assert_false (play_rematch (e->party, e->room, &e->random, NULL));
}

static void
test_end_early (Evening *e, gconstpointer data)
{
  start (e, "coin-drop", 5);
  play (e, ANN, 1);
  play_end_tournament (e->party, e->room);
  g_assert_null (e->room->tournament);
  g_assert_false (pp_tournament_is_under_way (e->room));

  start (e, "coin-drop", 5);
  play_first_round (e, 3, 2, 1);
  g_assert_true (pp_tournament_is_under_way (e->room));
  go_on (e, PP_TOURNAMENT_PLAYING);
  play (e, BEN, 500);
  play_end_tournament (e->party, e->room);
  g_assert_false (pp_tournament_is_under_way (e->room));
  g_assert_cmpint (e->room->tournament->phase, ==, PP_TOURNAMENT_PODIUM);
  assert_standings (e, "1:A=3 2:B=2 3:C=1");
  g_assert_cmpint (player (e, BEN)->coins, ==, PURSE + 502);
}

static void
test_battle (Evening *e, gconstpointer data)
{
  gint64 price = pp_battle_get_price (pp_party_find_set (e->party, PP_DEFAULT_SET_ID));
  g_autoptr (PpBattle) battle = NULL;
  g_autoptr (GError) error = NULL;
  PpTurn turn;

  start (e, PP_BATTLE_EVENT_ID, 2);
  g_assert_false (play_begin_turn (e->party, e->room, &turn));
  player (e, CAT)->coins = price - 1;
  battle = play_tournament_battle (e->party, e->room, &e->random, NULL);
  g_assert_null (play_tournament_battle (e->party, e->room, &e->random, NULL));

  g_assert_cmpuint (battle->n_sides, ==, 2);
  g_assert_cmpint (player (e, ANN)->coins + player (e, BEN)->coins, ==,
                   2 * (PURSE - price) + PP_BATTLE_PRIZE);
  g_assert_cmpint (player (e, CAT)->coins, ==, price - 1);
  g_assert_cmpint (e->room->tournament->entrants[1].scores[0], ==,
                   pp_battle_find_side (battle, BEN)->points);
  g_assert_cmpint (e->room->tournament->entrants[2].scores[0], ==, PP_SCORE_SAT_OUT);

  go_on (e, PP_TOURNAMENT_PLAYING);
  player (e, BEN)->coins = 0;
  g_assert_null (play_tournament_battle (e->party, e->room, &e->random, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_FUNDS);
  play_skip_turn (e->party, e->room);
  go_on (e, PP_TOURNAMENT_PODIUM);
}

static PpCardSet *
edit_set (Evening *e, const char *id, guint n_tiers)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (id, "Class");

  for (guint i = 0; i < 24; i++)
    pp_set_draft_add (draft, NULL, (char[]){ (char) ('A' + i), '\0' }, i % n_tiers);

  return play_save_set (e->party, draft, NULL);
}

static void
test_set_changes (Evening *e, gconstpointer data)
{
  PpCardSet *fallback = pp_party_find_set (e->party, PP_DEFAULT_SET_ID);
  PpTournamentPlan plan = plan_of ("card-quiz", 1);
  PpCardSet *set = add_set (e->party, "Class", "ccccccccuuuurrrreelm");

  for (guint i = 0; i < pp_events_count (); i++)
    g_assert_true (pp_event_can_play (pp_events_get (i), fallback, NULL));

  plan.set_id = g_intern_string (pp_card_set_get_id (set));
  start_plan (e, plan);
  g_assert_true (begin (e, ANN).setup.set == set);

  set = edit_set (e, plan.set_id, PP_N_RARITIES);
  g_assert_true (begin (e, ANN).setup.set == set);

  g_assert_false (pp_tournament_has_stand_in_set (e->party, e->room));
  g_assert_nonnull (edit_set (e, plan.set_id, 1));
  g_assert_true (pp_tournament_has_stand_in_set (e->party, e->room));
  g_assert_true (begin (e, ANN).setup.set == fallback);

  g_assert_true (play_delete_set (e->party, edit_set (e, plan.set_id, PP_N_RARITIES), NULL));
  g_assert_true (begin (e, ANN).setup.set == fallback);
}

static void
test_zero_earns_nothing (Evening *e, gconstpointer data)
{
  g_autoptr (GArray) winners = NULL;

  start (e, "coin-drop", 2);
  play_first_round (e, 0, 0, 0);
  assert_standings (e, "0:A=0 0:B=0 0:C=0");
  winners = pp_tournament_list_round_winners (e->party, e->room, 0);
  g_assert_cmpuint (winners->len, ==, 0);

  go_on (e, PP_TOURNAMENT_PLAYING);
  play (e, BEN, 0);
  play (e, CAT, 15);
  play (e, ANN, 0);
  assert_standings (e, "1:C=3 0:A=0 0:B=0");
}

static PpStep *
take_step (Evening *e, gboolean (*step) (PpParty *, const PpRoom *))
{
  g_assert_true (step (e->party, e->room));

  return pp_step_copy (play_get_outcome (e->party)->undo);
}

static void
take_back (Evening *e, gboolean (*step) (PpParty *, const PpRoom *))
{
  PpTournament before = *e->room->tournament;
  PpPlayerId active = e->party->active_player;
  g_autoptr (PpStep) undo = take_step (e, step);

  g_assert_nonnull (play_step (e->party, undo, NULL, NULL));
  g_assert_cmpmem (e->room->tournament->entrants, sizeof before.entrants, before.entrants,
                   sizeof before.entrants);
  g_assert_cmpint (e->room->tournament->phase, ==, before.phase);
  g_assert_cmpuint (e->room->tournament->round, ==, before.round);
  g_assert_cmpuint (e->party->active_player, ==, active);
}

static gboolean
send_host_away (PpParty *party, const PpRoom *room)
{
  return play_leave_room (party, pp_party_find_player (party, room->host));
}

static void
test_undo (Evening *e, gconstpointer data)
{
  start (e, "coin-drop", 2);
  play_first_round (e, 10, 20, 30);
  go_on (e, PP_TOURNAMENT_PLAYING);
  play (e, BEN, 5);
  play (e, CAT, 6);

  take_back (e, play_skip_turn);
  take_back (e, play_end_tournament);
  take_back (e, play_abandon_tournament);
  take_back (e, send_host_away);
  g_assert_cmpuint (e->room->host, ==, ANN);
  play (e, ANN, 7);
}

static void
test_undo_too_late (Evening *e, gconstpointer data)
{
  g_autoptr (PpStep) skip = NULL;
  g_autoptr (PpStep) leave = NULL;
  g_autoptr (GError) error = NULL;

  /* Ben would be paid for his turn a second time. */
  start (e, "coin-drop", 1);
  skip = take_step (e, play_skip_turn);
  play (e, BEN, 50);
  g_assert_null (play_step (e->party, skip, NULL, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED);

  leave = take_step (e, send_host_away);
  g_assert_true (play_delete_player (e->party, player (e, ANN), NULL));
  g_assert_null (play_step (e->party, leave, NULL, NULL));
}

#define TAKE(e, ...) play_step ((e)->party, PP_STEP (__VA_ARGS__), &(e)->random, NULL)

static gint64
count_prizes (Evening *e, PpPlayerId id)
{
  return pp_player_ensure_album (player (e, id), pp_party_find_set (e->party, PP_DEFAULT_SET_ID))
      ->handed;
}

/* The seats score 10, 20 and so on. */
static PpStep
play_shared (Evening *e)
{
  g_autoptr (GArray) seats = pp_tournament_list_unscored (e->party, e->room);
  PpStep step = { &pp_step_score_turn, .scores.count = seats->len };

  g_assert_true (play_begin_turn (e->party, e->room, &step.turn));
  for (guint i = 0; i < seats->len; i++)
    {
      step.scores.who[i] = g_array_index (seats, PpContestant, i);
      step.scores.scores[i] = 10 + 10 * (gint64) i;
    }
  g_assert_nonnull (play_step (e->party, &step, NULL, NULL));

  return step;
}

static void
test_shared_round (Evening *e, gconstpointer data)
{
  PpStep first;

  start (e, pp_events_get (0)->id, 2);
  first = play_shared (e);
  g_assert_null (play_step (e->party, &first, NULL, NULL));
  assert_standings (e, "1:C=3 2:B=2 3:A=1");

  g_assert_nonnull (TAKE (e, redo_turn));
  g_assert_null (play_step (e->party, &first, NULL, NULL));
  assert_standings (e, "0:A=0 0:B=0 0:C=0");
  g_assert_cmpuint (play_shared (e).turn.setup.seed, !=, first.turn.setup.seed);
  g_assert_cmpint (player (e, CAT)->coins, ==, PURSE + 30);

  go_on (e, PP_TOURNAMENT_PLAYING);
  play_shared (e);
  g_assert_cmpint (player (e, CAT)->coins, ==, PURSE + 60);
}

static void
test_redo (Evening *e, gconstpointer data)
{
  g_autoptr (PpStep) skip = NULL;

  start (e, "coin-drop", 1);
  g_assert_null (TAKE (e, redo_turn));
  skip = take_step (e, play_skip_turn);
  play (e, BEN, 50);
  g_assert_nonnull (TAKE (e, redo_turn));

  /* The scores are as they were after the skip, but Ben has been paid since. */
  g_assert_null (play_step (e->party, skip, NULL, NULL));
  play (e, BEN, 5);
  play (e, CAT, 20);
  assert_standings (e, "1:C=3 2:B=2 0:A=0");
  g_assert_nonnull (TAKE (e, redo_turn));
  play (e, CAT, 1);
  assert_standings (e, "1:B=3 2:C=2 0:A=0");
  g_assert_cmpint (player (e, BEN)->coins, ==, PURSE + 50);
  g_assert_cmpint (player (e, CAT)->coins, ==, PURSE + 20);
}

static gboolean
play_again (PpParty *party, const PpRoom *room)
{
  return play_step (party, PP_STEP (rematch, .room = room->code), NULL, NULL) != NULL;
}

static void
test_prize (Evening *e, gconstpointer data)
{
  g_autoptr (PpStep) undo = NULL;

  start (e, "coin-drop", 1);
  play_first_round (e, 0, 0, 0);
  go_on (e, PP_TOURNAMENT_PODIUM);

  start (e, "coin-drop", 2);
  play_first_round (e, 10, 20, 30);
  take_back (e, play_end_tournament);
  g_assert_cmpint (count_prizes (e, CAT), ==, 0);
  g_assert_cmpuint (e->room->champions.count, ==, 0);

  undo = take_step (e, play_end_tournament);
  take_back (e, play_again);
  take_back (e, play_abandon_tournament);
  g_assert_false (play_end_tournament (e->party, e->room));
  g_assert_false (play_continue_tournament (e->party, e->room, NULL));
  g_assert_cmpint (count_prizes (e, CAT), ==, 1);
  g_assert_cmpint (count_prizes (e, BEN), ==, 0);
  g_assert_cmpuint (e->room->champions.count, ==, 1);

  pp_player_find_album (player (e, CAT), pp_party_find_set (e->party, PP_DEFAULT_SET_ID))->handed =
      0;
  g_assert_null (play_step (e->party, undo, NULL, NULL));

  for (guint i = 0; i < PP_MAX_CHAMPIONS; i++)
    {
      start (e, "coin-drop", 1);
      play_first_round (e, 1, i + 1 < PP_MAX_CHAMPIONS ? 2 : 0, 0);
      go_on (e, PP_TOURNAMENT_PODIUM);
    }
  g_assert_cmpuint (e->room->champions.count, ==, PP_MAX_CHAMPIONS);
  g_assert_true (play_delete_player (e->party, player (e, BEN), NULL));
  g_assert_cmpuint (e->room->champions.count, ==, 1);
  g_assert_cmpuint (e->room->champions.latest[0].who.player, ==, ANN);
}

static void
test_teams (Evening *e, gconstpointer data)
{
  PpTournamentPlan plan = { { pp_events_find ("coin-drop"), pp_events_get (0),
                              pp_events_find (PP_BATTLE_EVENT_ID) },
                            3,
                            4,
                            PP_DEFAULT_SET_ID,
                            TRUE };
  guint played = 0;

  while (e->room->seats->len < 9)
    add_guest (e);
  assert_refused (e, plan, PP_ERROR_LIMIT);
  g_assert_nonnull (TAKE (e, make_teams, .number = 3));
  start_plan (e, plan);
  g_assert_null (TAKE (e, make_teams));

  for (guint round = 0; round < plan.n_rounds; round++)
    {
      PpTurn turn;

      if (round == 1)
        play_shared (e);
      else if (round == 2)
        g_assert_cmpuint (TAKE (e, tournament_battle)->battle->n_sides, ==, 3);
      while (e->room->tournament->phase == PP_TOURNAMENT_PLAYING)
        {
          g_assert_true (play_begin_turn (e->party, e->room, &turn));
          g_assert_cmpint (pp_room_find_seat (e->room, turn.player)->team, ==, turn.who.team);
          g_assert_false (played & 1U << turn.player);
          played |= 1U << turn.player;
          g_assert_true (score (e, &turn, turn.who.team == 3 ? 7 : 0));
        }
      g_assert_true (play_continue_tournament (e->party, e->room, NULL));
    }

  g_assert_cmpuint (e->room->champions.latest[0].who.team, ==, 3);
  for (PpPlayerId id = 1; id <= 9; id++)
    {
      g_assert_cmpint (count_prizes (e, id), ==, id % 3 == 0);
      g_assert_cmpint (pp_room_find_seat (e->room, id)->rounds, ==, 1 + (played >> id & 1));
    }
}

static void
add (const char *path, void (*test) (Evening *, gconstpointer))
{
  g_test_add (path, Evening, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  add ("/tournament/limits", test_limits);
  add ("/tournament/points", test_points);
  add ("/tournament/zero-earns-nothing", test_zero_earns_nothing);
  add ("/tournament/undo", test_undo);
  add ("/tournament/latecomer", test_latecomer);
  add ("/tournament/latecomers-need-seats", test_latecomers_need_seats);
  add ("/tournament/undo-too-late", test_undo_too_late);
  add ("/tournament/shared-round", test_shared_round);
  add ("/tournament/redo", test_redo);
  add ("/tournament/prize", test_prize);
  add ("/tournament/teams", test_teams);
  add ("/tournament/seeds", test_seeds);
  add ("/tournament/paid-once", test_paid_once);
  add ("/tournament/seeded-run", test_seeded_run);
  add ("/tournament/changes-mid-turn", test_changes_mid_turn);
  add ("/tournament/skipped-seats", test_skipped_seats);
  add ("/tournament/too-few-left", test_too_few_left);
  add ("/tournament/end-early", test_end_early);
  add ("/tournament/battle", test_battle);
  add ("/tournament/set-changes", test_set_changes);

  return g_test_run ();
}
