/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/*
 * A player's binder. A pocket shows a card and takes no copy, so one card may be in several. It
 * follows its card through edits, and is empty once no copy in that finish is owned.
 */

/* Returns: (nullable): what is to be seen at @place */
const PpCard *pp_binder_get_card (const PpPlayer *player, guint place);

/* Returns: (nullable): the same, or else the stand-in of a card that waits for its lost set */
const PpCard *pp_binder_get_kept (const PpPlayer *player, guint place);

/* Whether @card, which may be an island's, can go in. */
gboolean pp_binder_takes (const PpPlayer *player, const PpCard *card);

/* Returns: (transfer full) (element-type PpCard): all that can go in and has @words (nullable), in
 *   each finish that is owned, highest rarity first */
GPtrArray *pp_binder_find_cards (PpParty *party, const PpPlayer *player, const char *words);

/* For steps and the save: forgets the cards that are gone, so that they do not return with a new
 * copy. */
void pp_binder_tidy (PpPlayer *player);

G_END_DECLS
