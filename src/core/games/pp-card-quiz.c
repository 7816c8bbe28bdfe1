/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-card-quiz.h"

#include <glib/gi18n.h>

#define RIGHT_COINS 50
#define SPEED_COINS 50
#define WIN_COINS 100

#define QUESTION_SECONDS 10
#define REVEAL_SECONDS 2
#define QUESTION_TICKS (QUESTION_SECONDS * PP_TICKS_PER_SECOND)
#define SHARPEN_TICKS (6 * PP_TICKS_PER_SECOND)
#define PRAISE_TICKS 80

/* Nobody reads a question this fast, so a press that early was meant for the one before. */
#define DEAF_TICKS 15

gboolean
pp_card_quiz_takes_answer (const PpCardQuiz *self)
{
  return self->verdicts[self->current] == PP_VERDICT_OPEN && self->open_ticks >= DEAF_TICKS;
}

int
pp_card_quiz_get_worth (const PpCardQuiz *self)
{
  return RIGHT_COINS + SPEED_COINS - (int) (SPEED_COINS * self->open_ticks / QUESTION_TICKS);
}

double
pp_card_quiz_get_sharpness (const PpCardQuiz *self)
{
  if (self->verdicts[self->current] != PP_VERDICT_OPEN)
    return 1;

  return MIN (1, (double) self->open_ticks / SHARPEN_TICKS);
}

static guint
get_reveal_length (PpQuizVerdict verdict)
{
  return verdict == PP_VERDICT_RIGHT ? PRAISE_TICKS : REVEAL_SECONDS * PP_TICKS_PER_SECOND;
}

double
pp_card_quiz_get_refill (const PpCardQuiz *self)
{
  PpQuizVerdict verdict = self->verdicts[self->current];

  if (verdict == PP_VERDICT_OPEN || self->current + 1 == PP_N_QUESTIONS)
    return 0;

  return 1 - (double) self->reveal_ticks / get_reveal_length (verdict);
}

static void
start (PpRound *round, gpointer state)
{
  PpCardQuiz *self = state;

  pp_quiz_deal_questions (pp_round_get_setup (round), PP_ALL_QUESTION_KINDS, self->questions,
                          PP_N_QUESTIONS);
  self->chosen = PP_NO_SUBJECT;
}

static void
judge (PpRound *round, PpCardQuiz *self, PpQuizVerdict verdict)
{
  gboolean right = verdict == PP_VERDICT_RIGHT;

  self->verdicts[self->current] = verdict;
  self->reveal_ticks = get_reveal_length (verdict);
  pp_round_emit (round, (PpRoundEvent){ right ? PP_FEEDBACK_HIT : PP_FEEDBACK_MISS,
                                        right ? pp_card_quiz_get_worth (self) : 0, self->chosen });
}

static void
handle_input (PpRound *round, gpointer state, const PpInput *input)
{
  PpCardQuiz *self = state;
  const PpQuestion *question = &self->questions[self->current];

  if (input->kind != PP_INPUT_CHOOSE || input->x < 0 || input->x >= (int) question->n_choices ||
      !pp_card_quiz_takes_answer (self))
    return;

  self->chosen = input->x;
  judge (round, self, input->x == (int) question->answer ? PP_VERDICT_RIGHT : PP_VERDICT_WRONG);
}

static gboolean
is_flawless (const PpCardQuiz *self)
{
  for (guint i = 0; i < PP_N_QUESTIONS; i++)
    if (self->verdicts[i] != PP_VERDICT_RIGHT)
      return FALSE;

  return TRUE;
}

static void
move_on (PpRound *round, PpCardQuiz *self)
{
  if (self->current + 1 < PP_N_QUESTIONS)
    {
      self->current++;
      self->chosen = PP_NO_SUBJECT;
      self->open_ticks = 0;
    }
  else if (is_flawless (self))
    pp_round_win (round, WIN_COINS);
  else
    pp_round_end (round);
}

static void
tick (PpRound *round, gpointer state)
{
  PpCardQuiz *self = state;

  if (self->verdicts[self->current] != PP_VERDICT_OPEN)
    {
      if (--self->reveal_ticks == 0)
        move_on (round, self);
    }
  else if (++self->open_ticks == 1)
    pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_TURN, 0, PP_NO_SUBJECT });
  else if (self->open_ticks == QUESTION_TICKS)
    judge (round, self, PP_VERDICT_LATE);
}

static PpClock
get_clock (gconstpointer state)
{
  const PpCardQuiz *self = state;

  return (PpClock){ QUESTION_SECONDS, self->open_ticks };
}

const PpGameRules pp_card_quiz_rules = {
  .id = "card-quiz",
  .title = N_ ("Card Quiz"),
  .blurb = N_ ("How well do you know the set? Name a picture as it sharpens, place a line of text, "
               "or pick the rarer card."),
  .how_to = N_ ("Eight questions, one try at each. The sooner you answer, the more it pays."),
  .seconds = PP_N_QUESTIONS * (QUESTION_SECONDS + REVEAL_SECONDS),
  .check_set = pp_quiz_pool_check,
  .state_size = sizeof (PpCardQuiz),
  .start = start,
  .input = handle_input,
  .tick = tick,
  .get_clock = get_clock,
};
