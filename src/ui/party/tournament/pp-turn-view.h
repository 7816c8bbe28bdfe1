/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-tournament.h"
#include "ui/games/shared/pp-lineup.h"

G_BEGIN_DECLS

/* Plays and scores one turn of a tournament. It emits `finished`, also for a turn that is to start
 * over. */
#define PP_TYPE_TURN_VIEW (pp_turn_view_get_type ())
G_DECLARE_FINAL_TYPE (PpTurnView, pp_turn_view, PP, TURN_VIEW, GtkBox)

/* @lineup is for a shared round. */
GtkWidget *pp_turn_view_new (const PpTurn *turn, const PpLineup *lineup);

G_END_DECLS
