/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/cards/pp-built-in-sets.h"
#include "core/games/pp-card-quiz.h"
#include "core/games/pp-game.h"
#include "core/games/pp-memory-mix.h"
#include "core/games/pp-quiz-line.h"
#include "core/pp-error.h"
#include "core/pp-name.h"
#include "core/steps/pp-steps.h"

#include <string.h>

/* How many different ones the cards draw from. Zero is none, and OWN one for each card. */
typedef struct
{
  guint n_cards;
  guint n_names;
  guint n_pictures;
  guint n_texts;
  guint n_tiers;
  gboolean every_tier;
  gboolean some_retired;
} Recipe;

#define OWN G_MAXUINT

static guint
draw (PpRandom *random, guint n_different, guint card)
{
  return n_different == OWN ? card : pp_random_below (random, n_different);
}

static PpCardSet *
make_set (Recipe recipe, guint64 seed)
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new ("set", "Class 4");
  PpRandom random = pp_random_from_seed (seed);

  draft->every_tier = recipe.every_tier;
  for (guint i = 0; i < recipe.n_cards; i++)
    {
      g_autofree char *id = g_strdup_printf ("%u", i);
      g_autofree char *name =
          g_strdup_printf (i % 2 ? "Zoë%ux" : "ZOË%uX", draw (&random, recipe.n_names, i));
      PpCardRow *row =
          pp_set_draft_add (draft, id, name, pp_random_below (&random, recipe.n_tiers));

      row->retired = recipe.some_retired && i >= PP_MIN_CARDS && i % 3 == 0;
      if (recipe.n_texts > 0)
        row->text = g_strdup_printf ("%s likes %u", i % 4 ? name : "She",
                                     draw (&random, recipe.n_texts, i));
      if (recipe.n_pictures > 0)
        {
          guint number = draw (&random, recipe.n_pictures, i);
          g_autoptr (GBytes) bytes = g_bytes_new (&number, sizeof number);

          row->picture = pp_picture_new (bytes);
        }
    }

  return pp_card_set_new (draft);
}

static PpRound *
new_quiz (PpCardSet *set, guint64 seed, guint turn)
{
  return pp_round_new (&pp_card_quiz_rules, &(PpRoundSetup){ seed, set, turn });
}

/* Whether someone who thinks of @card could claim to be right. */
static gboolean
fits (const PpQuestion *question, const PpCard *card)
{
  const PpCard *answer = question->choices[question->answer];
  g_autofree char *line = NULL;
  g_autofree char *shown = NULL;

  if (question->kind == PP_QUESTION_RARER)
    return card->rarity >= answer->rarity;
  if (question->kind == PP_QUESTION_PICTURE)
    return card->picture != NULL && g_str_equal (card->picture->hash, answer->picture->hash);

  line = pp_quiz_dup_line (card);
  shown = pp_quiz_dup_line (answer);

  return g_strcmp0 (line, shown) == 0 || g_strcmp0 (card->text, answer->text) == 0;
}

static void
assert_fair (const PpQuestion *question, PpCardSet *set, char **keys)
{
  const PpCard *answer = question->choices[question->answer];

  g_assert_cmpuint (question->n_choices, ==, question->kind == PP_QUESTION_RARER ? 2 : 4);
  g_assert_cmpuint (question->answer, <, question->n_choices);
  if (question->kind == PP_QUESTION_PICTURE)
    g_assert_nonnull (answer->picture);
  if (question->kind == PP_QUESTION_LINE || question->kind == PP_QUESTION_MEANING)
    {
      g_autofree char *line = pp_quiz_dup_line (answer);
      g_autofree char *folded = pp_name_fold (line);

      g_assert_null (strstr (folded, keys[answer->index]));
    }

  for (guint i = 0; i < question->n_choices; i++)
    {
      const PpCard *choice = question->choices[i];

      g_assert_false (choice->retired);
      for (guint j = 0; j < i; j++)
        g_assert_cmpstr (keys[choice->index], !=, keys[question->choices[j]->index]);

      for (guint j = 0; j < pp_card_set_get_size (set); j++)
        {
          const PpCard *card = pp_card_set_get_card (set, j);

          if (card->retired || !g_str_equal (keys[j], keys[choice->index]))
            continue;
          if (i != question->answer)
            g_assert_false (fits (question, card));
          else if (question->kind == PP_QUESTION_RARER)
            g_assert_cmpint (card->rarity, ==, answer->rarity);
        }
    }
}

