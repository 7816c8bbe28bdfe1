/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/games/pp-game.h"
#include "core/party/pp-player.h"

G_BEGIN_DECLS

/* A mini-game in the list of games. */
#define PP_TYPE_GAME_TILE (pp_game_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpGameTile, pp_game_tile, PP, GAME_TILE, AdwBin)

void pp_game_tile_show (PpGameTile *self, const PpGameRules *game, const PpPlayer *player);
void pp_game_tile_set_leading (PpGameTile *self, gboolean leads);

/* Makes a vertical @box of a tile horizontal in a narrow window, so that several tiles fit. */
void pp_game_tile_turn_when_narrow (GtkBox *box);

G_END_DECLS
