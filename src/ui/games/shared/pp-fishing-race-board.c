/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-coin-drop.h"
#include "core/games/shared/pp-fishing-race.h"
#include "render/games/pp-mine-art.h"
#include "render/games/pp-sea-art.h"
#include "ui/games/shared/pp-race-pieces.h"

#include <glib/gi18n.h>
#include <math.h>

#define N_AIM_DOTS 3
#define LONGEST_CAST 1.2

struct _PpFishingRaceBoard
{
  PpBoard parent_instance;
};

G_DEFINE_FINAL_TYPE (PpFishingRaceBoard, pp_fishing_race_board, PP_TYPE_BOARD)

static void
paint_fish (cairo_t *cr, guint species)
{
  cairo_scale (cr, 0.78, 0.78);
  cairo_translate (cr, 6, 0);
  pp_sprite_place (cr, pp_sea_art_tail, species, PP_FISH_TAIL_X, 0, PP_SPRITE_SIDE, 0);
  pp_sea_art_fish (cr, species);
}

static void
paint_fish_leftward (cairo_t *cr, guint species)
{
  cairo_scale (cr, -1, 1);
  paint_fish (cr, species);
}

static void
paint_dot (cairo_t *cr, guint color)
{
  pp_paint_disc (cr, 0, 0, 48, 0x0a1c44, 1);
  pp_paint_disc (cr, 0, 0, 36, color, 1);
}

static void
draw_swimmer (PpBoard *board, const PpFrame *frame, const PpSwimmer *swimmer)
{
  gboolean is_free = swimmer->holder == PP_NO_SUBJECT;
  double risen = MIN (swimmer->age, swimmer->lifetime - swimmer->age) / (double) PP_SURFACING_TICKS;
  double x = (swimmer->at.x + is_free * swimmer->speed * frame->lead) * frame->width;
  double y = swimmer->at.y * frame->height;
  double size = frame->unit * PP_SWIMMER_RADIUS * (2.7 + 0.2 * swimmer->species);
  PpPose pose = { .grow = MIN (risen, 1) - 1 };
  char reward[16];

  if (swimmer->is_mine)
    {
      pp_canvas_sprite (frame->canvas, pp_mine_art_loot, PP_LOOT_BOMB, x, y,
                        frame->unit * PP_SWIMMER_RADIUS * 2.6, pose);
      return;
    }

  if (!is_free)
    pose.degrees = (swimmer->speed < 0 ? 65 : -65) + 14 * sin (frame->time * 22);
  pp_canvas_sprite (frame->canvas, swimmer->speed < 0 ? paint_fish_leftward : paint_fish,
                    swimmer->species, x, y, size, pose);
  g_snprintf (reward, sizeof reward, "%d",
              pp_race_get_prize (pp_board_get_round (board), pp_swimmer_get_coins (swimmer)));
  pp_canvas_text (frame->canvas, reward,
                  swimmer->species >= PP_SPECIES_KOI ? PP_RACE_GOLD : 0xffffff, x, y + size * 0.36,
                  MAX (12, frame->unit * 0.026), (PpPose){ .grow = pose.grow });
}

static void
draw_tackle (PpBoard *board, const PpFrame *frame, guint seat)
{
  const PpFishingRace *game = pp_board_get_state (board);
  const PpHook *hook = &game->hooks[seat];
  gboolean is_swinging = hook->state == PP_HOOK_SWINGING;
  double lead = is_swinging * frame->lead;
  guint32 color = pp_race_get_color (board, seat);
  PpPoint at = pp_hook_locate (hook, lead, hook->reach);
  PpPoint aim = pp_hook_locate (hook, lead, 1);
  double across = (aim.x - hook->boat) * frame->width;
  double down = (aim.y - PP_SEA_LEVEL) * frame->height;
  double to_seabed = hypot (across, down);
  double length = hook->reach * to_seabed;
  double size = frame->unit * 0.075;
  double thickness = MAX (2, frame->unit * 0.004);

  pp_canvas_push (frame->canvas, hook->boat * frame->width, PP_SEA_LEVEL * frame->height,
                  (PpPose){ .degrees = atan2 (down, across) * 180 / G_PI });
  pp_canvas_strip (frame->canvas, color,
                   pp_rect (0, -thickness / 2, length - size * 0.3, thickness),
                   MAX (length, LONGEST_CAST * to_seabed));
  pp_canvas_sprite (frame->canvas, pp_sea_art_hook, 0, length, 0, size, (PpPose){ .degrees = -90 });
  pp_canvas_pop (frame->canvas);

  /* At rest it shows its aim, and away from its boat whose it is. */
  for (guint i = 1; i <= N_AIM_DOTS; i++)
    {
      PpPoint dot = pp_hook_locate (hook, lead, PP_HOOK_REST + 0.03 + 0.06 * i);

      pp_canvas_sprite (frame->canvas, paint_dot, color, dot.x * frame->width,
                        dot.y * frame->height, MAX (6, frame->unit * 0.014),
                        (PpPose){ .fade = !is_swinging });
    }
  pp_canvas_sprite (frame->canvas, pp_race_art_badge, pp_race_get_style (board, seat),
                    at.x * frame->width - across / to_seabed * size * 0.55,
                    at.y * frame->height - down / to_seabed * size * 0.55, size * 0.5,
                    (PpPose){ .fade = is_swinging });
}

static void
draw (PpBoard *board, const PpFrame *frame)
{
  const PpFishingRace *game = pp_board_get_state (board);
  guint count = pp_board_get_lineup (board)->count;
  double room = frame->width * 0.98 * MIN (0.2, PP_FLEET_WIDTH / count);

  /* The bombs are listed first, and no fish may hide one. */
  for (guint i = game->n_swimmers; i > 0; i--)
    draw_swimmer (board, frame, &game->swimmers[i - 1]);
  for (guint seat = 0; seat < count; seat++)
    draw_tackle (board, frame, seat);
  for (guint seat = 0; seat < count; seat++)
    {
      double x = game->hooks[seat].boat * frame->width;

      pp_canvas_sprite (frame->canvas, pp_race_art_boat, pp_race_get_style (board, seat), x,
                        frame->height * PP_SEA_LEVEL, MIN (room, frame->height * 0.19),
                        PP_POSE_PLAIN);
      pp_race_draw_tag (board, frame, seat, x, frame->height * 0.05, room);
    }
  pp_race_draw_finale (board, frame, 0.94);
}

static void
react (PpBoard *board, const PpRoundEvent *event)
{
  if (event->feedback == PP_FEEDBACK_PENALTY)
    pp_effects_ring (pp_board_get_effects (board), event->at, pp_sprite_glow, 0xff6a2a, 0.3);
  pp_race_show_event (board, event, event->at);
}

static void
pp_fishing_race_board_class_init (PpFishingRaceBoardClass *klass)
{
  PpBoardClass *board_class = PP_BOARD_CLASS (klass);

  board_class->keys = N_ ("Bombs and empty casts cost coins");
  board_class->scene = pp_sea_art_scene;
  board_class->banner = pp_race_art_fishing_banner;
  board_class->draw = draw;
  board_class->react = react;
}

static void
pp_fishing_race_board_init (PpFishingRaceBoard *self)
{
}
