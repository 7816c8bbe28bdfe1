/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

typedef struct
{
  gint64 coins;
  gint64 tickets;
  gboolean is_best;
} PpReward;

typedef enum
{
  PP_ROUND_FAIR = 0,
  /* Its seed was chosen, so it could have been rehearsed: it pays no tickets. */
  PP_ROUND_SEEDED = 1 << 0,
  /* A flag to add to either: it pays in full, but competes only with other relaxed bests. */
  PP_ROUND_RELAXED = 1 << 1,
} PpRoundKind;

/* Pays a finished round to whoever played it, or to nobody if that player has been deleted. */
PpReward pp_reward_round (
    PpParty *party, PpPlayerId player_id, const char *game_id, gint64 coins, PpRoundKind kind);

G_END_DECLS
