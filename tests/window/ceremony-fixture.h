/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-tournament.h"
#include "driver.h"

G_BEGIN_DECLS

/* Fills a new room with up to 12 guests. The first three have short names; later ones are awkward.
 */
PpRoom *ceremony_seat (guint n_players);

/* Starts a round of each event. */
PpTournament *ceremony_start (PpRoom *room);

/* Shows the tournament in @phase, in @round. */
void ceremony_show (PpTournament *tournament, PpTournamentPhase phase, guint round);

G_END_DECLS
