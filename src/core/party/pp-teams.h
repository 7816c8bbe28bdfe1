/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-contestant.h"

G_BEGIN_DECLS

#define PP_MIN_TEAMS 2

/* Returns: the highest number that a team in @room has, or 0 if it has no teams */
guint pp_teams_get_last (PpParty *party, const PpRoom *room);

/* How many teams suit those who are playing: about four to each. */
guint pp_teams_suggest_count (PpParty *party, const PpRoom *room);

/* Returns: (transfer container) (element-type PpPlayer): who gets a team. A skipped guest does, for
 *   when they are back. A skipped host runs the screen, and does not. */
GPtrArray *pp_teams_list_dealt (PpParty *party, const PpRoom *room);

/* The rest is for steps. */

/* Deals the room into @n_teams, or none for 0, in the order of joining unless there is a @random.
 * Sizes differ by one at most, with those who are skipped and without them. */
void pp_teams_deal (PpParty *party, PpRoom *room, guint n_teams, PpRandom *random);

/* Returns: the team with the fewest in it, or 0 if @room has no teams */
guint pp_teams_find_smallest (PpParty *party, const PpRoom *room);

G_END_DECLS
