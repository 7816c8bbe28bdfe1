/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Picks who battles and with which set, then plays the battle. It opens with the active player
 * alone, against the house. */
#define PP_TYPE_BATTLE_PAGE (pp_battle_page_get_type ())
G_DECLARE_FINAL_TYPE (PpBattlePage, pp_battle_page, PP, BATTLE_PAGE, AdwNavigationPage)

/* Picks those who are playing in the active room, as many as a battle takes. */
void pp_battle_page_invite_room (PpBattlePage *self);

G_END_DECLS
