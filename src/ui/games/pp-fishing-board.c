/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-treasure-fishing.h"
#include "render/games/pp-sea-art.h"
#include "ui/games/pp-boards.h"

#include <glib/gi18n.h>
#include <math.h>

#define REEL_SECONDS 0.5
#define FOAM 0xd6fbff
#define N_WEEDS 7
#define N_BUBBLES 9
#define N_CRESTS 9

struct _PpFishingBoard
{
  PpBoard parent_instance;

  double boat;               /* across the field; it trails the hook */
  double reeling[PP_N_FISH]; /* from 1 when hooked down to 0 in the boat */
  double jerk;
};

G_DEFINE_FINAL_TYPE (PpFishingBoard, pp_fishing_board, PP_TYPE_BOARD)

static void
draw_sea_life (const PpFrame *frame)
{
  for (guint i = 0; i < 2; i++)
    pp_canvas_sprite (frame->canvas, pp_sea_art_far_shoal, i,
                      frame->width * (1.2 - fmod (0.4 + i * 0.55 + frame->time * 0.035, 1.4)),
                      frame->height * (0.38 + 0.24 * i), frame->unit * 0.26, PP_POSE_PLAIN);

  for (guint i = 0; i < N_WEEDS; i++)
    pp_canvas_sprite (frame->canvas, pp_sea_art_weed, i % 2 ? 0x2fd6a0 : 0x6fdc6a,
                      frame->width * (0.02 + i * 0.157), frame->height * 0.98,
                      frame->unit * (0.34 + 0.08 * sin (i * 2.1)),
                      (PpPose){ .degrees = 7 * sin (frame->time * 1.3 + i * 1.9) });

  for (guint i = 0; i < N_BUBBLES; i++)
    {
      double risen = fmod (i * 0.37 + frame->time * (0.08 + i % 3 * 0.03), 1);

      pp_canvas_sprite (frame->canvas, pp_sprite_bubble, FOAM,
                        frame->width * fmod (0.1 + i * 0.618, 1) + 5 * sin (frame->time * 2 + i),
                        frame->height * (1 - risen * (1 - PP_SEA_LEVEL)),
                        frame->unit * (0.014 + i % 3 * 0.006), (PpPose){ .fade = 0.4 });
    }
}

static void
draw_fish (const PpFrame *frame, const PpFish *fish, double x, double y, PpPose pose)
{
  const PpSpeciesInfo *info = pp_species_get_info (fish->species);
  double size = info->radius * 2.3 * frame->unit;
  double beat =
      sin (frame->time * (fish->startled ? 30 : 11 + 2 * fish->species) + fish->entry_tick);

  if (info->rarity >= PP_RARITY_EPIC)
    pp_canvas_sprite (frame->canvas, pp_sprite_glow, pp_rarity_get_color (info->rarity), x, y,
                      size * 1.5, (PpPose){ .grow = pose.grow });

  pose.degrees -= 2.5 * beat;
  pp_canvas_push (frame->canvas, x, y, pose);
  pp_canvas_sprite (frame->canvas, pp_sea_art_tail, fish->species,
                    size * PP_FISH_TAIL_X / PP_SPRITE_SIDE, 0, size,
                    (PpPose){ .degrees = 14 * beat, .squash = 0.2 * beat * beat });
  pp_canvas_sprite (frame->canvas, pp_sea_art_fish, fish->species, 0, 0, size, PP_POSE_PLAIN);
  pp_canvas_pop (frame->canvas);
}

static void
draw_swimmer (const PpFrame *frame, const PpFish *fish)
{
  const PpSpeciesInfo *info = pp_species_get_info (fish->species);
  guint32 color = pp_color_mix (pp_rarity_get_color (info->rarity), 0xffffff, 0.5);
  double x = (fish->at.x + fish->velocity.x * frame->lead) * frame->width;
  double y = (fish->at.y + fish->velocity.y * frame->lead) * frame->height;
  char reward[16];

  for (int i = 0; i < 4 && info->rarity >= PP_RARITY_LEGENDARY && !frame->calm; i++)
    {
      double behind = fmod (frame->time * 1.5 + i / 4.0, 1);

      pp_canvas_sprite (
          frame->canvas, pp_sprite_sparkle, color, x - frame->unit * (0.07 + 0.2 * behind),
          y + frame->unit * 0.03 * sin (i * 2.2), frame->unit * 0.05, (PpPose){ .grow = -behind });
    }

  draw_fish (frame, fish, x, y, PP_POSE_PLAIN);
  g_snprintf (reward, sizeof reward, "+%d", info->coins);
  pp_canvas_text (frame->canvas, reward, color, x, y + frame->unit * 0.07,
                  MAX (14, frame->unit * 0.028), PP_POSE_PLAIN);
}

static void
draw_catch (PpFishingBoard *self, const PpFrame *frame, const PpFish *fish, double reeling)
{
  double done = pow (1 - reeling, 2);

  draw_fish (frame, fish, (fish->at.x + (self->boat - fish->at.x) * done) * frame->width,
             (fish->at.y + (PP_SEA_LEVEL - fish->at.y) * done) * frame->height,
             (PpPose){ .degrees = -80 * MIN (1, (1 - reeling) * 4) + 14 * sin (reeling * 25),
                       .grow = 0.2 - 0.9 * done });
}

