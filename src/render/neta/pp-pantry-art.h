/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/kitchen/pp-recipe.h"
#include "render/neta/pp-neta-art.h"

G_BEGIN_DECLS

#define PP_PANTRY_PACK_FRAMES 5

/* A still life within a dish's limits of size, standing on its bottom row.
 * Returns: (nullable): NULL for PP_NO_SAUCE and PP_NO_GARNISH */
const PpPixelArt *pp_pantry_art_get (PpIngredient ingredient);

/* From tied, at frame 0, to open. Past its last frame it stays open. */
const PpPixelArt *pp_pantry_art_get_pack (guint frame);

G_END_DECLS
