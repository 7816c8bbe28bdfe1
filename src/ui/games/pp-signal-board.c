/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-signal-hack.h"
#include "render/games/pp-terminal-art.h"
#include "ui/common/words/pp-announce.h"
#include "ui/games/pp-boards.h"

#include <glib/gi18n.h>
#include <math.h>

/* Heights, as shares of the board's. */
#define CAPTION_Y 0.06
#define TARGET_Y 0.175
#define REEL_TOP 0.275
#define REEL_HEIGHT 0.48
#define STATUS_Y 0.815
#define WAVE_Y 0.93

#define WAVE_BARS 48

struct _PpSignalBoard
{
  PpBoard parent_instance;

  double jolt[PP_N_SLOTS]; /* from 1 at a tap down to 0 */
  double clarity;          /* of the signal, which follows the share of slots that are right */
};

G_DEFINE_FINAL_TYPE (PpSignalBoard, pp_signal_board, PP_TYPE_BOARD)

static graphene_rect_t
get_choice_area (PpBoard *board, guint index)
{
  double width = gtk_widget_get_width (GTK_WIDGET (board));
  double height = gtk_widget_get_height (GTK_WIDGET (board));
  double pitch = MIN (width * 0.95, height * 1.3) / PP_N_SLOTS;

  return pp_rect (width / 2 + (index - PP_N_SLOTS / 2.0) * pitch, height * (REEL_TOP - 0.15), pitch,
                  height * (REEL_HEIGHT + 0.3));
}

static guint32
get_slot_color (const PpSlot *slot)
{
  if (!slot->locked)
    return PP_TERMINAL_CYAN;

  return pp_slot_matches (slot) ? PP_TERMINAL_GREEN : PP_TERMINAL_RED;
}

/* How far the current digit is below the window's middle, in digits. It lingers in the window. */
static double
get_roll (const PpSlot *slot, const PpFrame *frame, double jolt)
{
  double roll = (slot->rolled % slot->ticks_per_digit + (slot->locked ? 0 : frame->lead)) /
                    slot->ticks_per_digit -
                0.5;

  if (frame->calm)
    return 0;

  return (0.4 * roll + 2.4 * pow (roll, 3)) * (slot->locked ? pow (jolt, 3) : 1);
}

static void
draw_reel (const PpSlot *slot, const PpFrame *frame, graphene_rect_t reel, double jolt)
{
  double pitch = reel.size.height / 3;
  double size = MIN (pitch * 1.1, reel.size.width * 1.05);
  double roll = get_roll (slot, frame, jolt);
  guint32 color = get_slot_color (slot);
  int current = (int) (slot->rolled / slot->ticks_per_digit);
  graphene_rect_t inside;
  graphene_point_t middle;

  graphene_rect_get_center (&reel, &middle);
  graphene_rect_inset_r (&reel, 2, 2, &inside);
  pp_canvas_scene (frame->canvas, pp_terminal_art_reel, color, reel);
  pp_canvas_push_clip (frame->canvas, inside);
  for (int ahead = -2; ahead <= 2; ahead++)
    {
      guint digit = slot->strip[(current + ahead + PP_N_DIGITS) % PP_N_DIGITS];
      gboolean wanted = digit == slot->target && !slot->locked;
      double y = middle.y + (roll - ahead) * pitch;
      PpPose pose = { .grow = ahead == 0 && !frame->calm ? 0.3 * jolt * jolt : 0,
                      .fade = ahead != 0 && slot->locked ? 0.7 : 0 };

      pp_canvas_sprite (frame->canvas, pp_terminal_art_digit,
                        PP_TERMINAL_DIGIT (digit, wanted ? PP_TERMINAL_GOLD : color), middle.x, y,
                        size, pose);
      if (wanted)
        pp_canvas_sprite (frame->canvas, pp_terminal_art_brackets, PP_TERMINAL_GOLD, middle.x, y,
                          size * 0.95, pose);
    }
  pp_canvas_pop_clip (frame->canvas);
  pp_canvas_scene (frame->canvas, pp_terminal_art_glass, color, reel);
}

