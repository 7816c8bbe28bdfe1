/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* Offers to erase the cards that left a set and are still owned. */
#define PP_TYPE_RETIRED_TILE (pp_retired_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpRetiredTile, pp_retired_tile, PP, RETIRED_TILE, AdwBin)

void pp_retired_tile_show (PpRetiredTile *self, PpCardSet *set);

G_END_DECLS
