/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/shared/pp-buzzer-quiz.h"
#include "ui/common/words/pp-announce.h"
#include "ui/games/pp-boards.h"
#include "ui/games/pp-quiz-stage.h"
#include "ui/games/pp-quiz-words.h"

#include <glib/gi18n.h>

#define SHARPEN_TICKS (4.0 * PP_TICKS_PER_SECOND)

struct _PpBuzzerBoard
{
  PpBoard parent_instance;

  PpQuizStage *stage;
};

G_DEFINE_FINAL_TYPE (PpBuzzerBoard, pp_buzzer_board, PP_TYPE_BOARD)

static void
follow_question (PpBoard *board)
{
  const PpBuzzerQuiz *quiz = pp_board_get_state (board);
  const PpQuestion *question = &quiz->questions[quiz->current];

  if (quiz->phase == PP_BUZZER_READY)
    pp_quiz_stage_show (PP_BUZZER_BOARD (board)->stage, NULL, question);
  else
    pp_quiz_stage_show (PP_BUZZER_BOARD (board)->stage, question, NULL);
}

static void
advance (PpBoard *board, double elapsed)
{
  follow_question (board);
}

/* Returns: (transfer full): what is going on, in a few words */
static char *
dup_status (PpBoard *board)
{
  const PpBuzzerQuiz *quiz = pp_board_get_state (board);
  const PpLineupSeat *seat = &pp_board_get_lineup (board)->seats[quiz->seat];
  g_autofree char *who = g_strjoin (" ", seat->style->mark, seat->name, NULL);

  if (quiz->phase == PP_BUZZER_READY)
    return g_strdup (_ ("Wait for it…"));
  if (quiz->phase == PP_BUZZER_CHOOSING)
    /* Translators: %s is a player or a team. */
    return g_strdup_printf (_ ("%s: tap on your answer!"), who);
  if (quiz->phase == PP_BUZZER_OPEN)
    return g_strdup (quiz->out != 0 ? _ ("Wrong! Who else knows?") : _ ("Buzz if you know!"));

  /* Translators: %s is a player or a team. */
  return quiz->is_won ? g_strdup_printf (_ ("Right: %s"), who) : g_strdup (_ ("Nobody had it"));
}

/* The marks of those who may not buzz, crossed out. */
static void
draw_barred (PpBoard *board, const PpFrame *frame, const PpQuizLayout *layout)
{
  const PpLineup *lineup = pp_board_get_lineup (board);
  guint barred = pp_buzzer_quiz_get_barred (pp_board_get_state (board));
  double em = layout->em;
  double x = layout->prompt.origin.x + layout->prompt.size.width - em;
  double y = layout->prompt.origin.y + em;

  for (guint seat = 0; seat < lineup->count; seat++)
    if (barred & 1U << seat)
      {
        const PpSeatStyle *style = lineup->seats[seat].style;

        pp_canvas_text (frame->canvas, style->mark, style->color, x, y, em * 1.6, PP_POSE_PLAIN);
        pp_canvas_sprite (frame->canvas, pp_quiz_art_badge, PP_PLATE_WRONG, x + em * 0.6,
                          y + em * 0.5, em, PP_POSE_PLAIN);
        x -= em * 2;
      }
}

