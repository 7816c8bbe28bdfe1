/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "core/cards/pp-built-in-sets.h"
#include "core/cards/pp-card-field.h"
#include "core/games/pp-class-quiz.h"
#include "core/games/shared/pp-buzzer-quiz.h"
#include "core/pp-name.h"

#define PICK(list) (list)[pp_random_below (&random, G_N_ELEMENTS (list))]

/* Names, lines, values and pictures that all try to give each other away. */
static PpCardSet *
make_treacherous_set (guint64 seed)
{
  static const char *const firsts[] = { "Mythic", "Rare", "Golden",  "Fire", "Water",
                                        "Old",    "Shy",  "Room 12", "Tall", "Wee" };
  static const char *const lasts[] = { "Newt", "Drake", "Heron", "Vole", "Lynx", "Crab" };
  static const char *const types[] = { "Fire",  "fire", "Water", "Fire, Water",
                                       "Stone", "7",    "8",     "?" };
  static const char *const masses[] = { "12", "12.0", "12 kg", "3", "-4", "1e3", "1000", "n/a" };
  g_autoptr (PpSetDraft) draft = pp_set_draft_new ("set", "Traps");
  PpRandom random = pp_random_from_seed (seed);

  draft->design.fields[0] = (PpCardField){ g_strdup ("Type") };
  draft->design.fields[1] =
      (PpCardField){ g_strdup ("Mass"), g_strdup ("kg"), PP_FIELD_HIGH_BEST + seed % 2 };
  draft->design.n_fields = 2;
  draft->design.tiers[PP_RARITY_EPIC].name = g_strdup ("Golden");
  for (guint i = 0; i < 20; i++)
    {
      const char *first = PICK (firsts);
      const char *last = PICK (lasts);
      g_autofree char *name = g_strjoin (" ", first, last, NULL);
      g_autoptr (GBytes) bytes = g_bytes_new (&i, sizeof i);
      PpCardRow *row =
          pp_set_draft_add (draft, NULL, name, pp_random_below (&random, PP_N_RARITIES));

      row->text = g_strdup_printf ("The %s, of all %ss, has %u0 spots", name, last, i + 20);
      row->fields[0] = g_strdup (PICK (types));
      row->fields[1] = g_strdup (PICK (masses));
      row->picture = pp_picture_new (bytes);
      row->is_whole_card = i % 2;
      if (i % 3 > 0)
        continue;

      row->quiz[PP_PART_QUESTION] = g_strdup_printf ("Riddle %c", 'K' + i);
      row->quiz[PP_PART_ANSWER] = g_strdup (PICK (types));
      for (guint part = PP_PART_WRONG; i % 2 && part < PP_PART_EXPLANATION; part++)
        row->quiz[part] = g_strdup (PICK (types));
    }
  pp_set_draft_fill_ids (draft, NULL);

  return pp_card_set_new (draft);
}

static void
assert_not_within (const char *text, const char *part)
{
  g_autofree char *folded_text = pp_name_fold (text);
  g_autofree char *folded_part = pp_name_fold (part);

  if (strstr (folded_text, folded_part) != NULL)
    g_error ("“%s” gives “%s” away", text, part);
}

static void
assert_wrong (const PpQuestion *question, guint index)
{
  const PpCard *right = question->choices[question->answer];
  const PpCard *wrong = question->choices[index];
  g_autofree char *answer = pp_question_dup_choice (question, question->answer);
  g_autofree char *choice = pp_question_dup_choice (question, index);
  double numbers[2] = { 0 };
  gboolean is_number = pp_card_get_number (right, question->field, &numbers[0]);

  pp_card_get_number (wrong, question->field, &numbers[1]);
  if (question->kind == PP_QUESTION_COMPARE)
    g_assert_true (pp_card_set_get_design (right->set)->fields[question->field].kind ==
                           PP_FIELD_LOW_BEST
                       ? numbers[0] < numbers[1]
                       : numbers[0] > numbers[1]);
  if (question->kind != PP_QUESTION_VALUE)
    return;

  g_assert_cmpint (g_ascii_isalpha (*answer), ==, g_ascii_isalpha (*choice));
  if (is_number)
    g_assert_cmpfloat (numbers[0], !=, numbers[1]);
  else
    assert_not_within (answer, choice);
}

