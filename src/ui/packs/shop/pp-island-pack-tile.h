/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The island pack on the shop's shelf, at the current player's price. */
#define PP_TYPE_ISLAND_PACK_TILE (pp_island_pack_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpIslandPackTile, pp_island_pack_tile, PP, ISLAND_PACK_TILE, AdwBin)

G_END_DECLS
