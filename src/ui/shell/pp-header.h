/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-battle.h"

G_BEGIN_DECLS

/* The title, and the pills for the player, their wallet and their room. */
#define PP_TYPE_HEADER (pp_header_get_type ())
G_DECLARE_FINAL_TYPE (PpHeader, pp_header, PP, HEADER, GtkBox)

/* A narrow header has its pills on a row of their own. */
void pp_header_set_narrow (PpHeader *self, gboolean narrow);
void pp_header_set_can_go_back (PpHeader *self, gboolean can_go_back);

/* Hides the window's buttons, since over a round or a battle its × would read as "close this". */
void pp_header_set_in_play (PpHeader *self, gboolean in_play);

/* Leaves the prize of @battle out of the coins, until it is called again with %NULL. */
void pp_header_withhold_prizes (PpHeader *self, PpBattle *battle);

G_END_DECLS
