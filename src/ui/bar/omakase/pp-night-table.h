/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* The active player's night of omakase, in play or just over. */
#define PP_TYPE_NIGHT_TABLE (pp_night_table_get_type ())
G_DECLARE_FINAL_TYPE (PpNightTable, pp_night_table, PP, NIGHT_TABLE, AdwBreakpointBin)

G_END_DECLS
