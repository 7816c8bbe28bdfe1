/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-reward.h"
#include "core/party/pp-battle.h"
#include "core/party/pp-tournament.h"

G_BEGIN_DECLS

/* The steps that carry a tournament from its first turn to the podium. @room has one. */

/* One player's go at one round. It holds no pointer into the party but its setup's set. */
typedef struct
{
  char room_code[PP_ROOM_CODE_LENGTH + 1];
  guint round;
  PpPlayerId player;
  const PpGameRules *game;
  PpRoundSetup setup;
} PpTurn;

/* Makes the next player active. Returns: %FALSE if no turn at a game is next */
gboolean pp_tournament_begin_turn (PpParty *party, PpRoom *room, PpTurn *turn);

/**
 * pp_tournament_score_turn:
 *
 * Records @coins and pays them to the player of @turn, wherever they are by now; a deleted player's
 * go to nobody.
 *
 * Returns: %FALSE, having changed nothing, if @turn is scored already or its tournament is gone
 */
gboolean
pp_tournament_score_turn (PpParty *party, const PpTurn *turn, gint64 coins, PpRoundKind kind);

/* The next player sits this round out or, if it is a battle, everyone does. */
void pp_tournament_skip_turn (PpParty *party, PpRoom *room);

/* Returns: (transfer full) (element-type PpPlayerId): those waiting who can pay for a booster */
GArray *pp_tournament_list_fighters (PpParty *party, const PpRoom *room);

/* Returns: (transfer full) (nullable): the round's battle, bought, paid and recorded */
PpBattle *
pp_tournament_play_battle (PpParty *party, PpRoom *room, PpRandom *random, GError **error);

/**
 * pp_tournament_settle:
 *
 * Catches up with players who were skipped, removed or deleted: closes a round that nobody is left
 * to play, and ends a tournament that has too few to go on. Call it between turns, never in one.
 *
 * Returns: whether anything changed; the tournament may then be gone
 */
gboolean pp_tournament_settle (PpParty *party, PpRoom *room);

/* Whether the standings lead to another round, and not to the podium. */
gboolean pp_tournament_has_next_round (PpParty *party, const PpRoom *room);

/* Goes on from the standings. It is refused while skipping leaves too few for a round. */
gboolean pp_tournament_continue (PpParty *party, PpRoom *room, GError **error);

/* Goes to the podium without the round in play. With no round finished, it abandons instead. */
void pp_tournament_end (PpParty *party, PpRoom *room);

G_END_DECLS
