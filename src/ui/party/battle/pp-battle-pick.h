/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/party/pp-player.h"

G_BEGIN_DECLS

/* A player's portrait and name, pressed in if they are to battle. */
#define PP_TYPE_BATTLE_PICK (pp_battle_pick_get_type ())
G_DECLARE_FINAL_TYPE (PpBattlePick, pp_battle_pick, PP, BATTLE_PICK, GtkToggleButton)

/* A click activates `battle.pick` with the player's id. */
void pp_battle_pick_show (PpBattlePick *self, const PpPlayer *player, gboolean picked);

G_END_DECLS
