/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-card-quiz.h"

G_BEGIN_DECLS

/* The heading over the current question: what it asks, or how it went. */
const char *pp_quiz_get_heading (const PpCardQuiz *quiz);

/* Returns: (transfer full): all that the board shows of the current question, or of its answer,
 * for a screen reader */
char *pp_quiz_describe (const PpCardQuiz *quiz);

G_END_DECLS
