/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-tournament.h"

G_BEGIN_DECLS

typedef struct
{
  guint minutes;        /* rounded up */
  double playing_share; /* of that time, from 0 to 1, in which any one entrant is playing */
} PpTournamentLength;

/* What @plan comes to if every game runs to its time limit. Practice and battles are not play. */
PpTournamentLength
pp_tournament_estimate (const PpTournamentPlan *plan, guint n_entrants, gboolean relaxed);

G_END_DECLS
