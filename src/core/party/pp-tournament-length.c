/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-tournament-length.h"

#include <math.h>

#include "core/games/pp-round.h"

/* Allowances, in seconds. */
#define HANDOVER 15 /* or the practice before a shared game */
#define BATTLE 45
#define STANDINGS 15

PpTournamentLength
pp_tournament_estimate (const PpTournamentPlan *plan, guint n_entrants, gboolean relaxed)
{
  double pace = relaxed ? PP_RELAXED_PACE : 1;
  double seconds = 0;
  double playing = 0;

  for (guint round = 0; plan->n_events > 0 && round < plan->n_rounds; round++)
    {
      const PpEvent *event = plan->events[round % plan->n_events];
      double limit = event->game != NULL ? event->game->seconds / pace : 0;
      guint n_turns = pp_event_has_turns (event) ? n_entrants : 1;

      playing += limit;
      seconds += STANDINGS + (event->game != NULL ? n_turns * (HANDOVER + limit) : BATTLE);
    }

  return (PpTournamentLength){ (guint) ceil (seconds / 60), seconds > 0 ? playing / seconds : 0 };
}
