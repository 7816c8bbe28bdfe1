/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "core/games/shared/pp-buzzer-quiz.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-sets.h"
#include "driver.h"
#include "import-fixture.h"
#include "quiz-fixture.h"
#include "race-players.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/words/pp-toast.h"
#include "ui/games/shared/pp-lobby.h"
#include "ui/common/session/pp-shell.h"

static void
capture_sizes (const char *name)
{
  capture_at (name, 360, 640);
  capture_at (name, 1280, 720);
}

static void
answer (PpRoundView *view, guint choice)
{
  const PpCardQuiz *quiz = pp_round_get_state (pp_round_view_get_round (view));

  driver_xdotool ("key %u", choice + 1);
  driver_wait_until (quiz->verdicts[quiz->current] != PP_VERDICT_OPEN);
}

static void
scene_class (void)
{
  const PpQuestion *question;
  PpRoundView *view;

  quiz_fixture_add_class ();
  pp_window_show_page (pp_shell_get_window (), "card-quiz");
  view = quiz_fixture_begin ();

  question = quiz_fixture_run_to (view, 0, 170);
  capture_sizes ("quiz-picture");
  answer (view, (question->answer + 1) % PP_MAX_CHOICES);
  capture_sizes ("quiz-wrong");

  question = quiz_fixture_run_to (view, 1, 60);
  capture_sizes ("quiz-line");
  answer (view, question->answer);
  answer (view, quiz_fixture_run_to (view, 2, 20)->answer);

  question = quiz_fixture_run_to (view, 3, 160);
  answer (view, question->answer);
  capture_sizes ("quiz-rarer");

  quiz_fixture_run_to (view, 4, 270);
  capture_at ("quiz-picture", 1920, 1080);
}

static void
scene_built_in (void)
{
  PpRoundView *view;

  pp_window_show_page (pp_shell_get_window (), "card-quiz");
  view = quiz_fixture_begin ();
  quiz_fixture_run_to (view, 0, 370);
  capture_at ("quiz-portrait", 1280, 720);
  answer (view, 0);
  answer (view, quiz_fixture_run_to (view, 1, 20)->answer);
  quiz_fixture_run_to (view, 2, 20);
  capture_sizes ("quiz-pair");
}

static void
scene_tile (void)
{
  quiz_fixture_add_bare_set ();
  pp_window_show_page (pp_shell_get_window (), "games");
  driver_scroll_to (driver_expect ("Choose or edit a set"));
  capture_at ("quiz-tile", 1280, 720);
  driver_resize (360, 640);
  driver_scroll_to (driver_expect ("Choose or edit a set"));
  capture_at ("quiz-tile", 360, 640);
}

static void
scene_lesson (void)
{
  import_fixture_paste (quiz_fixture_sheet);
  driver_click ("Add pictures or edit");
  driver_expect ("Wrong answer 1 of*");
  capture_sizes ("quiz-editor");
  driver_click ("Save set");
  driver_expect ("Saved My Cards");
  quiz_fixture_seat_class (8, 4);
  pp_shell_show_page ("class-quiz");
  pp_toast_dismiss_all ();
  capture_far ("class-setup");
  driver_click ("Teams answer by key");
  driver_expect_type (PP_TYPE_LOBBY);
  driver_keys ("q p z m");
  driver_click ("Start");
  driver_expect ("Show the answer");
  driver_keys ("q p p");
  capture_far ("class-question");
  driver_click ("Show the answer");
  driver_click ("Mark Green Clovers right");
  capture_far ("class-answer");
  driver_keys ("Escape");
  driver_expect ("End the quiz?");
  driver_click ("End quiz");
  driver_expect ("To go over");
  capture_far ("class-results");
}

/* The clock stands still, and the round is moved by hand. */
static void
scene_buzzer (void)
{
  PpRoundSetup setup = { 4, pp_party_get_active_set (pp_current_party ()) };
  PpLineup lineup = { 0 };
  const PpBuzzerQuiz *quiz;
  PpRoundView *view;
  PpRound *round;

  quiz_fixture_seat_class (4, 4);
  for (guint team = 1; team <= 4; team++)
    pp_lineup_add (&lineup, (PpContestant){ .team = team });
  view = race_show (&pp_buzzer_quiz_rules, &setup, &lineup);
  driver_wait_frame ();
  driver_keys ("Return");
  driver_wait_until (pp_round_view_get_phase (view) == PP_ROUND_PHASE_PLAYING);
  pp_motion_set_speed (0);
  round = (PpRound *) pp_round_view_get_round (view);
  quiz = pp_round_get_state (round);
  while (quiz->current < 1 || quiz->out == 0 || quiz->phase != PP_BUZZER_CHOOSING)
    {
      if (quiz->phase == PP_BUZZER_OPEN && quiz->current == 1)
        pp_round_input (round, PP_INPUT_PRESS, quiz->out == 0 ? 0 : 1, 0);
      pp_round_tick (round);
    }
  capture_far ("buzzer");
}

void
quiz_scenes_add (void)
{
  driver_add ("/quiz/lesson", scene_lesson);
  driver_add ("/quiz/buzzer", scene_buzzer);
  driver_add ("/quiz/class", scene_class);
  driver_add ("/quiz/built-in", scene_built_in);
  driver_add ("/quiz/tile", scene_tile);
}
