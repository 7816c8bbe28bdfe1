/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-event.h"
#include "core/party/pp-party.h"

G_BEGIN_DECLS

#define PP_TOURNAMENT_MIN_PLAYERS 2
#define PP_TOURNAMENT_MAX_PLAYERS 12
#define PP_TOURNAMENT_MAX_ROUNDS 12

/* In place of a score. */
#define PP_SCORE_AWAITED (-1)
#define PP_SCORE_SAT_OUT (-2)

/* What the host picks. */
typedef struct
{
  const PpEvent *events[PP_TOURNAMENT_MAX_ROUNDS]; /* played in this order, over and over */
  guint n_events;
  guint n_rounds;
  const char *set_id; /* for the quiz and the battle; interned once the tournament has started */
} PpTournamentPlan;

typedef enum
{
  PP_TOURNAMENT_PLAYING, /* a turn or a battle is next */
  PP_TOURNAMENT_STANDINGS,
  PP_TOURNAMENT_PODIUM,
} PpTournamentPhase;

/* It outlives a deleted player, so that the others keep the points that they won. */
typedef struct
{
  PpPlayerId player;
  gint64 scores[PP_TOURNAMENT_MAX_ROUNDS];
} PpEntrant;

/* A plain value, which its room holds. */
struct _PpTournament
{
  PpTournamentPlan plan;
  gint64 seed;
  PpTournamentPhase phase;
  guint round; /* from 0: the one in play, or the one just played */
  PpEntrant entrants[PP_TOURNAMENT_MAX_PLAYERS];
  guint n_entrants;
};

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

/* Whether pp_tournament_start() would take @plan. Here and there @room needs no tournament. */
gboolean pp_tournament_check (PpParty *party,
                              const PpRoom *room,
                              const PpTournamentPlan *plan,
                              GError **error);

/* Enters whoever is playing in @room, and replaces any tournament that it has. */
gboolean pp_tournament_start (
    PpParty *party, PpRoom *room, const PpTournamentPlan *plan, PpRandom *random, GError **error);

/* Starts the same plan again, with a new seed. */
gboolean pp_tournament_rematch (PpParty *party, PpRoom *room, PpRandom *random, GError **error);

/* Makes the host active, if they are in the room. */
void pp_tournament_hand_back (PpParty *party, const PpRoom *room);

/* Takes the tournament away, and hands back. Rewards stay paid. */
void pp_tournament_abandon (PpParty *party, PpRoom *room);

G_END_DECLS
