/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/islands/build/pp-island-view-private.h"

#include <math.h>
#include <string.h>

#include "render/islands/pp-ghost.h"
#include "render/pp-paint.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/motion/pp-motion.h"

#define FALL_SECONDS 0.14
#define FALL_CELLS 0.7
#define PUFF_SECONDS 0.36
#define MAX_PUFFS 16
#define WISPS 8

static void
draw_overlay (PpIslandView *self, PpIslandOverlay *overlay, GArray *cells, gboolean is_solid)
{
  PpGhost ghost = pp_ghost_draw (self->world, cells, &self->scene, is_solid,
                                 pp_widget_get_device_scale (GTK_WIDGET (self)));

  g_clear_object (&overlay->texture);
  if (ghost.picture == NULL)
    return;

  *overlay = (PpIslandOverlay){ pp_texture_new_for_surface (ghost.picture), ghost.place };
  cairo_surface_destroy (ghost.picture);
}

void
pp_island_view_set_ghost (PpIslandView *self, GArray *cells, const PpArea *marquee)
{
  g_clear_pointer (&self->ghost_cells, g_array_unref);
  self->ghost_cells = g_array_ref (cells);
  self->is_ghost_stale = TRUE;
  self->has_marquee = marquee != NULL;
  if (marquee != NULL)
    self->marquee = *marquee;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
pp_island_view_drop_ghost (PpIslandView *self)
{
  g_clear_pointer (&self->ghost_cells, g_array_unref);
  g_clear_pointer (&self->landed_cells, g_array_unref);
  g_clear_object (&self->ghost.texture);
  g_clear_object (&self->falling.texture);
}

static void
touch_down (PpIslandView *self)
{
  g_clear_object (&self->falling.texture);
  self->landing_seconds = 0;
  pp_island_canvas_set_world (self->canvas, self->world);
}

static void
follow_landing (GtkWidget *widget, double elapsed)
{
  PpIslandView *self = PP_ISLAND_VIEW (widget);

  self->landing_seconds += elapsed;
  if (self->falling.texture != NULL && self->landing_seconds >= FALL_SECONDS)
    touch_down (self);
  else if (self->landing_seconds >= PUFF_SECONDS)
    g_clear_pointer (&self->landed_cells, g_array_unref);

  pp_ticker_set_running (self->landing_ticker, self->landed_cells != NULL);
  gtk_widget_queue_draw (widget);
}

void
pp_island_view_add_ghost (PpIslandView *self)
{
  self->landing_ticker = pp_ticker_new (GTK_WIDGET (self), follow_landing);
  pp_ticker_set_running (self->landing_ticker, FALSE);
}

void
pp_island_view_keep_in_view (PpIslandView *self)
{
  PpIslandCamera *camera = &self->scene.camera;
  double scale = pp_island_camera_get_scale (camera);

  memcpy (camera->skyline, self->roomier.skyline, sizeof camera->skyline);
  if (pp_island_camera_get_scale (camera) == scale)
    return;

  if (self->falling.texture != NULL)
    touch_down (self);
  self->is_ghost_stale = TRUE;
  pp_island_view_redraw (self);
}

void
pp_island_view_land (PpIslandView *self, const PpWorld *world, GArray *cells)
{
  gboolean moves = !pp_motion_is_reduced ();

  if (self->falling.texture != NULL)
    touch_down (self);
  pp_island_view_drop_ghost (self);
  if (moves)
    draw_overlay (self, &self->falling, cells, TRUE);

  pp_world_free (self->world);
  self->world = pp_world_copy (world);
  self->landed_cells = moves ? g_array_copy (cells) : NULL;
  self->landing_seconds = 0;
  pp_ticker_set_running (self->landing_ticker, moves);
  if (self->falling.texture == NULL)
    touch_down (self);

  for (guint i = 0; i < cells->len; i++)
    pp_island_camera_make_room (&self->roomier, &g_array_index (cells, PpCell, i));
  if (self->stroke_world == NULL)
    pp_island_view_keep_in_view (self);
}

/* A ring of dust that rolls outward from the foot of @cell. */
static void
snapshot_puff (PpIslandView *self, GtkSnapshot *snapshot, const PpCell *cell, double progress)
{
  graphene_point_t foot = pp_island_view_locate (self, cell->x, cell->z);
  double size = pp_island_camera_get_scale (&self->scene.camera);
  double out = size * (0.38 + 0.4 * sqrt (progress));
  g_autoptr (cairo_t) cr = gtk_snapshot_append_cairo (
      snapshot, &GRAPHENE_RECT_INIT (foot.x - size, foot.y - size, 2 * size, 2 * size));

  for (guint i = 0; i < WISPS; i++)
    {
      double angle = G_PI * ((double) i / (WISPS - 1) * 1.4 - 0.2);

      pp_paint_disc (cr, foot.x + cos (angle) * out,
                     foot.y + sin (angle) * out * sin (self->scene.camera.pitch) -
                         progress * size * 0.12,
                     size * (0.2 - 0.06 * (i % 2)) * (1 - progress * progress), 0xffffff, 0.85);
    }
}

void
pp_island_view_snapshot_ghost (PpIslandView *self, GtkSnapshot *snapshot)
{
  if (self->falling.texture != NULL)
    {
      double fallen = pow (self->landing_seconds / FALL_SECONDS, 2);
      graphene_rect_t place = self->falling.place;

      place.origin.y -=
          (float) ((1 - fallen) * FALL_CELLS * pp_island_camera_get_scale (&self->scene.camera));
      gtk_snapshot_append_texture (snapshot, self->falling.texture, &place);
    }
  else if (self->landed_cells != NULL)
    for (guint i = 0; i < self->landed_cells->len; i += 1 + self->landed_cells->len / MAX_PUFFS)
      snapshot_puff (self, snapshot, &g_array_index (self->landed_cells, PpCell, i),
                     MIN (self->landing_seconds / PUFF_SECONDS, 1));

  if (self->ghost_cells != NULL && self->is_ghost_stale)
    draw_overlay (self, &self->ghost, self->ghost_cells, FALSE);
  self->is_ghost_stale = FALSE;
  if (self->ghost.texture != NULL)
    gtk_snapshot_append_texture (snapshot, self->ghost.texture, &self->ghost.place);
}
