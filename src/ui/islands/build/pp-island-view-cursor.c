/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-island-view-private.h"

void
pp_island_view_show_cursor (PpIslandView *self, const PpIslandPick *pick)
{
  PpIslandPick last = self->cursor;
  gboolean was_shown = self->shows_cursor;

  if (pick != NULL)
    self->cursor = *pick;
  self->shows_cursor = pick != NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));

  if (pick == NULL)
    g_signal_emit_by_name (self, "aim-lost");
  else if (!was_shown || pick->x != last.x || pick->z != last.z || pick->side != last.side)
    g_signal_emit_by_name (self, "aimed", pick->x, pick->z, (int) pick->side);
}

void
pp_island_view_begin_stroke (PpIslandView *self, const PpIslandPick *pick)
{
  pp_island_view_end_stroke (self);
  self->stroke_world = pp_world_copy (self->world);
  self->cursor = *pick;
  self->shows_cursor = TRUE;
  g_signal_emit_by_name (self, "pressed", pick->x, pick->z, (int) pick->side);
}

void
pp_island_view_extend_stroke (PpIslandView *self, const PpIslandPick *pick)
{
  PpPlace to = { pick->x, pick->z };
  PpPlace from = self->shows_cursor ? (PpPlace){ self->cursor.x, self->cursor.z } : to, at = from;

  /* A cell is entered at its edge, which says nothing; so a line of fence keeps its first side. */
  do
    if (self->stroke_world != NULL && pp_world_contains (self->stroke_world, at.x, at.z))
      pp_island_view_show_cursor (self, &(PpIslandPick){ at.x, at.z, self->cursor.side });
  while (pp_place_step_along (&at, from, to));
}

static void
finish_stroke (PpIslandView *self, const char *signal)
{
  if (self->stroke_world == NULL)
    return;

  g_clear_pointer (&self->stroke_world, pp_world_free);
  g_signal_emit_by_name (self, signal);
  pp_island_view_keep_in_view (self);
}

void
pp_island_view_end_stroke (PpIslandView *self)
{
  finish_stroke (self, "released");
}

void
pp_island_view_break_stroke (PpIslandView *self)
{
  finish_stroke (self, "interrupted");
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

/* Round the marquee, up and down with the ground. */
static GskPath *
trace_marquee (PpIslandView *self)
{
  GskPathBuilder *builder = gsk_path_builder_new ();
  PpPlace at = { self->marquee.min.x, self->marquee.max.z };
  PpSide side = PP_SIDE_SOUTH;

  for (guint n_turns = 0, n_points = 0; n_turns < PP_N_DIRECTIONS;)
    {
      PpPlace out = pp_side_get_step (side), on = pp_side_get_step (pp_side_turn (side, 1));
      graphene_point3d_t middle = pp_island_get_ground (self->world, at.x, at.z);

      for (int end = -1; end <= 1; end += 2)
        {
          graphene_point_t point = pp_island_camera_project (
              &self->scene.camera,
              GRAPHENE_POINT3D_INIT (middle.x + (out.x + end * on.x) / 2.0, middle.y,
                                     middle.z + (out.z + end * on.z) / 2.0));

          (n_points++ == 0 ? gsk_path_builder_move_to : gsk_path_builder_line_to) (builder, point.x,
                                                                                   point.y);
        }

      if (pp_area_contains (self->marquee, at.x + on.x, at.z + on.z))
        at = (PpPlace){ at.x + on.x, at.z + on.z };
      else
        {
          side = pp_side_turn (side, 1);
          n_turns++;
        }
    }
  gsk_path_builder_close (builder);

  return gsk_path_builder_free_to_path (builder);
}

void
pp_island_view_snapshot_cursor (PpIslandView *self, GtkSnapshot *snapshot)
{
  static const GdkRGBA rim = { 0.03F, 0.04F, 0.15F, 0.45F }, white = { 1, 1, 1, 1 };

  if (self->has_marquee)
    {
      g_autoptr (GskPath) marquee = trace_marquee (self);

      gtk_snapshot_append_fill (snapshot, marquee, GSK_FILL_RULE_WINDING,
                                &(GdkRGBA){ 0.45F, 0.35F, 1, 0.22F });
      append_line (snapshot, marquee, 7, (GdkRGBA){ 0.36F, 0.25F, 0.9F, 1 });
      append_line (snapshot, marquee, 3, white);
    }

  if (self->shows_cursor)
    {
      g_autoptr (GskPath) outline = trace_cursor (self, 5);
      g_autoptr (GskPath) edge = trace_cursor (self, 2);

      append_line (snapshot, outline, 5, rim);
      append_line (snapshot, outline, 2, white);
      append_line (snapshot, edge, 5, (GdkRGBA){ 1, 0.82F, 0.25F, 1 });
    }
}
