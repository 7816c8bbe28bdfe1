/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/*
 * When a set's file is lost, what players own of it is kept aside. Such an album is of a stand-in
 * set, whose cards have only their ids.
 */

/* Returns: (transfer none): a new and empty one for the cards of @card_ids */
PpAlbum *pp_lost_albums_add (PpPlayer *player, const char *set_id, GList *card_ids);

/* Whether anyone has cards of the set of @set_id aside. */
gboolean pp_lost_albums_know_set (PpParty *party, const char *set_id);

/* Returns: (nullable): the id of the lost set that @draft is. Ids that many sets have count only
 * for the set of @likely_id. */
const char *
pp_lost_albums_recognise (PpParty *party, const PpSetDraft *draft, const char *likely_id);

/* Gives everyone back the cards that @set has. Any others stay aside. */
void pp_lost_albums_return (PpParty *party, PpCardSet *set);

G_END_DECLS
