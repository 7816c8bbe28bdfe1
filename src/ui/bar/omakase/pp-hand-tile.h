/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/omakase/pp-course.h"

G_BEGIN_DECLS

/* A card in the hand at omakase. Pressed, it activates `night.press` with its place. */
#define PP_TYPE_HAND_TILE (pp_hand_tile_get_type ())
G_DECLARE_FINAL_TYPE (PpHandTile, pp_hand_tile, PP, HAND_TILE, GtkToggleButton)

/* @badge is nullable. */
void pp_hand_tile_show (PpHandTile *self,
                        const PpSitting *sitting,
                        guint place,
                        const char *badge,
                        gboolean is_compact);

guint pp_hand_tile_get_place (PpHandTile *self);

G_END_DECLS
