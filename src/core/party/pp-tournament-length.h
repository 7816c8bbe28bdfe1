/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-tournament.h"

/* About how many minutes @plan takes, rounded up, if every turn runs to its time limit. */
guint
pp_tournament_estimate_minutes (const PpTournamentPlan *plan, guint n_players, gboolean relaxed);

G_BEGIN_DECLS

G_END_DECLS
