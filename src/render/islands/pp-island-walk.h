/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-island-camera.h"

G_BEGIN_DECLS

/* Stands the camera on open ground near the edge that it was looking from, facing inward. */
void pp_island_walk_start (PpIslandCamera *camera, const PpWorld *world);

/* Moves it so many cells, sliding along houses and the island's edge. Returns how far it got. */
double pp_island_walk_move (PpIslandCamera *camera, const PpWorld *world, double dx, double dz);

/* Eases the eye to its height over the ground. Returns whether it is still on its way. */
gboolean pp_island_walk_settle (PpIslandCamera *camera, const PpWorld *world, double elapsed);

G_END_DECLS
