/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/shared/pp-signal-race.h"
#include "render/games/pp-terminal-art.h"
#include "ui/games/shared/pp-race-pieces.h"

#include <glib/gi18n.h>
#include <math.h>

/* Heights, as shares of the board's. */
#define CODE_Y 0.125
#define CAPTION_Y 0.262
#define REELS_TOP 0.31

#define BOLT_COLOR 0xd88bff

struct _PpSignalRaceBoard
{
  PpBoard parent_instance;
};

G_DEFINE_FINAL_TYPE (PpSignalRaceBoard, pp_signal_race_board, PP_TYPE_BOARD)

static const guint32 state_colors[] = {
  [PP_REEL_ROLLING] = PP_TERMINAL_CYAN,  [PP_REEL_LOCKED] = PP_TERMINAL_GREEN,
  [PP_REEL_JAMMED] = PP_TERMINAL_RED,    [PP_REEL_ZAPPED] = BOLT_COLOR,
  [PP_REEL_CRACKED] = PP_TERMINAL_GREEN,
};

/* A seat's tag, reel and progress, in two rows on a tall board. */
static graphene_rect_t
get_booth (PpBoard *board, guint seat)
{
  double width = gtk_widget_get_width (GTK_WIDGET (board));
  double height = gtk_widget_get_height (GTK_WIDGET (board));
  guint count = pp_board_get_lineup (board)->count;
  guint rows = count > 4 && width < height * 1.2 ? 2 : 1;
  guint columns = (count + rows - 1) / rows;
  guint row = seat / columns;
  double across = MIN (width * 0.98 / columns, height * 0.45);
  double down = height * (0.99 - REELS_TOP) / rows;

  return pp_rect (width / 2 + (seat % columns - columns / 2.0) * across,
                  height * REELS_TOP + row * down, across, down);
}

static void
draw_symbol (const PpFrame *frame, guint symbol, guint32 color, double x, double y, double size)
{
  if (symbol == PP_REEL_BOLT)
    pp_canvas_sprite (frame->canvas, pp_race_art_bolt, BOLT_COLOR, x, y, size, PP_POSE_PLAIN);
  else
    pp_canvas_sprite (frame->canvas, pp_terminal_art_digit, PP_TERMINAL_DIGIT (symbol, color), x, y,
                      size, PP_POSE_PLAIN);
}

/* Its digits step rather than roll: eight rolling reels would repaint the whole board each frame,
 * and a step says exactly when a tap counts. */
static void
draw_reel (
    const PpFrame *frame, const PpReel *reel, guint wanted, guint32 rim, graphene_rect_t area)
{
  double pitch = area.size.height / 3;
  double size = MIN (pitch * 1.1, area.size.width);
  guint32 color = state_colors[reel->state];
  guint current = reel->rolled / reel->ticks_per_digit;
  gboolean is_due = reel->state == PP_REEL_ROLLING && pp_reel_get_symbol (reel, 0) == wanted;
  graphene_point_t middle;

  graphene_rect_get_center (&area, &middle);
  pp_canvas_scene (frame->canvas, pp_terminal_art_reel, is_due ? PP_TERMINAL_GOLD : color, area);
  pp_canvas_scene (frame->canvas, pp_terminal_art_glass, rim, area);
  for (int ahead = -1; ahead <= 1; ahead++)
    {
      guint symbol = reel->strip[(current + PP_REEL_LENGTH + ahead) % PP_REEL_LENGTH];
      guint32 ink = symbol == wanted ? PP_TERMINAL_GOLD : color;

      draw_symbol (frame, symbol, ahead == 0 || symbol == wanted ? ink : 0x1f6660, middle.x,
                   middle.y - ahead * pitch, ahead == 0 ? size : size * 0.7);
    }

  if (reel->state == PP_REEL_ROLLING)
    pp_canvas_sprite (frame->canvas, pp_terminal_art_brackets, PP_TERMINAL_GOLD, middle.x, middle.y,
                      size, (PpPose){ .fade = !is_due });
  else
    pp_canvas_sprite (frame->canvas,
                      reel->state == PP_REEL_ZAPPED   ? pp_race_art_bolt
                      : reel->state == PP_REEL_JAMMED ? pp_sprite_cross
                                                      : pp_sprite_tick,
                      color, middle.x, middle.y + pitch, size * 0.75, PP_POSE_PLAIN);
}

