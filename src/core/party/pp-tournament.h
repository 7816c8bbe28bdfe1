/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* One player's go at one round. It holds no pointer into the party but its setup's set. */
typedef struct
{
  char room_code[PP_ROOM_CODE_LENGTH + 1];
  guint round;
  PpPlayerId player;
  const PpGameRules *game;
  PpRoundSetup setup;
} PpTurn;

typedef struct
{
  PpPlayerId player;
  guint place; /* from 1; equal points share it, and no points give 0 */
  guint points;
  guint earlier_place; /* before the latest finished round */
  guint round_place;   /* in that round; 0 if they sat it out or scored nothing */
  guint round_points;
  gint64 round_score; /* coins, a battle's points, or %PP_SCORE_SAT_OUT */
} PpStanding;

const PpEvent *pp_tournament_get_event (const PpTournament *self, guint round);
guint pp_tournament_count_finished (const PpTournament *self);

/* Returns: (nullable) */
const PpEntrant *pp_tournament_find_entrant (const PpTournament *self, PpPlayerId player);

/* Returns: (nullable): the active room if it has a tournament or, for a player in no room, one
 * whose unfinished tournament they entered */
PpRoom *pp_tournament_find_room (PpParty *party);

/* Whether @room (nullable) has a tournament that has yet to reach its podium. */
gboolean pp_tournament_is_under_way (const PpRoom *room);

/* In all that follows, @room has a tournament. */

/**
 * pp_tournament_list_standings:
 *
 * First place in a round is worth as many points as there are entrants, and each place below it one
 * less. Equal scores share the higher place, and a score of 0 earns none. Only finished rounds
 * count.
 *
 * Returns: (transfer full) (element-type PpStanding): best first, without deleted players
 */
GArray *pp_tournament_list_standings (PpParty *party, const PpRoom *room);

/* Returns: (transfer container) (element-type PpPlayer): who came first in a finished @round */
GPtrArray *pp_tournament_list_round_winners (PpParty *party, const PpRoom *room, guint round);

/* Returns: (transfer container) (element-type PpPlayer): who has yet to play this round, in order
 */
GPtrArray *pp_tournament_list_waiting (PpParty *party, const PpRoom *room);

/* Returns: (nullable): the first of those */
PpPlayer *pp_tournament_get_next_player (PpParty *party, const PpRoom *room);

/* The plan's set or, if it is gone or no longer does for this round's event, one that does. */
PpCardSet *pp_tournament_get_set (PpParty *party, const PpRoom *room);

/* Whether this round is played with cards, and of another set than the plan's. */
gboolean pp_tournament_has_stand_in_set (PpParty *party, const PpRoom *room);

/* Returns: (transfer full) (element-type PpPlayerId): those waiting who can pay for a booster */
GArray *pp_tournament_list_fighters (PpParty *party, const PpRoom *room);

/* How many entrants are among @players. */
guint pp_tournament_count_entrants (const PpTournament *self, GPtrArray *players);

/* Those who are skipped count, since they can come back. */
gboolean pp_tournament_has_enough_players (PpParty *party, const PpRoom *room);

/* Whether the standings lead to another round, and not to the podium. */
gboolean pp_tournament_has_next_round (PpParty *party, const PpRoom *room);

/* Whether @room, which needs no tournament, could start one. A %NULL @plan is not checked. */
gboolean pp_tournament_check (PpParty *party,
                              const PpRoom *room,
                              const PpTournamentPlan *plan,
                              GError **error);

G_END_DECLS
