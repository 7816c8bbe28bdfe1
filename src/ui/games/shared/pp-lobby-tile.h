/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/games/shared/pp-seating.h"

G_BEGIN_DECLS

/* A seat of the lobby. It emits `tapped`. */
#define PP_TYPE_LOBBY_TILE (pp_lobby_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpLobbyTile, pp_lobby_tile, PP, LOBBY_TILE, AdwBin)

void pp_lobby_tile_show (PpLobbyTile *self,
                         const PpLineupSeat *seat,
                         const PpLobbyState *state,
                         gboolean is_asked);
void pp_lobby_tile_show_vacant (PpLobbyTile *self, const PpSeatStyle *style);

/* Only what changes with time. */
void pp_lobby_tile_follow (PpLobbyTile *self, const PpLobbyState *state);

GtkMenuButton *pp_lobby_tile_get_menu (PpLobbyTile *self);

G_END_DECLS
