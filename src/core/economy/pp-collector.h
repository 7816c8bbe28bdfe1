/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-pack.h"

G_BEGIN_DECLS

/*
 * The collector booster. One of its cards is rolled among what is missing, with the same weights,
 * or is the wish once that is due. The others are rolled freely.
 */

/* The booster of this number in a row is sure to grant a wish. */
#define PP_WISH_PITY 10

/* @odds are those of pp_pack_get_odds(). Whoever calls pays out the pulls' tickets. */
void pp_collector_open (const PpOdds *odds, PpAlbum *album, PpRandom *random, PpPull *pulls);

/* The exact odds of the next one for @album, with both guarantees counted. */
PpOdds pp_collector_get_next_odds (const PpAlbum *album);

/* Within how many the wish is sure to come. */
guint pp_collector_count_to_wish (const PpAlbum *album);

G_END_DECLS
