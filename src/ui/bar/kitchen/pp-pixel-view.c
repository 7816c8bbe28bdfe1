/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/bar/kitchen/pp-pixel-view.h"

#include <math.h>

#include "render/pp-paint.h"

typedef struct
{
  int least_width;
  int least_height;
  PpPixelFunc draw;
  gpointer data;
} PpPixelViewPrivate;

G_DEFINE_TYPE_WITH_PRIVATE (PpPixelView, pp_pixel_view, PP_TYPE_STILL)

static void
pp_pixel_view_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  PpPixelViewPrivate *priv = pp_pixel_view_get_instance_private (PP_PIXEL_VIEW (still));
  g_autoptr (cairo_surface_t) image = NULL;
  g_autoptr (cairo_t) art = NULL;
  int columns, rows;
  double scale;

  cairo_user_to_device_distance (cr, &width, &height);
  scale =
      MAX (floor (MIN (round (width) / priv->least_width, round (height) / priv->least_height)), 1);
  columns = (int) ceil (width / scale);
  rows = (int) ceil (height / scale);

  image = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, columns, rows);
  art = cairo_create (image);
  cairo_set_antialias (art, CAIRO_ANTIALIAS_NONE);
  priv->draw (art, columns, rows, priv->data);

  cairo_identity_matrix (cr);
  cairo_scale (cr, scale, scale);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
}

static void
pp_pixel_view_class_init (PpPixelViewClass *klass)
{
  PP_STILL_CLASS (klass)->draw = pp_pixel_view_draw;
}

static void
pp_pixel_view_init (PpPixelView *self)
{
}

void
pp_pixel_view_set_picture (
    PpPixelView *self, int least_width, int least_height, PpPixelFunc draw, gpointer data)
{
  PpPixelViewPrivate *priv = pp_pixel_view_get_instance_private (self);

  *priv = (PpPixelViewPrivate){ least_width, least_height, draw, data };
  pp_still_invalidate (PP_STILL (self));
}
