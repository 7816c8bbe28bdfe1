/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/party/pp-agenda.h"

G_BEGIN_DECLS

/* One thing that waits, with a button that goes to it. The pile and the goals have panels of their
 * own. */
#define PP_TYPE_ERRAND_PANEL (pp_errand_panel_get_type ())
G_DECLARE_FINAL_TYPE (PpErrandPanel, pp_errand_panel, PP, ERRAND_PANEL, AdwBin)

void pp_errand_panel_show (PpErrandPanel *self, const PpErrand *errand, gboolean leads);

G_END_DECLS
