/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/games/pp-class-quiz.h"

G_BEGIN_DECLS

/* A quiz on the projector, at the teacher's pace. */
#define PP_TYPE_CLASS_QUIZ_PAGE (pp_class_quiz_page_get_type ())
G_DECLARE_FINAL_TYPE (PpClassQuizPage, pp_class_quiz_page, PP, CLASS_QUIZ_PAGE, AdwNavigationPage)

/* Returns: (nullable): the quiz that is on, or was last */
const PpClassQuiz *pp_class_quiz_page_get_quiz (PpClassQuizPage *self);

G_END_DECLS