static void
assert_fair (const PpQuestion *question)
{
  const PpCard *card = question->choices[question->answer];
  g_autofree char *prompt = pp_question_dup_prompt (question);
  g_autofree char *answer = pp_question_dup_choice (question, question->answer);

  g_assert_cmpuint (question->n_choices, >=, 2);
  if (question->kind != PP_QUESTION_OWN)
    assert_not_within (prompt, answer);
  if (question->kind == PP_QUESTION_MEANING)
    assert_not_within (answer, strrchr (card->name, ' ') + 1);
  if (question->kind == PP_QUESTION_LINE)
    assert_not_within (prompt, strrchr (card->name, ' ') + 1);
  if (question->kind == PP_QUESTION_PICTURE)
    g_assert_false (card->row->is_whole_card);

  for (guint i = 0; i < question->n_choices; i++)
    {
      g_autofree char *choice = pp_question_dup_choice (question, i);

      for (guint j = 0; j < i; j++)
        {
          g_autofree char *other = pp_question_dup_choice (question, j);

          g_assert_cmpstr (choice, !=, other);
        }
      for (PpRarity tier = 0; question->kind == PP_QUESTION_RARER && tier < PP_N_RARITIES; tier++)
        assert_not_within (choice, pp_card_set_get_tier_label (card->set, tier));
      if (i != question->answer)
        assert_wrong (question, i);
    }
}

static void
check_all (PpCardSet *set, guint64 seed, guint *asked)
{
  guint count = pp_quiz_pool_count (set, PP_ALL_QUESTION_KINDS);
  g_autofree PpQuestion *questions = g_new (PpQuestion, count);

  pp_quiz_deal_questions (&(PpRoundSetup){ seed, set }, PP_ALL_QUESTION_KINDS, questions, count);
  for (guint i = 0; i < count; i++)
    {
      assert_fair (&questions[i]);
      asked[questions[i].kind]++;
    }
}

static void
test_nothing_is_given_away (void)
{
  guint asked[PP_N_QUESTION_KINDS] = { 0 };

  for (guint seed = 0; seed < 40; seed++)
    {
      g_autoptr (PpCardSet) set = make_treacherous_set (seed);

      check_all (set, seed, asked);
    }
  check_all (pp_built_in_sets ()->pdata[0], 1, asked);
  for (guint kind = 0; kind < PP_N_QUESTION_KINDS; kind++)
    g_assert_cmpuint (asked[kind], >, 100);
}

static PpRound *
new_buzzer (guint64 seed, guint n_seats)
{
  return pp_round_new (&pp_buzzer_quiz_rules,
                       &(PpRoundSetup){ seed, pp_built_in_sets ()->pdata[0], .n_seats = n_seats });
}

static void
press (PpRound *round, guint seat)
{
  pp_round_input (round, PP_INPUT_PRESS, (int) seat, 0);
  pp_round_tick (round);
}

static void
choose (PpRound *round, gboolean rightly)
{
  const PpBuzzerQuiz *quiz = pp_round_get_state (round);

  while (quiz->ticks < 20 || (quiz->lit == quiz->questions[quiz->current].answer) != rightly)
    pp_round_tick (round);
  press (round, quiz->seat);
}

static void
test_buzzer_passes_on (void)
{
  g_autoptr (PpRound) round = new_buzzer (1, 3);
  const PpBuzzerQuiz *quiz = pp_round_get_state (round);

  press (round, 2);
  while (quiz->phase != PP_BUZZER_OPEN)
    pp_round_tick (round);
  press (round, 2);
  g_assert_cmpint (quiz->phase, ==, PP_BUZZER_OPEN);

  press (round, 0);
  press (round, 0);
  press (round, 1);
  g_assert_true (quiz->phase == PP_BUZZER_CHOOSING && quiz->seat == 0);
  choose (round, FALSE);
  press (round, 0);
  g_assert_cmpint (quiz->phase, ==, PP_BUZZER_OPEN);

  press (round, 2);
  choose (round, TRUE);
  g_assert_cmpint (quiz->phase, ==, PP_BUZZER_REVEALED);
  g_assert_cmpint (pp_round_get_seat_score (round, 0), ==, 0);
  g_assert_cmpint (pp_round_get_seat_score (round, 2), ==, 100);
}

static void
test_buzzer_practice (void)
{
  g_autoptr (PpRound) round =
      pp_round_new (&pp_buzzer_quiz_rules, &(PpRoundSetup){ 1, pp_built_in_sets ()->pdata[0],
                                                            .n_seats = 2, .is_practice = TRUE });
  const PpBuzzerQuiz *quiz = pp_round_get_state (round);

  for (guint i = 0; i < PP_N_BUZZER_QUESTIONS; i++)
    g_assert_null (quiz->questions[i].choices[quiz->questions[i].answer]);
}

/* All buzz in the very same tick, and each knows two answers in three. */
static void
play_equal_bots (PpRound *round, PpRandom *random)
{
  const PpBuzzerQuiz *quiz = pp_round_get_state (round);

  while (!pp_round_is_over (round))
    {
      gboolean is_right = quiz->lit == quiz->questions[quiz->current].answer;

      for (guint seat = 0; seat < pp_round_get_setup (round)->n_seats; seat++)
        if (quiz->phase == PP_BUZZER_OPEN ||
            (quiz->phase == PP_BUZZER_CHOOSING && quiz->ticks % 42 == 20 &&
             pp_random_below (random, 6) < (is_right ? 5 : 1)))
          pp_round_input (round, PP_INPUT_PRESS, (int) seat, 0);
      pp_round_tick (round);
    }
}

