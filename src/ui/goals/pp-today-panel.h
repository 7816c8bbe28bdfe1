/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* For Home: the day's goals at a glance, and the way to their page. */
#define PP_TYPE_TODAY_PANEL (pp_today_panel_get_type ())
G_DECLARE_FINAL_TYPE (PpTodayPanel, pp_today_panel, PP, TODAY_PANEL, AdwBin)

G_END_DECLS
