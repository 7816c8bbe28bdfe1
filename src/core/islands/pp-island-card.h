/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-purchase.h"
#include "core/islands/pp-island.h"

G_BEGIN_DECLS

/* An island's card is the one card of a set of its own, which no party lists. */

/* Returns: (transfer full): release it with pp_card_unref() */
const PpCard *pp_island_card_new (PpIsland *island);

/* Returns: (transfer none) (nullable): the island that @card shows, if it shows one */
PpIsland *pp_island_of_card (const PpCard *card);

/* Returns: (transfer none): the set of an island pack that is still sealed; it has no cards */
PpCardSet *pp_island_get_sealed_set (void);

/* Returns: (transfer full): as in “Wheat ×2, Fish ×1”, without what @island lacks */
char *pp_island_dup_resources (const PpIsland *island);

/* Returns: (transfer full): the pack that @island came in, for the theatre */
PpOpening *pp_opening_new_island (PpIsland *island);

G_END_DECLS
