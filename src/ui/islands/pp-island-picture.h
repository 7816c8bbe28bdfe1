/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-island.h"
#include "ui/widgets/pp-still.h"

G_BEGIN_DECLS

/* An island from above, as large as fits in its allocation. */
#define PP_TYPE_ISLAND_PICTURE (pp_island_picture_get_type ())
G_DECLARE_FINAL_TYPE (PpIslandPicture, pp_island_picture, PP, ISLAND_PICTURE, PpStill)

/* With %NULL, it shows the default island. */
void pp_island_picture_set_island (PpIslandPicture *self, PpIsland *island);

G_END_DECLS
