/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-event.h"

G_BEGIN_DECLS

/* A game on the Mini-games page, as one button that starts it. */
#define PP_TYPE_GAME_TILE (pp_game_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpGameTile, pp_game_tile, PP, GAME_TILE, GtkButton)

/* Shows @event to the current player. Its id is the page that the tile opens. */
void pp_game_tile_show (PpGameTile *self, const PpEvent *event);

G_END_DECLS
