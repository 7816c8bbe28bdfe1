/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-battle.h"
#include "core/reveal/pp-battle-show.h"

G_BEGIN_DECLS

/* The commentary. Each returns a new string that tells no more than @show has shown. */

/* A name in it is cut to @most_chars. */
char *pp_battle_dup_headline (const PpBattle *battle, const PpBattleShow *show, guint most_chars);

char *pp_battle_dup_detail (const PpBattle *battle, const PpBattleShow *show);

/* A line for each side: its cards from @first_slot up to the last one scored, and its total. */
char *pp_battle_dup_report (const PpBattle *battle, const PpBattleShow *show, guint first_slot);

/* A line for each prize, and for each side whose duplicates paid pearls. */
char *pp_battle_dup_pay (const PpBattle *battle);

G_END_DECLS