static void
draw_tackle (PpFishingBoard *self, const PpFrame *frame, PpPoint hook)
{
  double size = MIN (frame->unit * 0.26, frame->height * 0.3);
  double bob = frame->unit * 0.004 * sin (frame->time * 2.2);
  double hook_size = frame->unit * 0.11;
  PpPoint tip = { self->boat * frame->width,
                  frame->height * PP_SEA_LEVEL + bob + size * (PP_ROD_TIP_Y - 8) / PP_SPRITE_SIDE };
  PpPoint end = { hook.x * frame->width, hook.y * frame->height };
  PpPose swing = { .degrees = atan2 (tip.x - end.x, end.y - tip.y) * 180 / G_PI };

  pp_canvas_sprite (frame->canvas, pp_sea_art_boat, 0, tip.x - size * PP_ROD_TIP_X / PP_SPRITE_SIDE,
                    tip.y - size * PP_ROD_TIP_Y / PP_SPRITE_SIDE, size, PP_POSE_PLAIN);
  pp_canvas_push (frame->canvas, tip.x, tip.y, swing);
  pp_canvas_fill (frame->canvas, 0xffffff, 0.7,
                  pp_rect (-0.75, 0, 1.5, hypot (end.x - tip.x, end.y - tip.y) - hook_size * 0.3));
  pp_canvas_pop (frame->canvas);

  swing.grow = frame->calm ? 0 : 0.45 * self->jerk;
  pp_canvas_sprite (frame->canvas, pp_sea_art_hook, 0, end.x, end.y, hook_size, swing);
}

static void
draw (PpBoard *board, const PpFrame *frame)
{
  PpFishingBoard *self = PP_FISHING_BOARD (board);
  const PpTreasureFishing *game = pp_board_get_state (board);
  double crest = frame->width / (N_CRESTS - 1);

  draw_sea_life (frame);
  for (guint i = 0; i < PP_N_FISH; i++)
    if (game->fish[i].swimming)
      draw_swimmer (frame, &game->fish[i]);
    else if (self->reeling[i] > 0 && !frame->calm)
      draw_catch (self, frame, &game->fish[i], self->reeling[i]);

  draw_tackle (self, frame, game->hook);
  pp_canvas_scene (frame->canvas, pp_sea_art_waves, N_CRESTS,
                   pp_rect (round (crest * (fmod (frame->time * 0.35, 1) - 1)),
                            round (frame->height * (PP_SEA_LEVEL - 0.012)),
                            round (crest * N_CRESTS) + 1, round (frame->height * 0.04)));
}

static void
advance (PpBoard *board, double elapsed)
{
  PpFishingBoard *self = PP_FISHING_BOARD (board);
  const PpTreasureFishing *game = pp_board_get_state (board);

  self->boat += (MAX (game->hook.x, 0.2) - self->boat) * MIN (1, elapsed * 5);
  self->jerk = MAX (0, self->jerk - elapsed * 6);
  for (guint i = 0; i < PP_N_FISH; i++)
    self->reeling[i] = MAX (0, self->reeling[i] - elapsed / REEL_SECONDS);
}

static void
react (PpBoard *board, const PpRoundEvent *event)
{
  PpFishingBoard *self = PP_FISHING_BOARD (board);
  const PpTreasureFishing *game = pp_board_get_state (board);
  PpEffects *effects = pp_board_get_effects (board);
  gboolean big = event->feedback == PP_FEEDBACK_BIG_HIT;
  guint32 color;

  self->jerk = 1;
  pp_effects_burst (effects, event->at, pp_sprite_bubble, FOAM, 6);
  if (event->feedback == PP_FEEDBACK_MISS)
    {
      pp_effects_ring (effects, event->at, pp_sprite_ring, FOAM, 0.5);
      pp_effects_ring (effects, event->at, pp_sprite_cross, 0xff7a8a, 0.08);
      return;
    }

  color = pp_rarity_get_color (pp_species_get_info (game->fish[event->subject].species)->rarity);
  self->reeling[event->subject] = 1;
  pp_effects_ring (effects, event->at, pp_sprite_ring, color, big ? 0.5 : 0.28);
  pp_effects_burst (effects, event->at, pp_sprite_sparkle, color, big ? 26 : 8);
  pp_effects_number (effects, event->at, event->coins, 0xffd45c);
  if (big)
    pp_effects_shake (effects, 5);
}

static void
pp_fishing_board_class_init (PpFishingBoardClass *klass)
{
  PpBoardClass *board_class = PP_BOARD_CLASS (klass);

  board_class->keys = N_ ("Arrows steer the hook, Space strikes");
  board_class->scene = pp_sea_art_scene;
  board_class->banner = pp_sea_art_banner;
  board_class->draw = draw;
  board_class->advance = advance;
  board_class->react = react;
}

static void
pp_fishing_board_init (PpFishingBoard *self)
{
  self->boat = 0.5;
}
