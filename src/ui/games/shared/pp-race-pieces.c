/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/games/shared/pp-race-pieces.h"

#include <glib/gi18n.h>
#include <math.h>

#define INK 0x10122e
#define NARROWEST_TAG 64
#define HERALD_TICKS 80

guint32
pp_race_get_color (PpBoard *board, guint seat)
{
  return pp_board_get_lineup (board)->seats[seat].style->color;
}

guint
pp_race_get_style (PpBoard *board, guint seat)
{
  return pp_board_get_lineup (board)->seats[seat].style - pp_seat_style_get (0);
}

void
pp_race_draw_badge (
    PpBoard *board, const PpFrame *frame, guint seat, double x, double y, double size)
{
  pp_canvas_sprite (frame->canvas, pp_race_art_badge, pp_race_get_style (board, seat), x, y, size,
                    PP_POSE_PLAIN);
}

void
pp_race_draw_tag (PpBoard *board, const PpFrame *frame, guint seat, double x, double y, double room)
{
  const PpLineupSeat *who = &pp_board_get_lineup (board)->seats[seat];
  g_autofree char *text = g_strconcat (who->style->mark, " ", who->name, NULL);
  double height = round (MAX (20, frame->unit * 0.04));
  double width = round (MIN (room, height * 6));
  graphene_rect_t area = pp_rect (round (x - width / 2), round (y - height / 2), width, height);

  if (room < NARROWEST_TAG)
    {
      pp_race_draw_badge (board, frame, seat, x, y, MIN (room, height * 1.3));
      return;
    }

  pp_canvas_scene (frame->canvas, pp_race_art_pill, who->style->color, area);
  graphene_rect_inset (&area, 6, 0);
  pp_canvas_paragraph (frame->canvas, text, INK, area, height * 0.66);
}

void
pp_race_draw_finale (PpBoard *board, const PpFrame *frame, double y)
{
  const PpRound *round = pp_board_get_round (board);
  int age = (int) pp_round_get_tick (round) - PP_FINALE_TICK;
  gboolean is_new = age < HERALD_TICKS;

  if (age < 0 || pp_round_is_over (round))
    return;

  /* Translators: shown over a mini-game's last seconds; keep it short */
  pp_canvas_text (frame->canvas, _ ("DOUBLE COINS!"), PP_RACE_GOLD, frame->width / 2,
                  frame->height * y,
                  MIN (frame->unit * (is_new ? 0.065 : 0.035), frame->width * 0.07),
                  (PpPose){ .grow = is_new && !frame->calm ? 0.08 * sin (age * 0.3) : 0 });
}

void
pp_race_show_event (PpBoard *board, const PpRoundEvent *event, PpPoint at)
{
  PpEffects *effects = pp_board_get_effects (board);
  gboolean big = event->feedback == PP_FEEDBACK_BIG_HIT;
  gboolean bad = event->feedback == PP_FEEDBACK_MISS || event->feedback == PP_FEEDBACK_PENALTY;
  guint32 color = pp_race_get_color (board, event->seat);

  /* Eight set these off at once, so they are smaller than a solo board's, and nothing shakes. */
  if (bad)
    pp_effects_ring (effects, at, pp_sprite_cross, PP_RACE_RED, 0.07);
  else
    pp_effects_ring (effects, at, pp_sprite_ring, color, big ? 0.24 : 0.13);
  if (event->feedback != PP_FEEDBACK_MISS)
    pp_effects_burst (effects, at, bad ? pp_sprite_chip : pp_sprite_sparkle, color, big ? 8 : 3);
  if (event->coins != 0)
    pp_effects_small_number (effects, at, event->coins, bad ? PP_RACE_RED : PP_RACE_GOLD);
}
