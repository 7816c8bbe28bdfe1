/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A daily goal or a stamp of the active player, with its reward and the way on. */
#define PP_TYPE_EFFORT_TILE (pp_effort_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpEffortTile, pp_effort_tile, PP, EFFORT_TILE, GtkBox)

/* @index is that of the effort in their progress. */
void pp_effort_tile_show (PpEffortTile *self, guint index);

G_END_DECLS
