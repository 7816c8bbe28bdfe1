/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-coin-drop.h"

#include <glib/gi18n.h>

#define MARGIN 0.08 /* above and below, where loot comes and goes */
#define EDGE 0.09
#define TAP_REACH (PP_LOOT_RADIUS + 0.03)
#define BOMB_TAP_REACH PP_LOOT_RADIUS
#define CATCH_REACH (PP_CART_RADIUS + PP_LOOT_RADIUS / 2)
#define BOMB_CATCH_REACH (PP_CART_RADIUS - PP_LOOT_RADIUS / 4)
#define CART_SPEED 0.019
#define CART_GRIP 0.35
#define FIRST_LANDING 150
#define LANDING_TICKS 28

static const int coins[PP_N_LOOT_KINDS] = { 15, 35, 70, -60 };
static const double odds[PP_N_LOOT_KINDS] = { 44, 20, 9, 27 };
static const guint fall_ticks[PP_N_LOOT_KINDS] = { 140, 122, 100, 132 };

/* A place between @least and @most away from @x, on a side where there is room. */
static double
step_aside (PpRandom *random, double x, double least, double most)
{
  double step = least + pp_random_unit (random) * (most - least);

  if (pp_random_below (random, 2) == 0)
    step = -step;

  return x + step < EDGE || x + step > 1 - EDGE ? x - step : x + step;
}

static void
start (PpRound *round, gpointer state)
{
  PpCoinDrop *self = state;
  PpRandom *random = pp_round_get_random (round);
  guint dealt[PP_N_LOOT];
  double trail = 0.5;

  pp_round_deal (round, odds, PP_N_LOOT_KINDS, dealt, PP_N_LOOT);

  /* Loot lands on a steady beat along a trail that the cart can follow, with the bombs beside it.
   */
  for (guint i = 0; i < PP_N_LOOT; i++)
    {
      PpLoot *loot = &self->loot[i];
      guint ticks = fall_ticks[dealt[i]] - i; /* ever faster */

      loot->kind = dealt[i];
      loot->entry_tick = FIRST_LANDING + i * LANDING_TICKS - ticks;
      loot->speed = (PP_CART_LEVEL + MARGIN) / ticks;
      loot->at.y = -MARGIN;
      if (loot->kind == PP_LOOT_BOMB)
        loot->at.x = step_aside (random, trail, 0.14, 0.3);
      else
        loot->at.x = trail = step_aside (random, trail, 0.12, 0.4);
    }

  self->cart = 0.5;
}

static void
collect (PpRound *round, PpCoinDrop *self, int index)
{
  static const PpFeedback feedback[PP_N_LOOT_KINDS] = { PP_FEEDBACK_HIT, PP_FEEDBACK_HIT,
                                                        PP_FEEDBACK_BIG_HIT, PP_FEEDBACK_PENALTY };
  PpLoot *loot = &self->loot[index];

  loot->falling = FALSE;
  pp_round_emit (round, (PpRoundEvent){ feedback[loot->kind], coins[loot->kind], index, loot->at });
}

static void
tap (PpRound *round, PpCoinDrop *self, PpPoint at)
{
  int nearest = PP_NO_SUBJECT;
  double least = 0;

  for (int i = 0; i < PP_N_LOOT; i++)
    {
      const PpLoot *loot = &self->loot[i];
      double gap = pp_round_measure (round, at, loot->at) -
                   (loot->kind == PP_LOOT_BOMB ? BOMB_TAP_REACH : TAP_REACH);

      if (loot->falling && gap < least)
        {
          least = gap;
          nearest = i;
        }
    }

  /* Down by the rail, a tap on nothing takes hold of the cart. */
  self->cart_out = nearest == PP_NO_SUBJECT && at.y >= PP_CART_LEVEL;
  if (nearest != PP_NO_SUBJECT)
    collect (round, self, nearest);
  else if (self->cart_out)
    self->cart = CLAMP (at.x, EDGE, 1 - EDGE);
  else
    pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_MISS, 0, PP_NO_SUBJECT, at });
}

static void
handle_input (PpRound *round, gpointer state, const PpInput *input)
{
  PpCoinDrop *self = state;
  PpPoint at = pp_input_get_point (input);

  if (input->kind == PP_INPUT_TAP)
    tap (round, self, at);
  else if (input->kind == PP_INPUT_AIM && self->cart_out)
    self->cart = CLAMP (at.x, EDGE, 1 - EDGE);
  else if (input->kind == PP_INPUT_STEER)
    {
      self->steering = CLAMP (input->x, -1, 1);
      self->cart_out = self->cart_out || self->steering != 0;
    }
}

static gboolean
is_over_cart (PpRound *round, const PpCoinDrop *self, const PpLoot *loot)
{
  double distance = pp_round_measure (round, loot->at, (PpPoint){ self->cart, loot->at.y });

  return self->cart_out && distance < (loot->kind == PP_LOOT_BOMB ? BOMB_CATCH_REACH : CATCH_REACH);
}

static void
fall (PpRound *round, PpCoinDrop *self, int index)
{
  PpLoot *loot = &self->loot[index];

  /* Loot can still be scooped up just below the rim; a bomb has to fall in. */
  double lowest = PP_CART_LEVEL + loot->speed * (loot->kind == PP_LOOT_BOMB ? 1 : 7);

  loot->at.y += loot->speed;
  loot->falling = loot->at.y < 1 + MARGIN;
  if (loot->at.y >= PP_CART_LEVEL - loot->speed && loot->at.y < lowest &&
      is_over_cart (round, self, loot))
    collect (round, self, index);
}

static void
tick (PpRound *round, gpointer state)
{
  PpCoinDrop *self = state;

  self->cart_velocity += (self->steering * CART_SPEED - self->cart_velocity) * CART_GRIP;
  self->cart = CLAMP (self->cart + self->cart_velocity, EDGE, 1 - EDGE);

  for (int i = 0; i < PP_N_LOOT; i++)
    if (self->loot[i].falling || self->loot[i].entry_tick == pp_round_get_tick (round))
      fall (round, self, i);
}

const PpGameRules pp_coin_drop_rules = {
  .id = "coin-drop",
  .title = N_ ("Coin Drop"),
  .blurb = N_ ("Coins and gems rain down the mine. Grab all you can and leave the bombs alone."),
  .how_to = N_ ("Tap the loot or catch it in the cart. Avoid the bombs!"),
  .seconds = 20,
  .state_size = sizeof (PpCoinDrop),
  .start = start,
  .input = handle_input,
  .tick = tick,
};
