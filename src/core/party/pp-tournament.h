/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-contestant.h"

G_BEGIN_DECLS

/* One player's go at a round or, at a shared game, everyone's. It holds no pointer into the party
 * but its setup's set. */
typedef struct
{
  char room_code[PP_ROOM_CODE_LENGTH + 1];
  guint round;
  guint n_redos;
  PpContestant who; /* for whom the player plays; at a shared game, there is neither */
  PpPlayerId player;
  const PpGameRules *game;
  PpRoundSetup setup;
} PpTurn;

typedef struct
{
  PpContestant who;
  guint place; /* from 1; equal points share it, and no points give 0 */
  guint points;
  guint earlier_place; /* before the latest finished round */
  guint round_place;   /* in that round; 0 if they sat it out or scored nothing */
  guint round_points;
  gint64 round_score; /* coins, a battle's points, or %PP_SCORE_SAT_OUT */
} PpStanding;

const PpEvent *pp_tournament_get_event (const PpTournament *self, guint round);
guint pp_tournament_count_finished (const PpTournament *self);
gboolean pp_tournament_has_round_begun (const PpTournament *self);

/* Whether a round has yet to begin, and every event has a seat for one more player. */
gboolean pp_tournament_takes_latecomer (const PpTournament *self);

/* Returns: (nullable) */
const PpEntrant *pp_tournament_find_entrant (const PpTournament *self, PpContestant who);

/* Returns: every shared game that @set will do for, once */
PpTournamentPlan pp_tournament_plan_evening (PpCardSet *set);

/* Returns: (nullable): the active room if it has a tournament or, for a player in no room, one
 * whose unfinished tournament they entered */
PpRoom *pp_tournament_find_room (PpParty *party);

/* Whether @room (nullable) has a tournament that has yet to reach its podium. */
gboolean pp_tournament_is_under_way (const PpRoom *room);

/* In all that follows, @room has a tournament. */

/**
 * pp_tournament_list_standings:
 *
 * First place in a round is worth as many points as it had entrants, and each place below it one
 * less. Equal scores share the higher place, and a score of 0 earns none. Only finished rounds
 * count.
 *
 * Returns: (transfer full) (element-type PpStanding): best first, without deleted players
 */
GArray *pp_tournament_list_standings (PpParty *party, const PpRoom *room);

/* The same, as if the latest finished round were the only one. */
GArray *pp_tournament_list_round_results (PpParty *party, const PpRoom *room);

/* Returns: (transfer full) (element-type PpContestant): who came first in a finished @round */
GArray *pp_tournament_list_round_winners (PpParty *party, const PpRoom *room, guint round);

/* Whom @player plays for: themselves, or their team. */
PpContestant pp_tournament_get_side (const PpRoom *room, PpPlayerId player);

/* Returns: (transfer full) (element-type PpContestant): who is playing and has yet to score in this
 * round, in the order of entry */
GArray *pp_tournament_list_unscored (PpParty *party, const PpRoom *room);

/* Returns: (transfer container) (element-type PpPlayer): who has yet to play this round, in order.
 * A team sends one member, and the next for its next turn. */
GPtrArray *pp_tournament_list_waiting (PpParty *party, const PpRoom *room);

/* Returns: (nullable): the first of those */
PpPlayer *pp_tournament_get_next_player (PpParty *party, const PpRoom *room);

/* The plan's set or, if it is gone or no longer does for this round's event, one that does. */
PpCardSet *pp_tournament_get_set (PpParty *party, const PpRoom *room);

/* Whether this round is played with cards, and of another set than the plan's. */
gboolean pp_tournament_has_stand_in_set (PpParty *party, const PpRoom *room);

/* Returns: (transfer full) (element-type PpPlayerId): those waiting who can pay for a booster */
GArray *pp_tournament_list_fighters (PpParty *party, const PpRoom *room);

/* Returns: (nullable): whose turn a redo would give back: the latest of this round or, after a
 * shared game, one of those who played. A battle is never redone. */
const PpEntrant *pp_tournament_find_redoable (PpParty *party, const PpRoom *room);

/* The set of the winners' sealed booster. */
PpCardSet *pp_tournament_get_prize_set (PpParty *party, const PpRoom *room);

/* How many entrants have someone among @players. */
guint pp_tournament_count_entrants (const PpRoom *room, GPtrArray *players);

/* Those who are skipped count, since they can come back. */
gboolean pp_tournament_has_enough_players (PpParty *party, const PpRoom *room);

/* Whether the standings lead to another round, and not to the podium. */
gboolean pp_tournament_has_next_round (PpParty *party, const PpRoom *room);

/* Whether @room, which needs no tournament, has the players or teams for @plan. */
gboolean pp_tournament_check_entrants (PpParty *party,
                                       const PpRoom *room,
                                       const PpTournamentPlan *plan,
                                       GError **error);

/* The same, and whether @plan itself is sound. */
gboolean pp_tournament_check (PpParty *party,
                              const PpRoom *room,
                              const PpTournamentPlan *plan,
                              GError **error);

G_END_DECLS
