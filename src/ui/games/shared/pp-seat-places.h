/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-round.h"
#include "ui/games/shared/pp-lineup.h"

G_BEGIN_DECLS

/* Who came first in @round, as a sentence. */
char *pp_seat_places_name_winners (const PpLineup *lineup, const PpRound *round);

/* The three best of those who scored, in large type. */
GtkWidget *pp_seat_places_new (const PpLineup *lineup, const PpRound *round);

G_END_DECLS
