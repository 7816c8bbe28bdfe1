/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-island-view-private.h"

void
pp_island_view_show_cursor (PpIslandView *self, const PpIslandPick *pick)
{
  if (pick != NULL)
    self->cursor = *pick;
  self->shows_cursor = pick != NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
stroke_cell (PpIslandView *self, int x, int z, PpSide side)
{
  if (self->stroke_world != NULL && pp_world_contains (self->stroke_world, x, z) &&
      g_hash_table_add (self->stroke_cells, g_strdup_printf ("%d,%d", x, z)))
    g_signal_emit_by_name (self, "stroke-cell", x, z, (int) side);
}

void
pp_island_view_begin_stroke (PpIslandView *self, const PpIslandPick *pick)
{
  pp_island_view_end_stroke (self);
  self->stroke_world = pp_world_copy (self->world);
  g_signal_emit_by_name (self, "stroke-begin");

  pp_island_view_show_cursor (self, pick);
  stroke_cell (self, pick->x, pick->z, pick->side);
}

void
pp_island_view_extend_stroke (PpIslandView *self, const PpIslandPick *pick)
{
  PpIslandPick from = self->shows_cursor ? self->cursor : *pick, to = *pick;
  int x = from.x, z = from.z;

  /* A cell is entered at its edge, which says nothing; so a line of fence keeps its first side. */
  to.side = self->cursor.side;
  pp_island_view_show_cursor (self, &to);

  do
    stroke_cell (self, x, z, to.side);
  while (pp_island_step_toward (&x, &z, from.x, from.z, to.x, to.z));
}

void
pp_island_view_end_stroke (PpIslandView *self)
{
  if (self->stroke_world == NULL)
    return;

  g_clear_pointer (&self->stroke_world, pp_world_free);
  g_hash_table_remove_all (self->stroke_cells);
  g_signal_emit_by_name (self, "stroke-end");
}

/* Through @n_corners of the cursor's cell, clockwise from the start of its nearest edge. */
static GskPath *
trace_cursor (PpIslandView *self, guint n_corners)
{
  static const graphene_point_t corners[] = {
    { -0.5F, -0.5F }, { 0.5F, -0.5F }, { 0.5F, 0.5F }, { -0.5F, 0.5F }
  };
  static const guint first[PP_N_SIDES] = {
    [PP_SIDE_EAST] = 1, [PP_SIDE_SOUTH] = 2, [PP_SIDE_WEST] = 3
  };
  graphene_point3d_t middle = pp_island_get_ground (self->world, self->cursor.x, self->cursor.z);
  GskPathBuilder *builder = gsk_path_builder_new ();

  for (guint i = 0; i < n_corners; i++)
    {
      graphene_point_t corner = corners[(first[self->cursor.side] + i) % 4];
      graphene_point_t at = pp_island_camera_project (
          &self->scene.camera,
          GRAPHENE_POINT3D_INIT (middle.x + corner.x, middle.y, middle.z + corner.y));

      (i == 0 ? gsk_path_builder_move_to : gsk_path_builder_line_to) (builder, at.x, at.y);
    }

  return gsk_path_builder_free_to_path (builder);
}

static void
append_line (GtkSnapshot *snapshot, GskPath *path, float width, GdkRGBA color)
{
  GskStroke *stroke = gsk_stroke_new (width);

  gsk_stroke_set_line_cap (stroke, GSK_LINE_CAP_ROUND);
  gsk_stroke_set_line_join (stroke, GSK_LINE_JOIN_ROUND);
  gtk_snapshot_append_stroke (snapshot, path, stroke, &color);
  gsk_stroke_free (stroke);
}

void
pp_island_view_snapshot_cursor (PpIslandView *self, GtkSnapshot *snapshot)
{
  g_autoptr (GskPath) outline = trace_cursor (self, 5);
  g_autoptr (GskPath) edge = trace_cursor (self, 2);

  gtk_snapshot_append_fill (snapshot, outline, GSK_FILL_RULE_WINDING, &(GdkRGBA){ 1, 1, 1, 0.28F });
  append_line (snapshot, outline, 5, (GdkRGBA){ 0.03F, 0.04F, 0.15F, 0.45F });
  append_line (snapshot, outline, 2, (GdkRGBA){ 1, 1, 1, 1 });
  append_line (snapshot, edge, 5, (GdkRGBA){ 1, 0.82F, 0.25F, 1 });
}
