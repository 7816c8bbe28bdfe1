/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-battle.h"

G_BEGIN_DECLS

/**
 * PpBattleView:
 *
 * Shows a battle that has been played and saved, from the sealed packs to the winner. It emits
 * `finished` when Continue is pressed. Until the winner is known, the header's coins leave the
 * prize out.
 */
#define PP_TYPE_BATTLE_VIEW (pp_battle_view_get_type ())
G_DECLARE_FINAL_TYPE (PpBattleView, pp_battle_view, PP, BATTLE_VIEW, AdwBin)

/* Keeps a reference to @battle. Call it from the callback of the commit, before any view has read
 * the party again. */
void pp_battle_view_play (PpBattleView *self, PpBattle *battle);

/* Puts Battle again beside Continue. It emits `again`. */
void pp_battle_view_offer_again (PpBattleView *self);

G_END_DECLS
