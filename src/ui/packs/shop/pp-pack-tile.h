/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/economy/pp-pack.h"

G_BEGIN_DECLS

/* A pack for sale, with its odds. */
#define PP_TYPE_PACK_TILE (pp_pack_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpPackTile, pp_pack_tile, PP, PACK_TILE, GtkBox)

void pp_pack_tile_show (PpPackTile *self, PpPack pack, PpCardSet *set);

G_END_DECLS
