/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-quiz-stage.h"

#include "core/cards/pp-card-field.h"
#include "render/cards/pp-photo.h"
#include "render/games/pp-quiz-picture.h"
#include "render/pp-legible.h"
#include "ui/common/drawing/pp-photo-request.h"
#include "ui/common/drawing/pp-texture.h"

#include <math.h>

#define INK 0x2a1550

/* The blocks across a picture at each step of its sharpening. After the last it is whole. */
static const int mosaic_columns[] = { 4, 5, 6, 7, 9, 11, 13, 16, 20, 26, 34, 46, 65, 100 };

struct _PpQuizStage
{
  GtkWidget *widget;
  const PpQuestion *question;
  char *heading;
  char *clue;
  char *choices[PP_MAX_CHOICES];
  cairo_surface_t *picture;
  GdkTexture *mosaic;
  guint mosaic_step;
  GdkTexture *pictures[PP_MAX_CHOICES];

  /* Each is held from the question before until its picture is made. */
  PpPhotoRequest *requests[PP_MAX_CHOICES];
  PpPhotoRequest *next_requests[PP_MAX_CHOICES];
};

PpQuizStage *
pp_quiz_stage_new (GtkWidget *widget)
{
  PpQuizStage *self = g_new0 (PpQuizStage, 1);

  self->widget = widget;

  return self;
}

void
pp_quiz_stage_free (PpQuizStage *self)
{
  pp_quiz_stage_show (self, NULL, NULL);
  for (guint i = 0; i < PP_MAX_CHOICES; i++)
    g_clear_object (&self->next_requests[i]);
  g_free (self);
}

static gboolean
shows_picture (const PpQuestion *question, guint choice)
{
  if (question == NULL)
    return FALSE;

  return question->kind == PP_QUESTION_PICTURE
             ? choice == question->answer
             : pp_question_kind_is_pair (question->kind) && choice < question->n_choices;
}

/* A picture of a whole card may have the tier and the stats on it. */
static void
request_photos (PpPhotoRequest **requests, const PpQuestion *question)
{
  for (guint i = 0; i < PP_MAX_CHOICES; i++)
    {
      g_autoptr (PpPhotoRequest) request =
          shows_picture (question, i) && !pp_card_is_whole (question->choices[i])
              ? pp_photo_request_new (question->choices[i]->picture)
              : NULL;

      g_set_object (&requests[i], request);
    }
}

gboolean
pp_quiz_stage_show (PpQuizStage *self, const PpQuestion *question, const PpQuestion *next)
{
  if (question == self->question && (question != NULL || next == NULL))
    return FALSE;

  g_clear_pointer (&self->heading, g_free);
  g_clear_pointer (&self->clue, g_free);
  g_clear_pointer (&self->picture, cairo_surface_destroy);
  g_clear_object (&self->mosaic);
  for (guint i = 0; i < PP_MAX_CHOICES; i++)
    {
      g_clear_pointer (&self->choices[i], g_free);
      g_clear_object (&self->pictures[i]);
    }

  self->question = question;
  request_photos (self->requests, question);
  request_photos (self->next_requests, next);
  if (question == NULL)
    return FALSE;

  self->heading = pp_question_dup_heading (question);
  self->clue = pp_question_dup_clue (question);
  for (guint i = 0; i < question->n_choices; i++)
    self->choices[i] = pp_question_dup_choice (question, i);

  return TRUE;
}

PpQuizLayout
pp_quiz_stage_lay_out (PpQuizStage *self)
{
  return pp_quiz_lay_out (self->question, gtk_widget_get_width (self->widget),
                          gtk_widget_get_height (self->widget));
}