/* Returns: whether the set can be played, and adds the questions of each kind to @asked */
static gboolean
check_recipe (Recipe recipe, guint64 seed, guint *asked)
{
  g_autoptr (PpCardSet) set = make_set (recipe, seed);
  g_autoptr (GError) error = NULL;
  g_autoptr (PpRound) round = NULL;
  g_auto (GStrv) keys = NULL;
  const PpCardQuiz *quiz;

  if (!pp_game_can_play (&pp_card_quiz_rules, set, &error))
    {
      g_assert_error (error, PP_ERROR, PP_ERROR_INVALID);
      g_assert_nonnull (strstr (error->message, "“Class 4” needs four"));
      return FALSE;
    }

  keys = g_new0 (char *, pp_card_set_get_size (set) + 1);
  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    keys[i] = pp_name_fold (pp_card_set_get_card (set, i)->name);

  round = new_quiz (set, seed, seed % 12);
  quiz = pp_round_get_state (round);
  for (guint i = 0; i < PP_N_QUESTIONS; i++)
    {
      assert_fair (&quiz->questions[i], set, keys);
      asked[quiz->questions[i].kind]++;
    }

  return TRUE;
}

static void
test_any_set (void)
{
  static const guint varieties[] = { 0, 0, 1, 3, 6, 20, OWN };
  PpRandom random = pp_random_from_seed (1);
  guint asked[PP_N_QUESTION_KINDS] = { 0 };
  guint n_refused = 0;

  for (guint seed = 0; seed < 800; seed++)
    {
      Recipe recipe = { 0 };

      recipe.n_cards = pp_random_between (&random, PP_MIN_CARDS, 24);
      recipe.n_names = varieties[pp_random_between (&random, 2, 6)];
      recipe.n_pictures = varieties[pp_random_below (&random, G_N_ELEMENTS (varieties))];
      recipe.n_texts = varieties[pp_random_below (&random, G_N_ELEMENTS (varieties))];
      recipe.n_tiers = pp_random_between (&random, 1, PP_N_RARITIES);
      recipe.every_tier = seed % 7 == 0;
      recipe.some_retired = seed % 3 == 0;
      n_refused += !check_recipe (recipe, seed, asked);
    }

  g_assert_cmpuint (n_refused, >, 100);
  for (guint kind = 0; kind <= PP_QUESTION_MEANING; kind++)
    g_assert_cmpuint (asked[kind], >, 300);
}

