/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/support/pp-rounded.h"

/* The ends overlap the middle, which leaves no seam at fractional scales. */
#define OVERLAP 2

static void
append_band (
    GtkSnapshot *snapshot, GskRenderNode *node, graphene_rect_t bounds, float top, float height)
{
  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (bounds.origin.x, bounds.origin.y + top,
                                                         bounds.size.width, height));
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_pop (snapshot);
}

void
pp_snapshot_append_rounded (GtkSnapshot *snapshot,
                            GskRenderNode *node,
                            graphene_rect_t bounds,
                            float radius)
{
  float height = bounds.size.height;
  GskRoundedRect outline;

  radius = MIN (radius, MIN (bounds.size.width, height) / 2);
  append_band (snapshot, node, bounds, radius, height - 2 * radius);

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&outline, &bounds, radius));
  append_band (snapshot, node, bounds, 0, radius + OVERLAP);
  append_band (snapshot, node, bounds, height - radius - OVERLAP, radius + OVERLAP);
  gtk_snapshot_pop (snapshot);
}
