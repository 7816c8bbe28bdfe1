/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* Returns: (transfer none) (nullable): the set of @id, even if it is deleted */
PpCardSet *pp_party_find_set (PpParty *self, const char *id);

/* Returns: (transfer none) (nullable): the set of @name, in any case, unless it is deleted */
PpCardSet *pp_party_find_set_by_name (PpParty *self, const char *name, GError **error);

/* Returns: (transfer container) (element-type PpCardSet): the sets that can be made active */
GPtrArray *pp_party_list_playable_sets (PpParty *self);

/* Their room's set or, in no room, their own. */
PpCardSet *pp_party_get_set_of (PpParty *self, const PpPlayer *player);
PpCardSet *pp_party_get_active_set (PpParty *self);

/* Returns: (transfer full): @name, with a number after it if a set has it already */
char *pp_party_suggest_set_name (PpParty *self, const char *name);

gboolean pp_card_set_is_playable (PpCardSet *set);

/* Refuses a set that has been edited or deleted since a view took hold of it. */
gboolean pp_party_check_set (PpParty *self, PpCardSet *set, GError **error);

/* The set that their daily and prize packs hold: their own or, if that is earned, the default. */
PpCardSet *pp_party_get_sold_set_of (PpParty *self, const PpPlayer *player);

G_END_DECLS
