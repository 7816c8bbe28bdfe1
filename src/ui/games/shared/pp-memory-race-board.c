/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-memory-mix.h"
#include "core/games/shared/pp-memory-race.h"
#include "render/games/pp-quiz-picture.h"
#include "render/games/pp-tile-art.h"
#include "ui/common/drawing/pp-photo-request.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/games/shared/pp-race-pieces.h"

#include <glib/gi18n.h>
#include <math.h>

#define PICTURE_COLUMNS 390
#define FLIP_SECONDS 0.2

struct _PpMemoryRaceBoard
{
  PpBoard parent_instance;

  GdkTexture *pictures[PP_MAX_FACES];
  PpPhotoRequest *requests[PP_MAX_FACES]; /* each until its picture is made */
  double turned[PP_MAX_SPOTS];            /* 0 is face down and 1 face up */
};

G_DEFINE_FINAL_TYPE (PpMemoryRaceBoard, pp_memory_race_board, PP_TYPE_BOARD)

typedef struct
{
  graphene_rect_t prompt;
  graphene_rect_t table;
  gboolean is_tall;
} Layout;

static Layout
lay_out (PpBoard *board)
{
  double width = gtk_widget_get_width (GTK_WIDGET (board));
  double height = gtk_widget_get_height (GTK_WIDGET (board));

  if (width < height)
    return (Layout){ pp_rect (8, 8, width - 16, height * 0.26),
                     pp_rect (8, height * 0.28, width - 16, height * 0.66), TRUE };

  return (Layout){ pp_rect (width * 0.015, height * 0.08, width * 0.24, height * 0.8),
                   pp_rect (width * 0.27, height * 0.03, width * 0.715, height * 0.88) };
}

/* The spots make a ring, so that the spotlight always steps to a neighbour. */
static graphene_rect_t
get_spot (PpBoard *board, guint spot)
{
  const PpMemoryRace *game = pp_board_get_state (board);
  Layout layout = lay_out (board);
  graphene_size_t room = layout.table.size;
  guint half = game->n_spots / 2;
  guint side = spot / half;
  double along = (side == 0 ? spot : game->n_spots - 1 - spot) - half / 2.0;
  double across = room.width / (layout.is_tall ? 2.0 : half);
  double down = floor (MIN (room.height / (layout.is_tall ? half : 2.0), across * 1.1));
  graphene_point_t middle;

  across = floor (MIN (across, down * 1.3));
  graphene_rect_get_center (&layout.table, &middle);

  return pp_rect (round (middle.x + (layout.is_tall ? -1.0 * side : along) * across),
                  round (middle.y + (layout.is_tall ? along : side - 1.0) * down), across, down);
}

/* One a frame, those on the table first. */
static void
make_picture (PpMemoryRaceBoard *self, const PpMemoryRace *game)
{
  for (guint i = 0; i < game->n_spots + game->n_faces; i++)
    {
      guint face = i < game->n_spots ? game->tiles[i] : i - game->n_spots;
      g_autoptr (cairo_surface_t) whole = NULL;
      g_autoptr (cairo_surface_t) small = NULL;

      if (game->faces[face] == NULL || self->pictures[face] != NULL)
        continue;

      if (self->requests[face] == NULL)
        self->requests[face] = pp_photo_request_new (game->faces[face]->picture);
      if (!pp_photo_request_poll (self->requests[face], GTK_WIDGET (self)))
        continue;

      whole = pp_quiz_picture_new (game->faces[face],
                                   pp_photo_request_get_photo (self->requests[face]));
      small = pp_quiz_picture_coarsen (whole, PICTURE_COLUMNS);
      self->pictures[face] = pp_texture_new_for_surface (small);
      g_clear_object (&self->requests[face]);
      return;
    }
}

/* Around the origin, as large as fits. */
static void
draw_face (PpMemoryRaceBoard *self, const PpFrame *frame, guint face, double width, double height)
{
  const PpMemoryRace *game = pp_board_get_state (PP_BOARD (self));
  double across = MIN (width, height * PP_PICTURE_WIDTH / PP_PICTURE_HEIGHT);
  double down = across * PP_PICTURE_HEIGHT / PP_PICTURE_WIDTH;

  if (game->faces[face] == NULL)
    pp_canvas_sprite (frame->canvas, pp_tile_art_symbol, face, 0, 0, down, PP_POSE_PLAIN);
  else if (self->pictures[face] != NULL)
    pp_canvas_texture (frame->canvas, self->pictures[face], GSK_SCALING_FILTER_LINEAR,
                       pp_rect (-across / 2, -down / 2, across, down), across * 0.09);
}

