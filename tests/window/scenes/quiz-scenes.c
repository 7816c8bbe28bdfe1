/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "scenes.h"

#include "driver.h"
#include "quiz-fixture.h"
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

void
quiz_scenes_add (void)
{
  driver_add ("/quiz/class", scene_class);
  driver_add ("/quiz/built-in", scene_built_in);
  driver_add ("/quiz/tile", scene_tile);
}
