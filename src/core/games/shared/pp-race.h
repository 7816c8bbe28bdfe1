/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-round.h"

G_BEGIN_DECLS

/* What the four one-button mini-games have in common. */

#define PP_RACE_SECONDS 70

/* The last seconds, in which every prize is doubled. */
#define PP_FINALE_SECONDS 18
#define PP_FINALE_TICK ((PP_RACE_SECONDS - PP_FINALE_SECONDS) * PP_TICKS_PER_SECOND)

static inline gboolean
pp_seats_have (guint seats, guint seat)
{
  return (seats >> seat & 1) != 0;
}

guint pp_race_count_seats (const PpRound *round);

/* What @coins are worth now. */
int pp_race_get_prize (const PpRound *round, int coins);

/* Returns: a bit for each seat with the best score, if that is above 0 */
guint pp_race_find_leaders (const PpRound *round);

/* Gives each seat a different one of @places, by lot, so that none has a better one for good. */
void pp_race_deal_places (PpRound *round, guint places[PP_MAX_SEATS]);

/* Reports @event, a loss of its coins, or of as many as its seat has. Returns: how many that is */
int pp_race_fine (PpRound *round, PpRoundEvent event);

/* For each tick. */
void pp_race_herald_finale (PpRound *round);

G_END_DECLS
