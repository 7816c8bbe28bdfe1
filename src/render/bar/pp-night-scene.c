/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-night-scene.h"

#include <math.h>

#include "render/bar/pp-bar-parts.h"
#include "render/neta/pp-dish-art.h"
#include "render/pixel/pp-pixel-font.h"

#define BOTTOM (PP_BAR_COUNTER_DEPTH + 14)
#define ROOM_HEIGHT 236 /* any more is shared between the ceiling and the kitchen */
#define BOARD_Y 27
#define GUEST_ROOM 80 /* a square that holds any guest */
#define BEATS_A_SECOND 5
#define WALK_SECONDS 0.7
#define DROP_SECONDS 0.16
#define HOP_SECONDS 0.2
#define FAULT_COLOR 0xff6a5a

PpBarLayout
pp_night_scene_fit (int width, int height)
{
  int scale = MAX (1, MIN (width / PP_BAR_WIDTH, height / PP_NIGHT_SCENE_HEIGHT));
  int columns = MAX (1, (width + scale - 1) / scale);
  int rows = MAX (1, (height + scale - 1) / scale);
  int bottom = BOTTOM + MAX (0, rows - ROOM_HEIGHT) / 2;

  return (PpBarLayout){ -columns / 2, bottom - rows, columns - columns / 2, bottom, scale };
}

static int
get_beat (const PpNightScene *self)
{
  return self->calm ? 0 : (int) (self->time * BEATS_A_SECOND);
}

static void
draw_guest (cairo_t *cr, const PpNightGuest *guest, int x, int y, PpGuestPose pose, guint frame)
{
  if (guest->is_there)
    pp_bar_draw_guest (cr, x, y, guest->look, guest->accent, guest->face, pose, frame, FALSE);
}

/* Still in the dark of the lane. The clip keeps the group small. */
static void
draw_next_guest (cairo_t *cr, const PpNightScene *self)
{
  cairo_save (cr);
  cairo_rectangle (cr, PP_BAR_DOOR_X - GUEST_ROOM / 2.0, -GUEST_ROOM, GUEST_ROOM, GUEST_ROOM);
  cairo_clip (cr);
  cairo_push_group (cr);
  draw_guest (cr, &self->next, PP_BAR_DOOR_X, 10, PP_GUEST_POSE_SIT, get_beat (self) + 5);
  cairo_set_operator (cr, CAIRO_OPERATOR_ATOP);
  pp_paint_set_color (cr, 0x141c48, 0.6);
  cairo_paint (cr);
  cairo_pop_group_to_source (cr);
  cairo_paint (cr);
  cairo_restore (cr);
}

static void
draw_guests (cairo_t *cr, const PpNightScene *self)
{
  double way = self->calm ? 1 : self->guest_age / WALK_SECONDS;

  cairo_save (cr);
  cairo_rectangle (cr, -PP_BAR_WIDTH, 2 * PP_BAR_TOP, 2 * PP_BAR_WIDTH, -2 * PP_BAR_TOP - 1);
  cairo_clip (cr);

  pp_brush_prop (cr, "chair", 0, 0, 2);
  if (way < 1)
    draw_guest (cr, &self->guest, (int) (PP_BAR_DOOR_X * (1 - way)), 3, PP_GUEST_POSE_WALK,
                (guint) (12 * self->guest_age));
  else
    {
      draw_next_guest (cr, self);
      draw_guest (cr, &self->guest, 0, PP_BAR_GUEST_WAIST - 6, self->pose, get_beat (self));
    }

  cairo_restore (cr);
}

static void
draw_plate (cairo_t *cr, int x, int width, int amount, guint32 color)
{
  char text[16];

  g_snprintf (text, sizeof text, "%+d", amount);
  pp_brush_block (cr, x, PP_BAR_COUNTER_DEPTH - 1, width, 14, amount < 0 ? FAULT_COLOR : color);
  pp_paint_set_color (cr, PP_BAR_INK, 1);
  pp_pixel_font_draw_centered (PP_PIXEL_FONT_BOLD, cr, text, x + width / 2.0,
                               PP_BAR_COUNTER_DEPTH + 2);
}

