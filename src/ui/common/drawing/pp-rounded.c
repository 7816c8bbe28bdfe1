/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/drawing/pp-rounded.h"

/* The ends overlap the middle, which leaves no seam at fractional scales. */
#define OVERLAP 2

static void
append_band (
    GtkSnapshot *snapshot, GskRenderNode *node, graphene_rect_t bounds, float top, float height)
{
  gtk_snapshot_push_clip (snapshot, &GRAPHENE_RECT_INIT (bounds.origin.x, bounds.origin.y + top,
                                                         bounds.size.width, MAX (height, 0)));
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_pop (snapshot);
}

static void
append_middle (GtkSnapshot *snapshot, GskRenderNode *node, graphene_rect_t bounds, float radius)
{
  append_band (snapshot, node, bounds, radius, bounds.size.height - 2 * radius);
}

static void
append_ends (GtkSnapshot *snapshot, GskRenderNode *node, graphene_rect_t bounds, float radius)
{
  append_band (snapshot, node, bounds, 0, radius + OVERLAP);
  append_band (snapshot, node, bounds, bounds.size.height - radius - OVERLAP, radius + OVERLAP);
}

void
pp_snapshot_append_rounded (GtkSnapshot *snapshot,
                            GskRenderNode *node,
                            graphene_rect_t bounds,
                            float radius)
{
  GskRoundedRect outline;

  radius = MIN (radius, MIN (bounds.size.width, bounds.size.height) / 2);
  append_middle (snapshot, node, bounds, radius);

  gtk_snapshot_push_rounded_clip (snapshot,
                                  gsk_rounded_rect_init_from_rect (&outline, &bounds, radius));
  append_ends (snapshot, node, bounds, radius);
  gtk_snapshot_pop (snapshot);
}

void
pp_snapshot_append_opaque_middle (GtkSnapshot *snapshot,
                                  GskRenderNode *node,
                                  graphene_rect_t bounds,
                                  float radius)
{
  /* An opacity node is never taken for opaque. */
  g_autoptr (GskRenderNode) ends = gsk_opacity_node_new (node, 1);

  append_ends (snapshot, ends, bounds, radius);
  append_middle (snapshot, node, bounds, radius);
}
