/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Today's round: its medals, and how the device's players rank in it. */
#define PP_TYPE_DAILY_ROUND_PANEL (pp_daily_round_panel_get_type ())
G_DECLARE_FINAL_TYPE (PpDailyRoundPanel, pp_daily_round_panel, PP, DAILY_ROUND_PANEL, AdwBin)

G_END_DECLS
