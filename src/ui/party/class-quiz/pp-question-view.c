/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/class-quiz/pp-question-view.h"

#include <glib/gi18n.h>

#include "ui/games/pp-quiz-stage.h"

#define RADIUS 18 /* the same as in games.css */

struct _PpQuestionView
{
  GtkWidget parent_instance;

  const PpClassQuiz *quiz;
  PpCanvas *canvas;
  PpQuizStage *stage;
};

G_DEFINE_FINAL_TYPE (PpQuestionView, pp_question_view, GTK_TYPE_WIDGET)

static void
pp_question_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpQuestionView *self = PP_QUESTION_VIEW (widget);
  PpQuizLayout layout = pp_quiz_stage_lay_out (self->stage);
  g_autofree char *progress = NULL;

  if (self->quiz == NULL)
    return;

  /* Translators: such as "Question 2 of 8" */
  progress =
      g_strdup_printf (_ ("Question %u of %u"), self->quiz->current + 1, self->quiz->n_questions);
  pp_canvas_begin (self->canvas, widget, snapshot);
  pp_canvas_ground (self->canvas, pp_quiz_art_scene, RADIUS);
  pp_canvas_paragraph (self->canvas, progress, PP_QUIZ_GOLD, layout.progress, layout.em * 1.2);
  pp_quiz_stage_draw (self->stage, self->canvas,
                      &(PpQuizLook){ .is_revealed = self->quiz->phase != PP_CLASS_ASKING });
}

static void
pp_question_view_finalize (GObject *object)
{
  pp_quiz_stage_free (PP_QUESTION_VIEW (object)->stage);
  pp_canvas_free (PP_QUESTION_VIEW (object)->canvas);

  G_OBJECT_CLASS (pp_question_view_parent_class)->finalize (object);
}

static void
pp_question_view_class_init (PpQuestionViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_question_view_finalize;
  widget_class->snapshot = pp_question_view_snapshot;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
pp_question_view_init (PpQuestionView *self)
{
  self->canvas = pp_canvas_new ();
  self->stage = pp_quiz_stage_new (GTK_WIDGET (self));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
pp_question_view_show (PpQuestionView *self, const PpClassQuiz *quiz)
{
  const PpClassQuestion *asked = quiz != NULL ? &quiz->questions[quiz->current] : NULL;
  g_autofree char *prompt = asked != NULL ? pp_question_dup_prompt (&asked->question) : NULL;

  self->quiz = quiz;
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (asked == NULL)
    {
      pp_quiz_stage_show (self->stage, NULL, NULL);
      return;
    }

  pp_quiz_stage_show (self->stage, &asked->question,
                      quiz->current + 1 < quiz->n_questions ? &asked[1].question : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, prompt, -1);
}
