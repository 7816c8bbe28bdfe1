/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/games/pp-class-quiz.h"

G_BEGIN_DECLS

/* The current question of a class quiz, as large as there is room for. */
#define PP_TYPE_QUESTION_VIEW (pp_question_view_get_type ())
G_DECLARE_FINAL_TYPE (PpQuestionView, pp_question_view, PP, QUESTION_VIEW, GtkWidget)

/* Borrows @quiz, which is nullable. Call it whenever the question or the phase has changed. */
void pp_question_view_show (PpQuestionView *self, const PpClassQuiz *quiz);

G_END_DECLS
