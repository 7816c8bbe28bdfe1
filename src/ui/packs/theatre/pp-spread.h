/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "core/reveal/pp-haul.h"

G_BEGIN_DECLS

/* A tile for each highlight of an opening, in the rows that show them largest. Each opens large. */
#define PP_TYPE_SPREAD (pp_spread_get_type ())
G_DECLARE_FINAL_TYPE (PpSpread, pp_spread, PP, SPREAD, GtkWidget)

void pp_spread_show (PpSpread *self, const PpHaul *haul);
void pp_spread_focus_best (PpSpread *self);

G_END_DECLS
