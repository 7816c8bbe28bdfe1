/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "render/islands/pp-island-scene.h"

G_BEGIN_DECLS

/* Six inches by four, at 400 dots to the inch. */
#define PP_POSTCARD_WIDTH 2400
#define PP_POSTCARD_HEIGHT 1600

/* The whole of @world from the side that @scene sees it, with its season, weather, hour and
 * villagers. It may be called from any thread.
 *
 * Returns: (transfer full) */
cairo_surface_t *
pp_postcard_draw (const PpWorld *world, const PpIslandScene *scene, const char *name);

G_END_DECLS
