/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-room.h"

G_BEGIN_DECLS

/* A player in the lounge. */
#define PP_TYPE_SEAT_TILE (pp_seat_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpSeatTile, pp_seat_tile, PP, SEAT_TILE, GtkBox)

void pp_seat_tile_show (PpSeatTile *self, const PpRoom *room, const PpPlayer *player);

/* Leaves out what the name needs the room for. */
void pp_seat_tile_set_compact (PpSeatTile *self, gboolean compact);

G_END_DECLS
