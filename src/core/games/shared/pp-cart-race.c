/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/shared/pp-cart-race.h"

#include <glib/gi18n.h>
#include <math.h>

#define CRUISE_SPEED 0.0012
#define DASH_SPEED 0.015
#define RAM_SPEED 0.006
#define KNOCK_SPEED 0.0055
#define FRICTION 0.965
#define WALL 0.06
#define DAZE_TICKS 35
#define SHIELD_TICKS 180
#define N_BOMBS 2
#define BOMB_TICKS 900 /* until it is dropped elsewhere */
#define SPILT_PIECES 3
#define SPILT_PERCENT 10
#define SPILL_DISTANCE 0.17

/* The cosine and sine of the hundredth of a turn that an arrow makes in a tick. */
#define ARROW_COS 0.9980267284282716
#define ARROW_SIN 0.06279051952931337

static const int coins[PP_LOOT_BOMB] = { 15, 35, 70 };
static const double odds[PP_LOOT_BOMB] = { 60, 30, 10 };
static const double finale_odds[PP_LOOT_BOMB] = { 35, 40, 25 };

/* Each is opposite the one before, so that few carts start far apart. */
static const PpPoint compass[PP_MAX_SEATS] = {
  { -1, 0 },      { 1, 0 },     { 0, -1 },     { 0, 1 },
  { -0.8, -0.6 }, { 0.8, 0.6 }, { 0.8, -0.6 }, { -0.8, 0.6 },
};

gboolean
pp_cart_is_ramming (const PpCart *cart)
{
  return cart->speed >= RAM_SPEED;
}

PpPoint
pp_cart_foresee_arrow (const PpCart *cart, guint ticks)
{
  PpPoint arrow = cart->arrow;

  for (guint i = 0; i < ticks; i++)
    arrow = (PpPoint){ arrow.x * ARROW_COS - arrow.y * ARROW_SIN,
                       arrow.x * ARROW_SIN + arrow.y * ARROW_COS };

  return arrow;
}

/* The field's width, in the unit of pp_round_measure(). Its height is the inverse. */
static double
get_width (const PpRound *round)
{
  return pp_round_measure (round, (PpPoint){ 0, 0 }, (PpPoint){ 1, 0 });
}

/* It stops at the walls, and turns @heading (nullable) back from them. */
static PpPoint
travel (const PpRound *round, PpPoint from, PpPoint way, double distance, PpPoint *heading)
{
  double width = get_width (round);
  PpPoint wall = { MIN (WALL / width, 0.3), MIN (WALL * width, 0.3) };
  PpPoint to = { from.x + way.x * distance / width, from.y + way.y * distance * width };

  if (heading != NULL && (to.x < wall.x || to.x > 1 - wall.x))
    heading->x = copysign (heading->x, 0.5 - to.x);
  if (heading != NULL && (to.y < wall.y || to.y > 1 - wall.y))
    heading->y = copysign (heading->y, 0.5 - to.y);

  return (PpPoint){ CLAMP (to.x, wall.x, 1 - wall.x), CLAMP (to.y, wall.y, 1 - wall.y) };
}

static void
drop (PpRound *round, PpCartRace *self, guint index)
{
  PpRandom *random = pp_round_get_random (round);
  const double *chances = pp_round_get_tick (round) < PP_FINALE_TICK ? odds : finale_odds;
  PpPickup *pickup = &self->pickups[index];

  *pickup = (PpPickup){ TRUE, PP_LOOT_BOMB };
  if (index >= N_BOMBS)
    {
      pickup->kind = pp_random_weighted (random, chances, PP_LOOT_BOMB);
      pickup->coins = coins[pickup->kind];
    }

  /* Not onto a cart, if a few tries can help it. */
  for (guint tries = 0, is_clear = FALSE; tries < 8 && !is_clear; tries++)
    {
      pickup->at.x = 0.08 + 0.84 * pp_random_unit (random);
      pickup->at.y = 0.12 + 0.76 * pp_random_unit (random);
      is_clear = TRUE;
      for (guint seat = 0; seat < pp_race_count_seats (round); seat++)
        is_clear &= pp_round_measure (round, pickup->at, self->carts[seat].at) > 0.16;
    }
  pickup->from = pickup->at;
}

static void
start (PpRound *round, gpointer state)
{
  PpCartRace *self = state;
  guint places[PP_MAX_SEATS];

  pp_race_deal_places (round, places);
  for (guint seat = 0; seat < pp_race_count_seats (round); seat++)
    {
      PpPoint out = compass[places[seat]];
      PpPoint in = { -out.x, -out.y };

      self->carts[seat] = (PpCart){ { 0.5 + 0.38 * out.x, 0.5 + 0.33 * out.y }, in, in };
    }

  self->n_dropped = N_BOMBS + 4 + pp_race_count_seats (round) / 2;
  for (guint i = 0; i < self->n_dropped; i++)
    {
      drop (round, self, i);
      self->pickups[i].age = PP_LANDING_TICKS;
    }
}

static void
press (PpRound *round, gpointer state, guint seats)
{
  PpCartRace *self = state;

  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    if (pp_seats_have (seats, seat) && self->carts[seat].dazed == 0)
      {
        PpCart *cart = &self->carts[seat];

        cart->heading = cart->arrow;
        cart->speed = cart->charging == 0 ? DASH_SPEED : 0;
        cart->charging = PP_CHARGE_TICKS;
      }
}

