/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-coin-drop.h"
#include "render/games/pp-mine-art.h"
#include "ui/games/pp-boards.h"

#include <glib/gi18n.h>
#include <math.h>

#define COINS_A_HEAP 80
#define N_MOTES 10

struct _PpDropBoard
{
  PpBoard parent_instance;

  double cart_out; /* from 0, parked, to 1 */
  double thud;     /* from 1 when something lands in the cart down to 0 */
};

G_DEFINE_FINAL_TYPE (PpDropBoard, pp_drop_board, PP_TYPE_BOARD)

static void
draw_dust (const PpFrame *frame)
{
  for (guint i = 0; i < N_MOTES; i++)
    {
      double sunk = fmod (i * 0.37 + frame->time * 0.03, 1);

      pp_canvas_sprite (frame->canvas, pp_sprite_glow, 0xffd45c,
                        frame->width * fmod (0.1 + i * 0.618, 1) + 12 * sin (frame->time * 0.7 + i),
                        frame->height * sunk, frame->unit * 0.02, (PpPose){ .fade = sunk });
    }
}

static void
draw_loot (const PpFrame *frame, const PpLoot *loot)
{
  double phase = frame->calm ? 0 : frame->time + loot->entry_tick;
  double size = frame->unit * PP_LOOT_RADIUS * 2.7;
  PpPose pose = { .degrees = 14 * sin (phase * 3) };

  if (loot->kind == PP_LOOT_COIN)
    pose.squash = 0.7 * pow (sin (phase * 3.5), 4);

  pp_canvas_push (frame->canvas, loot->at.x * frame->width,
                  (loot->at.y + loot->speed * frame->lead) * frame->height, pose);
  pp_canvas_sprite (frame->canvas, pp_mine_art_loot, loot->kind, 0, 0, size, PP_POSE_PLAIN);
  if (loot->kind == PP_LOOT_BOMB)
    pp_canvas_sprite (
        frame->canvas, pp_sprite_sparkle, 0xffb347, size * PP_FUSE_X / PP_SPRITE_SIDE,
        size * PP_FUSE_Y / PP_SPRITE_SIDE, size * 0.4,
        (PpPose){ .degrees = fmod (phase * 500, 360), .grow = 0.25 * sin (phase * 17) });
  else
    pp_canvas_sprite (
        frame->canvas, pp_sprite_sparkle, 0xffffff, -size * 0.2, -size * 0.22, size * 0.55,
        (PpPose){ .degrees = fmod (phase * 90, 360), .grow = pow (cos (phase * 2.6), 6) - 1 });
  pp_canvas_pop (frame->canvas);
}

static void
draw_cart (PpDropBoard *self, const PpFrame *frame)
{
  const PpCoinDrop *game = pp_board_get_state (PP_BOARD (self));
  gint64 heap =
      (pp_round_get_score (pp_board_get_round (PP_BOARD (self))) + COINS_A_HEAP - 1) / COINS_A_HEAP;
  double size = frame->unit * PP_CART_RADIUS * 2.1;
  double parked = frame->calm ? !game->cart_out : 1 - self->cart_out;
  PpPose pose = { .grow = -0.3 * parked, .fade = 0.3 * parked };

  if (!frame->calm)
    {
      pose.degrees = -game->cart_velocity * 250;
      pose.squash = -0.16 * self->thud;
    }

  /* Parked, it stands back from the loot, with its wheels still on the rail. */
  pp_canvas_sprite (frame->canvas, pp_mine_art_cart, MIN (heap, PP_CART_HEAPS),
                    game->cart * frame->width, frame->height * PP_CART_LEVEL + size * 0.12 * parked,
                    size, pose);
}

static void
draw (PpBoard *board, const PpFrame *frame)
{
  const PpCoinDrop *game = pp_board_get_state (board);

  draw_dust (frame);
  if (!game->cart_out)
    draw_cart (PP_DROP_BOARD (board), frame);
  for (guint i = 0; i < PP_N_LOOT; i++)
    if (game->loot[i].falling)
      draw_loot (frame, &game->loot[i]);
  if (game->cart_out)
    draw_cart (PP_DROP_BOARD (board), frame);
}

static void
advance (PpBoard *board, double elapsed)
{
  PpDropBoard *self = PP_DROP_BOARD (board);
  const PpCoinDrop *game = pp_board_get_state (board);
  double out = self->cart_out + (game->cart_out ? 8 : -8) * elapsed;

  self->cart_out = CLAMP (out, 0, 1);
  self->thud = MAX (0, self->thud - elapsed * 6);
}

static void
react (PpBoard *board, const PpRoundEvent *event)
{
  PpEffects *effects = pp_board_get_effects (board);
  gboolean gem = event->feedback == PP_FEEDBACK_BIG_HIT;
  guint32 color = gem ? 0x8fe0ff : 0xffd45c;

  if (event->feedback == PP_FEEDBACK_MISS)
    {
      pp_effects_ring (effects, event->at, pp_sprite_ring, 0xc9a57a, 0.14);
      pp_effects_burst (effects, event->at, pp_sprite_chip, 0x8a6238, 4);
      return;
    }

  PP_DROP_BOARD (board)->thud = 1;
  if (event->feedback == PP_FEEDBACK_PENALTY)
    {
      color = 0xff7a8a;
      pp_effects_ring (effects, event->at, pp_sprite_glow, 0xff6a2a, 0.8);
      pp_effects_burst (effects, event->at, pp_sprite_chip, 0x1c1c2a, 10);
      pp_effects_burst (effects, event->at, pp_sprite_sparkle, 0xff8a2a, 24);
      pp_effects_shake (effects, 16);
    }
  else
    pp_effects_burst (effects, event->at, pp_sprite_sparkle, color, gem ? 22 : 9);

  pp_effects_ring (effects, event->at, pp_sprite_ring, color, gem ? 0.42 : 0.26);
  pp_effects_number (effects, event->at, event->coins, color);
}

static void
pp_drop_board_class_init (PpDropBoardClass *klass)
{
  PpBoardClass *board_class = PP_BOARD_CLASS (klass);

  board_class->keys = N_ ("Drag the cart, or drive it with Left and Right");
  board_class->scene = pp_mine_art_scene;
  board_class->banner = pp_mine_art_banner;
  board_class->draw = draw;
  board_class->advance = advance;
  board_class->react = react;
}

static void
pp_drop_board_init (PpDropBoard *self)
{
}
