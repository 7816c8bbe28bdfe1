/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* For Home: the rewards that wait, or else the day's goals and the way to their page. */
#define PP_TYPE_TODAY_PANEL (pp_today_panel_get_type ())
G_DECLARE_FINAL_TYPE (PpTodayPanel, pp_today_panel, PP, TODAY_PANEL, AdwBin)

void pp_today_panel_set_leading (PpTodayPanel *self, gboolean leads);

G_END_DECLS