static void
draw_dish (cairo_t *cr, const PpNightScene *self, int index)
{
  const PpNightDish *dish = &self->dishes[index];
  int x = pp_bar_seat_x (index);
  double lift = 0;

  if (dish->gain.flavour != 0)
    draw_plate (cr, x - 30, 34, dish->gain.flavour, PP_FLAVOUR_COLOR);
  if (dish->gain.harmony != 0)
    draw_plate (cr, x + 4, 26, dish->gain.harmony, PP_HARMONY_COLOR);

  if (!self->calm && dish->age < DROP_SECONDS)
    lift = 14 * (1 - pow (dish->age / DROP_SECONDS, 2));
  if (!self->calm && self->call.name != NULL && self->call.dish == index &&
      self->call_age < HOP_SECONDS)
    lift = 7 * sin (G_PI * self->call_age / HOP_SECONDS);
  if (index == self->dragged)
    {
      x = self->drag_x;
      lift = 8;
    }

  pp_brush_bitten (cr, pp_dish_art_get (&dish->recipe, get_beat (self)), x, BOARD_Y - (int) lift,
                   (int) ceil (dish->eaten * PP_BAR_BITES));
}

static guint32
get_call_color (const PpTallyLine *line)
{
  if (line->amount < 0)
    return FAULT_COLOR;
  if (line->gain == PP_GAIN_FLAVOUR)
    return PP_FLAVOUR_COLOR;

  return line->gain == PP_GAIN_HARMONY ? PP_HARMONY_COLOR : PP_BAR_GOLD;
}

static void
draw_call (cairo_t *cr, const PpNightScene *self, const PpBarLayout *layout)
{
  const PpTallyLine *line = &self->call;
  g_autofree char *amount = line->gain == PP_GAIN_HALVES
                                ? g_strdup_printf ("×%g", line->amount / 2.0)
                                : g_strdup_printf ("%+d", line->amount);
  int half = pp_pixel_font_measure (PP_PIXEL_FONT_BOLD, line->name) / 2 + 5;
  int x = line->dish != PP_NO_DISH ? pp_bar_seat_x (line->dish) : 0;
  int y = -34 - (self->calm ? 8 : (int) (8 * MIN (1, self->call_age / 0.12)));

  /* It stands beside the guest's face, not on it. */
  if (x == 0)
    x = half + 24;
  x = CLAMP (x, layout->left + half, layout->right - half);

  for (int i = 0; i < 8 && !self->calm && line->gain != PP_GAIN_FLAVOUR && line->amount > 0 &&
                  self->call_age < 0.3;
       i++)
    pp_brush_prop (cr, "sparkle", i, x + (int) ((14 + 90 * self->call_age) * cos (i * G_PI / 4)),
                   y + 8 + (int) ((10 + 60 * self->call_age) * sin (i * G_PI / 4)));

  pp_brush_block (cr, x - half, y - 17, 2 * half, 15, PP_BAR_PAPER);
  pp_paint_set_color (cr, PP_BAR_INK, 1);
  pp_pixel_font_draw_centered (PP_PIXEL_FONT_BOLD, cr, line->name, x, y - 13);

  cairo_save (cr);
  cairo_translate (cr, x, y + 1);
  cairo_scale (cr, 2, 2);
  pp_brush_shout (cr, amount, 0, 0, get_call_color (line));
  cairo_restore (cr);
}

static void
draw_hearts (cairo_t *cr, const PpNightScene *self)
{
  for (int i = 0; i < 6; i++)
    {
      double rise = self->calm ? 0.3 * (i % 3) : fmod (1.2 * self->time + i * 0.37, 1);

      pp_brush_prop (cr, "heart", 0, (i % 2 ? 1 : -1) * (28 + 4 * i) + (int) (2 * sin (7 * rise)),
                     -22 - (int) (30 * rise));
    }
}

cairo_surface_t *
pp_night_scene_draw (const PpNightScene *self, PpBarPicture *picture, const PpBarLayout *layout)
{
  g_autoptr (cairo_t) cr =
      pp_bar_picture_begin (picture, layout, self->menu, NULL, get_beat (self));

  draw_guests (cr, self);
  for (int i = 0; i < PP_MAX_COURSE; i++)
    if (i < (int) self->n_dishes && i != self->dragged)
      draw_dish (cr, self, i);
    else if (i < (int) self->n_places)
      pp_brush_shout (cr, (const char[]){ (char) ('1' + i), '\0' }, pp_bar_seat_x (i), 18,
                      PP_BAR_PAPER);

  if (self->dragged != PP_NO_DISH)
    draw_dish (cr, self, self->dragged);
  if (self->call.name != NULL)
    draw_call (cr, self, layout);
  if (self->pose == PP_GUEST_POSE_CHEER)
    draw_hearts (cr, self);

  return pp_bar_picture_end (picture, cr);
}
