/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/cards/pp-card-set.h"

G_BEGIN_DECLS

/* A set in the list of sets. */
#define PP_TYPE_SET_TILE (pp_set_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpSetTile, pp_set_tile, PP, SET_TILE, AdwBin)

void pp_set_tile_show (PpSetTile *self, PpCardSet *set);

G_END_DECLS
