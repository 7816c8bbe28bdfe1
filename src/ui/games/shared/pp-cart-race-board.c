/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/shared/pp-cart-race.h"
#include "render/games/pp-mine-art.h"
#include "render/games/pp-name-spots.h"
#include "ui/games/shared/pp-race-pieces.h"

#include <glib/gi18n.h>
#include <math.h>

#define NAME_LETTERS 14

struct _PpCartRaceBoard
{
  PpBoard parent_instance;

  PpNameSpot names[PP_MAX_SEATS];
};

G_DEFINE_FINAL_TYPE (PpCartRaceBoard, pp_cart_race_board, PP_TYPE_BOARD)

static double
to_degrees (PpPoint way)
{
  return atan2 (way.y, way.x) * 180 / G_PI;
}

static void
draw_pickup (const PpFrame *frame, const PpPickup *pickup)
{
  double left = frame->calm ? 0 : 1 - MIN (1, (double) pickup->age / PP_LANDING_TICKS);
  double x = pickup->at.x + (pickup->from.x - pickup->at.x) * left * left;
  double y = pickup->at.y + (pickup->from.y - pickup->at.y) * left * left;

  pp_canvas_sprite (frame->canvas, pp_mine_art_loot, pickup->kind, x * frame->width,
                    y * frame->height - frame->unit * 0.2 * left * (1 - left),
                    frame->unit * PP_PICKUP_RADIUS * (pickup->kind == PP_LOOT_COIN ? 2.6 : 3.3),
                    (PpPose){ .grow = -0.7 * left });
}

static double
get_cart_size (const PpFrame *frame)
{
  return frame->unit * PP_BUMPER_RADIUS * 2.3;
}

/* In pixels. */
static PpPoint
locate (const PpFrame *frame, const PpCart *cart)
{
  double ahead = cart->speed * frame->lead * frame->unit;

  return (PpPoint){ cart->at.x * frame->width + cart->heading.x * ahead,
                    cart->at.y * frame->height + cart->heading.y * ahead };
}

static void
draw_names (PpBoard *board, const PpFrame *frame, const PpCart *carts)
{
  const PpLineup *lineup = pp_board_get_lineup (board);
  PpNameSpot *spots = PP_CART_RACE_BOARD (board)->names;
  double size = MAX (11, frame->unit * 0.026);
  char *names[PP_MAX_SEATS];

  for (guint seat = 0; seat < lineup->count; seat++)
    {
      graphene_size_t room;

      /* The arrows stand still in the countdown, so each name starts on the other side. */
      if (pp_round_get_tick (pp_board_get_round (board)) == 0)
        spots[seat].turn = carts[seat].arrow.y > 0 ? PP_NAME_TURNS / 2 : 0;
      names[seat] = g_utf8_truncate_middle (lineup->seats[seat].name, NAME_LETTERS);
      room = pp_canvas_measure_text (frame->canvas, names[seat], pp_race_get_color (board, seat),
                                     size);
      spots[seat] =
          (PpNameSpot){ locate (frame, &carts[seat]), room.width, room.height, spots[seat].turn };
    }

  pp_name_spots_place (spots, lineup->count, frame->unit * PP_BUMPER_RADIUS, frame->width,
                       frame->height);
  for (guint seat = 0; seat < lineup->count; seat++)
    {
      pp_canvas_text (frame->canvas, names[seat], pp_race_get_color (board, seat), spots[seat].at.x,
                      spots[seat].at.y, size, PP_POSE_PLAIN);
      g_free (names[seat]);
    }
}

static void
draw_cart (PpBoard *board, const PpFrame *frame, const PpCart *cart, guint seat)
{
  double size = get_cart_size (frame);
  double spin = frame->calm ? 0 : cart->dazed * cart->dazed * 0.3;
  PpPoint at = locate (frame, cart);

  if (pp_cart_is_ramming (cart))
    pp_canvas_sprite (frame->canvas, pp_sprite_sparkle, PP_RACE_GOLD,
                      at.x - cart->heading.x * size * 0.55, at.y - cart->heading.y * size * 0.55,
                      size * 0.7, PP_POSE_PLAIN);
  pp_canvas_sprite (frame->canvas, pp_race_art_cart, pp_race_get_style (board, seat), at.x, at.y,
                    size, (PpPose){ .degrees = to_degrees (cart->heading) + spin });
  pp_race_draw_badge (board, frame, seat, at.x, at.y, size * 0.55);
  if (cart->shielded > 0)
    pp_canvas_sprite (frame->canvas, pp_sprite_ring, 0xd6fbff, at.x, at.y, size * 1.15,
                      PP_POSE_PLAIN);
  if (pp_seats_have (pp_race_find_leaders (pp_board_get_round (board)), seat))
    pp_canvas_sprite (frame->canvas, pp_race_art_crown, 0, at.x, at.y - size * 0.38, size * 0.45,
                      PP_POSE_PLAIN);
}

/* It is small until the cart can dash again. */
static void
draw_arrow (PpBoard *board, const PpFrame *frame, const PpCart *cart, guint seat)
{
  double size = get_cart_size (frame);
  PpPoint at = locate (frame, cart);

  pp_canvas_sprite (frame->canvas, pp_race_art_arrow, pp_race_get_style (board, seat),
                    at.x + cart->arrow.x * size * 0.8, at.y + cart->arrow.y * size * 0.8,
                    size * 0.6,
                    (PpPose){ .degrees = to_degrees (cart->arrow),
                              .grow = cart->charging > 0 ? -0.4 : 0,
                              .fade = cart->dazed > 0 });
}

static void
draw (PpBoard *board, const PpFrame *frame)
{
  const PpCartRace *game = pp_board_get_state (board);
  guint count = pp_board_get_lineup (board)->count;

  pp_race_draw_finale (board, frame, 0.08);
  for (guint i = 0; i < PP_MAX_PICKUPS; i++)
    if (game->pickups[i].is_there)
      draw_pickup (frame, &game->pickups[i]);

  /* In a pile-up, no number may hide a cart, no cart a name, and nothing an arrow. */
  pp_effects_draw (pp_board_get_effects (board), frame->canvas, frame->width, frame->height);
  for (guint seat = 0; seat < count; seat++)
    draw_cart (board, frame, &game->carts[seat], seat);
  draw_names (board, frame, game->carts);
  for (guint seat = 0; seat < count; seat++)
    draw_arrow (board, frame, &game->carts[seat], seat);
}

static void
react (PpBoard *board, const PpRoundEvent *event)
{
  if (event->feedback == PP_FEEDBACK_PENALTY)
    pp_effects_ring (pp_board_get_effects (board), event->at, pp_sprite_sparkle, 0xff8a2a, 0.24);
  pp_race_show_event (board, event, event->at);
}

static void
pp_cart_race_board_class_init (PpCartRaceBoardClass *klass)
{
  PpBoardClass *board_class = PP_BOARD_CLASS (klass);

  board_class->keys = N_ ("Tap too soon and your cart stalls");
  board_class->scene = pp_race_art_yard;
  board_class->banner = pp_race_art_cart_banner;
  board_class->draws_effects = TRUE;
  board_class->draw = draw;
  board_class->react = react;
}

static void
pp_cart_race_board_init (PpCartRaceBoard *self)
{
}
