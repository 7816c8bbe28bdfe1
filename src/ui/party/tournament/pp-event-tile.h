/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/party/pp-event.h"

G_BEGIN_DECLS

/* An event that is ticked to take part in a tournament. */
#define PP_TYPE_EVENT_TILE (pp_event_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpEventTile, pp_event_tile, PP, EVENT_TILE, GtkToggleButton)

/* If @set will not do for @event, the tile says why and cannot be picked. */
void pp_event_tile_show (PpEventTile *self, const PpEvent *event, PpCardSet *set);

gboolean pp_event_tile_is_picked (PpEventTile *self);

G_END_DECLS
