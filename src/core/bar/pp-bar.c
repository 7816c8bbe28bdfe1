/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/bar/pp-bar.h"

#define TICKS(seconds) ((guint) ((seconds) *PP_BAR_TICKS_PER_SECOND))

#define MAKING_TICKS TICKS (1.8)
#define DOOR_TICKS TICKS (1.2)
#define CHEER_TICKS TICKS (2)
#define MOST_COURSES 3

static const guint phase_ticks[] = {
  [PP_GUEST_ARRIVING] = TICKS (3.5), [PP_GUEST_CHOOSING] = TICKS (1),
  [PP_GUEST_EATING] = TICKS (3.5),   [PP_GUEST_PAYING] = TICKS (1.2),
  [PP_GUEST_LEAVING] = TICKS (3.5),
};

static guint
span_of (guint dish)
{
  return TICKS (pp_dish_get (dish).seconds_between);
}

/* One order falls somewhere in each span: lively from minute to minute, steady over an hour. */
static void
draw_next_order (PpBar *self, guint dish)
{
  self->next_wanted[dish] = self->next_turn[dish] + pp_random_below (&self->random, span_of (dish));
}

static void
want (PpBar *self, guint dish)
{
  if (self->wanted[dish]++ == 0)
    self->wanted_since[dish] = self->tick;

  self->next_turn[dish] += span_of (dish);
  draw_next_order (self, dish);
}

static void
add_dishes (PpBar *self, PpMenu dishes)
{
  for (guint dish = 0; dish < PP_N_DISHES; dish++)
    if (dishes & PP_MENU_DISH (dish))
      {
        self->wanted[dish] = 0;
        self->next_turn[dish] = self->tick;
        draw_next_order (self, dish);
      }

  self->menu |= dishes;
}

PpBar
pp_bar_open (PpMenu menu, guint64 seed)
{
  PpBar self = { .chef.seat = PP_BAR_NO_SEAT, .random = pp_random_from_seed (seed) };

  add_dishes (&self, menu);

  /* Somebody is always at the door when it opens. */
  pp_bar_recommend (&self,
                    PP_MENU_DISH (PP_N_NETA + pp_random_below (&self.random, PP_N_HOUSE_DISHES)));

  return self;
}

void
pp_bar_recommend (PpBar *self, PpMenu dishes)
{
  dishes &= self->menu;

  for (guint dish = 0; dish < PP_N_DISHES; dish++)
    if (dishes & PP_MENU_DISH (dish) && self->wanted[dish] == 0)
      want (self, dish);

  self->urgent |= dishes;
}

void
pp_bar_set_menu (PpBar *self, PpMenu menu)
{
  PpMenu added = menu & ~self->menu;

  self->menu &= menu;
  add_dishes (self, added);
  pp_bar_recommend (self, added);
}

static gboolean
is_wanted (const PpBar *self, guint dish)
{
  return self->wanted[dish] > 0 && self->menu & PP_MENU_DISH (dish);
}

/* The orders that no guest has come in for yet. */
static int
count_unclaimed (const PpBar *self)
{
  int count = 0;

  for (guint dish = 0; dish < PP_N_DISHES; dish++)
    count += is_wanted (self, dish) ? (int) self->wanted[dish] : 0;
  for (guint seat = 0; seat < PP_BAR_SEATS; seat++)
    count -= self->guests[seat].phase == PP_GUEST_ARRIVING ||
             self->guests[seat].phase == PP_GUEST_CHOOSING;

  return count;
}

static gint64
place_in_line (const PpBar *self, guint dish)
{
  return self->urgent & PP_MENU_DISH (dish) ? -1 : self->wanted_since[dish];
}

static gboolean
take_order (PpBar *self, PpGuest *guest)
{
  int first = -1;

  for (int dish = 0; dish < PP_N_DISHES; dish++)
    if (is_wanted (self, dish) &&
        (first < 0 || place_in_line (self, dish) < place_in_line (self, first)))
      first = dish;

  if (first < 0)
    return FALSE;

  guest->dish = first;
  self->wanted[first]--;
  self->wanted_since[first] = self->tick;
  self->urgent &= ~PP_MENU_DISH (first);

  return TRUE;
}

static void
enter_phase (PpGuest *guest, PpGuestPhase phase)
{
  guest->phase = phase;
  guest->ticks = 0;
  guest->duration = phase_ticks[phase];
}

