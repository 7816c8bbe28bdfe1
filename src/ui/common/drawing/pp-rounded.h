/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Appends @node as a rounded clip of @bounds would. Such a clip is dear for each pixel under it, so
 * only the two ends get one. */
void pp_snapshot_append_rounded (GtkSnapshot *snapshot,
                                 GskRenderNode *node,
                                 graphene_rect_t bounds,
                                 float radius);

/* Appends an opaque @node whose corners a parent rounds off, so that only the rows between them
 * count as opaque. GTK keeps one opaque rectangle for a widget, and would pick the one that leaves
 * out the sides. Then a change at a side would have all that is behind painted too. */
void pp_snapshot_append_opaque_middle (GtkSnapshot *snapshot,
                                       GskRenderNode *node,
                                       graphene_rect_t bounds,
                                       float radius);

G_END_DECLS
