/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/games/pp-quiz-art.h"
#include "ui/games/pp-quiz-layout.h"

G_BEGIN_DECLS

#define PP_QUIZ_GOLD 0xffd45c
#define PP_QUIZ_GREEN 0x7dffb0
#define PP_QUIZ_RED 0xff9aa8

/* Draws a question, for all three quizzes, and keeps its words and pictures. */
typedef struct _PpQuizStage PpQuizStage;

/* How a question stands in one frame. */
typedef struct
{
  const char *heading; /* nullable: in place of the question's own */
  guint32 heading_color;
  gboolean is_revealed;
  guint struck; /* a bit for each choice that is shown as wrong */
  guint dimmed; /* and for each that is out of the light */
  double blur;  /* of a picture, from 0 to 1 */
  double time;  /* for the bulbs */
  PpPose poses[PP_MAX_CHOICES];
} PpQuizLook;

PpQuizStage *pp_quiz_stage_new (GtkWidget *widget);
void pp_quiz_stage_free (PpQuizStage *self);

/* Both are nullable. The photos of @next are fetched meanwhile.
 *
 * Returns: whether @question is another than before */
gboolean pp_quiz_stage_show (PpQuizStage *self, const PpQuestion *question, const PpQuestion *next);

PpQuizLayout pp_quiz_stage_lay_out (PpQuizStage *self);
void pp_quiz_stage_draw (PpQuizStage *self, PpCanvas *canvas, const PpQuizLook *look);

G_END_DECLS
