/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/party/pp-battle.h"
#include "core/reveal/pp-battle-show.h"

G_BEGIN_DECLS

/* Plays a battle's show and draws it. A tap, Space or Enter hurries it. Emits `stepped` as each
 * step begins. */
#define PP_TYPE_BATTLE_STAGE (pp_battle_stage_get_type ())
G_DECLARE_FINAL_TYPE (PpBattleStage, pp_battle_stage, PP, BATTLE_STAGE, GtkWidget)

void pp_battle_stage_play (PpBattleStage *self, PpBattle *battle);
void pp_battle_stage_advance (PpBattleStage *self, double seconds);

/* Goes to the winner. */
void pp_battle_stage_skip (PpBattleStage *self);

/* Returns: (nullable) */
PpBattle *pp_battle_stage_get_battle (PpBattleStage *self);
const PpBattleShow *pp_battle_stage_get_show (PpBattleStage *self);

G_END_DECLS
