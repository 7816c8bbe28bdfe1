/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-card-quiz.h"
#include "core/pp-number.h"
#include "ui/games/pp-boards.h"
#include "ui/games/pp-quiz-stage.h"
#include "ui/games/pp-quiz-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define DEAL_SECONDS 0.16

struct _PpQuizBoard
{
  PpBoard parent_instance;

  PpQuizStage *stage;
  double age; /* of the question or of its verdict, in seconds */
};

G_DEFINE_FINAL_TYPE (PpQuizBoard, pp_quiz_board, PP_TYPE_BOARD)

static const PpCardQuiz *
get_quiz (PpQuizBoard *self)
{
  return pp_board_get_state (PP_BOARD (self));
}

static PpQuizVerdict
get_verdict (PpQuizBoard *self)
{
  return get_quiz (self)->verdicts[get_quiz (self)->current];
}

/* Returns: (nullable): a word on how the question went */
static const char *
get_heading (PpQuizBoard *self)
{
  static const char *const verdicts[] = {
    /* Translators: the answer to a quiz question was correct */
    [PP_VERDICT_RIGHT] = N_ ("That’s right!"),
    [PP_VERDICT_WRONG] = N_ ("Wrong answer"),
    [PP_VERDICT_LATE] = N_ ("Out of time"),
  };

  return get_verdict (self) != PP_VERDICT_OPEN ? _ (verdicts[get_verdict (self)]) : NULL;
}

static graphene_rect_t
get_choice_area (PpBoard *board, guint index)
{
  return pp_quiz_stage_lay_out (PP_QUIZ_BOARD (board)->stage).choices[index];
}

static gboolean
has_begun (PpQuizBoard *self)
{
  return pp_round_get_tick (pp_board_get_round (PP_BOARD (self))) > 0;
}

/* A question is put up in the very tick in which the rules turn to it, lest it be read early. */
static void
follow_question (PpQuizBoard *self)
{
  const PpCardQuiz *quiz = get_quiz (self);
  const PpQuestion *question = &quiz->questions[quiz->current];

  if (!has_begun (self))
    pp_quiz_stage_show (self->stage, NULL, question);
  else if (pp_quiz_stage_show (self->stage, question,
                               quiz->current + 1 < PP_N_QUESTIONS ? question + 1 : NULL))
    self->age = 0;
}

static PpPose
pose_choice (PpQuizBoard *self, guint index)
{
  const PpCardQuiz *quiz = get_quiz (self);

  if (get_verdict (self) == PP_VERDICT_OPEN)
    return (PpPose){ .squash = CLAMP (1 + index * 0.2 - self->age / DEAL_SECONDS, 0, 1),
                     .grow = pp_board_get_hovered (PP_BOARD (self)) == (int) index ? 0.025 : 0 };
  if (index == quiz->questions[quiz->current].answer)
    return (PpPose){ .grow = self->age < 0.33 ? 0.07 * sin (self->age * 3 * G_PI) : 0 };
  if ((int) index == quiz->chosen)
    return (PpPose){ .degrees = 2.5 * sin (self->age * 34) * MAX (0, 1 - self->age * 2) };

  return PP_POSE_PLAIN;
}

static void
draw_progress (PpQuizBoard *self, const PpFrame *frame, const PpQuizLayout *layout)
{
  const PpCardQuiz *quiz = get_quiz (self);
  graphene_rect_t area = layout->progress;
  double em = layout->em;
  double y = area.origin.y + area.size.height / 2;
  double right = area.origin.x + area.size.width;
  g_autofree char *worth = pp_number_format (pp_card_quiz_get_worth (quiz));

  for (guint i = 0; i < PP_N_QUESTIONS; i++)
    {
      double x = area.origin.x + em * (0.8 + 1.5 * i);
      PpQuizVerdict verdict = quiz->verdicts[i];

      if (verdict == PP_VERDICT_OPEN && i == quiz->current)
        pp_canvas_sprite (frame->canvas, pp_quiz_art_question_mark, PP_QUIZ_GOLD, x, y, em * 1.4,
                          PP_POSE_PLAIN);
      else
        pp_canvas_sprite (frame->canvas, pp_quiz_art_badge,
                          verdict == PP_VERDICT_OPEN    ? PP_PLATE_IDLE
                          : verdict == PP_VERDICT_RIGHT ? PP_PLATE_RIGHT
                                                        : PP_PLATE_WRONG,
                          x, y, em * 1.25, PP_POSE_PLAIN);
    }

  if (get_verdict (self) == PP_VERDICT_OPEN || get_verdict (self) == PP_VERDICT_RIGHT)
    {
      pp_canvas_sprite (frame->canvas, pp_quiz_art_coin, 0, right - em * 3.4, y, em * 1.3,
                        PP_POSE_PLAIN);
      pp_canvas_text (frame->canvas, worth, PP_QUIZ_GOLD, right - em * 1.4, y, em * 1.15,
                      PP_POSE_PLAIN);
    }
}

