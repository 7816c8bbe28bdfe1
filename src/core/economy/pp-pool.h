/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-album.h"
#include "core/pp-random.h"

G_BEGIN_DECLS

/* A set's cards as packs draw them: within its tier, each is as likely as its copies. */
typedef struct _PpPool PpPool;

/* Returns: (transfer none): it lives as long as @set */
const PpPool *pp_pool_of (PpCardSet *set);

/* Whether copies make any card likelier than another of its tier. */
gboolean pp_pool_is_weighted (const PpPool *self);

/* Any card of @tier but the @n_taken in @taken, which are distinct and not all that it has. */
const PpCard *pp_pool_draw (
    const PpPool *self, PpRarity tier, const PpCard **taken, guint n_taken, PpRandom *random);

/* A card of @tier that @album lacks, of which there must be one. */
const PpCard *
pp_pool_draw_missing (const PpPool *self, PpRarity tier, const PpAlbum *album, PpRandom *random);

G_END_DECLS
