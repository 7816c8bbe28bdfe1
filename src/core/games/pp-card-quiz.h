/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-quiz-questions.h"
#include "core/games/pp-round.h"

G_BEGIN_DECLS

#define PP_N_QUESTIONS 8

typedef enum
{
  PP_VERDICT_OPEN,
  PP_VERDICT_RIGHT,
  PP_VERDICT_WRONG,
  PP_VERDICT_LATE,
} PpQuizVerdict;

typedef struct
{
  PpQuestion questions[PP_N_QUESTIONS];
  PpQuizVerdict verdicts[PP_N_QUESTIONS];
  guint current;
  int chosen;         /* of the current question, or %PP_NO_SUBJECT */
  guint open_ticks;   /* for how long it has been, or was, open */
  guint reveal_ticks; /* that are left of showing its answer */
} PpCardQuiz;

extern const PpGameRules pp_card_quiz_rules;

/* Whether a choice would count now. */
gboolean pp_card_quiz_takes_answer (const PpCardQuiz *self);

/* The coins for a right answer now. */
int pp_card_quiz_get_worth (const PpCardQuiz *self);

/* How clear the current picture is, from 0 to 1. */
double pp_card_quiz_get_sharpness (const PpCardQuiz *self);

/* How far, from 0 to 1, the clock has filled again for the next question. */
double pp_card_quiz_get_refill (const PpCardQuiz *self);

G_END_DECLS
