/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/games/shared/pp-lineup.h"

G_BEGIN_DECLS

/* A seat's name and points, in its colour. */
#define PP_TYPE_TEAM_SCORE (pp_team_score_get_type ())
G_DECLARE_FINAL_TYPE (PpTeamScore, pp_team_score, PP, TEAM_SCORE, GtkBox)

/* @state is a few characters that stand before the points. */
void pp_team_score_show (
    PpTeamScore *self, const PpLineupSeat *seat, const char *state, gint64 score, gboolean is_lit);

G_END_DECLS
