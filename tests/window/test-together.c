/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/shared/pp-buzzer-quiz.h"
#include "core/games/shared/pp-stat-duel.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-sets.h"
#include "driver-pads.h"
#include "../play.h"
#include "race-players.h"
#include "ui/common/input/pp-key-places.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/words/pp-announce.h"
#include "ui/games/pp-round-view.h"
#include "ui/games/shared/pp-lobby.h"

#define A SDL_GAMEPAD_BUTTON_SOUTH
#define B SDL_GAMEPAD_BUTTON_EAST
#define START SDL_GAMEPAD_BUTTON_START

/* The lobby's clock stands still, so that taps are together however slow the machine. */
static const PpLineup *
open_lobby (void)
{
  pp_motion_set_speed (0);
  pp_window_show_page (pp_shell_get_window (), "together");

  return pp_lobby_get_lineup (PP_LOBBY (driver_expect_type (PP_TYPE_LOBBY)));
}

static void
let_names_settle (void)
{
  pp_motion_set_speed (100);
  driver_expect_gone ("Not you? Tap again");
  pp_motion_set_speed (0);
}

static void
test_evening (void)
{
  SDL_JoystickID pad = driver_pad_attach ("Pad");
  const PpLineup *lineup;
  const PpRound *round;
  PpRoundView *view;
  gint64 coins = pp_current_player ()->coins;

  play_add_player (pp_current_party (), "Ana", NULL);
  lineup = open_lobby ();
  driver_keys ("q Return");
  driver_wait_until (lineup->count == 1);
  driver_expect ("It takes two*");
  driver_pad_press (pad, A);
  g_assert_cmpstr (lineup->seats[1].name, ==, "Ana");
  driver_pad_press (pad, A);
  g_assert_cmpstr (lineup->seats[1].name, ==, "Player 2");
  driver_expect ("Is that your name?");
  let_names_settle ();

  driver_keys ("q");
  driver_expect ("This button gets through");
  g_assert_null (driver_find ("Every button gets through!"));
  driver_pad_press (pad, A);
  driver_expect ("Every button gets through!");
  g_assert_null (pp_party_find_player_by_name (pp_current_party (), "Player 2"));

  driver_pad_press (pad, START);
  driver_expect ("Choose a game");
  g_assert_nonnull (pp_party_find_player_by_name (pp_current_party (), "Player 2"));
  driver_pad_press (pad, A);
  view = PP_ROUND_VIEW (driver_expect_type (PP_TYPE_ROUND_VIEW));
  driver_pad_press (pad, START);
  driver_wait_until (pp_round_view_get_phase (view) == PP_ROUND_PHASE_COUNTDOWN);

  driver_pad_detach (pad);
  driver_expect ("Player 2, your gamepad is unplugged");
  g_assert_cmpint (pp_round_view_get_phase (view), ==, PP_ROUND_PHASE_PAUSED);
  pad = driver_pad_attach ("Pad");
  driver_pad_press (pad, START);
  pp_motion_set_speed (20);
  driver_wait_until (pp_round_view_get_phase (view) == PP_ROUND_PHASE_PLAYING);
  pp_motion_set_speed (0);

  /* B is as good a tap as any, and does not pause. */
  round = pp_round_view_get_round (view);
  driver_pad_press (pad, B);
  {
    guint count;
    const PpInput *inputs = pp_round_get_inputs (round, &count);

    while (count > 0 && inputs[count - 1].kind != PP_INPUT_PRESS)
      count--;
    g_assert_cmpuint (count, >, 0);
    g_assert_cmpint (inputs[count - 1].x, ==, 1);
  }

  pp_round_emit ((PpRound *) round,
                 (PpRoundEvent){ PP_FEEDBACK_HIT, 70, PP_NO_SUBJECT, .seat = 0 });
  coins += pp_round_get_seat_score (round, 0);
  pp_round_view_end (view);
  pp_motion_set_speed (100);
  driver_expect ("Coins after 1 round");
  driver_expect ("👑");
  driver_expect ("70");
  g_assert_cmpint (pp_current_player ()->coins, ==, coins);
  pp_window_show_page (pp_shell_get_window (), "games");
  driver_expect ("Latest result: +70 coins — *");
}

static void
test_seats (void)
{
  SDL_JoystickID buzzers = driver_pad_attach_buzzers ();
  SDL_JoystickID pad = driver_pad_attach ("Pad");
  const PpLineup *lineup = open_lobby ();

  driver_pad_press (buzzers, 0);
  driver_pad_press (pad, A);
  driver_pad_press (buzzers, 15);
  driver_pad_press (buzzers, 16);
  g_assert_cmpuint (lineup->count, ==, 3);
  driver_pad_press (pad, B);
  g_assert_cmpstr (lineup->seats[1].button.label, ==, "Buzzer 4");
  driver_click ("Play by touch");
  driver_wait_until (lineup->count == 3);
  g_assert_true (lineup->seats[2].style == pp_seat_style_get (1));

  /* The seats lie between the header and the buttons, and keep neither keys nor a pad. */
  driver_keys ("shift+Tab shift+Tab Tab Tab");
  g_assert_true (gtk_widget_is_focus (driver_find_part (NULL, "start_button")));
  driver_pad_press (pad, SDL_GAMEPAD_BUTTON_DPAD_UP);
  g_assert_nonnull (
      driver_find_in (gtk_widget_get_parent (gtk_root_get_focus (GTK_ROOT (driver_window ()))),
                      "Change the seat of *"));

  driver_click ("Change the seat of Player");
  driver_click ("Type a name…");
  driver_expect ("Who is playing?");
  driver_type ("Bo <b>");
  driver_keys ("Return");
  driver_expect ("Change the seat of Bo <b>");
  g_assert_cmpuint (lineup->count, ==, 3);

  driver_pad_detach (buzzers);
  driver_expect ("Bo <b>, your gamepad is unplugged");
}

