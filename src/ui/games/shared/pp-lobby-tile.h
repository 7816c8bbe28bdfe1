/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/games/shared/pp-lineup.h"

G_BEGIN_DECLS

/* What is going on at a seat of the lobby. */
typedef struct
{
  gboolean needs_button;
  gboolean is_heard; /* in the roll call */
  double choosing;   /* from 1 down to 0, while a tap changes the name */
  double answering;  /* seconds for which it still shows a tap */
} PpLobbyState;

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