static void
test_buzzer_is_fair (void)
{
  PpRandom random = pp_random_from_seed (5);
  guint wins[4] = { 0 };
  double expected = 0;
  double chi_square = 0;

  for (guint seed = 0; seed < 300; seed++)
    {
      g_autoptr (PpRound) round = new_buzzer (seed, G_N_ELEMENTS (wins));
      g_autoptr (PpRound) replay = NULL;
      const PpInput *inputs;
      guint n_inputs;
      gint64 best = 0;

      play_equal_bots (round, &random);
      inputs = pp_round_get_inputs (round, &n_inputs);
      replay =
          pp_round_replay (&pp_buzzer_quiz_rules, pp_round_get_setup (round), inputs, n_inputs);
      for (guint seat = 0; seat < G_N_ELEMENTS (wins); seat++)
        {
          g_assert_cmpint (pp_round_get_seat_score (replay, seat), ==,
                           pp_round_get_seat_score (round, seat));
          best = MAX (best, pp_round_get_seat_score (round, seat));
        }
      g_assert_cmpint (best, >, 0);
      for (guint seat = 0; seat < G_N_ELEMENTS (wins); seat++)
        wins[seat] += pp_round_get_seat_score (round, seat) == best;
    }

  for (guint seat = 0; seat < G_N_ELEMENTS (wins); seat++)
    expected += wins[seat] / 4.0;
  for (guint seat = 0; seat < G_N_ELEMENTS (wins); seat++)
    chi_square += (wins[seat] - expected) * (wins[seat] - expected) / expected;
  g_test_message ("Wins: %u %u %u %u", wins[0], wins[1], wins[2], wins[3]);
  /* Chance passes this once in a hundred times. */
  g_assert_cmpfloat (chi_square, <, 11.34);
}

static void
tap_answer (PpClassQuiz *quiz, guint seat, double now)
{
  for (guint i = 0; i <= quiz->questions[quiz->current].question.answer; i++)
    pp_class_quiz_tap (quiz, seat, now + i * 0.3);
}

static void
test_class (void)
{
  g_autoptr (PpClassQuiz) quiz =
      pp_class_quiz_new (&(PpRoundSetup){ 1, pp_built_in_sets ()->pdata[0], .n_seats = 2 },
                         1U << PP_QUESTION_LINE, 99);
  const PpCard *missed = quiz->questions[1].question.choices[quiz->questions[1].question.answer];

  g_assert_cmpuint (quiz->n_questions, ==, 10);

  /* One team changes its mind, and the teacher marks the other. */
  pp_class_quiz_tap (quiz, 0, 10);
  tap_answer (quiz, 0, 20);
  pp_class_quiz_advance (quiz);
  tap_answer (quiz, 1, 30);
  g_assert_cmpuint (quiz->questions[0].right, ==, 1);
  pp_class_quiz_mark (quiz, 1, TRUE);
  pp_class_quiz_mark (quiz, 1, TRUE);
  pp_class_quiz_advance (quiz);

  tap_answer (quiz, 0, 40);
  pp_class_quiz_advance (quiz);
  pp_class_quiz_advance (quiz);
  pp_class_quiz_stop (quiz);
  g_assert_cmpuint (pp_class_quiz_get_leaders (quiz), ==, 1);

  pp_class_quiz_repeat (quiz);
  g_assert_cmpuint (quiz->n_questions, ==, 1);
  g_assert_true (quiz->questions[0].question.choices[quiz->questions[0].question.answer] == missed);
  tap_answer (quiz, 0, 50);
  tap_answer (quiz, 1, 50);
  pp_class_quiz_advance (quiz);
  pp_class_quiz_advance (quiz);
  g_assert_cmpint (quiz->phase, ==, PP_CLASS_OVER);
  g_assert_false (pp_class_quiz_was_missed (quiz, 0));
  g_assert_cmpint (quiz->scores[0], ==, 200);
  g_assert_cmpint (quiz->scores[1], ==, 150);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/questions/nothing-is-given-away", test_nothing_is_given_away);
  g_test_add_func ("/buzzer/passes-on", test_buzzer_passes_on);
  g_test_add_func ("/buzzer/practice", test_buzzer_practice);
  g_test_add_func ("/buzzer/is-fair", test_buzzer_is_fair);
  g_test_add_func ("/class", test_class);

  return g_test_run ();
}
