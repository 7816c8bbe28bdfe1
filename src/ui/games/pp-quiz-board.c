/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-quiz-line.h"
#include "core/pp-number.h"
#include "render/games/pp-quiz-art.h"
#include "render/games/pp-quiz-picture.h"
#include "render/pp-legible.h"
#include "ui/common/drawing/pp-photo-request.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/words/pp-announce.h"
#include "ui/games/pp-boards.h"
#include "ui/games/pp-quiz-layout.h"
#include "ui/games/pp-quiz-words.h"

#include <glib/gi18n.h>
#include <math.h>

#define GOLD 0xffd45c
#define INK 0x2a1550
#define DEAL_SECONDS 0.16

/* The blocks across a picture at each step of its sharpening. After the last it is whole. */
static const int mosaic_columns[] = { 4, 5, 6, 7, 9, 11, 13, 16, 20, 26, 34, 46, 65, 100 };

struct _PpQuizBoard
{
  PpBoard parent_instance;

  /* Of the question on show. Until the countdown ends there is none, lest it be read early. */
  const PpQuestion *question;
  char *line;
  cairo_surface_t *picture;
  GdkTexture *mosaic;
  guint mosaic_step;
  GdkTexture *pictures[PP_MAX_CHOICES];

  /* By question and choice. Each is held from the question before until its picture is made. */
  PpPhotoRequest *requests[PP_N_QUESTIONS][PP_MAX_CHOICES];
  guint n_requested; /* questions */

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

static PpQuizLayout
lay_out (PpQuizBoard *self)
{
  return pp_quiz_lay_out (self->question != NULL ? self->question->kind : PP_QUESTION_PICTURE,
                          gtk_widget_get_width (GTK_WIDGET (self)),
                          gtk_widget_get_height (GTK_WIDGET (self)));
}

static graphene_rect_t
get_choice_area (PpBoard *board, guint index)
{
  return lay_out (PP_QUIZ_BOARD (board)).choices[index];
}

static void
forget_question (PpQuizBoard *self)
{
  g_clear_pointer (&self->line, g_free);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_object (&self->mosaic);
  for (guint i = 0; i < PP_MAX_CHOICES; i++)
    g_clear_object (&self->pictures[i]);
}

static gboolean
shows_picture (const PpQuestion *question, guint choice)
{
  return question->kind == PP_QUESTION_PICTURE
             ? choice == question->answer
             : question->kind == PP_QUESTION_RARER && choice < question->n_choices;
}

static void
request_photos (PpQuizBoard *self)
{
  const PpCardQuiz *quiz = get_quiz (self);

  for (; self->n_requested < MIN (quiz->current + 2, PP_N_QUESTIONS); self->n_requested++)
    {
      const PpQuestion *question = &quiz->questions[self->n_requested];

      for (guint i = 0; i < PP_MAX_CHOICES; i++)
        if (shows_picture (question, i))
          self->requests[self->n_requested][i] =
              pp_photo_request_new (question->choices[i]->picture);
    }
}

/* Those that are missing, if their photos have come. */
static void
make_pictures (PpQuizBoard *self)
{
  for (guint i = 0; self->question != NULL && i < PP_MAX_CHOICES; i++)
    {
      PpPhotoRequest **request = &self->requests[get_quiz (self)->current][i];
      g_autoptr (cairo_surface_t) picture = NULL;

      if (!shows_picture (self->question, i) || self->picture != NULL ||
          self->pictures[i] != NULL || !pp_photo_request_poll (*request, GTK_WIDGET (self)))
        continue;

      picture =
          pp_quiz_picture_new (self->question->choices[i], pp_photo_request_get_photo (*request));
      g_clear_object (request);
      if (self->question->kind == PP_QUESTION_PICTURE)
        self->picture = g_steal_pointer (&picture);
      else
        self->pictures[i] = pp_texture_new_for_surface (picture);
    }
}

/* A question is put up in the very tick in which the rules turn to it. */
static void
follow_question (PpQuizBoard *self)
{
  const PpQuestion *question = &get_quiz (self)->questions[get_quiz (self)->current];

  if (question == self->question || pp_round_get_tick (pp_board_get_round (PP_BOARD (self))) == 0)
    return;

  forget_question (self);
  self->question = question;
  self->age = 0;
  if (question->kind == PP_QUESTION_LINE)
    self->line = pp_quiz_dup_line (question->choices[question->answer]);
}

static void
draw_mosaic (PpQuizBoard *self, const PpFrame *frame, graphene_rect_t area, double radius)
{
  const guint n_steps = G_N_ELEMENTS (mosaic_columns);
  guint step = (guint) (pp_card_quiz_get_sharpness (get_quiz (self)) * n_steps);

  if (self->mosaic == NULL || step != self->mosaic_step)
    {
      g_autoptr (cairo_surface_t) shown =
          step < n_steps ? pp_quiz_picture_coarsen (self->picture, mosaic_columns[step])
                         : cairo_surface_reference (self->picture);

      g_clear_object (&self->mosaic);
      self->mosaic = pp_texture_new_for_surface (shown);
      self->mosaic_step = step;
    }

  pp_canvas_texture (frame->canvas, self->mosaic,
                     step < n_steps ? GSK_SCALING_FILTER_NEAREST : GSK_SCALING_FILTER_TRILINEAR,
                     area, radius);
}

static graphene_rect_t
inset (graphene_rect_t area, double margin)
{
  graphene_rect_inset (&area, (float) round (margin), (float) round (margin));

  return area;
}

static void
draw_clue (PpQuizBoard *self, const PpFrame *frame, const PpQuizLayout *layout)
{
  graphene_rect_t area = layout->clue;
  double rim = pp_quiz_art_get_rim (area.size.width, area.size.height);
  graphene_point_t middle;

  graphene_rect_get_center (&area, &middle);
  pp_canvas_scene (frame->canvas, pp_quiz_art_marquee, (guint) (frame->time * 2) % 2, area);
  if (self->picture != NULL)
    draw_mosaic (self, frame, inset (area, rim + 1), rim * 0.4);
  else if (self->line != NULL)
    pp_canvas_paragraph (frame->canvas,
                         get_verdict (self) == PP_VERDICT_OPEN
                             ? self->line
                             : self->question->choices[self->question->answer]->text,
                         INK, inset (area, rim + layout->em), layout->em * 1.8);
  else
    pp_canvas_sprite (frame->canvas, pp_quiz_art_question_mark, INK, middle.x, middle.y,
                      area.size.height * 0.6, PP_POSE_PLAIN);
}

static guint
get_plate (PpQuizBoard *self, guint index)
{
  if (get_verdict (self) == PP_VERDICT_OPEN)
    return index;
  if (index == self->question->answer)
    return PP_PLATE_RIGHT;

  return (int) index == get_quiz (self)->chosen ? PP_PLATE_WRONG : PP_PLATE_IDLE;
}

static PpPose
pose_choice (PpQuizBoard *self, const PpFrame *frame, guint index)
{
  guint plate = get_plate (self, index);

  if (frame->calm || self->question == NULL || plate == PP_PLATE_IDLE)
    return PP_POSE_PLAIN;
  if (plate == PP_PLATE_RIGHT)
    return (PpPose){ .grow = self->age < 0.33 ? 0.07 * sin (self->age * 3 * G_PI) : 0 };
  if (plate == PP_PLATE_WRONG)
    return (PpPose){ .degrees = 2.5 * sin (self->age * 34) * MAX (0, 1 - self->age * 2) };

  return (PpPose){ .squash = CLAMP (1 + index * 0.2 - self->age / DEAL_SECONDS, 0, 1),
                   .grow = pp_board_get_hovered (PP_BOARD (self)) == (int) index ? 0.025 : 0 };
}

/* A picture, a name, and a strip that tells the tier once the question is closed. */
static void
draw_rival (PpQuizBoard *self, const PpFrame *frame, guint index, graphene_rect_t area, double em)
{
  const PpCard *card = self->question->choices[index];
  gboolean is_open = get_verdict (self) == PP_VERDICT_OPEN;
  guint32 color = pp_color_mix (
      pp_color_lift (pp_card_set_get_tier_color (card->set, card->rarity)), 0xffffff, 0.3);
  graphene_rect_t room = inset (area, em * 0.5);
  graphene_rect_t picture =
      pp_quiz_cut (&room, room.size.width * PP_PICTURE_HEIGHT / PP_PICTURE_WIDTH);
  graphene_rect_t name = pp_quiz_cut (&room, room.size.height - em * 2.3);
  graphene_rect_t tier = pp_quiz_cut (&room, em * 1.7);

  if (self->pictures[index] != NULL)
    pp_canvas_texture (frame->canvas, self->pictures[index], GSK_SCALING_FILTER_TRILINEAR, picture,
                       em * 0.6);
  pp_canvas_paragraph (frame->canvas, card->name, 0xffffff, inset (name, 2), em * 1.35);
  pp_canvas_scene (frame->canvas, pp_quiz_art_strip, 0, tier);
  pp_canvas_paragraph (frame->canvas,
                       is_open ? "?" : pp_card_set_get_tier_label (card->set, card->rarity),
                       is_open ? GOLD : color, tier, em * 1.1);
}

static void
draw_choice (PpQuizBoard *self, const PpFrame *frame, const PpQuizLayout *layout, guint index)
{
  graphene_rect_t place = layout->choices[index];
  graphene_rect_t area = pp_rect (-roundf (place.size.width / 2), -roundf (place.size.height / 2),
                                  place.size.width, place.size.height);
  guint plate = get_plate (self, index);
  double em = layout->em;
  double badge = round (em * (place.size.width > em * 14 ? 2.2 : 1.7));
  double indent = round (badge * 1.4);
  double badge_y = -em * 0.1;

  pp_canvas_push (frame->canvas, place.origin.x - area.origin.x, place.origin.y - area.origin.y,
                  pose_choice (self, frame, index));
  pp_canvas_scene (frame->canvas, pp_quiz_art_plate, plate, area);
  if (self->question != NULL && self->question->kind == PP_QUESTION_RARER)
    {
      draw_rival (self, frame, index, area, em);
      badge_y = area.origin.y + badge * 0.8;
    }
  else if (self->question != NULL)
    pp_canvas_paragraph (
        frame->canvas, self->question->choices[index]->name,
        plate == PP_PLATE_IDLE ? 0xa9a2d8 : 0xffffff,
        pp_rect (area.origin.x + indent, area.origin.y + 4,
                 area.size.width - indent - (place.size.width > em * 14 ? indent : 8),
                 area.size.height - 12),
        em * 1.35);

  if (plate != PP_PLATE_IDLE)
    pp_canvas_sprite (frame->canvas, pp_quiz_art_badge, plate, area.origin.x + badge * 0.8, badge_y,
                      badge, PP_POSE_PLAIN);
  pp_canvas_pop (frame->canvas);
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
        pp_canvas_sprite (frame->canvas, pp_quiz_art_question_mark, GOLD, x, y, em * 1.4,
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
      pp_canvas_text (frame->canvas, worth, GOLD, right - em * 1.4, y, em * 1.15, PP_POSE_PLAIN);
    }
}

static void
draw (PpBoard *board, const PpFrame *frame)
{
  static const guint32 heading_colors[] = {
    [PP_VERDICT_OPEN] = 0xffffff,
    [PP_VERDICT_RIGHT] = 0x7dffb0,
    [PP_VERDICT_WRONG] = 0xff9aa8,
    [PP_VERDICT_LATE] = 0xff9aa8,
  };
  PpQuizBoard *self = PP_QUIZ_BOARD (board);
  PpQuizLayout layout;

  follow_question (self);
  request_photos (self);
  make_pictures (self);
  layout = lay_out (self);

  draw_progress (self, frame, &layout);
  if (self->question != NULL)
    pp_canvas_paragraph (frame->canvas, pp_quiz_get_heading (get_quiz (self)),
                         heading_colors[get_verdict (self)], layout.prompt, layout.em * 1.5);
  if (layout.clue.size.width > 0)
    draw_clue (self, frame, &layout);
  for (guint i = 0; i < PP_MAX_CHOICES; i++)
    if (layout.choices[i].size.width > 0)
      draw_choice (self, frame, &layout, i);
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
  g_autofree char *description = pp_quiz_describe (get_quiz (self));

  follow_question (self);
  self->age = 0;
  pp_announce (board, description);
  gtk_accessible_update_property (GTK_ACCESSIBLE (board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  description, -1);

  if (event->feedback == PP_FEEDBACK_HIT)
    {
      PpPoint at = pp_board_locate_choice (board, event->subject);

      pp_effects_burst (pp_board_get_effects (board), at, pp_sprite_sparkle, GOLD, 24);
      pp_effects_number (pp_board_get_effects (board), at, event->coins, GOLD);
    }
}

static void
pp_quiz_board_finalize (GObject *object)
{
  PpQuizBoard *self = PP_QUIZ_BOARD (object);

  forget_question (self);
  for (guint question = 0; question < PP_N_QUESTIONS; question++)
    for (guint i = 0; i < PP_MAX_CHOICES; i++)
      g_clear_object (&self->requests[question][i]);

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
}