/* Nothing shows before the countdown ends. */
static gboolean
is_face_up (PpBoard *board, guint spot)
{
  const PpMemoryRace *game = pp_board_get_state (board);

  return game->phase == PP_RECALL_STUDY
             ? pp_round_get_tick (pp_board_get_round (board)) > 0
             : game->phase == PP_RECALL_REVEAL && spot == pp_memory_race_get_answer (game);
}

static void
draw_tile (PpMemoryRaceBoard *self, const PpFrame *frame, guint spot)
{
  PpBoard *board = PP_BOARD (self);
  const PpMemoryRace *game = pp_board_get_state (board);
  graphene_rect_t area = get_spot (board, spot);
  double turned = frame->calm ? is_face_up (board, spot) : self->turned[spot];
  double width = 2 * round (area.size.width * 0.455);
  double height = 2 * round (area.size.height * 0.455);
  gboolean is_swapping =
      game->phase == PP_RECALL_SWAP && (spot == game->swapped[0] || spot == game->swapped[1]);
  graphene_point_t middle;

  /* With reduced motion, their frames alone say which two have changed places. */
  if (is_swapping && !frame->calm)
    {
      graphene_rect_t from = get_spot (board, game->swapped[spot == game->swapped[0]]);
      double done = CLAMP ((game->age + frame->lead) / PP_SWAP_TICKS * 1.5 - 0.4, 0, 1);

      graphene_rect_interpolate (&from, &area, done * done * (3 - 2 * done), &area);
    }

  graphene_rect_get_center (&area, &middle);
  pp_canvas_push (frame->canvas, roundf (middle.x), roundf (middle.y),
                  (PpPose){ .squash = 1 - fabs (cos (turned * G_PI)) });
  pp_canvas_scene (frame->canvas, pp_tile_art_tile, turned < 0.5 ? PP_TILE_HIDDEN : PP_TILE_SHOWN,
                   pp_rect (-width / 2, -height / 2, width, height));
  if (turned >= 0.5)
    draw_face (self, frame, game->tiles[spot], width * 0.92, height * 0.88);
  if (is_swapping)
    pp_canvas_scene (frame->canvas, pp_tile_art_cursor, 0x5eead4,
                     pp_rect (-width / 2 - 4, -height / 2 - 4, width + 8, height + 8));
  pp_canvas_pop (frame->canvas);
  if (is_swapping)
    pp_canvas_text (frame->canvas, "⇄", 0x5eead4, middle.x, middle.y, height * 0.5, PP_POSE_PLAIN);
}

static void
draw_prompt (PpMemoryRaceBoard *self, const PpFrame *frame)
{
  static const char *const headings[] = {
    [PP_RECALL_STUDY] = N_ ("Remember these!"), [PP_RECALL_SWAP] = N_ ("Two change places!"),
    [PP_RECALL_ASK] = N_ ("Where is this?"),    [PP_RECALL_SWEEP] = N_ ("Where is this?"),
    [PP_RECALL_REVEAL] = N_ ("There it is!"),
  };
  const PpMemoryRace *game = pp_board_get_state (PP_BOARD (self));
  Layout layout = lay_out (PP_BOARD (self));
  guint face = game->questions[game->n_asked];
  double x = layout.prompt.origin.x;
  double y = layout.prompt.origin.y;
  double width = layout.prompt.size.width / (layout.is_tall ? 2.0 : 1);
  double height = layout.prompt.size.height;
  double line = height * (layout.is_tall ? 0.5 : 0.18);
  double em = frame->unit * 0.048;

  if (game->phase < PP_RECALL_ASK)
    {
      pp_canvas_paragraph (frame->canvas, _ (headings[game->phase]), PP_RACE_GOLD, layout.prompt,
                           em * 1.2);
      return;
    }

  pp_canvas_paragraph (frame->canvas, _ (headings[game->phase]), PP_RACE_GOLD,
                       pp_rect (x, y, width, line), em);
  if (game->faces[face] != NULL)
    pp_canvas_paragraph (frame->canvas, game->faces[face]->name, 0xffffff,
                         pp_rect (x, y + height - line, width, line), em * 0.8);
  pp_canvas_push (frame->canvas, round (x + width * (layout.is_tall ? 1.5 : 0.5)),
                  round (y + height / 2), PP_POSE_PLAIN);
  draw_face (self, frame, face, width, layout.is_tall ? height * 0.92 : height - 2 * line);
  pp_canvas_pop (frame->canvas);
}

