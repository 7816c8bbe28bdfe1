/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/shared/pp-signal-race.h"

#include "core/games/pp-signal-hack.h"

#include <glib/gi18n.h>

#define DIGIT_COINS 20
#define FIRST_COINS 10
#define CRACK_COINS 40 /* twice for the first */
#define JAM_COINS 5
#define ZAP_COINS 20
#define LOCK_TICKS 20
#define JAM_TICKS 50
#define ZAP_TICKS 60
#define NEW_CODE_TICKS 50

/* A reel speeds up as its code is found, which keeps the field together. */
static const guint paces[PP_CODE_LENGTH] = { 27, 24, 21, 18 };

guint
pp_reel_get_symbol (const PpReel *reel, guint ticks)
{
  return reel->strip[(reel->rolled + ticks) / reel->ticks_per_digit % PP_REEL_LENGTH];
}

static void
shuffle_digits (PpRound *round, guint digits[PP_N_DIGITS])
{
  for (guint i = 0; i < PP_N_DIGITS; i++)
    digits[i] = i;
  pp_random_shuffle (pp_round_get_random (round), digits, PP_N_DIGITS);
}

static void
load_reel (PpRound *round, PpSignalRace *self, guint seat)
{
  PpRandom *random = pp_round_get_random (round);
  PpReel *reel = &self->reels[seat];
  guint wanted = self->code[reel->found];
  guint delay = self->delays[reel->found];
  guint leaders = pp_race_find_leaders (round);
  guint digits[PP_N_DIGITS];

  shuffle_digits (round, digits);
  for (guint i = 0; i < PP_REEL_LENGTH; i++)
    reel->strip[i] = digits[i] != wanted ? digits[i] : digits[PP_REEL_LENGTH];
  reel->strip[delay] = wanted;
  if (leaders != 0 && !pp_seats_have (leaders, seat) &&
      pp_random_below (random, MAX (pp_race_count_seats (round), 3)) == 0)
    reel->strip[1 + pp_random_below (random, delay - 1)] = PP_REEL_BOLT;
  reel->ticks_per_digit = paces[reel->found];
  reel->rolled = 0;
}

static void
start (PpRound *round, gpointer state)
{
  PpSignalRace *self = state;
  guint digits[PP_N_DIGITS];

  *self = (PpSignalRace){ 0 };
  shuffle_digits (round, digits);
  for (guint i = 0; i < PP_CODE_LENGTH; i++)
    {
      self->code[i] = digits[i];
      self->delays[i] = pp_random_between (pp_round_get_random (round), 2, 4);
    }
  for (guint seat = 0; seat < pp_race_count_seats (round); seat++)
    {
      load_reel (round, self, seat);
      self->reels[seat].wait = NEW_CODE_TICKS;
    }
}

static void
hold (PpReel *reel, PpReelState state, guint ticks)
{
  reel->state = state;
  reel->wait = ticks;
}

static void
lock (PpRound *round, PpSignalRace *self, guint seat, gboolean is_first)
{
  PpReel *reel = &self->reels[seat];
  guint place = reel->found++;
  gboolean cracked = reel->found == PP_CODE_LENGTH;
  int coins = DIGIT_COINS + is_first * FIRST_COINS + cracked * (1 + is_first) * CRACK_COINS;

  self->firsts[place] |= (guint) is_first << seat;
  hold (reel, cracked ? PP_REEL_CRACKED : PP_REEL_LOCKED, LOCK_TICKS);
  if (cracked && is_first)
    self->last_call = PP_LAST_CALL_TICKS;
  pp_round_emit (round,
                 (PpRoundEvent){ cracked ? PP_FEEDBACK_BIG_HIT : PP_FEEDBACK_HIT,
                                 pp_race_get_prize (round, coins), (int) place, .seat = seat });
}

static void
zap (PpRound *round, PpSignalRace *self, guint seat, guint leaders)
{
  PpReel *reel = &self->reels[seat];
  guint victim = pp_round_draw_seat (round, leaders);
  int coins;

  /* The bolt is spent. */
  reel->strip[reel->rolled / reel->ticks_per_digit % PP_REEL_LENGTH] =
      (self->code[reel->found] + 1) % PP_N_DIGITS;
  if (leaders == 0)
    return;

  if (self->reels[victim].state == PP_REEL_ROLLING)
    hold (&self->reels[victim], PP_REEL_ZAPPED, ZAP_TICKS);
  coins = pp_race_fine (round,
                        (PpRoundEvent){ PP_FEEDBACK_PENALTY, pp_race_get_prize (round, ZAP_COINS),
                                        (int) seat, .seat = victim });
  pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_TURN, coins, (int) victim, .seat = seat });
}

/* All who find a digit in one tick are first to it, and zaps strike only after that. */
static void
press (PpRound *round, gpointer state, guint seats)
{
  PpSignalRace *self = state;
  const PpSignalRace before = *self;
  guint leaders = pp_race_find_leaders (round);
  guint zappers = 0;

  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    {
      PpReel *reel = &self->reels[seat];

      if (!pp_seats_have (seats, seat) || reel->state != PP_REEL_ROLLING || reel->wait > 0)
        continue;

      if (pp_reel_get_symbol (reel, 0) == self->code[reel->found])
        lock (round, self, seat, before.firsts[reel->found] == 0);
      else if (pp_reel_get_symbol (reel, 0) == PP_REEL_BOLT)
        zappers |= 1U << seat;
      else
        {
          hold (reel, PP_REEL_JAMMED, JAM_TICKS);
          pp_race_fine (round, (PpRoundEvent){ PP_FEEDBACK_MISS, JAM_COINS, (int) reel->found,
                                               .seat = seat });
        }
    }

  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    if (pp_seats_have (zappers, seat))
      zap (round, self, seat, leaders & ~(1U << seat));
}

static void
tick (PpRound *round, gpointer state)
{
  PpSignalRace *self = state;
  gboolean all_cracked = TRUE;

  pp_race_herald_finale (round);
  for (guint seat = 0; seat < pp_race_count_seats (round); seat++)
    {
      PpReel *reel = &self->reels[seat];

      if (reel->state == PP_REEL_CRACKED)
        continue;

      all_cracked = FALSE;
      if (reel->wait == 0)
        reel->rolled++;
      else if (--reel->wait == 0)
        {
          if (reel->state == PP_REEL_LOCKED)
            load_reel (round, self, seat);
          reel->state = PP_REEL_ROLLING;
        }
    }

  if (all_cracked)
    self->last_call = MIN (self->last_call, NEW_CODE_TICKS);
  if (self->last_call > 0 && --self->last_call == 0)
    start (round, self);
}

const PpGameRules pp_signal_race_rules = {
  .id = "signal-race",
  .title = N_ ("Code Race"),
  .blurb = N_ ("One code, a reel each. Crack it first, and zap whoever leads."),
  .how_to = N_ ("Tap when your reel shows the gold digit. A bolt zaps the leader."),
  .seconds = PP_RACE_SECONDS,
  .state_size = sizeof (PpSignalRace),
  .start = start,
  .press = press,
  .tick = tick,
};
