/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-still.h"

#include <math.h>

#include "render/pp-paint.h"
#include "ui/common/drawing/pp-job.h"
#include "ui/common/drawing/pp-texture.h"
#include "ui/common/motion/pp-first-frame.h"

typedef struct
{
  int width; /* in device pixels */
  int height;
  double scale;
} Size;

typedef struct
{
  Size size;
  GdkTexture *texture; /* nullable; the job's, while there is one */
  PpJob *job;          /* nullable */
} PpStillPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PpStill, pp_still, GTK_TYPE_WIDGET)

static void
paint (gpointer self)
{
  PpStillPrivate *priv = pp_still_get_instance_private (self);
  Size size = priv->size;
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, size.width, size.height);
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_scale (cr, size.scale, size.scale);
  PP_STILL_GET_CLASS (self)->draw (self, cr, size.width / size.scale, size.height / size.scale);

  priv->texture = pp_texture_new_for_surface (surface);
}

static void
drop_texture (PpStill *self)
{
  PpStillPrivate *priv = pp_still_get_instance_private (self);

  g_clear_pointer (&priv->job, pp_job_cancel);
  g_clear_object (&priv->texture);
}

/* Returns: whether there is room for a picture */
static gboolean
update_size (PpStill *self)
{
  PpStillPrivate *priv = pp_still_get_instance_private (self);
  GtkWidget *widget = GTK_WIDGET (self);
  double scale = pp_widget_get_device_scale (widget);
  Size size = { (int) ceil (gtk_widget_get_width (widget) * scale),
                (int) ceil (gtk_widget_get_height (widget) * scale), scale };

  if (size.width != priv->size.width || size.height != priv->size.height ||
      size.scale != priv->size.scale)
    {
      drop_texture (self);
      priv->size = size;
    }

  return size.width > 0 && size.height > 0;
}

static void
pp_still_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  PpStill *self = PP_STILL (widget);
  PpStillPrivate *priv = pp_still_get_instance_private (self);

  if (PP_STILL_GET_CLASS (self)->draws_ahead && gtk_widget_get_mapped (widget) &&
      update_size (self) && priv->job == NULL && priv->texture == NULL)
    priv->job = pp_job_new (paint, self, PP_JOB_FOR_THIS_FRAME);
}

static void
pp_still_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  PpStill *self = PP_STILL (widget);
  PpStillPrivate *priv = pp_still_get_instance_private (self);

  if (!update_size (self) || pp_first_frame_leaves_out (widget))
    return;

  g_clear_pointer (&priv->job, pp_job_finish);
  if (priv->texture == NULL)
    paint (self);

  gtk_snapshot_append_texture (snapshot, priv->texture,
                               &GRAPHENE_RECT_INIT (0, 0, priv->size.width / priv->size.scale,
                                                    priv->size.height / priv->size.scale));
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

  widget_class->size_allocate = pp_still_size_allocate;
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
  drop_texture (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