/* Those that are missing, if their photos have come. */
static void
make_pictures (PpQuizStage *self)
{
  for (guint i = 0; self->question != NULL && i < PP_MAX_CHOICES; i++)
    {
      PpPhotoRequest **request = &self->requests[i];
      g_autoptr (cairo_surface_t) picture = NULL;

      if (!shows_picture (self->question, i) || self->picture != NULL ||
          self->pictures[i] != NULL || !pp_photo_request_poll (*request, self->widget))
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

static void
draw_mosaic (PpQuizStage *self, PpCanvas *canvas, double blur, graphene_rect_t area, double radius)
{
  const guint n_steps = G_N_ELEMENTS (mosaic_columns);
  guint step = (guint) ((1 - blur) * n_steps);

  if (self->mosaic == NULL || step != self->mosaic_step)
    {
      g_autoptr (cairo_surface_t) shown =
          step < n_steps ? pp_quiz_picture_coarsen (self->picture, mosaic_columns[step])
                         : cairo_surface_reference (self->picture);

      g_clear_object (&self->mosaic);
      self->mosaic = pp_texture_new_for_surface (shown);
      self->mosaic_step = step;
    }

  pp_canvas_texture (canvas, self->mosaic,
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
draw_clue (PpQuizStage *self, PpCanvas *canvas, const PpQuizLayout *layout, const PpQuizLook *look)
{
  const PpQuestion *question = self->question;
  graphene_rect_t area = layout->clue;
  double rim = pp_quiz_art_get_rim (area.size.width, area.size.height);
  graphene_rect_t paper = inset (area, rim + layout->em * 0.4);
  graphene_point_t middle;

  graphene_rect_get_center (&area, &middle);
  pp_canvas_scene (canvas, pp_quiz_art_marquee, (guint) (look->time * 2) % 2, area);
  if (self->picture != NULL)
    draw_mosaic (self, canvas, look->blur, inset (area, rim + 1), rim * 0.4);
  else if (self->clue == NULL)
    pp_canvas_sprite (canvas, pp_quiz_art_question_mark, INK, middle.x, middle.y,
                      area.size.height * 0.6, PP_POSE_PLAIN);
  else if (look->is_revealed && question->explanation != NULL)
    {
      pp_canvas_paragraph (canvas, self->clue, INK, pp_quiz_cut (&paper, paper.size.height * 0.42),
                           layout->em * 1.6);
      pp_canvas_paragraph (canvas, question->explanation, 0x0a5c36, paper, layout->em * 1.9);
    }
  else
    pp_canvas_paragraph (canvas,
                         look->is_revealed && question->kind == PP_QUESTION_LINE
                             ? question->choices[question->answer]->text
                             : self->clue,
                         INK, paper, layout->em * 2.4);
}

static guint
get_plate (PpQuizStage *self, const PpQuizLook *look, guint index)
{
  if (look->is_revealed && index == self->question->answer)
    return PP_PLATE_RIGHT;
  if (look->struck & 1U << index)
    return PP_PLATE_WRONG;

  return look->is_revealed || (look->dimmed & 1U << index) ? PP_PLATE_IDLE : index;
}

/* A picture, a name, and a strip that tells the tier or the value once the question is closed. */
static void
draw_rival (PpQuizStage *self,
            PpCanvas *canvas,
            gboolean is_revealed,
            guint index,
            graphene_rect_t area,
            double em)
{
  const PpCard *card = self->question->choices[index];
  guint32 color = pp_color_mix (
      pp_color_lift (pp_card_set_get_tier_color (card->set, card->rarity)), 0xffffff, 0.3);
  g_autofree char *standing = self->question->kind == PP_QUESTION_RARER
                                  ? g_strdup (pp_card_set_get_tier_label (card->set, card->rarity))
                                  : pp_card_dup_value (card, self->question->field);
  graphene_rect_t room = inset (area, em * 0.5);
  graphene_rect_t picture =
      pp_quiz_cut (&room, room.size.width * PP_PICTURE_HEIGHT / PP_PICTURE_WIDTH);
  graphene_rect_t name = pp_quiz_cut (&room, room.size.height - em * 2.3);
  graphene_rect_t strip = pp_quiz_cut (&room, em * 1.7);

  if (self->pictures[index] != NULL)
    pp_canvas_texture (canvas, self->pictures[index], GSK_SCALING_FILTER_TRILINEAR, picture,
                       em * 0.6);
  pp_canvas_paragraph (canvas, card->name, 0xffffff, inset (name, 2), em * 1.35);
  pp_canvas_scene (canvas, pp_quiz_art_strip, 0, strip);
  pp_canvas_paragraph (canvas, is_revealed ? standing : "?", is_revealed ? color : PP_QUIZ_GOLD,
                       strip, em * 1.1);
}

static void
draw_choice (PpQuizStage *self,
             PpCanvas *canvas,
             const PpQuizLayout *layout,
             const PpQuizLook *look,
             guint index)
{
  graphene_rect_t place = layout->choices[index];
  graphene_rect_t area = pp_rect (-roundf (place.size.width / 2), -roundf (place.size.height / 2),
                                  place.size.width, place.size.height);
  guint plate = get_plate (self, look, index);
  double em = layout->em;
  double badge = round (em * (place.size.width > em * 14 ? 2.2 : 1.7));
  double indent = round (badge * 1.4);
  double badge_y = -em * 0.1;

  pp_canvas_push (canvas, place.origin.x - area.origin.x, place.origin.y - area.origin.y,
                  look->poses[index]);
  pp_canvas_scene (canvas, pp_quiz_art_plate, plate, area);
  if (self->question != NULL && pp_question_kind_is_pair (self->question->kind))
    {
      draw_rival (self, canvas, look->is_revealed, index, area, em);
      badge_y = area.origin.y + badge * 0.8;
    }
  else if (self->question != NULL)
    pp_canvas_paragraph (
        canvas, self->choices[index], plate == PP_PLATE_IDLE ? 0xa9a2d8 : 0xffffff,
        pp_rect (area.origin.x + indent, area.origin.y + 4,
                 area.size.width - indent - (place.size.width > em * 14 ? indent : 8),
                 area.size.height - 12),
        em * 1.9);

  if (plate != PP_PLATE_IDLE)
    pp_canvas_sprite (canvas, pp_quiz_art_badge, plate, area.origin.x + badge * 0.8, badge_y, badge,
                      PP_POSE_PLAIN);
  pp_canvas_pop (canvas);
}

void
pp_quiz_stage_draw (PpQuizStage *self, PpCanvas *canvas, const PpQuizLook *look)
{
  PpQuizLayout layout = pp_quiz_stage_lay_out (self);

  make_pictures (self);
  if (look->heading != NULL)
    pp_canvas_paragraph (canvas, look->heading, look->heading_color, layout.prompt,
                         layout.em * 1.6);
  else if (self->heading != NULL)
    pp_canvas_paragraph (canvas, self->heading, 0xffffff, layout.prompt, layout.em * 1.6);
  if (layout.clue.size.width > 0)
    draw_clue (self, canvas, &layout, look);
  for (guint i = 0; i < PP_MAX_CHOICES; i++)
    if (layout.choices[i].size.width > 0)
      draw_choice (self, canvas, &layout, look, i);
}
