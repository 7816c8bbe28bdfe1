/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-quiz-questions.h"

#include "core/pp-random.h"

/* Pictures are the most fun, so they come twice as often. */
static const PpQuestionKind rotation[] = { PP_QUESTION_PICTURE, PP_QUESTION_LINE,
                                           PP_QUESTION_PICTURE, PP_QUESTION_RARER };

/* A kind that has run out of answers is passed over, until all have. */
static void
plan_kinds (const PpQuizPool *pool, PpQuestion *questions, guint *counts)
{
  guint n_answers = 0;
  guint next = 0;

  for (guint kind = 0; kind < PP_N_QUESTION_KINDS; kind++)
    n_answers += pool->answers[kind]->len;
  g_assert (n_answers > 0);

  for (guint i = 0; i < PP_N_QUESTIONS; i++)
    {
      guint laps = i / n_answers + 1;
      PpQuestionKind kind;

      do
        kind = rotation[next++ % G_N_ELEMENTS (rotation)];
      while (counts[kind] >= laps * pool->answers[kind]->len);

      questions[i].kind = kind;
      counts[kind]++;
    }
}

/* Fills @hand with @count indexes below @n_names: this turn's share of a deck that all turns have.
 */
static void
deal_hand (PpRandom *shared, PpRandom *own, guint turn, guint n_names, guint *hand, guint count)
{
  g_autofree guint *deck = g_new (guint, n_names);
  guint n_different = MIN (count, n_names);

  for (guint i = 0; i < n_names; i++)
    deck[i] = i;
  pp_random_shuffle (shared, deck, n_names);

  for (guint i = 0; i < n_different; i++)
    hand[i] = deck[((guint64) turn * n_different + i) % n_names];
  pp_random_shuffle (own, hand, n_different);
  for (guint i = n_different; i < count; i++)
    hand[i] = hand[i - n_different];
}

static gpointer
pick (PpRandom *random, const GPtrArray *items)
{
  return items->pdata[pp_random_below (random, items->len)];
}

static void
fill_choices (PpQuestion *question, const PpQuizPool *pool, GPtrArray *answer, PpRandom *random)
{
  const PpCard *card = pick (random, answer);
  gboolean is_pair = question->kind == PP_QUESTION_RARER;
  const GPtrArray *others = is_pair ? pool->rivals[card->rarity] : pool->answers[question->kind];
  g_autoptr (GPtrArray) taken = g_ptr_array_new ();

  question->n_choices = is_pair ? 2 : PP_MAX_CHOICES;
  question->answer = pp_random_below (random, question->n_choices);
  g_ptr_array_add (taken, answer);

  for (guint i = 0; i < question->n_choices; i++)
    {
      GPtrArray *other = answer;

      while (i != question->answer && g_ptr_array_find (taken, other, NULL))
        other = pick (random, others);
      g_ptr_array_add (taken, other);
      question->choices[i] = i == question->answer ? card : pick (random, other);
    }
}

void
pp_quiz_deal_questions (const PpRoundSetup *setup, PpQuestion questions[PP_N_QUESTIONS])
{
  const PpQuizPool *pool = pp_quiz_pool_get (setup->set);
  PpRandom shared = pp_random_from_seed (setup->seed);
  PpRandom own = pp_random_from_seed (pp_random_next (&shared) + setup->turn);
  guint counts[PP_N_QUESTION_KINDS] = { 0 };

  plan_kinds (pool, questions, counts);
  for (guint kind = 0; kind < PP_N_QUESTION_KINDS; kind++)
    {
      const GPtrArray *answers = pool->answers[kind];
      guint hand[PP_N_QUESTIONS] = { 0 };
      guint next = 0;

      if (answers->len == 0)
        continue;

      deal_hand (&shared, &own, setup->turn, answers->len, hand, counts[kind]);
      for (guint i = 0; i < PP_N_QUESTIONS; i++)
        if (questions[i].kind == kind)
          fill_choices (&questions[i], pool, answers->pdata[hand[next++]], &own);
    }
}
