/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/islands/pp-island.h"

G_BEGIN_DECLS

/* A place in the hub's grid: an island's card, which opens large, and “Visit”. */
#define PP_TYPE_ISLAND_TILE (pp_island_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpIslandTile, pp_island_tile, PP, ISLAND_TILE, GtkBox)

/* With %NULL, the place is vacant. */
void pp_island_tile_show (PpIslandTile *self, PpIsland *island);

G_END_DECLS