static void
test_kinds (void)
{
  static const struct
  {
    Recipe recipe;
    guint asked[PP_N_QUESTION_KINDS];
  } cases[] = {
    { { 10000, OWN, OWN, OWN, 6 }, { 4, 2, 1, 1 } },
    { { 30, OWN, OWN, 0, 1 }, { 8, 0, 0 } },
    { { 5, OWN, OWN, 0, 1, TRUE }, { 8, 0, 0 } },
    { { 30, OWN, 0, OWN, 1 }, { 0, 4, 0, 4 } },
    { { 30, OWN, 1, 1, 3 }, { 0, 0, 8 } },
    { { 30, OWN, 0, 0, 1 } },
    { { 30, OWN, 0, 0, 6, TRUE } },
    { { 30, 3, OWN, OWN, 6 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      guint asked[PP_N_QUESTION_KINDS] = { 0 };

      check_recipe (cases[i].recipe, i, asked);
      g_assert_cmpmem (asked, sizeof asked, cases[i].asked, sizeof asked);
    }

  for (guint i = 0; i < pp_built_in_sets ()->len; i++)
    g_assert_true (pp_game_can_play (&pp_card_quiz_rules, pp_built_in_sets ()->pdata[i], NULL));
}

static void
test_lines (void)
{
  static const char *const cases[][3] = {
    { "Ash", "ASH washes Ash’s socks", "_____ washes _____’s socks" },
    { "Zoë Miller", "zoe, of the Millers", "_____, of the _____" },
    { "山田 太郎", "太郎は、足が速い", "_____、足が速い" },
    { "Ivy", "Plays the tuba", "Plays the tuba" },
    { "Ivy", "Ivy!", NULL },
    { "Ivy", "", NULL },
    { "Ivy", NULL, NULL },
    { "🐱", "A 🐱 naps", NULL },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *line =
          pp_quiz_dup_line (&(PpCard){ .name = cases[i][0], .text = cases[i][1] });

      g_assert_cmpstr (line, ==, cases[i][2]);
    }
}

static int
measure_gap (const PpQuestion *pair)
{
  return (int) pair->choices[pair->answer]->rarity - (int) pair->choices[!pair->answer]->rarity;
}

static void
test_quiz_turns (void)
{
  g_autoptr (PpCardSet) set = make_set ((Recipe){ 60, OWN, OWN, OWN, 6 }, 3);
  g_autoptr (PpRound) first = new_quiz (set, 9, 0);
  const PpCardQuiz *model = pp_round_get_state (first);
  gboolean asked[PP_N_QUESTION_KINDS][60] = { 0 };

  for (guint turn = 0; turn < 12; turn++)
    {
      g_autoptr (PpRound) round = new_quiz (set, 9, turn);
      const PpCardQuiz *quiz = pp_round_get_state (round);

      for (guint i = 0; i < PP_N_QUESTIONS; i++)
        {
          const PpQuestion *question = &quiz->questions[i];
          gboolean *seen = &asked[question->kind][question->choices[question->answer]->index];

          g_assert_cmpint (question->kind, ==, model->questions[i].kind);
          if (question->kind == PP_QUESTION_RARER)
            g_assert_cmpint (measure_gap (question), ==, 2);
          g_assert_false (*seen);
          *seen = TRUE;
        }
    }
}

static void
test_memory_turns (void)
{
  guint layouts[12][PP_N_TILES];

  for (guint turn = 0; turn < G_N_ELEMENTS (layouts); turn++)
    {
      g_autoptr (PpRound) round =
          pp_round_new (&pp_memory_mix_rules, &(PpRoundSetup){ .seed = 9, .turn = turn });
      const PpMemoryMix *game = pp_round_get_state (round);
      guint counts[PP_N_PAIRS] = { 0 };

      for (guint i = 0; i < PP_N_TILES; i++)
        counts[layouts[turn][i] = game->symbols[i]]++;
      for (guint i = 0; i < PP_N_PAIRS; i++)
        g_assert_cmpuint (counts[i], ==, 2);
      for (guint earlier = 0; earlier < turn; earlier++)
        g_assert_cmpint (memcmp (layouts[earlier], layouts[turn], sizeof *layouts), !=, 0);
    }
}

/* Makes a choice, @offset from the right one, once the next question has been open for @ticks. */
static void
answer_after (PpRound *round, guint ticks, guint offset)
{
  const PpCardQuiz *quiz = pp_round_get_state (round);
  const PpQuestion *question;

  while (quiz->verdicts[quiz->current] != PP_VERDICT_OPEN || quiz->open_ticks < ticks)
    pp_round_tick (round);
  question = &quiz->questions[quiz->current];
  pp_round_input (round, PP_INPUT_CHOOSE, (int) ((question->answer + offset) % question->n_choices),
                  0);
}

static void
test_pay (void)
{
  g_autoptr (PpRound) round = new_quiz (pp_built_in_sets ()->pdata[0], 1, 0);
  g_autoptr (PpRound) flawless = new_quiz (pp_built_in_sets ()->pdata[0], 1, 0);
  const PpCardQuiz *quiz = pp_round_get_state (round);

  answer_after (round, 5, 0);
  g_assert_cmpint (quiz->verdicts[0], ==, PP_VERDICT_OPEN);
  answer_after (round, 60, 0);
  g_assert_cmpint (pp_round_get_score (round), ==, 95);
  answer_after (round, 540, 0);
  g_assert_cmpint (pp_round_get_score (round), ==, 95 + 55);

  /* There is one try. */
  answer_after (round, 60, 1);
  pp_round_input (round, PP_INPUT_CHOOSE, (int) quiz->questions[2].answer, 0);
  while (!pp_round_is_over (round))
    pp_round_tick (round);
  g_assert_cmpint (quiz->verdicts[2], ==, PP_VERDICT_WRONG);
  g_assert_cmpint (quiz->verdicts[3], ==, PP_VERDICT_LATE);
  g_assert_cmpint (pp_round_get_score (round), ==, 95 + 55);

  for (guint i = 0; i < PP_N_QUESTIONS; i++)
    answer_after (flawless, 300, 0);
  while (!pp_round_is_over (flawless))
    pp_round_tick (flawless);
  g_assert_cmpint (pp_round_get_score (flawless), ==, 8 * 75 + 100);
}

/* After a right, a wrong or a late answer alike, and not after the last. */
static void
test_clock_refills (void)
{
  g_autoptr (PpRound) round = new_quiz (pp_built_in_sets ()->pdata[0], 1, 0);
  const PpCardQuiz *quiz = pp_round_get_state (round);

  for (guint i = 0; i < PP_N_QUESTIONS; i++)
    {
      double filled = 0;

      if (i % 3 < 2)
        answer_after (round, 60, i % 3);
      while (quiz->verdicts[i] == PP_VERDICT_OPEN)
        {
          g_assert_cmpfloat (pp_card_quiz_get_refill (quiz), ==, 0);
          pp_round_tick (round);
        }

      for (; quiz->current == i && !pp_round_is_over (round); pp_round_tick (round))
        {
          g_assert_cmpfloat_with_epsilon (pp_card_quiz_get_refill (quiz), filled + 0.01, 0.011);
          filled = pp_card_quiz_get_refill (quiz);
        }
      g_assert_cmpfloat_with_epsilon (filled, i + 1 < PP_N_QUESTIONS ? 1 : 0, 0.02);
    }
}

/* Five names with only pictures: all five come before any comes again. */
static void
test_small_set_repeats (void)
{
  g_autoptr (PpCardSet) set = make_set ((Recipe){ 5, OWN, OWN, 0, 1 }, 3);

  for (guint turn = 0; turn < 12; turn++)
    {
      g_autoptr (PpRound) round = new_quiz (set, turn / 3, turn);
      const PpCardQuiz *quiz = pp_round_get_state (round);
      const PpCard *answers[PP_N_QUESTIONS];

      for (guint i = 0; i < PP_N_QUESTIONS; i++)
        {
          answers[i] = quiz->questions[i].choices[quiz->questions[i].answer];
          for (guint earlier = 0; earlier < i; earlier++)
            g_assert_cmpint (answers[earlier] == answers[i], ==, i - earlier == 5);
        }
    }
}

static void
test_relaxed_bests (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  const PpPlayer *player = pp_party_get_active_player (party);
  PpStep relaxed = *PP_STEP (score_round, .id = "card-quiz", .number = 700, .is_on = TRUE);
  PpOutcome *outcome;

  play_score_round (party, player->id, "card-quiz", 500);
  outcome = play_step (party, &relaxed, NULL, NULL);
  g_assert_true (pp_outcome_find (outcome, PP_NEWS_ROUND_SCORED).is_first);
  g_assert_cmpint (pp_outcome_find (outcome, PP_NEWS_TICKETS_WON).amount, ==, 70);
  g_assert_cmpstr (player->latest.game_id, ==, "card-quiz");
  g_assert_cmpint (pp_player_get_best (player, "card-quiz")->coins, ==, 500);
  g_assert_cmpint (pp_player_get_relaxed_best (player, "card-quiz")->coins, ==, 700);

  relaxed.number = 600;
  outcome = play_step_at (party, &relaxed, NULL, PP_SEEDED_PLAY, 0, NULL);
  g_assert_false (pp_outcome_find (outcome, PP_NEWS_ROUND_SCORED).is_first);
  g_assert_cmpint (pp_outcome_find (outcome, PP_NEWS_TICKETS_WON).amount, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/quiz/any-set", test_any_set);
  g_test_add_func ("/quiz/kinds", test_kinds);
  g_test_add_func ("/quiz/lines", test_lines);
  g_test_add_func ("/quiz/pay", test_pay);
  g_test_add_func ("/quiz/clock-refills", test_clock_refills);
  g_test_add_func ("/quiz/small-set-repeats", test_small_set_repeats);
  g_test_add_func ("/turns/card-quiz", test_quiz_turns);
  g_test_add_func ("/turns/memory-mix", test_memory_turns);
  g_test_add_func ("/relaxed/bests", test_relaxed_bests);

  return g_test_run ();
}
