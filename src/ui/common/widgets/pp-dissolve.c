/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-dissolve.h"

#include <math.h>

#include "ui/common/drawing/pp-texture.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-sight.h"

#define DURATION_MS 200

struct _PpDissolve
{
  AdwBin parent_instance;

  GskRenderNode *last_frame; /* nullable */
  GskRenderNode *fading;     /* nullable: an earlier frame as one texture */
  AdwAnimation *opacity;
};

G_DEFINE_FINAL_TYPE (PpDissolve, pp_dissolve, ADW_TYPE_BIN)

static void
pp_dissolve_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpDissolve *self = PP_DISSOLVE (widget);
  GtkSnapshot *frame = gtk_snapshot_new ();

  GTK_WIDGET_CLASS (pp_dissolve_parent_class)->snapshot (widget, frame);
  if (self->fading != NULL)
    {
      gtk_snapshot_push_opacity (frame, adw_animation_get_value (self->opacity));
      gtk_snapshot_append_node (frame, self->fading);
      gtk_snapshot_pop (frame);
    }

  g_clear_pointer (&self->last_frame, gsk_render_node_unref);
  self->last_frame = gtk_snapshot_free_to_node (frame);
  if (self->last_frame != NULL)
    gtk_snapshot_append_node (snapshot, self->last_frame);
}

static GskRenderNode *
flatten_last_frame (PpDissolve *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  float scale = (float) pp_widget_get_device_scale (widget);
  float width = ceilf ((float) gtk_widget_get_width (widget) * scale);
  float height = ceilf ((float) gtk_widget_get_height (widget) * scale);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) scaled = NULL;
  g_autoptr (GdkTexture) texture = NULL;

  gtk_snapshot_scale (snapshot, scale, scale);
  gtk_snapshot_append_node (snapshot, self->last_frame);
  scaled = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (gtk_widget_get_native (widget)),
                                         scaled, &GRAPHENE_RECT_INIT (0, 0, width, height));

  return gsk_texture_node_new (texture, &GRAPHENE_RECT_INIT (0, 0, width / scale, height / scale));
}

static void
on_opacity_changed (double opacity, gpointer self)
{
  gtk_widget_queue_draw (self);
}

static void
on_faded (PpDissolve *self)
{
  g_clear_pointer (&self->fading, gsk_render_node_unref);
}

static void
pp_dissolve_unmap (GtkWidget *widget)
{
  PpDissolve *self = PP_DISSOLVE (widget);

  g_clear_pointer (&self->last_frame, gsk_render_node_unref);
  g_clear_pointer (&self->fading, gsk_render_node_unref);

  GTK_WIDGET_CLASS (pp_dissolve_parent_class)->unmap (widget);
}

static void
pp_dissolve_dispose (GObject *object)
{
  g_clear_object (&PP_DISSOLVE (object)->opacity);

  G_OBJECT_CLASS (pp_dissolve_parent_class)->dispose (object);
}

static void
pp_dissolve_class_init (PpDissolveClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = pp_dissolve_dispose;
  widget_class->snapshot = pp_dissolve_snapshot;
  widget_class->unmap = pp_dissolve_unmap;
}

static void
pp_dissolve_init (PpDissolve *self)
{
  self->opacity =
      adw_timed_animation_new (GTK_WIDGET (self), 1, 0, DURATION_MS,
                               adw_callback_animation_target_new (on_opacity_changed, self, NULL));
  g_signal_connect_swapped (self->opacity, "done", G_CALLBACK (on_faded), self);
}

void
pp_dissolve_start (PpDissolve *self)
{
  g_return_if_fail (PP_IS_DISSOLVE (self));

  if (self->last_frame == NULL || pp_motion_is_reduced () ||
      !pp_widget_is_in_sight (GTK_WIDGET (self)))
    return;

  g_clear_pointer (&self->fading, gsk_render_node_unref);
  self->fading = flatten_last_frame (self);
  adw_animation_play (self->opacity);
}
