/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-game-rules.h"
#include "core/games/pp-quiz-pool.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

/* Deals @count questions of @kinds, a mask of which the set must have some. The kinds and their
 * order depend on the set alone. The turns of one seed go through the same shuffled questions, so
 * none comes twice before all of its kind have. */
void
pp_quiz_deal_questions (const PpRoundSetup *setup, guint kinds, PpQuestion *questions, guint count);

/* Puts the choices in a new order. */
void pp_question_shuffle (PpQuestion *self, PpRandom *random);

G_END_DECLS
