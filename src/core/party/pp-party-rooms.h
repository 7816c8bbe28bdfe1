/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* Returns: (nullable): the room of @code, typed in any case */
PpRoom *pp_party_find_room (PpParty *self, const char *code, GError **error);

/* Returns: (nullable) */
PpRoom *pp_party_get_room_of (PpParty *self, const PpPlayer *player);
PpRoom *pp_party_get_active_room (PpParty *self);

/* Returns: (transfer container) (element-type PpPlayer): who is in @room, in the order of joining
 */
GPtrArray *pp_party_list_present (PpParty *self, const PpRoom *room);

/* Returns: (transfer container) (element-type PpPlayer): the same, without those who are skipped */
GPtrArray *pp_party_list_playing (PpParty *self, const PpRoom *room);

/* Both take the player out of any other room and make them active. */
PpRoom *pp_party_create_room (PpParty *self, PpPlayer *host, PpRandom *random);
void pp_party_join_room (PpParty *self, PpPlayer *player, PpRoom *room);

/* The same for all of @players in one step, except that the active player stays. */
void pp_party_seat_players (PpParty *self, const GPtrArray *players, PpRoom *room);

/* Their seat and score are kept. A host who leaves hands the room to the next player in it. */
void pp_party_leave_room (PpParty *self, PpPlayer *player);

/* Part of deleting a player, so it emits nothing: their seats go, and rooms with no seat left. */
void pp_party_clear_seats (PpParty *self, PpPlayerId player);

G_END_DECLS
