/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-event.h"
#include "core/party/pp-player.h"

G_BEGIN_DECLS

#define PP_TOURNAMENT_MIN_PLAYERS 2
#define PP_TOURNAMENT_MAX_PLAYERS 40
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
  const char *set_id; /* for the cards and the prize; interned once the tournament has started */
  gboolean has_teams;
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
  PpContestant who;
  gint64 scores[PP_TOURNAMENT_MAX_ROUNDS];
  guint n_redos;     /* of this round, which has then paid them already */
  guint first_round; /* of a latecomer, who has sat out those before it */
} PpEntrant;

/* A plain value, which its room holds. */
typedef struct
{
  PpTournamentPlan plan;
  gint64 seed;
  PpTournamentPhase phase;
  guint round; /* from 0: the one in play, or the one just played */
  PpEntrant entrants[PP_TOURNAMENT_MAX_PLAYERS];
  guint n_entrants;
} PpTournament;

G_END_DECLS
