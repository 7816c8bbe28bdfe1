/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"

G_BEGIN_DECLS

/* Returns: (nullable): whoever has @name, in any case and whatever space is around it */
PpPlayer *pp_party_find_player_by_name (PpParty *self, const char *name);

/* Returns: (transfer full) (nullable): @name, cleaned, if @claimant (nullable) may have it */
char *
pp_party_claim_name (PpParty *self, const PpPlayer *claimant, const char *name, GError **error);

/* Returns: (nullable): the only player, if they are still called "Player" */
PpPlayer *pp_party_get_unnamed_player (PpParty *self);

/* The name of @player for files and scripts, where the unnamed one is "Player" in any language. */
const char *pp_party_get_portable_name (PpParty *self, const PpPlayer *player);

/* Calls the unnamed player, if there is one, what the present language does. */
void pp_party_translate_unnamed_player (PpParty *self);

/* Returns: (nullable): the card whose photo is their avatar. It is looked up each time, so the
 * photo goes when the card does. */
const PpCard *pp_party_find_face (PpParty *self, const PpPlayer *player);

/* Sorts @players (element-type PpPlayer) to be looked up: in any case, and "Pupil 2" before
 * "Pupil 10". */
void pp_players_sort_by_name (GPtrArray *players);

G_END_DECLS