/* Each seat has its own place on a tile, in two rows of four that leave its middle clear. */
static PpPoint
locate_claim (PpBoard *board, guint seat, guint spot)
{
  graphene_rect_t area = get_spot (board, spot);

  return (PpPoint){ area.origin.x + area.size.width * (0.17 + 0.22 * (seat % 4)),
                    area.origin.y + area.size.height * (seat < 4 ? 0.18 : 0.82) };
}

static void
draw (PpBoard *board, const PpFrame *frame)
{
  PpMemoryRaceBoard *self = PP_MEMORY_RACE_BOARD (board);
  const PpMemoryRace *game = pp_board_get_state (board);

  make_picture (self, game);
  for (guint spot = 0; spot < game->n_spots; spot++)
    draw_tile (self, frame, spot);
  draw_prompt (self, frame);
  pp_race_draw_finale (board, frame, 0.955);

  /* It shows where it will start, so that the first tile is no harder to claim. */
  if (game->phase == PP_RECALL_ASK)
    pp_canvas_scene (frame->canvas, pp_tile_art_cursor, PP_RACE_GOLD,
                     get_spot (board, game->first_spot));
  else if (game->phase == PP_RECALL_SWEEP)
    pp_canvas_scene (frame->canvas, pp_race_art_spotlight, PP_RACE_GOLD,
                     get_spot (board, pp_memory_race_get_lit (game, 0)));

  for (guint seat = 0; seat < pp_board_get_lineup (board)->count; seat++)
    if (game->claims[seat].spot != PP_NO_SUBJECT)
      {
        PpPoint at = locate_claim (board, seat, game->claims[seat].spot);

        pp_race_draw_badge (board, frame, seat, at.x, at.y, get_spot (board, 0).size.width * 0.24);
      }
}

static void
advance (PpBoard *board, double elapsed)
{
  PpMemoryRaceBoard *self = PP_MEMORY_RACE_BOARD (board);

  for (guint spot = 0; spot < PP_MAX_SPOTS; spot++)
    {
      double turned =
          self->turned[spot] + (is_face_up (board, spot) ? elapsed : -elapsed) / FLIP_SECONDS;

      self->turned[spot] = CLAMP (turned, 0, 1);
    }
}

static void
react (PpBoard *board, const PpRoundEvent *event)
{
  PpPoint at = locate_claim (board, event->seat, event->subject);

  pp_race_show_event (board, event,
                      (PpPoint){ at.x / MAX (gtk_widget_get_width (GTK_WIDGET (board)), 1),
                                 at.y / MAX (gtk_widget_get_height (GTK_WIDGET (board)), 1) });
}

static void
pp_memory_race_board_finalize (GObject *object)
{
  PpMemoryRaceBoard *self = PP_MEMORY_RACE_BOARD (object);

  for (guint face = 0; face < PP_MAX_FACES; face++)
    {
      g_clear_object (&self->pictures[face]);
      g_clear_object (&self->requests[face]);
    }

  G_OBJECT_CLASS (pp_memory_race_board_parent_class)->finalize (object);
}

static void
pp_memory_race_board_class_init (PpMemoryRaceBoardClass *klass)
{
  PpBoardClass *board_class = PP_BOARD_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = pp_memory_race_board_finalize;
  board_class->keys = N_ ("You get one claim for each picture");
  board_class->scene = pp_tile_art_scene;
  board_class->banner = pp_race_art_memory_banner;
  board_class->draw = draw;
  board_class->advance = advance;
  board_class->react = react;
}

static void
pp_memory_race_board_init (PpMemoryRaceBoard *self)
{
}
