/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-game-rules.h"
#include "core/games/pp-quiz-pool.h"

G_BEGIN_DECLS

#define PP_N_QUESTIONS 8

typedef struct
{
  PpQuestionKind kind;
  const PpCard *choices[PP_MAX_CHOICES];
  guint n_choices; /* two for the rarer, else four */
  guint answer;    /* the choice whose picture or line is shown, or the rarer */
} PpQuestion;

/* The kinds and their order depend on the set alone. The turns of one seed go through the same
 * shuffled names, so none is an answer of one kind twice before all have been. */
void pp_quiz_deal_questions (const PpRoundSetup *setup, PpQuestion questions[PP_N_QUESTIONS]);

G_END_DECLS