static void
drive (const PpRound *round, PpCart *cart)
{
  cart->at = travel (round, cart->at, cart->heading, cart->speed, &cart->heading);
  cart->speed = CRUISE_SPEED + (cart->speed - CRUISE_SPEED) * FRICTION;
  cart->arrow = pp_cart_foresee_arrow (cart, 1);
  cart->charging -= cart->charging > 0;
  cart->dazed -= cart->dazed > 0;
  cart->shielded -= cart->shielded > 0;
}

/* It is a share of the score, so the leader is the one to ram. */
static void
spill (PpRound *round, PpCartRace *self, guint seat)
{
  PpCart *cart = &self->carts[seat];
  int each = (int) (pp_round_get_seat_score (round, seat) * SPILT_PERCENT / 100 / SPILT_PIECES);
  guint turn = pp_random_below (pp_round_get_random (round), 100);
  int count = 0;

  if (cart->shielded > 0)
    return;

  cart->dazed = DAZE_TICKS;
  cart->shielded = SHIELD_TICKS;
  for (guint i = self->n_dropped; i < PP_MAX_PICKUPS && count < SPILT_PIECES && each > 0; i++)
    if (!self->pickups[i].is_there)
      {
        PpPoint way = pp_cart_foresee_arrow (cart, turn + count++ * 100 / SPILT_PIECES);
        PpLootKind kind = PP_LOOT_COIN;

        while (kind < PP_LOOT_GEM && each >= coins[kind + 1])
          kind++;
        self->pickups[i] =
            (PpPickup){ TRUE, kind, each, travel (round, cart->at, way, SPILL_DISTANCE, NULL),
                        cart->at };
      }
  pp_race_fine (round,
                (PpRoundEvent){ PP_FEEDBACK_PENALTY, count * each, PP_NO_SUBJECT, cart->at, seat });
}

/* Each cart is judged by how all stood before any bounced, so the order of the seats is nothing. */
static void
collide (PpRound *round, PpCartRace *self)
{
  guint count = pp_race_count_seats (round);
  double width = get_width (round);
  PpCart before[PP_MAX_SEATS];
  guint rammed = 0;

  memcpy (before, self->carts, sizeof before);
  for (guint seat = 0; seat < count; seat++)
    {
      PpCart *cart = &self->carts[seat];
      PpPoint push = { 0, 0 };
      double length;

      for (guint other = 0; other < count; other++)
        {
          double gap = pp_round_measure (round, cart->at, before[other].at);

          if (other == seat || gap >= 2 * PP_BUMPER_RADIUS)
            continue;

          push.x += (cart->at.x - before[other].at.x) * width;
          push.y += (cart->at.y - before[other].at.y) / width;
          rammed |= (guint) pp_cart_is_ramming (&before[other]) << seat;
        }

      length = sqrt (push.x * push.x + push.y * push.y);
      if (length > 0)
        {
          cart->heading = (PpPoint){ push.x / length, push.y / length };
          cart->speed = pp_seats_have (rammed, seat) ? KNOCK_SPEED : 2 * CRUISE_SPEED;
        }
    }

  for (guint seat = 0; seat < count; seat++)
    if (pp_seats_have (rammed, seat))
      spill (round, self, seat);
}

/* Carts that reach it in the same tick draw lots. */
static void
offer (PpRound *round, PpCartRace *self, guint index)
{
  PpPickup *pickup = &self->pickups[index];
  guint touching = 0;
  guint taker;

  for (guint seat = 0; seat < pp_race_count_seats (round); seat++)
    if (self->carts[seat].dazed == 0 && pp_round_measure (round, self->carts[seat].at, pickup->at) <
                                            PP_BUMPER_RADIUS + PP_PICKUP_RADIUS)
      touching |= 1U << seat;
  if (touching == 0)
    return;

  taker = pp_round_draw_seat (round, touching);
  pickup->is_there = FALSE;
  if (pickup->kind == PP_LOOT_BOMB)
    {
      self->carts[taker].speed = 0;
      self->carts[taker].shielded = 0;
      spill (round, self, taker);
    }
  else
    pp_round_emit (
        round, (PpRoundEvent){ pickup->kind == PP_LOOT_GEM ? PP_FEEDBACK_BIG_HIT : PP_FEEDBACK_HIT,
                               index < self->n_dropped ? pp_race_get_prize (round, pickup->coins)
                                                       : pickup->coins,
                               (int) index, pickup->at, taker });
}

static void
tick (PpRound *round, gpointer state)
{
  PpCartRace *self = state;

  pp_race_herald_finale (round);
  for (guint seat = 0; seat < pp_race_count_seats (round); seat++)
    drive (round, &self->carts[seat]);
  collide (round, self);

  for (guint i = 0; i < PP_MAX_PICKUPS; i++)
    {
      PpPickup *pickup = &self->pickups[i];

      if (pickup->is_there && ++pickup->age >= PP_LANDING_TICKS)
        offer (round, self, i);
      if (i < self->n_dropped && (!pickup->is_there || (i < N_BOMBS && pickup->age > BOMB_TICKS)))
        drop (round, self, i);
    }
}

const PpGameRules pp_cart_race_rules = {
  .id = "cart-race",
  .title = N_ ("Bumper Carts"),
  .blurb = N_ ("Dash for the loot, and knock it out of each other’s carts."),
  .how_to = N_ ("Tap to dash where your arrow points. Ram others to spill their loot!"),
  .seconds = PP_RACE_SECONDS,
  .state_size = sizeof (PpCartRace),
  .start = start,
  .press = press,
  .tick = tick,
};
