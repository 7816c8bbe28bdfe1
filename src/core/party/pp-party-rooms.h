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

/* For steps. Only a host picks a room's set, so a room with anyone in it must have its host there.
 */
void pp_party_settle_hosts (PpParty *self);

G_END_DECLS
