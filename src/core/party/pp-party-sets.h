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

/* Makes @set the active player's, and their room's. In a room only the host may. */
gboolean pp_party_use_set (PpParty *self, PpCardSet *set, GError **error);

/**
 * pp_party_save_set:
 * @draft: a new set, or a new edition of the custom set of its id; its ids are filled in
 *
 * Saves a set and makes it active, as far as the room allows. Rows keep the owned counts of their
 * ids, and owned cards that are left out stay as retired ones.
 *
 * Returns: (transfer none) (nullable): the set
 */
PpCardSet *pp_party_save_set (PpParty *self, PpSetDraft *draft, GError **error);

/* The same, but the cards of the rows in @erased_ids, a nullable set, leave every collection too.
 */
PpCardSet *pp_party_save_set_erasing (PpParty *self,
                                      PpSetDraft *draft,
                                      GHashTable *erased_ids,
                                      GError **error);

/* The same again, but nobody's choice of set changes. */
PpCardSet *
pp_party_save_set_aside (PpParty *self, PpSetDraft *draft, GHashTable *erased_ids, GError **error);

/* Returns: (transfer full): @name, with a number after it if a set has it already */
char *pp_party_suggest_set_name (PpParty *self, const char *name);

/* Its cards stay owned. */
gboolean pp_party_delete_set (PpParty *self, PpCardSet *set, GError **error);

/* Deletes a custom or deleted set, and takes its cards out of every collection. */
gboolean pp_party_erase_set (PpParty *self, PpCardSet *set, GError **error);

/* For an earlier game, so it emits nothing. A set that is left with too few cards is deleted. */
void pp_party_erase_rows (PpParty *self, PpCardSet *set, GHashTable *ids);

/* Part of other steps, so it emits nothing: forgets deleted sets of which nobody owns a card. */
void pp_party_drop_unowned_sets (PpParty *self);

G_END_DECLS
