/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The sealed packs that the active player holds, as a pile to tear from. */
#define PP_TYPE_PILE_PANEL (pp_pile_panel_get_type ())
G_DECLARE_FINAL_TYPE (PpPilePanel, pp_pile_panel, PP, PILE_PANEL, AdwBin)

void pp_pile_panel_show (PpPilePanel *self, gboolean leads);

G_END_DECLS
