/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-quiz-questions.h"
#include "ui/common/drawing/pp-canvas.h"

G_BEGIN_DECLS

/* Where the parts of one question lie on the quiz's board. What it does not have is empty. */
typedef struct
{
  double em; /* the size of ordinary text */
  graphene_rect_t progress;
  graphene_rect_t prompt;
  graphene_rect_t clue; /* with its frame */
  graphene_rect_t choices[PP_MAX_CHOICES];
} PpQuizLayout;

/* @question is %NULL before the first. */
PpQuizLayout pp_quiz_lay_out (const PpQuestion *question, double width, double height);

/* Takes a strip off the top of @room, and returns it. */
graphene_rect_t pp_quiz_cut (graphene_rect_t *room, double height);

G_END_DECLS
