/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "driver.h"
#include "game-players.h"
#include "quiz-fixture.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/words/pp-toast.h"
#include "ui/games/pp-board.h"

static void
expect_spoken (const char *heading, const PpCard *answer)
{
  g_autofree char *text = g_strdup_printf ("%s\nThe answer is %s.", heading, answer->name);

  gtk_test_accessible_assert_property (driver_expect_type (PP_TYPE_BOARD),
                                       GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, text);
}

static void
test_class (void)
{
  gint64 coins = pp_current_player ()->coins;
  const PpQuestion *question;
  const PpCardQuiz *quiz;
  graphene_point_t at;
  PpRoundView *view;
  gint64 score;

  quiz_fixture_add_class ();
  driver_click ("Play mini-games");
  driver_click ("Play Card Quiz");
  view = quiz_fixture_begin ();
  quiz = pp_round_get_state (pp_round_view_get_round (view));

  question = quiz_fixture_run_to (view, 0, 20);
  driver_xdotool ("key %u", (question->answer + 1) % PP_MAX_CHOICES + 1);
  driver_wait_until (quiz->verdicts[0] == PP_VERDICT_WRONG);
  expect_spoken ("Wrong answer", question->choices[question->answer]);

  question = quiz_fixture_run_to (view, 1, 20);
  at = pp_round_view_locate_choice (view, question->answer);
  driver_click_at (GTK_WIDGET (view), at.x, at.y);
  driver_wait_until (quiz->verdicts[1] == PP_VERDICT_RIGHT);
  expect_spoken ("That’s right!", question->choices[question->answer]);

  score = game_play_by_keyboard ();
  g_assert_cmpint (score, >, 350);
  g_assert_cmpint (score, <=, 700);
  driver_expect_page ("games");
  g_assert_cmpint (pp_current_player ()->coins, ==, coins + score);
}

static void
test_unfit_set (void)
{
  quiz_fixture_add_bare_set ();
  pp_window_show_page (pp_shell_get_window (), "card-quiz");
  driver_expect_page ("games");
  pp_toast_dismiss_all ();

  driver_expect ("For a quiz, “Names & <more>” needs four names with a picture*");
  g_assert_null (driver_find ("Play Card Quiz"));
  driver_click ("Choose or edit a set");
  driver_expect_page ("sets");
}

static void
test_relaxed (void)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);
  PpRoundView *view;

  driver_click ("Play mini-games");
  driver_expect ("20 seconds");
  driver_keys ("ctrl+comma");
  driver_click ("Relaxed timers");
  driver_wait_until (g_settings_get_boolean (settings, "relaxed-timers"));
  driver_keys ("Escape");
  driver_expect ("30 seconds");

  driver_click ("Play Memory Mix");
  view = quiz_fixture_begin ();
  g_assert_cmpfloat (pp_round_get_pace (pp_round_view_get_round (view)), ==, PP_RELAXED_PACE);
  game_play_by_keyboard ();
  driver_expect ("Relaxed best: *");
  g_assert_null (pp_player_get_best (pp_current_player (), "memory-mix"));

  g_settings_reset (settings, "relaxed-timers");
  driver_expect_gone ("Relaxed best: *");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

  driver_add ("/quiz/class", test_class);
  driver_add ("/quiz/unfit-set", test_unfit_set);
  driver_add ("/relaxed", test_relaxed);

  return driver_run ();
}
