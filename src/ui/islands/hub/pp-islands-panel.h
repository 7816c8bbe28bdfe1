/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The player's newest island, and the ways to Tinyverse and My Worlds. */
#define PP_TYPE_ISLANDS_PANEL (pp_islands_panel_get_type ())
G_DECLARE_FINAL_TYPE (PpIslandsPanel, pp_islands_panel, PP, ISLANDS_PANEL, AdwBin)

G_END_DECLS