static PpGuestPhase
choose_next_phase (PpBar *self, PpGuest *guest)
{
  switch (guest->phase)
    {
    case PP_GUEST_ARRIVING:
      return PP_GUEST_CHOOSING;
    case PP_GUEST_CHOOSING:
      if (take_order (self, guest))
        return PP_GUEST_WAITING;
      return guest->bill > 0 ? PP_GUEST_PAYING : PP_GUEST_LEAVING;
    case PP_GUEST_EATING:
      return guest->courses < MOST_COURSES && count_unclaimed (self) > 0 ? PP_GUEST_CHOOSING
                                                                         : PP_GUEST_PAYING;
    case PP_GUEST_PAYING:
      return PP_GUEST_LEAVING;
    case PP_GUEST_NONE:
    case PP_GUEST_WAITING:
    case PP_GUEST_LEAVING:
    default:
      return PP_GUEST_NONE;
    }
}

static void
tick_guest (PpBar *self, PpGuest *guest, PpBarNews *news)
{
  if (guest->phase == PP_GUEST_NONE || ++guest->ticks < guest->duration ||
      guest->phase == PP_GUEST_WAITING)
    return;

  enter_phase (guest, choose_next_phase (self, guest));
  if (guest->phase == PP_GUEST_WAITING)
    news->ordered |= PP_MENU_DISH (guest->dish);
  else if (guest->phase == PP_GUEST_PAYING)
    news->paid += guest->bill;
}

static void
tick_door (PpBar *self)
{
  guint first;

  if (self->door_ticks > 0)
    self->door_ticks--;
  if (self->door_ticks > 0 || count_unclaimed (self) <= 0)
    return;

  first = pp_random_below (&self->random, PP_BAR_SEATS);
  for (guint i = 0; i < PP_BAR_SEATS && self->door_ticks == 0; i++)
    {
      PpGuest *guest = &self->guests[(first + i) % PP_BAR_SEATS];

      if (guest->phase != PP_GUEST_NONE)
        continue;

      *guest = (PpGuest){ .look = (guint32) pp_random_next (&self->random) };
      enter_phase (guest, PP_GUEST_ARRIVING);
      self->door_ticks = DOOR_TICKS;
    }
}

static void
serve (PpBar *self, PpGuest *guest)
{
  PpDish dish = pp_dish_get (guest->dish);

  guest->courses++;
  guest->bill += dish.price + self->extras[guest->dish];
  if (dish.effect == PP_EFFECT_TIP)
    guest->tip += dish.price / 4;
  if (dish.effect == PP_EFFECT_CHEER)
    self->cheer_ticks = CHEER_TICKS;

  enter_phase (guest, PP_GUEST_EATING);
}

static void
start_dish (PpBar *self)
{
  int longest = PP_BAR_NO_SEAT;

  for (int seat = 0; seat < PP_BAR_SEATS; seat++)
    if (self->guests[seat].phase == PP_GUEST_WAITING &&
        (longest == PP_BAR_NO_SEAT || self->guests[seat].ticks > self->guests[longest].ticks))
      longest = seat;

  self->chef = (PpChef){ .seat = longest, .duration = MAKING_TICKS };
  if (longest != PP_BAR_NO_SEAT &&
      pp_dish_get (self->guests[longest].dish).effect == PP_EFFECT_QUICK)
    self->chef.duration /= 2;
}

static void
tick_chef (PpBar *self)
{
  PpChef *chef = &self->chef;

  if (chef->seat != PP_BAR_NO_SEAT)
    {
      guint seat_bit = 1U << chef->seat;

      chef->ticks += 1 + (self->hurried & seat_bit && self->tick % 2 == 0);
      if (chef->ticks < chef->duration)
        return;

      self->hurried &= ~seat_bit;
      serve (self, &self->guests[chef->seat]);
    }

  start_dish (self);
}

PpBarNews
pp_bar_tick (PpBar *self)
{
  PpBarNews news = { 0 };

  self->tick++;
  if (self->cheer_ticks > 0)
    self->cheer_ticks--;

  for (guint dish = 0; dish < PP_N_DISHES; dish++)
    if (self->menu & PP_MENU_DISH (dish) && self->next_wanted[dish] <= self->tick)
      want (self, dish);

  for (guint seat = 0; seat < PP_BAR_SEATS; seat++)
    tick_guest (self, &self->guests[seat], &news);
  tick_chef (self);
  tick_door (self);

  return news;
}

gboolean
pp_bar_hurry (PpBar *self, int seat)
{
  if (seat < 0 || seat >= PP_BAR_SEATS || self->guests[seat].phase != PP_GUEST_WAITING ||
      self->hurried & 1U << seat)
    return FALSE;

  self->hurried |= 1U << seat;

  return TRUE;
}
