/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/shared/pp-fishing-race.h"

#include <glib/gi18n.h>
#include <math.h>

#define SWING_TICKS 170
#define SPREAD 0.36 /* how far to each side a full cast can go */
#define DEPTH 0.8
#define SHALLOWEST 0.38
#define DEEPEST 0.88
#define SHORE 0.04
#define N_MINES 2
#define MINE_COINS 30
#define BAIT_COINS 10
#define EMPTY_HAUL 0.012
#define TANGLED_HAUL 0.006

/* The richer a fish, the deeper it swims and the longer it hangs on the line for all to steal. */
static const struct
{
  int coins;
  double speed;
  double haul;
} kinds[PP_N_SPECIES] = {
  { 20, 0.0008, 0.014 }, { 30, 0.0010, 0.011 },  { 50, 0.0012, 0.008 },
  { 80, 0.0015, 0.005 }, { 120, 0.0018, 0.004 },
};
static const double odds[PP_N_SPECIES] = { 40, 30, 18, 9, 3 };
static const double finale_odds[PP_N_SPECIES] = { 20, 28, 26, 17, 9 };

PpPoint
pp_hook_locate (const PpHook *hook, double ticks, double reach)
{
  /* Like a sine, which would not round the same on every machine. */
  double sweep = fabs (fmod (hook->swung + ticks, SWING_TICKS) * 4 / SWING_TICKS - 2) - 1;
  double sway = sweep * (1.25 - 0.25 * sweep * sweep);

  return (PpPoint){ hook->boat + reach * SPREAD * sway,
                    PP_SEA_LEVEL + reach * DEPTH * (1 - 0.3 * sway * sway) };
}

int
pp_swimmer_get_coins (const PpSwimmer *swimmer)
{
  return kinds[swimmer->species].coins;
}

/* They rise anywhere. If they came from the sides, the outer boats would take them all. */
static void
release (PpRound *round, PpSwimmer *swimmer)
{
  PpRandom *random = pp_round_get_random (round);
  PpSpecies species = pp_random_weighted (
      random, pp_round_get_tick (round) < PP_FINALE_TICK ? odds : finale_odds, PP_N_SPECIES);
  double depth = (species + 3 * pp_random_unit (random)) / (PP_N_SPECIES + 2);

  swimmer->species = species;
  swimmer->at.x = SHORE + (1 - 2 * SHORE) * pp_random_unit (random);
  swimmer->at.y = SHALLOWEST + (DEEPEST - SHALLOWEST) * depth;
  swimmer->speed = (pp_random_below (random, 2) ? 1 : -1) * kinds[species].speed;
  swimmer->age = 0;
  swimmer->lifetime = pp_random_between (random, 480, 780);
  swimmer->holder = PP_NO_SUBJECT;
}

static void
start (PpRound *round, gpointer state)
{
  PpFishingRace *self = state;
  guint count = pp_race_count_seats (round);
  guint places[PP_MAX_SEATS];

  pp_race_deal_places (round, places);
  for (guint seat = 0; seat < count; seat++)
    self->hooks[seat] = (PpHook){
      .boat = 0.5 + (places[seat] - (count - 1) / 2.0) * MIN (0.2, PP_FLEET_WIDTH / count),
      .swung = SWING_TICKS / 4,
      .reach = PP_HOOK_REST,
    };

  self->n_swimmers = N_MINES + 3 + (count * 3 + 3) / 4;
  for (guint i = 0; i < self->n_swimmers; i++)
    {
      release (round, &self->swimmers[i]);
      self->swimmers[i].is_mine = i < N_MINES;
      self->swimmers[i].age = PP_SURFACING_TICKS;
    }
}

static void
press (PpRound *round, gpointer state, guint seats)
{
  PpFishingRace *self = state;

  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    if (pp_seats_have (seats, seat) && self->hooks[seat].state == PP_HOOK_SWINGING)
      self->hooks[seat].state = PP_HOOK_CAST;
}

static PpPoint
locate (const PpHook *hook)
{
  return pp_hook_locate (hook, 0, hook->reach);
}

static void
haul_in (PpHook *hook, double haul)
{
  hook->state = PP_HOOK_RETURNING;
  hook->haul = haul;
}

