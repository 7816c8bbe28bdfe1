/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-tournament-length.h"

#include <math.h>

#include "core/games/pp-round.h"

/* Allowances, in seconds. */
#define HANDOVER 15
#define BATTLE 45
#define STANDINGS 15

guint
pp_tournament_estimate_minutes (const PpTournamentPlan *plan, guint n_players, gboolean relaxed)
{
  double pace = relaxed ? PP_RELAXED_PACE : 1;
  double seconds = 0;

  for (guint round = 0; plan->n_events > 0 && round < plan->n_rounds; round++)
    {
      const PpGameRules *game = plan->events[round % plan->n_events]->game;

      seconds +=
          STANDINGS + (game != NULL ? n_players * (HANDOVER + game->seconds / pace) : BATTLE);
    }

  return (guint) ceil (seconds / 60);
}
