/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-bar-parts.h"

#include <math.h>

#include "render/bar/pp-bar-people.h"
#include "render/neta/pp-dish-art.h"

#define WALKING_Y 3
#define LANE_X (PP_BAR_DOOR_X - PP_BAR_DOOR_WIDTH + 4)
#define SLOWEST_WALK 150 /* pixels in a whole arrival */
#define CHEF_Y (PP_BAR_BENCH_Y + 17)
#define BOARD_Y 27

/* Shares of a meal. */
#define LANDED 0.08
#define FIRST_BITE 0.34
#define EATEN 0.8

static guint32
get_accent (const PpBarView *view, int seat)
{
  return view->cards[seat] != NULL ? pp_rarity_get_color (view->cards[seat]->rarity) : 0;
}

static gboolean
is_on_the_way (const PpGuest *guest)
{
  return guest->phase == PP_GUEST_ARRIVING || guest->phase == PP_GUEST_LEAVING;
}

/* From the lane, through the door and along the counter. Leaving is the same way backwards.
 * Returns: %FALSE if the guest is in their seat */
static gboolean
find_walker (const PpBarView *view, int seat, int *x, gboolean *is_inside)
{
  const PpGuest *guest = &view->bar->guests[seat];
  double progress = pp_bar_view_get_progress (view, seat);
  int to_door = PP_BAR_DOOR_X - LANE_X;
  int to_seat = pp_bar_seat_x (seat) - PP_BAR_DOOR_X;
  int way = to_door + abs (to_seat);
  int walked = (int) ((guest->phase == PP_GUEST_LEAVING ? 1 - progress : progress) *
                      MAX (way, SLOWEST_WALK));

  *is_inside = walked > to_door;
  *x = *is_inside && to_seat < 0 ? PP_BAR_DOOR_X - (walked - to_door) : LANE_X + walked;

  return is_on_the_way (guest) && walked < way;
}

static void
draw_walker (cairo_t *cr, const PpBarView *view, int seat)
{
  const PpGuest *guest = &view->bar->guests[seat];
  gboolean is_inside;
  int x;

  if (!find_walker (view, seat, &x, &is_inside))
    return;

  cairo_save (cr);
  if (!is_inside)
    {
      int left = PP_BAR_DOOR_X - PP_BAR_DOOR_WIDTH / 2;

      cairo_rectangle (cr, left, PP_BAR_TOP, PP_BAR_DOOR_WIDTH, -PP_BAR_TOP);
      cairo_clip (cr);
    }
  pp_bar_draw_guest (cr, x, WALKING_Y, guest->look, get_accent (view, seat), view->faces[seat],
                     PP_GUEST_POSE_WALK, view->calm ? 0 : guest->ticks / 3,
                     guest->phase == PP_GUEST_LEAVING);
  cairo_restore (cr);
}

static PpGuestPose
choose_guest_pose (const PpBarView *view, int seat)
{
  const PpGuest *guest = &view->bar->guests[seat];
  double progress = pp_bar_view_get_progress (view, seat);

  if (guest->phase == PP_GUEST_PAYING)
    return PP_GUEST_POSE_PAY;
  if (guest->phase == PP_GUEST_EATING && progress >= FIRST_BITE && progress < EATEN)
    return PP_GUEST_POSE_EAT;
  if (view->bar->cheer_ticks > 0)
    return PP_GUEST_POSE_CHEER;
  if (guest->phase == PP_GUEST_CHOOSING)
    return PP_GUEST_POSE_THINK;
  if (guest->phase != PP_GUEST_EATING)
    return view->tapped[seat] ? PP_GUEST_POSE_DELIGHT : PP_GUEST_POSE_SIT;
  if (progress >= EATEN)
    return PP_GUEST_POSE_DELIGHT;
  if (view->debuts[seat] || pp_dish_get (guest->dish).rarity >= PP_RARITY_EPIC)
    return PP_GUEST_POSE_CHEER;

  return pp_dish_get (guest->dish).rarity >= PP_RARITY_RARE ? PP_GUEST_POSE_DELIGHT
                                                            : PP_GUEST_POSE_SIT;
}

static void
draw_rays (cairo_t *cr, int x, int y, guint32 color, double beats)
{
  for (int ring = 0; ring < 3; ring++)
    {
      for (int ray = 0; ray < 12; ray++)
        {
          double angle = ray * G_PI / 6 + beats * G_PI / 48;

          cairo_move_to (cr, x, y);
          cairo_arc (cr, x, y, 54 + 16 * ring, angle, angle + G_PI / 12);
        }
      pp_paint_fill (cr, pp_brush_lighten (color, 0.55), 0.24);
    }
}

