/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The sushi bar on Home. */
#define PP_TYPE_BAR_PANEL (pp_bar_panel_get_type ())
G_DECLARE_FINAL_TYPE (PpBarPanel, pp_bar_panel, PP, BAR_PANEL, AdwBin)

G_END_DECLS
