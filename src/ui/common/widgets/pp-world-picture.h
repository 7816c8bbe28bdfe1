/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/islands/pp-island.h"
#include "ui/common/widgets/pp-still.h"

G_BEGIN_DECLS

/* An isometric picture of a world, an island or one cell, as large as fits. */
#define PP_TYPE_WORLD_PICTURE (pp_world_picture_get_type ())
G_DECLARE_FINAL_TYPE (PpWorldPicture, pp_world_picture, PP, WORLD_PICTURE, PpStill)

GtkWidget *pp_world_picture_new_for_cell (const PpCell *cell);
GtkWidget *pp_world_picture_new_for_fish (const PpCell *water);

/* @world: (nullable): is not kept */
void pp_world_picture_set_world (PpWorldPicture *self, const PpWorld *world);

/* With %NULL, it shows the default island, as a new picture does. */
void pp_world_picture_set_island (PpWorldPicture *self, PpIsland *island);

G_END_DECLS
