/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-quiz-questions.h"
#include "core/games/pp-round.h"

G_BEGIN_DECLS

#define PP_N_BUZZER_QUESTIONS 10

typedef enum
{
  PP_BUZZER_READY,    /* the question is not yet shown */
  PP_BUZZER_OPEN,     /* the first to press will answer */
  PP_BUZZER_CHOOSING, /* a light steps through the choices, and their next press takes one */
  PP_BUZZER_REVEALED,
} PpBuzzerPhase;

typedef struct
{
  PpQuestion questions[PP_N_BUZZER_QUESTIONS];
  guint current;
  PpBuzzerPhase phase;
  guint ticks;      /* in this phase */
  guint open_ticks; /* for how long the question has been open to all */
  guint seat;       /* who is choosing, or last was */
  guint lit;
  gboolean is_won;

  /* These have a bit for each. */
  guint early;  /* seats that pressed before the question, and wait a moment for it */
  guint out;    /* seats that have had their try */
  guint struck; /* choices that were tried */
} PpBuzzerQuiz;

extern const PpGameRules pp_buzzer_quiz_rules;

/* The seats that cannot buzz now, with a bit for each. */
guint pp_buzzer_quiz_get_barred (const PpBuzzerQuiz *self);

/* How much is left, from 1 to 0, of the time to buzz or to choose. */
double pp_buzzer_quiz_get_time_left (const PpBuzzerQuiz *self);

G_END_DECLS
