/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-census.h"

#include "core/party/pp-party-sets.h"
#include "core/pp-number.h"

PpCensus
pp_census_take (PpParty *party)
{
  g_autoptr (GPtrArray) sets = pp_party_list_playable_sets (party);
  PpCensus census = { .players = party->players->len };

  for (guint i = 0; i < party->players->len; i++)
    {
      const PpPlayer *player = party->players->pdata[i];

      census.cards = pp_number_add (census.cards, pp_player_count_cards (player).total);
      census.islands += player->islands->len;
    }

  for (guint i = 0; i < sets->len; i++)
    census.custom_sets += pp_card_set_get_kind (sets->pdata[i]) == PP_SET_CUSTOM;

  return census;
}
