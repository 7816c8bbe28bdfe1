/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/widgets/pp-still.h"

#include <math.h>

#include "render/pp-paint.h"
#include "ui/support/pp-first-frame.h"
#include "ui/support/pp-texture.h"

typedef struct
{
  GdkTexture *texture;
} PpStillPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PpStill, pp_still, GTK_TYPE_WIDGET)

static GdkTexture *
paint (PpStill *self, int width, int height, double scale)
{
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  PP_STILL_GET_CLASS (self)->draw (self, cr, width / scale, height / scale);

  return pp_texture_new_for_surface (surface);
}

static void
pp_still_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpStillPrivate *priv = pp_still_get_instance_private (PP_STILL (widget));
  double scale = pp_widget_get_device_scale (widget);
  int width = (int) ceil (gtk_widget_get_width (widget) * scale);
  int height = (int) ceil (gtk_widget_get_height (widget) * scale);

  if (width == 0 || height == 0 || pp_first_frame_leaves_out (widget))
    return;

  if (priv->texture == NULL || gdk_texture_get_width (priv->texture) != width ||
      gdk_texture_get_height (priv->texture) != height)
    {
      g_clear_object (&priv->texture);
      priv->texture = paint (PP_STILL (widget), width, height, scale);
    }

  gtk_snapshot_append_texture (snapshot, priv->texture,
                               &GRAPHENE_RECT_INIT (0, 0, width / scale, height / scale));
}

static void
pp_still_unrealize (GtkWidget *widget)
{
  pp_still_invalidate (PP_STILL (widget));

  GTK_WIDGET_CLASS (pp_still_parent_class)->unrealize (widget);
}

static void
pp_still_class_init (PpStillClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->snapshot = pp_still_snapshot;
  widget_class->unrealize = pp_still_unrealize;

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
pp_still_init (PpStill *self)
{
}

void
pp_still_invalidate (PpStill *self)
{
  PpStillPrivate *priv = pp_still_get_instance_private (self);

  g_clear_object (&priv->texture);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