static void
test_teams (void)
{
  static const PpContestant teams[] = { { .team = 1 }, { .team = 3 } };
  g_autoptr (GArray) contestants =
      g_array_append_vals (g_array_new (FALSE, FALSE, sizeof *teams), teams, G_N_ELEMENTS (teams));
  SDL_JoystickID pad = driver_pad_attach ("Pad");
  PpLineup lineup;

  g_assert_false (pp_lobby_recall (contestants, &lineup));
  pp_shell_push (adw_navigation_page_new (pp_lobby_new (contestants), "Lobby"));
  driver_expect ("Red Peaks, press the button that you want");
  driver_keys ("space space");
  driver_expect ("Gold Stars, press the button that you want");
  driver_pad_press (pad, A);
  driver_expect ("Now everyone tap together");
  driver_keys ("Return");
  driver_wait_until (pp_lobby_recall (contestants, &lineup));
  g_assert_cmpstr (lineup.seats[0].button.label, ==, "Space");
  g_assert_cmpstr (lineup.seats[1].button.label, ==, "Pad 1");

  driver_pad_detach (pad);
  g_assert_false (pp_lobby_recall (contestants, &lineup));
}

static const char *const keys[] = { "1", "2" };

static PpRoundView *
begin_for_two (const PpGameRules *game)
{
  PpRoundSetup setup = { .seed = 4, .set = pp_party_get_active_set (pp_current_party ()) };
  PpLineup lineup = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    pp_lineup_add (&lineup, (PpContestant){ .team = i + 1 })->button =
        (PpButton){ PP_BUTTON_KEY, PP_KEY_PLACE_1 + i, { *keys[i] } };
  race_show (game, &setup, &lineup);

  return race_begin ();
}

/* Time passes only here, so that a slow machine plays as well as a fast one. */
#define tick_until(round, condition)                                                               \
  for (; !(condition); pp_round_tick (round))                                                      \
  g_assert_false (pp_round_is_over (round))

static void
tap (PpRound *round, guint seat)
{
  guint n_presses = race_count_presses (round, seat);

  driver_keys (keys[seat]);
  driver_wait_until (race_count_presses (round, seat) > n_presses);
  pp_round_tick (round);
}

static char *last_said;

static void
on_announced (const char *domain, GLogLevelFlags level, const char *message, gpointer unused)
{
  g_set_str (&last_said, message);
}

static void
expect_light_spoken (guint lit)
{
  driver_wait_until (last_said != NULL && *last_said == (char) ('1' + lit));
}

static void
play_buzzer_quiz (void)
{
  PpRoundView *view = begin_for_two (&pp_buzzer_quiz_rules);
  PpRound *round = (PpRound *) pp_round_view_get_round (view);
  const PpBuzzerQuiz *quiz = pp_round_get_state (round);

  tick_until (round, quiz->phase == PP_BUZZER_OPEN);
  tap (round, 0);
  tick_until (round, quiz->ticks > 20 && quiz->lit != quiz->questions[0].answer);
  tap (round, 1);
  g_assert_cmpint (quiz->phase, ==, PP_BUZZER_CHOOSING);
  tick_until (round, quiz->ticks > 60 && quiz->lit != quiz->questions[0].answer);
  expect_light_spoken (quiz->lit);
  tap (round, 0);
  tap (round, 0);
  g_assert_cmpint (quiz->phase, ==, PP_BUZZER_OPEN);

  tap (round, 1);
  tick_until (round, quiz->ticks > 20 && quiz->lit == quiz->questions[0].answer);
  tap (round, 1);
  g_assert_cmpint (pp_round_get_seat_score (round, 0), ==, 0);
  g_assert_cmpint (pp_round_get_seat_score (round, 1), ==, 100);
}

static void
play_stat_duel (void)
{
  PpRoundView *view = begin_for_two (&pp_stat_duel_rules);
  PpRound *round = (PpRound *) pp_round_view_get_round (view);
  const PpStatDuel *duel = pp_round_get_state (round);

  tick_until (round, pp_round_get_tick (round) > 0);
  driver_wait_until (strstr (last_said, "call a stat") != NULL);
  tick_until (round, duel->stat == 1);
  expect_light_spoken (1);
  tap (round, 1 - duel->leader);
  g_assert_cmpint (duel->phase, ==, PP_DUEL_CALLING);
  tap (round, duel->leader);
  g_assert_cmpint (duel->phase, ==, PP_DUEL_TURNING);
  g_assert_cmpuint (duel->stat, ==, 1);

  tick_until (round, duel->phase == PP_DUEL_AWARDED);
  g_assert_cmpuint (duel->takers, !=, 0);
  for (guint seat = 0; seat < G_N_ELEMENTS (keys); seat++)
    g_assert_cmpint (pp_round_get_seat_score (round, seat), ==,
                     duel->takers >> seat & 1 ? PP_DUEL_TRICK_COINS : 0);
}

static void
test_quiz_and_duel_by_key (void)
{
  g_log_set_handler (PP_ANNOUNCE_LOG_DOMAIN, G_LOG_LEVEL_DEBUG, on_announced, NULL);
  driver_resize (360, 640);
  play_buzzer_quiz ();
  pp_shell_show_page ("home");
  play_stat_duel ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/together/evening", test_evening);
  driver_add ("/together/seats", test_seats);
  driver_add ("/together/teams", test_teams);
  driver_add ("/together/quiz-and-duel-by-key", test_quiz_and_duel_by_key);

  return driver_run ();
}
