/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-class-quiz.h"

#define POINTS 100

PpClassQuiz *
pp_class_quiz_new (const PpRoundSetup *setup, guint kinds, guint count)
{
  guint n_questions = MIN (count, pp_quiz_pool_count (setup->set, kinds));
  g_autofree PpQuestion *dealt = g_new (PpQuestion, n_questions);
  PpClassQuiz *self = g_new (PpClassQuiz, 1);

  *self = (PpClassQuiz){ g_object_ref (setup->set), setup->n_seats,
                         g_new0 (PpClassQuestion, n_questions), n_questions,
                         .random = pp_random_from_seed (setup->seed) };
  pp_quiz_deal_questions (setup, kinds, dealt, n_questions);
  for (guint i = 0; i < n_questions; i++)
    self->questions[i].question = dealt[i];

  return self;
}

void
pp_class_quiz_free (PpClassQuiz *self)
{
  g_object_unref (self->set);
  g_free (self->questions);
  g_free (self);
}

void
pp_class_quiz_tap (PpClassQuiz *self, guint seat, double now)
{
  PpClassQuestion *asked = &self->questions[self->current];

  if (self->phase != PP_CLASS_ASKING || seat >= self->n_seats)
    return;

  if (now - self->last_taps[seat] > PP_CLASS_QUIZ_PAUSE)
    asked->taps[seat] = 0;
  asked->taps[seat] = asked->taps[seat] % asked->question.n_choices + 1;
  self->last_taps[seat] = now;
}

void
pp_class_quiz_mark (PpClassQuiz *self, guint seat, gboolean is_right)
{
  PpClassQuestion *asked = &self->questions[self->current];
  int points = self->is_repeat ? POINTS / 2 : POINTS;
  guint bit = 1U << seat;

  if (self->phase != PP_CLASS_REVEALED || seat >= self->n_seats ||
      !(asked->right & bit) == !is_right)
    return;

  asked->right ^= bit;
  if (!(asked->paid & bit))
    self->scores[seat] += is_right ? points : -points;
}

void
pp_class_quiz_flag (PpClassQuiz *self, gboolean is_flagged)
{
  self->questions[self->current].is_flagged = is_flagged;
}

void
pp_class_quiz_stop (PpClassQuiz *self)
{
  if (self->phase != PP_CLASS_OVER)
    self->n_questions = self->current + (self->phase == PP_CLASS_REVEALED);
  self->phase = PP_CLASS_OVER;
}

void
pp_class_quiz_advance (PpClassQuiz *self)
{
  const PpClassQuestion *asked = &self->questions[self->current];

  if (self->phase == PP_CLASS_ASKING)
    {
      self->phase = PP_CLASS_REVEALED;
      for (guint seat = 0; seat < self->n_seats; seat++)
        pp_class_quiz_mark (self, seat, asked->taps[seat] == asked->question.answer + 1);
    }
  else if (self->phase == PP_CLASS_REVEALED && self->current + 1 < self->n_questions)
    {
      self->current++;
      self->phase = PP_CLASS_ASKING;
    }
  else
    pp_class_quiz_stop (self);
}

gboolean
pp_class_quiz_was_missed (const PpClassQuiz *self, guint index)
{
  return self->questions[index].is_flagged ||
         self->questions[index].right != (1U << self->n_seats) - 1;
}

void
pp_class_quiz_repeat (PpClassQuiz *self)
{
  guint n_missed = 0;

  for (guint i = 0; self->phase == PP_CLASS_OVER && i < self->n_questions; i++)
    if (pp_class_quiz_was_missed (self, i))
      {
        PpClassQuestion again = { self->questions[i].question,
                                  .paid = self->questions[i].paid | self->questions[i].right };

        pp_question_shuffle (&again.question, &self->random);
        self->questions[n_missed++] = again;
      }
  if (n_missed == 0)
    return;

  self->n_questions = n_missed;
  self->current = 0;
  self->phase = PP_CLASS_ASKING;
  self->is_repeat = TRUE;
}

guint
pp_class_quiz_get_leaders (const PpClassQuiz *self)
{
  gint64 best = 1;
  guint leaders = 0;

  for (guint seat = 0; seat < self->n_seats; seat++)
    best = MAX (best, self->scores[seat]);
  for (guint seat = 0; seat < self->n_seats; seat++)
    leaders |= (guint) (self->scores[seat] == best) << seat;

  return leaders;
}