static void
draw (PpBoard *board, const PpFrame *frame)
{
  PpQuizStage *stage = PP_BUZZER_BOARD (board)->stage;
  const PpBuzzerQuiz *quiz = pp_board_get_state (board);
  gboolean is_choosing = quiz->phase == PP_BUZZER_CHOOSING;
  guint32 color = is_choosing || quiz->is_won
                      ? pp_board_get_lineup (board)->seats[quiz->seat].style->color
                      : PP_QUIZ_GOLD;
  g_autofree char *status = dup_status (board);
  PpQuizLook look = { .is_revealed = quiz->phase == PP_BUZZER_REVEALED,
                      .struck = quiz->struck,
                      .dimmed = is_choosing ? ~(1U << quiz->lit) : 0,
                      .time = frame->time };
  PpQuizLayout layout;

  follow_question (board);
  layout = pp_quiz_stage_lay_out (stage);
  if (!look.is_revealed)
    look.blur = MAX (0, 1 - quiz->open_ticks / SHARPEN_TICKS);
  if (is_choosing)
    {
      graphene_rect_t light = layout.choices[quiz->lit];

      graphene_rect_inset (&light, (float) -layout.em / 4, (float) -layout.em / 4);
      pp_canvas_fill (frame->canvas, color, 1, light);
    }
  pp_quiz_stage_draw (stage, frame->canvas, &look);
  pp_canvas_paragraph (frame->canvas, status, color, layout.progress, layout.em * 1.5);
  if (is_choosing || quiz->phase == PP_BUZZER_OPEN)
    {
      double width = frame->width * pp_buzzer_quiz_get_time_left (quiz);

      pp_canvas_fill (frame->canvas, color, 1,
                      pp_rect ((frame->width - width) / 2, frame->height - 6, width, 6));
    }
  draw_barred (board, frame, &layout);
}

/* The light soon moves on, so there is no time for more than a name before it. */
static void
tell_light (PpBoard *board, gboolean is_first)
{
  const PpBuzzerQuiz *quiz = pp_board_get_state (board);
  g_autofree char *choice = pp_question_dup_choice (&quiz->questions[quiz->current], quiz->lit);
  g_autofree char *text = g_strdup_printf ("%u. %s", quiz->lit + 1, choice);
  g_autofree char *named =
      g_strjoin ("\n", pp_board_get_lineup (board)->seats[quiz->seat].name, text, NULL);

  pp_announce_at_once (board, is_first ? named : text);
}

static void
react (PpBoard *board, const PpRoundEvent *event)
{
  const PpBuzzerQuiz *quiz = pp_board_get_state (board);
  const PpQuestion *question = &quiz->questions[quiz->current];
  guint32 color = pp_board_get_lineup (board)->seats[event->seat].style->color;
  g_autofree char *status = dup_status (board);

  follow_question (board);
  if (quiz->phase == PP_BUZZER_REVEALED)
    pp_quiz_tell_answer (board, question, status);
  else if (quiz->phase == PP_BUZZER_CHOOSING)
    tell_light (board, event->feedback != PP_FEEDBACK_TURN);
  else if (event->feedback != PP_FEEDBACK_TURN)
    pp_announce (board, status);
  else if (event->subject == PP_NO_SUBJECT)
    pp_quiz_tell_question (board, question, quiz->current, PP_N_BUZZER_QUESTIONS);

  if (event->coins != 0)
    {
      PpPoint at = pp_board_locate_choice (board, quiz->lit);

      pp_effects_number (pp_board_get_effects (board), at, event->coins, color);
      if (event->coins > 0)
        pp_effects_burst (pp_board_get_effects (board), at, pp_sprite_sparkle, color, 24);
    }
}

static graphene_rect_t
get_choice_area (PpBoard *board, guint index)
{
  return pp_quiz_stage_lay_out (PP_BUZZER_BOARD (board)->stage).choices[index];
}

static void
pp_buzzer_board_finalize (GObject *object)
{
  pp_quiz_stage_free (PP_BUZZER_BOARD (object)->stage);

  G_OBJECT_CLASS (pp_buzzer_board_parent_class)->finalize (object);
}

static void
pp_buzzer_board_class_init (PpBuzzerBoardClass *klass)
{
  PpBoardClass *board_class = PP_BOARD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_buzzer_board_finalize;
  board_class->keys = N_ ("Your button buzzes, and then takes the lit answer");
  board_class->scene = pp_quiz_art_scene;
  board_class->banner = pp_quiz_art_banner;
  board_class->draw = draw;
  board_class->advance = advance;
  board_class->react = react;
  board_class->get_choice_area = get_choice_area;
}

static void
pp_buzzer_board_init (PpBuzzerBoard *self)
{
  self->stage = pp_quiz_stage_new (GTK_WIDGET (self));
}
