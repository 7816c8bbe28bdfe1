/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A small button for each mini-game. With `explains`, each also says what its game is. */
#define PP_TYPE_GAME_LAUNCHER (pp_game_launcher_get_type ())
G_DECLARE_FINAL_TYPE (PpGameLauncher, pp_game_launcher, PP, GAME_LAUNCHER, AdwBin)

G_END_DECLS
