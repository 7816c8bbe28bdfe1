/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/economy/pp-pack.h"

G_BEGIN_DECLS

/* A set's booster for sale, with its promises. */
#define PP_TYPE_BOOSTER_TILE (pp_booster_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpBoosterTile, pp_booster_tile, PP, BOOSTER_TILE, AdwBin)

void pp_booster_tile_show (PpBoosterTile *self, PpPack pack, PpCardSet *set, gboolean leads);

G_END_DECLS