static void
draw (PpBoard *board, const PpFrame *frame)
{
  PpQuizBoard *self = PP_QUIZ_BOARD (board);
  PpQuizVerdict verdict = get_verdict (self);
  PpQuizLook look = {
    .heading = get_heading (self),
    .heading_color = verdict == PP_VERDICT_RIGHT ? PP_QUIZ_GREEN : PP_QUIZ_RED,
    .is_revealed = verdict != PP_VERDICT_OPEN,
    .struck = verdict == PP_VERDICT_WRONG ? 1U << get_quiz (self)->chosen : 0,
    .blur = 1 - pp_card_quiz_get_sharpness (get_quiz (self)),
    .time = frame->time,
  };
  PpQuizLayout layout;

  follow_question (self);
  layout = pp_quiz_stage_lay_out (self->stage);
  for (guint i = 0; !frame->calm && has_begun (self) && i < PP_MAX_CHOICES; i++)
    look.poses[i] = pose_choice (self, i);
  draw_progress (self, frame, &layout);
  pp_quiz_stage_draw (self->stage, frame->canvas, &look);
}

static void
advance (PpBoard *board, double elapsed)
{
  PP_QUIZ_BOARD (board)->age += elapsed;
}

/* The bar is full just as the next question comes. */
static double
get_rewind (PpBoard *board)
{
  return pp_card_quiz_get_refill (pp_board_get_state (board));
}

static void
react (PpBoard *board, const PpRoundEvent *event)
{
  PpQuizBoard *self = PP_QUIZ_BOARD (board);
  const PpCardQuiz *quiz = get_quiz (self);

  follow_question (self);
  self->age = 0;
  if (get_verdict (self) == PP_VERDICT_OPEN)
    pp_quiz_tell_question (board, &quiz->questions[quiz->current], quiz->current, PP_N_QUESTIONS);
  else
    pp_quiz_tell_answer (board, &quiz->questions[quiz->current], get_heading (self));

  if (event->feedback == PP_FEEDBACK_HIT)
    {
      PpPoint at = pp_board_locate_choice (board, event->subject);

      pp_effects_burst (pp_board_get_effects (board), at, pp_sprite_sparkle, PP_QUIZ_GOLD, 24);
      pp_effects_number (pp_board_get_effects (board), at, event->coins, PP_QUIZ_GOLD);
    }
}

static void
pp_quiz_board_finalize (GObject *object)
{
  pp_quiz_stage_free (PP_QUIZ_BOARD (object)->stage);

  G_OBJECT_CLASS (pp_quiz_board_parent_class)->finalize (object);
}

static void
pp_quiz_board_class_init (PpQuizBoardClass *klass)
{
  PpBoardClass *board_class = PP_BOARD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_quiz_board_finalize;

  board_class->keys = N_ ("Keys 1 to 4 choose an answer");
  board_class->scene = pp_quiz_art_scene;
  board_class->banner = pp_quiz_art_banner;
  board_class->draw = draw;
  board_class->advance = advance;
  board_class->react = react;
  board_class->get_rewind = get_rewind;
  board_class->n_choices = PP_MAX_CHOICES;
  board_class->get_choice_area = get_choice_area;
  board_class->key_pressed = pp_board_choose_by_number;
}

static void
pp_quiz_board_init (PpQuizBoard *self)
{
  self->stage = pp_quiz_stage_new (GTK_WIDGET (self));
}
