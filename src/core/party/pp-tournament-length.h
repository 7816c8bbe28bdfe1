/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-tournament.h"

G_BEGIN_DECLS

/* About how many minutes @plan takes, rounded up, if every turn runs to its time limit. */
guint
pp_tournament_estimate_minutes (const PpTournamentPlan *plan, guint n_players, gboolean relaxed);

G_END_DECLS
