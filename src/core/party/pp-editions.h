/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/*
 * For steps and erasures: how one edition of a set gives way to the next. Rows keep the owned
 * counts of their ids. Owned cards that are left out stay as retired ones, unless their rows are
 * in the nullable @erased_ids.
 */

/* Gives @draft and its rows the ids that they lack, as saving it would, and changes no party. A new
 * set gets the nullable @wished_id, unless that is taken or it is a lost set that comes back. */
void pp_party_give_ids (PpParty *self, PpSetDraft *draft, const char *wished_id);

/* Fills in the ids of @draft. Returns: (transfer none) (nullable): the set */
PpCardSet *
pp_party_put_set (PpParty *self, PpSetDraft *draft, GHashTable *erased_ids, GError **error);
gboolean
pp_party_remove_set (PpParty *self, PpCardSet *set, GHashTable *erased_ids, GError **error);

/* A set that is left with too few cards is deleted. */
void pp_party_erase_rows (PpParty *self, PpCardSet *set, GHashTable *ids);

/* Makes an edition of each set that has any of @pictures, a set of PpPicture, without them. */
void pp_party_drop_pictures (PpParty *self, GHashTable *pictures);

/* Forgets deleted sets of which nobody owns a card. */
void pp_party_drop_unowned_sets (PpParty *self);

/* Makes an edition of @set that is earned, or is sold. No other change of a set makes it sold. */
gboolean pp_party_mark_earned (PpParty *self, PpCardSet *set, gboolean is_earned, GError **error);

/* Whether the set of @id, or a new one if that is %NULL, may be called @name. */
gboolean pp_party_check_set_name (PpParty *self, const char *id, const char *name, GError **error);

G_END_DECLS
