/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-quiz-questions.h"

#include "core/games/pp-quiz-own.h"

/* Pictures are the most fun, and own questions are what a set was made for, so both come often. */
static const PpQuestionKind rotation[] = {
  PP_QUESTION_OWN,     PP_QUESTION_PICTURE, PP_QUESTION_LINE,    PP_QUESTION_OWN,
  PP_QUESTION_PICTURE, PP_QUESTION_RARER,   PP_QUESTION_OWN,     PP_QUESTION_VALUE,
  PP_QUESTION_MEANING, PP_QUESTION_OWN,     PP_QUESTION_PICTURE, PP_QUESTION_COMPARE,
};

/* A kind that has run out of answers is passed over, until all have. */
static void
plan_kinds (PpCardSet *set, guint kinds, PpQuestion *questions, guint count, guint *counts)
{
  guint n_answers = pp_quiz_pool_count (set, kinds);
  guint next = 0;

  g_assert (n_answers > 0);

  for (guint i = 0; i < count; i++)
    {
      guint laps = i / n_answers + 1;
      PpQuestionKind kind;

      do
        kind = rotation[next++ % G_N_ELEMENTS (rotation)];
      while (counts[kind] >= laps * pp_quiz_pool_count (set, kinds & 1U << kind));

      questions[i] = (PpQuestion){ kind };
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

/* “All of the above” means nothing anywhere else. */
static gboolean
belongs_last (const char *text)
{
  return text != NULL && g_regex_match_simple (
                             "of the above|las anteriores|der oben genannten|上記の?(すべて|全て)",
                             text, G_REGEX_CASELESS, 0);
}

void
pp_question_shuffle (PpQuestion *self, PpRandom *random)
{
  const PpQuestion old = *self;
  guint order[PP_MAX_CHOICES] = { 0, 1, 2, 3 };
  guint next = 0;

  pp_random_shuffle (random, order, self->n_choices);
  for (int is_last = FALSE; is_last <= TRUE; is_last++)
    for (guint i = 0; i < self->n_choices; i++)
      if (belongs_last (old.texts[order[i]]) == is_last)
        {
          self->choices[next] = old.choices[order[i]];
          self->texts[next] = old.texts[order[i]];
          if (order[i] == old.answer)
            self->answer = next;
          next++;
        }
}

static void
add_choice (PpQuestion *question, const PpCard *card)
{
  if (question->kind == PP_QUESTION_OWN)
    question->texts[question->n_choices] = pp_card_row_get_answer (card->row);
  question->choices[question->n_choices++] = card;
}

static void
add_rivals (PpQuestion *question, const PpQuizItem *item, PpRandom *random)
{
  g_autoptr (GPtrArray) peers = g_ptr_array_copy (item->peers, NULL, NULL);
  guint wanted = pp_question_kind_is_pair (item->kind) ? 2 : PP_MAX_CHOICES;

  while (peers->len > 0 && question->n_choices < wanted)
    {
      const PpQuizItem *peer =
          g_ptr_array_steal_index_fast (peers, pp_random_below (random, peers->len));

      if (pp_quiz_item_is_rival (item, peer))
        add_choice (question, peer->card);
    }
}

static void
fill_question (PpQuestion *question, const PpQuizItem *item, PpRandom *random)
{
  question->field = item->field;
  add_choice (question, item->card);
  if (item->kind == PP_QUESTION_OWN)
    {
      question->wording = pp_card_row_get_question (item->card->row);
      question->explanation = item->card->row->quiz[PP_PART_EXPLANATION];
      question->n_choices += pp_card_row_list_wrong (item->card->row, question->texts + 1);
      for (guint i = 1; i < question->n_choices; i++)
        question->choices[i] = item->card;
    }

  if (question->n_choices == 1)
    add_rivals (question, item, random);
  pp_question_shuffle (question, random);
}

void
pp_quiz_deal_questions (const PpRoundSetup *setup, guint kinds, PpQuestion *questions, guint count)
{
  const PpQuizPool *pool = pp_quiz_pool_get (setup->set);
  PpRandom shared = pp_random_from_seed (setup->seed);
  PpRandom own = pp_random_from_seed (pp_random_next (&shared) + setup->turn);
  g_autofree guint *hand = g_new0 (guint, count);
  guint counts[PP_N_QUESTION_KINDS] = { 0 };

  plan_kinds (setup->set, kinds, questions, count, counts);
  for (guint kind = 0; kind < PP_N_QUESTION_KINDS; kind++)
    {
      const GPtrArray *answers = pool->answers[kind];
      guint next = 0;

      if (counts[kind] == 0)
        continue;

      deal_hand (&shared, &own, setup->turn, answers->len, hand, counts[kind]);
      for (guint i = 0; i < count; i++)
        if (questions[i].kind == kind)
          fill_question (&questions[i], answers->pdata[hand[next++]], &own);
    }
}