static void
move_hook (PpRound *round, PpHook *hook, guint seat)
{
  PpPoint at = locate (hook);

  if (hook->state == PP_HOOK_SWINGING)
    hook->swung++;
  else if (hook->state == PP_HOOK_RETURNING)
    {
      hook->reach = MAX (hook->reach - hook->haul, PP_HOOK_REST);
      if (hook->reach <= PP_HOOK_REST)
        hook->state = PP_HOOK_SWINGING;
    }
  else if (at.y < DEEPEST + 0.04 && at.x > 0.01 && at.x < 0.99)
    hook->reach += PP_CAST_SPEED;
  else
    {
      haul_in (hook, EMPTY_HAUL * MAX (hook->reach, 1));
      pp_race_fine (round, (PpRoundEvent){ PP_FEEDBACK_MISS, BAIT_COINS, PP_NO_SUBJECT, at, seat });
    }
}

static void
move_swimmer (PpRound *round, PpFishingRace *self, guint index)
{
  PpSwimmer *swimmer = &self->swimmers[index];

  if (swimmer->holder == PP_NO_SUBJECT)
    {
      swimmer->at.x += swimmer->speed;
      if (swimmer->speed < 0 ? swimmer->at.x < SHORE : swimmer->at.x > 1 - SHORE)
        swimmer->speed = -swimmer->speed;
      if (++swimmer->age >= swimmer->lifetime)
        release (round, swimmer);
      return;
    }

  swimmer->at = locate (&self->hooks[swimmer->holder]);
  if (self->hooks[swimmer->holder].state == PP_HOOK_SWINGING)
    {
      pp_round_emit (round,
                     (PpRoundEvent){ swimmer->species >= PP_SPECIES_KOI ? PP_FEEDBACK_BIG_HIT
                                                                        : PP_FEEDBACK_HIT,
                                     pp_race_get_prize (round, pp_swimmer_get_coins (swimmer)),
                                     (int) index, swimmer->at, swimmer->holder });
      release (round, swimmer);
    }
}

/* Hooks that reach it in the same tick draw lots. */
static void
bite (PpRound *round, PpFishingRace *self, guint index)
{
  PpSwimmer *swimmer = &self->swimmers[index];
  PpRoundEvent event = { PP_FEEDBACK_TURN, 0, (int) index, swimmer->at };
  guint touching = 0;

  if (swimmer->age < PP_SURFACING_TICKS || swimmer->age > swimmer->lifetime - PP_SURFACING_TICKS)
    return;

  for (guint seat = 0; seat < pp_race_count_seats (round); seat++)
    if (self->hooks[seat].state == PP_HOOK_CAST &&
        pp_round_measure (round, locate (&self->hooks[seat]), swimmer->at) <
            PP_SWIMMER_RADIUS + PP_HOOK_RADIUS)
      touching |= 1U << seat;
  if (touching == 0)
    return;

  event.seat = pp_round_draw_seat (round, touching);
  if (swimmer->is_mine)
    {
      haul_in (&self->hooks[event.seat], TANGLED_HAUL);
      pp_race_fine (round, (PpRoundEvent){ PP_FEEDBACK_PENALTY, MINE_COINS, (int) index,
                                           swimmer->at, event.seat });
      release (round, swimmer);
      return;
    }

  if (swimmer->holder != PP_NO_SUBJECT)
    {
      haul_in (&self->hooks[swimmer->holder], 2 * EMPTY_HAUL);
      pp_round_emit (
          round, (PpRoundEvent){ PP_FEEDBACK_MISS, 0, (int) index, swimmer->at, swimmer->holder });
    }
  swimmer->holder = (int) event.seat;
  haul_in (&self->hooks[event.seat], kinds[swimmer->species].haul);
  pp_round_emit (round, event);
}

static void
tick (PpRound *round, gpointer state)
{
  PpFishingRace *self = state;

  pp_race_herald_finale (round);
  for (guint seat = 0; seat < pp_race_count_seats (round); seat++)
    move_hook (round, &self->hooks[seat], seat);
  for (guint i = 0; i < self->n_swimmers; i++)
    {
      move_swimmer (round, self, i);
      bite (round, self, i);
    }
}

const PpGameRules pp_fishing_race_rules = {
  .id = "fishing-race",
  .title = N_ ("Hook Race"),
  .blurb = N_ ("Everyone is after the same fish, and it is not yours until it is in the boat."),
  .how_to = N_ ("Tap to cast your swinging hook. Steal fish off other lines!"),
  .seconds = PP_RACE_SECONDS,
  .state_size = sizeof (PpFishingRace),
  .start = start,
  .press = press,
  .tick = tick,
};
