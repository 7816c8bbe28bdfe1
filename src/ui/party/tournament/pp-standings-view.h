/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-room.h"
#include "ui/party/tournament/pp-ceremony.h"

G_BEGIN_DECLS

/* The table after a round: points count up, then rows slide to their places. */
#define PP_TYPE_STANDINGS_VIEW (pp_standings_view_get_type ())
G_DECLARE_FINAL_TYPE (PpStandingsView, pp_standings_view, PP, STANDINGS_VIEW, PpCeremony)

void pp_standings_view_show (PpStandingsView *self, const PpRoom *room);

G_END_DECLS
