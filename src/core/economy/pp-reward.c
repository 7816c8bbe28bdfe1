/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-reward.h"

#include "core/party/pp-party-rooms.h"
#include "core/pp-number.h"

#define COINS_PER_TICKET 10

PpReward
pp_reward_round (
    PpParty *party, PpPlayerId player_id, const char *game_id, gint64 coins, PpRoundKind kind)
{
  PpPlayer *player = pp_party_find_player (party, player_id);
  PpResult result = { g_intern_string (game_id), coins };
  PpReward reward = { 0 };
  PpRoom *room;

  if (player == NULL)
    return reward;

  reward.coins = coins;
  reward.tickets = kind & PP_ROUND_SEEDED ? 0 : coins / COINS_PER_TICKET;
  reward.is_best = pp_player_record_result (player, result, (kind & PP_ROUND_RELAXED) != 0);
  player->coins = pp_number_add (player->coins, reward.coins);
  player->tickets = pp_number_add (player->tickets, reward.tickets);

  room = pp_party_get_room_of (party, player);
  if (room != NULL)
    pp_room_record_result (room, player_id, result);

  pp_party_emit_changed (party);

  return reward;
}
