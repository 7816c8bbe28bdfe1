/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/pp-quiz-layout.h"

#include <math.h>

#define PICTURE_ASPECT ((double) PP_PICTURE_WIDTH / PP_PICTURE_HEIGHT)

/* On whole pixels, so that text stays crisp. */
static graphene_rect_t
snap (double x, double y, double width, double height)
{
  return pp_rect (round (x), round (y), round (MAX (width, 0)), round (MAX (height, 0)));
}

graphene_rect_t
pp_quiz_cut (graphene_rect_t *room, double height)
{
  graphene_rect_t strip = snap (room->origin.x, room->origin.y, room->size.width, height);

  *room =
      snap (room->origin.x, room->origin.y + height, room->size.width, room->size.height - height);

  return strip;
}

static graphene_rect_t
centre (graphene_rect_t room, double width, double height)
{
  return snap (room.origin.x + (room.size.width - width) / 2,
               room.origin.y + (room.size.height - height) / 2, width, height);
}

static void
tile_choices (PpQuizLayout *self, graphene_rect_t room, guint columns, guint rows, double gap)
{
  double across = (room.size.width + gap) / columns;
  double down = (room.size.height + gap) / rows;

  for (guint row = 0; row < rows; row++)
    for (guint column = 0; column < columns; column++)
      self->choices[row * columns + column] = snap (
          room.origin.x + column * across, room.origin.y + row * down, across - gap, down - gap);
}

static void
lay_out_pair (PpQuizLayout *self, graphene_rect_t room)
{
  double caption = self->em * 8;
  double gap = self->em * (room.size.width > room.size.height ? 1.5 : 0.5);
  double width;

  self->prompt = pp_quiz_cut (&room, self->em * 2.4);
  width = MIN ((room.size.width - gap) / 2, (room.size.height - self->em * 5.2) * PICTURE_ASPECT);
  tile_choices (
      self,
      centre (room, 2 * width + gap, MIN (room.size.height, width / PICTURE_ASPECT + caption)), 2,
      1, gap);
}

static void
lay_out_wide (PpQuizLayout *self, graphene_rect_t room)
{
  double gap = self->em * 1.4;
  double clue = MIN (room.size.height * PICTURE_ASPECT, room.size.width * 0.52);
  double column = MIN (room.size.width - clue - gap, clue * 1.15);

  room = centre (room, clue + gap + column, clue / PICTURE_ASPECT);
  self->clue = snap (room.origin.x, room.origin.y, clue, room.size.height);
  room = snap (room.origin.x + clue + gap, room.origin.y, column, room.size.height);
  self->prompt = pp_quiz_cut (&room, self->em * 2.8);
  tile_choices (self, room, 1, PP_MAX_CHOICES, self->em * 0.45);
}

static void
lay_out_tall (PpQuizLayout *self, graphene_rect_t room)
{
  graphene_rect_t stage;
  double height;

  self->prompt = pp_quiz_cut (&room, self->em * 2.2);
  stage = pp_quiz_cut (&room, room.size.height * 0.6);
  height = MIN (stage.size.height, stage.size.width / PICTURE_ASPECT);
  self->clue = centre (stage, height * PICTURE_ASPECT, height);
  pp_quiz_cut (&room, self->em * 0.6);
  tile_choices (self, room, 2, 2, self->em * 0.4);
}

/* Words need all the width there is. */
static void
lay_out_words (PpQuizLayout *self, graphene_rect_t room, guint n_choices)
{
  guint columns = room.size.width < room.size.height ? 1 : n_choices == 3 ? 3 : 2;

  self->prompt = pp_quiz_cut (&room, self->em * 2.4);
  self->clue = pp_quiz_cut (&room, room.size.height * (columns == 1 ? 0.36 : 0.45));
  pp_quiz_cut (&room, self->em * 0.5);
  tile_choices (self, room, columns, n_choices / columns, self->em * 0.4);
}

PpQuizLayout
pp_quiz_lay_out (const PpQuestion *question, double width, double height)
{
  PpQuizLayout self = { .em = MAX (15, MIN (sqrt (width * height) * 0.028, height * 0.042)) };
  double margin = self.em * 0.7;
  graphene_rect_t room = snap (margin, margin * 0.8, width - 2 * margin, height - margin * 1.8);

  self.progress = pp_quiz_cut (&room, self.em * 1.8);
  if (question != NULL && pp_question_kind_is_pair (question->kind))
    lay_out_pair (&self, room);
  else if (question != NULL && question->kind != PP_QUESTION_PICTURE)
    lay_out_words (&self, room, question->n_choices);
  else if (width > height * 1.25)
    {
      pp_quiz_cut (&room, self.em * 0.4);
      lay_out_wide (&self, room);
    }
  else
    lay_out_tall (&self, room);

  return self;
}