static void
draw_slot (PpSignalBoard *self, const PpFrame *frame, guint index)
{
  PpBoard *board = PP_BOARD (self);
  const PpSignalHack *game = pp_board_get_state (board);
  const PpSlot *slot = &game->slots[index];
  graphene_rect_t area = get_choice_area (board, index);
  gboolean right = slot->locked && pp_slot_matches (slot);
  guint32 target_color = right ? PP_TERMINAL_GREEN : PP_TERMINAL_GOLD;
  double x = area.origin.x + area.size.width / 2;
  double size = MIN (frame->height * 0.15, area.size.width * 0.85);
  double y = frame->height * STATUS_Y;
  PpPose pose = { .grow = frame->calm ? 0 : 0.5 * self->jolt[index] };

  pp_canvas_sprite (frame->canvas, pp_terminal_art_digit,
                    PP_TERMINAL_DIGIT (slot->target, target_color), x, frame->height * TARGET_Y,
                    size, PP_POSE_PLAIN);
  pp_canvas_sprite (frame->canvas, pp_terminal_art_brackets, target_color, x,
                    frame->height * TARGET_Y, size, PP_POSE_PLAIN);
  draw_reel (slot, frame,
             pp_rect (round (x - area.size.width * 0.45), round (frame->height * REEL_TOP),
                      round (area.size.width * 0.9), round (frame->height * REEL_HEIGHT)),
             self->jolt[index]);

  if (slot->locked)
    pp_canvas_sprite (frame->canvas, right ? pp_sprite_tick : pp_sprite_cross,
                      get_slot_color (slot), x, y, size * 0.52, pose);
  else
    {
      char key[] = { (char) ('1' + index), '\0' };

      pp_canvas_sprite (frame->canvas, pp_terminal_art_key,
                        pp_board_get_hovered (board) == (int) index ? 0xffffff : 0x2a7d74, x, y,
                        size * 0.48, pose);
      pp_canvas_text (frame->canvas, key, 0xbdf5ec, x, y, size * 0.23, pose);
    }
}

/* Noise that settles into a clean wave as the code is found. */
static void
draw_signal (PpSignalBoard *self, const PpFrame *frame)
{
  double pitch = frame->width / WAVE_BARS;

  for (int i = 0; i < WAVE_BARS; i++)
    {
      double noise = fabs (sin (i * 37.7 + frame->time * 5) * sin (i * i * 1.3 - frame->time * 3));
      double wave = 0.55 + 0.45 * sin (i * 0.45 - frame->time * 5);
      double height =
          2 + frame->height * 0.085 * (0.6 * noise * (1 - self->clarity) + wave * self->clarity);

      pp_canvas_fill (
          frame->canvas, pp_color_mix (0x2a7d74, PP_TERMINAL_GREEN, self->clarity), 0.9,
          pp_rect ((i + 0.3) * pitch, frame->height * WAVE_Y - height / 2, pitch * 0.4, height));
    }
}

static void
draw (PpBoard *board, const PpFrame *frame)
{
  /* Translators: the heading over the four digits to be matched in Signal Hack */
  pp_canvas_text (frame->canvas, _ ("TARGET CODE"), PP_TERMINAL_GOLD, frame->width / 2,
                  frame->height * CAPTION_Y, MAX (13, frame->height * 0.032), PP_POSE_PLAIN);
  for (guint i = 0; i < PP_N_SLOTS; i++)
    draw_slot (PP_SIGNAL_BOARD (board), frame, i);
  draw_signal (PP_SIGNAL_BOARD (board), frame);
}

static void
advance (PpBoard *board, double elapsed)
{
  PpSignalBoard *self = PP_SIGNAL_BOARD (board);
  const PpSignalHack *game = pp_board_get_state (board);
  double right = 0;

  for (guint i = 0; i < PP_N_SLOTS; i++)
    {
      self->jolt[i] = MAX (0, self->jolt[i] - elapsed * 4);
      right += game->slots[i].locked && pp_slot_matches (&game->slots[i]);
    }
  self->clarity += (right / PP_N_SLOTS - self->clarity) * MIN (1, elapsed * 5);
}

static void
react (PpBoard *board, const PpRoundEvent *event)
{
  const PpSignalHack *game = pp_board_get_state (board);
  PpEffects *effects = pp_board_get_effects (board);
  PpPoint at = pp_board_locate_choice (board, event->subject);
  guint32 color = get_slot_color (&game->slots[event->subject]);

  PP_SIGNAL_BOARD (board)->jolt[event->subject] = 1;
  pp_effects_ring (effects, at, pp_sprite_ring, color, 0.34);
  if (event->feedback == PP_FEEDBACK_HIT)
    {
      pp_effects_burst (effects, at, pp_sprite_chip, color, 16);
      pp_announce (board, _ ("Locked on the right digit"));
    }
  else if (event->feedback == PP_FEEDBACK_MISS)
    {
      pp_effects_shake (effects, 8);
      pp_announce (board, _ ("Locked on a wrong digit"));
    }
  if (event->coins != 0)
    pp_effects_number (effects, at, event->coins,
                       event->coins > 0 ? PP_TERMINAL_GOLD : PP_TERMINAL_RED);
}

static void
pp_signal_board_class_init (PpSignalBoardClass *klass)
{
  PpBoardClass *board_class = PP_BOARD_CLASS (klass);

  board_class->keys = N_ ("Keys 1 to 4 lock and unlock the slots");
  board_class->scene = pp_terminal_art_scene;
  board_class->banner = pp_terminal_art_banner;
  board_class->draw = draw;
  board_class->advance = advance;
  board_class->react = react;
  board_class->n_choices = PP_N_SLOTS;
  board_class->get_choice_area = get_choice_area;
  board_class->key_pressed = pp_board_choose_by_number;
}

static void
pp_signal_board_init (PpSignalBoard *self)
{
}