void
pp_bar_draw_guests (cairo_t *cr, const PpBarView *view)
{
  int beat = pp_bar_view_get_beat (view);

  cairo_save (cr);
  cairo_rectangle (cr, -PP_BAR_WIDTH, 2 * PP_BAR_TOP, 2 * PP_BAR_WIDTH, -2 * PP_BAR_TOP - 1);
  cairo_clip (cr);

  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    if (pp_bar_view_is_debut (view, seat))
      draw_rays (cr, pp_bar_seat_x (seat),
                 view->bar->guests[seat].phase == PP_GUEST_WAITING ? -90 : -20,
                 pp_rarity_get_color (pp_dish_get (view->bar->guests[seat].dish).rarity),
                 pp_bar_view_get_beats (view));

  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    draw_walker (cr, view, seat);

  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    {
      const PpGuest *guest = &view->bar->guests[seat];
      gboolean is_inside;
      int x;

      pp_brush_prop (cr, "chair", 0, pp_bar_seat_x (seat), 2);
      if (guest->phase != PP_GUEST_NONE && !find_walker (view, seat, &x, &is_inside))
        pp_bar_draw_guest (cr, pp_bar_seat_x (seat), PP_BAR_GUEST_WAIST - 2, guest->look,
                           get_accent (view, seat), view->faces[seat],
                           choose_guest_pose (view, seat), view->calm ? 0 : beat + 3 * seat, FALSE);
    }

  cairo_restore (cr);
}

static void
draw_meal (cairo_t *cr, const PpBarView *view, int seat)
{
  PpDish dish = pp_dish_get (view->bar->guests[seat].dish);
  PpRecipe recipe = pp_bar_view_get_recipe (view, view->bar->guests[seat].dish);
  const PpPixelArt *art = pp_dish_art_get (&recipe, pp_bar_view_get_beat (view));
  double progress = pp_bar_view_get_progress (view, seat);
  double eaten = (progress - FIRST_BITE) / (EATEN - FIRST_BITE);
  int x = pp_bar_seat_x (seat);
  int y = BOARD_Y;
  int plates = dish.effect == PP_EFFECT_PAIR ? 2 : 1;
  int bites = eaten < 0 ? 0 : 1 + (int) (eaten * (plates * PP_BAR_BITES - 1));

  if (progress < LANDED && !view->calm)
    y += (int) (24 * (1 - progress / LANDED) - 16 * sin (G_PI * progress / LANDED));

  if (plates == 2)
    {
      pp_brush_bitten (cr, art, x + 6, y - 3, bites);
      pp_brush_block (cr, x - 30, y + 3, 50, 7, 0x4a72b8);
      pp_brush_bitten (cr, art, x - 5, y + 6, bites - PP_BAR_BITES);
    }
  else
    pp_brush_bitten (cr, art, x, y, bites);

  for (int crumb = 0; crumb < MIN (bites, PP_BAR_BITES); crumb++)
    pp_brush_rect (cr, x + 18 - 9 * crumb, 20 + pp_brush_noise (seat, crumb, 6), 2, 1,
                   PP_BAR_PAPER);
}

void
pp_bar_draw_meals (cairo_t *cr, const PpBarView *view)
{
  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    if (view->bar->guests[seat].phase == PP_GUEST_EATING)
      draw_meal (cr, view, seat);
}

int
pp_bar_station_x (int seat)
{
  return pp_bar_seat_x (seat) + (seat < PP_BAR_SEATS / 2 ? 1 : -1) * PP_BAR_SEAT_SPACING / 2;
}

static gboolean
needs_torch (const PpBarView *view, guint dish)
{
  return pp_dish_get (dish).effect == PP_EFFECT_SEARED ||
         pp_bar_view_get_recipe (view, dish).layers[PP_LAYER_PREP] == PP_SEAR;
}

static PpChefPose
choose_chef_pose (const PpBarView *view)
{
  const PpChef *chef = &view->bar->chef;
  double progress = (double) chef->ticks / MAX (chef->duration, 1);

  if (chef->seat == PP_BAR_NO_SEAT && view->bar->cheer_ticks > 0)
    return PP_CHEF_POSE_CHEER;
  if (chef->seat == PP_BAR_NO_SEAT)
    return pp_bar_view_get_beat (view) % 48 < 32 ? PP_CHEF_POSE_IDLE : PP_CHEF_POSE_WIPE;
  if (progress > 0.82)
    return PP_CHEF_POSE_SERVE;
  if (needs_torch (view, view->bar->guests[chef->seat].dish) && progress > 0.3)
    return PP_CHEF_POSE_TORCH;

  return progress < 0.45 ? PP_CHEF_POSE_SLICE : PP_CHEF_POSE_PRESS;
}

void
pp_bar_draw_cook (cairo_t *cr, const PpBarView *view, int x)
{
  const PpChef *chef = &view->bar->chef;
  gboolean is_busy = chef->seat != PP_BAR_NO_SEAT;
  guint frame = is_busy && !view->calm ? chef->ticks / 3 : (guint) pp_bar_view_get_beat (view);

  cairo_save (cr);
  cairo_rectangle (cr, -PP_BAR_WIDTH, 0, 2 * PP_BAR_WIDTH, PP_BAR_BENCH_Y);
  cairo_clip (cr);
  pp_bar_draw_chef (cr, x, CHEF_Y, choose_chef_pose (view), frame,
                    is_busy && pp_bar_seat_x (chef->seat) < x);
  cairo_restore (cr);
}