static void
draw_booth (PpBoard *board, const PpFrame *frame, guint seat)
{
  const PpSignalRace *game = pp_board_get_state (board);
  const PpReel *reel = &game->reels[seat];
  graphene_rect_t booth = get_booth (board, seat);
  gboolean has_found = reel->state == PP_REEL_LOCKED || reel->state == PP_REEL_CRACKED;
  double x = booth.origin.x + booth.size.width / 2;
  double line = MAX (22, frame->unit * 0.048);
  double width = round (booth.size.width * 0.86);
  double pitch = MIN (width / PP_CODE_LENGTH, line);

  pp_race_draw_tag (board, frame, seat, x, booth.origin.y + line / 2, booth.size.width * 0.95);
  for (guint i = 0; i < PP_CODE_LENGTH; i++)
    {
      double left = x + (i - (PP_CODE_LENGTH - 1) / 2.0) * pitch;
      double y = booth.origin.y + booth.size.height - line / 2;

      if (i < reel->found)
        pp_canvas_sprite (frame->canvas, pp_sprite_tick, pp_race_get_color (board, seat), left, y,
                          pitch * 0.85, PP_POSE_PLAIN);
      else
        draw_symbol (frame, game->code[i], i == reel->found ? PP_TERMINAL_GOLD : 0x2a7d74, left, y,
                     pitch);
    }
  draw_reel (frame, reel, has_found ? G_MAXUINT : game->code[reel->found],
             pp_race_get_color (board, seat),
             pp_rect (round (x - width / 2), round (booth.origin.y + line), width,
                      round (booth.size.height - 2 * line)));
}

static void
draw_code (PpBoard *board, const PpFrame *frame)
{
  const PpSignalRace *game = pp_board_get_state (board);
  double size = MIN (frame->height * 0.19, frame->width * 0.2);
  double y = frame->height * CODE_Y;
  double bar = size * 1.15 * PP_CODE_LENGTH * game->last_call / PP_LAST_CALL_TICKS;

  for (guint i = 0; i < PP_CODE_LENGTH; i++)
    {
      guint32 color = game->firsts[i] != 0 ? PP_TERMINAL_GREEN : PP_TERMINAL_GOLD;
      double x = frame->width / 2 + (i - (PP_CODE_LENGTH - 1) / 2.0) * size * 1.15;
      guint shown = 0;

      draw_symbol (frame, game->code[i], color, x, y, size);
      pp_canvas_sprite (frame->canvas, pp_terminal_art_brackets, color, x, y, size, PP_POSE_PLAIN);
      for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
        if (pp_seats_have (game->firsts[i], seat))
          pp_race_draw_badge (board, frame, seat, x + size * (0.42 - 0.12 * shown++),
                              y + size * 0.42, size * 0.34);
    }
  pp_canvas_fill (frame->canvas, PP_TERMINAL_RED, 1,
                  pp_rect ((frame->width - bar) / 2, y + size * 0.6, bar, size * 0.07));
}

static void
draw (PpBoard *board, const PpFrame *frame)
{
  for (guint seat = 0; seat < pp_board_get_lineup (board)->count; seat++)
    draw_booth (board, frame, seat);
  draw_code (board, frame);
  pp_race_draw_finale (board, frame, CAPTION_Y);
}

static void
react (PpBoard *board, const PpRoundEvent *event)
{
  graphene_rect_t booth = get_booth (board, event->seat);
  PpPoint at = { (booth.origin.x + booth.size.width / 2.0) /
                     MAX (gtk_widget_get_width (GTK_WIDGET (board)), 1),
                 (booth.origin.y + booth.size.height * 0.35) /
                     MAX (gtk_widget_get_height (GTK_WIDGET (board)), 1) };

  if (event->feedback == PP_FEEDBACK_TURN || event->feedback == PP_FEEDBACK_PENALTY)
    pp_effects_ring (pp_board_get_effects (board), at, pp_race_art_bolt, BOLT_COLOR, 0.3);
  pp_race_show_event (board, event, at);
}

static void
pp_signal_race_board_class_init (PpSignalRaceBoardClass *klass)
{
  PpBoardClass *board_class = PP_BOARD_CLASS (klass);

  board_class->keys = N_ ("A wrong digit jams your reel");
  board_class->scene = pp_terminal_art_scene;
  board_class->banner = pp_race_art_signal_banner;
  board_class->draw = draw;
  board_class->react = react;
}

static void
pp_signal_race_board_init (PpSignalRaceBoard *self)
{
}
