/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-game.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A still picture of a game that fills whatever size it is given. It asks for none. */
#define PP_TYPE_GAME_ART (pp_game_art_get_type ())
G_DECLARE_FINAL_TYPE (PpGameArt, pp_game_art, PP, GAME_ART, GtkWidget)

GtkWidget *pp_game_art_new (const PpGameRules *rules);

G_END_DECLS
