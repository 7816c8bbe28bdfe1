/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ceremony-fixture.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "driver.h"
#include "import-fixture.h"
#include "quiz-fixture.h"
#include "steps.h"
#include "ui/games/shared/pp-lobby.h"
#include "ui/party/class-quiz/pp-class-quiz-page.h"

#define N_PUPILS 28

static const PpClassQuiz *
get_quiz (void)
{
  return pp_class_quiz_page_get_quiz (
      PP_CLASS_QUIZ_PAGE (driver_expect_type (PP_TYPE_CLASS_QUIZ_PAGE)));
}

/* Each of @keys taps out the right answer, and the teacher shows it. */
static void
answer (const PpClassQuiz *quiz, const char *keys)
{
  g_autoptr (GString) taps = g_string_new (NULL);
  guint number = quiz->questions[quiz->current].question.answer + 1;
  g_autofree char *hint = g_strdup_printf ("It was number %u.*", number);

  for (guint i = 0; i < number; i++)
    g_string_append_printf (taps, "%s ", keys);
  driver_keys (g_string_append (taps, "space Return")->str);
  driver_wait_until (quiz->phase == PP_CLASS_REVEALED);
  driver_expect (hint);
}

static void
move_on (const PpClassQuiz *quiz)
{
  driver_keys ("Return");
  driver_wait_until (quiz->phase != PP_CLASS_REVEALED);
}

static gint64
count_handed (guint pupil)
{
  return pp_player_count_handed (pp_current_party ()->players->pdata[pupil], NULL);
}

static void
test_lesson (void)
{
  const PpClassQuiz *quiz;

  import_fixture_paste (quiz_fixture_sheet);
  driver_click ("Save set");
  driver_expect ("Saved My Cards");
  quiz_fixture_seat_class (N_PUPILS, 4);
  pp_shell_show_page ("class-quiz");
  driver_click ("Teams");
  driver_click ("Close");
  driver_click ("Teams answer by key");
  driver_expect_type (PP_TYPE_LOBBY);
  driver_keys ("q p z m");
  driver_click ("Start");
  driver_expect ("Show the answer");
  quiz = get_quiz ();

  answer (quiz, "q p z m");
  move_on (quiz);
  answer (quiz, "p z");
  driver_click ("Mark Red Peaks right");
  driver_click ("Mark Gold Stars wrong");
  move_on (quiz);

  driver_keys ("Escape");
  driver_click ("Keep going");
  driver_expect_gone ("End the quiz?");
  for (guint i = 2; i < quiz->n_questions; i++)
    {
      answer (quiz, i == 2 ? "p z m" : "q p z m");
      move_on (quiz);
    }
  driver_expect ("Well done, ● Blue Moons!");
  driver_expect ("Missed by ★ Gold Stars, ♣ Green Clovers");

  driver_click ("Ask the missed ones again");
  driver_wait_until (quiz->phase == PP_CLASS_ASKING);
  g_assert_cmpuint (quiz->n_questions, ==, 2);
  answer (quiz, "q p z m");
  driver_click ("End quiz");
  driver_expect ("End the quiz?");
  driver_click ("End quiz");
  driver_expect ("Well done, ● Blue Moons!");
  g_assert_cmpint (quiz->scores[1], ==, 500);
  g_assert_cmpint (quiz->scores[2], ==, 450);

  driver_click ("Give to the winners");
  driver_expect ("Handed out to 7 players.");
  driver_click ("Give to everyone");
  driver_expect ("Handed out to 28 players.");
  for (guint pupil = 1; pupil <= N_PUPILS; pupil++)
    g_assert_cmpint (count_handed (pupil), ==, pupil % 4 == 2 ? 2 : 1);

  gtk_widget_activate_action (driver_window (), "win.hand-out", NULL);
  driver_click ("Open a pack as Pupil 1");
  driver_wait_until (count_handed (1) == 0);
  step_finish_reveal ();
}

static void
open_teams (const char *page)
{
  pp_shell_show_page (page);
  driver_click ("Teams");
  driver_expect ("* plays too");
}

static void
test_teacher (void)
{
  PpRoom *room = ceremony_seat (N_PUPILS + 1);
  const PpSeat *host = pp_room_find_seat (room, room->host);

  open_teams ("rooms");
  g_assert_false (host->skipped);
  driver_click ("Shuffle");
  driver_expect ("7 teams");
  g_assert_true (host->skipped);
  g_assert_cmpint (host->team, ==, 0);
  g_assert_null (driver_find ("No team*"));

  driver_click ("* plays too");
  driver_expect ("▲ Red Peaks · 5");
  g_assert_false (host->skipped);
}

static void
test_host_of_few (void)
{
  PpRoom *room = ceremony_seat (6);
  const PpSeat *host = pp_room_find_seat (room, room->host);

  open_teams ("rooms");
  driver_click ("Make 2 teams");
  driver_wait_until (host->team == 1);
  driver_click ("Clear teams");
  driver_wait_until (host->team == 0);
  driver_click ("Close");
  driver_expect_gone ("* plays too");

  open_teams ("class-quiz");
  driver_click ("Make 2 teams");
  driver_expect ("● Blue Moons · 2");
  g_assert_true (host->skipped);
}

static void
test_slideshow (void)
{
  pp_shell_show_page ("class-quiz");
  driver_click ("Start the quiz");
  driver_click ("Review later");
  g_signal_emit_by_name (driver_find_part (NULL, "next"), "clicked");
  g_assert_false (gtk_widget_get_can_target (driver_find_part (NULL, "next")));
  driver_keys ("Escape");
  driver_expect ("End the quiz?");
  driver_click ("End quiz");
  driver_expect ("To go over");
  g_assert_null (driver_find ("Give to everyone"));
}

static void
test_mending (void)
{
  import_fixture_paste (quiz_fixture_sheet);
  driver_click ("Add pictures or edit");
  driver_click ("Wrong answer 1 of Which gas*");
  driver_keys ("ctrl+a");
  driver_type ("Helium");
  driver_expect ("An answer that is there twice is offered once");
  driver_type (" 3");
  driver_click ("Save set");
  driver_expect ("Saved My Cards");
  g_assert_cmpstr (pp_card_set_get_card (pp_party_get_active_set (pp_current_party ()), 0)
                       ->row->quiz[PP_PART_WRONG],
                   ==, "Helium 3");
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);
  driver_add ("/class-quiz/lesson", test_lesson);
  driver_add ("/class-quiz/teacher", test_teacher);
  driver_add ("/class-quiz/host-of-few", test_host_of_few);
  driver_add ("/class-quiz/slideshow", test_slideshow);
  driver_add ("/class-quiz/mending", test_mending);

  return driver_run ();
}
