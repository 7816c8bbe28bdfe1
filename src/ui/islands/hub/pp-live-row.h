/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/islands/pp-island.h"
#include "core/party/pp-holdings.h"

G_BEGIN_DECLS

/* One of the hub's “Live opens”: who pulled which island, and when. */
#define PP_TYPE_LIVE_ROW (pp_live_row_get_type ())
G_DECLARE_FINAL_TYPE (PpLiveRow, pp_live_row, PP, LIVE_ROW, GtkBox)

void pp_live_row_show (PpLiveRow *self, const PpIslandPull *pull);

G_END_DECLS
