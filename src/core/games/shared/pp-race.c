/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/shared/pp-race.h"

guint
pp_race_count_seats (const PpRound *round)
{
  return pp_round_get_setup (round)->n_seats;
}

int
pp_race_get_prize (const PpRound *round, int coins)
{
  return pp_round_get_tick (round) >= PP_FINALE_TICK ? 2 * coins : coins;
}

guint
pp_race_find_leaders (const PpRound *round)
{
  gint64 best = 1;
  guint leaders = 0;

  for (guint seat = 0; seat < pp_race_count_seats (round); seat++)
    best = MAX (best, pp_round_get_seat_score (round, seat));
  for (guint seat = 0; seat < pp_race_count_seats (round); seat++)
    if (pp_round_get_seat_score (round, seat) == best)
      leaders |= 1U << seat;

  return leaders;
}

void
pp_race_deal_places (PpRound *round, guint places[PP_MAX_SEATS])
{
  for (guint seat = 0; seat < PP_MAX_SEATS; seat++)
    places[seat] = seat;
  pp_random_shuffle (pp_round_get_random (round), places, pp_race_count_seats (round));
}

int
pp_race_fine (PpRound *round, PpRoundEvent event)
{
  int lost = (int) MIN (event.coins, pp_round_get_seat_score (round, event.seat));

  event.coins = -lost;
  pp_round_emit (round, event);

  return lost;
}

void
pp_race_herald_finale (PpRound *round)
{
  if (pp_round_get_tick (round) == PP_FINALE_TICK)
    pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_GO, 0, PP_NO_SUBJECT });
}
