/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* “Go to”: a tile for each part of the game, marked where something waits. */
#define PP_TYPE_MAP (pp_map_get_type ())
G_DECLARE_FINAL_TYPE (PpMap, pp_map, PP, MAP, AdwDialog)

/* @current is the name of the page on top, or %NULL. */
AdwDialog *pp_map_new (const char *current);

G_END_DECLS
