/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/shared/pp-buzzer-quiz.h"

#include <glib/gi18n.h>

#include "core/games/shared/pp-race.h"

#define RIGHT_COINS 100
#define READY_TICKS 60
#define EARLY_TICKS 75
#define OPEN_TICKS (9 * PP_TICKS_PER_SECOND)
#define REOPEN_TICKS (4 * PP_TICKS_PER_SECOND) /* at least, after a wrong answer */
#define STEP_TICKS 42
#define LAPS 2
#define REVEAL_TICKS 110
#define EXPLAIN_TICKS 200

/* The second half of a double tap chooses nothing. */
#define DEAF_TICKS 15

/* With less left, a question would be cut off. */
#define LAST_CALL_SECONDS 8

static const PpQuestion *
get_question (const PpBuzzerQuiz *self)
{
  return &self->questions[self->current];
}

static guint
count_standing (const PpBuzzerQuiz *self)
{
  return get_question (self)->n_choices - __builtin_popcount (self->struck);
}

static guint
get_choosing_ticks (const PpBuzzerQuiz *self)
{
  return DEAF_TICKS + LAPS * STEP_TICKS * count_standing (self);
}

guint
pp_buzzer_quiz_get_barred (const PpBuzzerQuiz *self)
{
  return self->out | (self->open_ticks < EARLY_TICKS ? self->early : 0);
}

double
pp_buzzer_quiz_get_time_left (const PpBuzzerQuiz *self)
{
  return 1 - (self->phase == PP_BUZZER_CHOOSING ? (double) self->ticks / get_choosing_ticks (self)
                                                : (double) self->open_ticks / OPEN_TICKS);
}

static void
start (PpRound *round, gpointer state)
{
  const PpRoundSetup *setup = pp_round_get_setup (round);
  /* A pair leaves nothing to pass on. */
  guint kinds = PP_ALL_QUESTION_KINDS & ~(1U << PP_QUESTION_RARER | 1U << PP_QUESTION_COMPARE);
  PpBuzzerQuiz *self = state;

  if (pp_quiz_pool_count (setup->set, kinds) < PP_N_BUZZER_QUESTIONS)
    kinds = PP_ALL_QUESTION_KINDS;
  if (!setup->is_practice)
    pp_quiz_deal_questions (setup, kinds, self->questions, PP_N_BUZZER_QUESTIONS);

  for (guint i = 0; setup->is_practice && i < PP_N_BUZZER_QUESTIONS; i++)
    {
      self->questions[i] = (PpQuestion){ PP_QUESTION_OWN, .n_choices = PP_MAX_CHOICES,
                                         .wording = "2 + 3 = ?", .texts = { "5", "4", "6", "7" } };
      pp_question_shuffle (&self->questions[i], pp_round_get_random (round));
    }
}

static void
enter (PpBuzzerQuiz *self, PpBuzzerPhase phase)
{
  self->phase = phase;
  self->ticks = 0;
}

static void
step_light (PpBuzzerQuiz *self)
{
  do
    self->lit = (self->lit + 1) % get_question (self)->n_choices;
  while (self->struck & 1U << self->lit);
}

/* @choice is %PP_NO_SUBJECT if they took none. The fine makes a blind guess worth nothing. */
static void
pass_on (PpRound *round, PpBuzzerQuiz *self, int choice)
{
  int fine = RIGHT_COINS / (int) (count_standing (self) - 1);
  guint everyone = (1U << pp_round_get_setup (round)->n_seats) - 1;

  self->out |= 1U << self->seat;
  if (choice != PP_NO_SUBJECT)
    self->struck |= 1U << choice;
  self->early = 0;
  self->open_ticks = MIN (self->open_ticks, OPEN_TICKS - REOPEN_TICKS);
  enter (self,
         self->out == everyone || count_standing (self) < 2 ? PP_BUZZER_REVEALED : PP_BUZZER_OPEN);
  pp_race_fine (round, (PpRoundEvent){ PP_FEEDBACK_PENALTY, fine, choice, .seat = self->seat });
}

static void
choose (PpRound *round, PpBuzzerQuiz *self)
{
  self->is_won = self->lit == get_question (self)->answer;
  if (!self->is_won)
    {
      pass_on (round, self, (int) self->lit);
      return;
    }

  enter (self, PP_BUZZER_REVEALED);
  pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_BIG_HIT, RIGHT_COINS, (int) self->lit,
                                        .seat = self->seat });
}

static void
press (PpRound *round, gpointer state, guint seats)
{
  PpBuzzerQuiz *self = state;
  guint buzzing = seats & ~pp_buzzer_quiz_get_barred (self);

  if (self->phase == PP_BUZZER_READY)
    self->early |= seats;
  else if (self->phase == PP_BUZZER_OPEN && buzzing != 0)
    {
      self->seat = pp_round_draw_seat (round, buzzing);
      self->lit = get_question (self)->n_choices - 1;
      step_light (self);
      enter (self, PP_BUZZER_CHOOSING);
      pp_round_emit (round,
                     (PpRoundEvent){ PP_FEEDBACK_HIT, 0, PP_NO_SUBJECT, .seat = self->seat });
    }
  else if (self->phase == PP_BUZZER_CHOOSING && (seats & 1U << self->seat) &&
           self->ticks >= DEAF_TICKS)
    choose (round, self);
}

static void
move_on (PpRound *round, PpBuzzerQuiz *self)
{
  if (self->current + 1 == PP_N_BUZZER_QUESTIONS ||
      pp_round_get_seconds_left (round) < LAST_CALL_SECONDS)
    {
      pp_round_end (round);
      return;
    }

  self->current++;
  self->open_ticks = self->early = self->out = self->struck = 0;
  self->is_won = FALSE;
  enter (self, PP_BUZZER_READY);
}

static void
tick (PpRound *round, gpointer state)
{
  PpBuzzerQuiz *self = state;

  self->ticks++;
  if (self->phase == PP_BUZZER_READY && self->ticks == READY_TICKS)
    {
      enter (self, PP_BUZZER_OPEN);
      pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_TURN, 0, PP_NO_SUBJECT });
    }
  else if (self->phase == PP_BUZZER_OPEN && ++self->open_ticks == OPEN_TICKS)
    {
      enter (self, PP_BUZZER_REVEALED);
      pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_MISS, 0, PP_NO_SUBJECT });
    }
  else if (self->phase == PP_BUZZER_CHOOSING && self->ticks == get_choosing_ticks (self))
    pass_on (round, self, PP_NO_SUBJECT);
  else if (self->phase == PP_BUZZER_CHOOSING && self->ticks > DEAF_TICKS &&
           (self->ticks - DEAF_TICKS) % STEP_TICKS == 0)
    {
      step_light (self);
      pp_round_emit (round,
                     (PpRoundEvent){ PP_FEEDBACK_TURN, 0, (int) self->lit, .seat = self->seat });
    }
  else if (self->phase == PP_BUZZER_REVEALED &&
           self->ticks == (get_question (self)->explanation != NULL ? EXPLAIN_TICKS : REVEAL_TICKS))
    move_on (round, self);
}

const PpGameRules pp_buzzer_quiz_rules = {
  .id = "buzzer-quiz",
  .title = N_ ("Buzzer Quiz"),
  .blurb = N_ ("The first to press answers. Get it wrong, and the others have their chance."),
  .how_to =
      N_ ("Tap to buzz, then tap again when the light is on your answer. A wrong one costs coins."),
  .seconds = 90,
  .check_set = pp_quiz_pool_check,
  .state_size = sizeof (PpBuzzerQuiz),
  .start = start,
  .press = press,
  .tick = tick,
};
