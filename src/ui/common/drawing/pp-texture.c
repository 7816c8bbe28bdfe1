/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/drawing/pp-texture.h"

#include <math.h>

#include "render/pp-paint.h"

#define OPAQUE_FORMAT (G_BYTE_ORDER == G_LITTLE_ENDIAN ? GDK_MEMORY_B8G8R8X8 : GDK_MEMORY_X8R8G8B8)

static GdkMemoryTextureBuilder *
describe_surface (cairo_surface_t *surface, gboolean opaque)
{
  GdkMemoryTextureBuilder *builder = gdk_memory_texture_builder_new ();
  int height = cairo_image_surface_get_height (surface);
  gsize stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) pixels = NULL;

  cairo_surface_flush (surface);
  pixels = g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), stride * height,
                                       (GDestroyNotify) cairo_surface_destroy,
                                       cairo_surface_reference (surface));

  gdk_memory_texture_builder_set_bytes (builder, pixels);
  gdk_memory_texture_builder_set_stride (builder, stride);
  gdk_memory_texture_builder_set_width (builder, cairo_image_surface_get_width (surface));
  gdk_memory_texture_builder_set_height (builder, height);
  gdk_memory_texture_builder_set_format (builder, opaque ? OPAQUE_FORMAT : GDK_MEMORY_DEFAULT);

  return builder;
}

GdkTexture *
pp_texture_new_for_surface (cairo_surface_t *surface)
{
  g_autoptr (GdkMemoryTextureBuilder) builder =
      describe_surface (surface, cairo_image_surface_get_format (surface) == CAIRO_FORMAT_RGB24);

  return gdk_memory_texture_builder_build (builder);
}

GdkTexture *
pp_texture_new_for_part (cairo_surface_t *surface, const cairo_rectangle_int_t *part)
{
  g_autoptr (cairo_surface_t) copy = NULL;
  g_autoptr (cairo_t) cr = NULL;

  if (part->width == cairo_image_surface_get_width (surface) &&
      part->height == cairo_image_surface_get_height (surface))
    return pp_texture_new_for_surface (surface);

  copy = cairo_image_surface_create (cairo_image_surface_get_format (surface), part->width,
                                     part->height);
  cr = cairo_create (copy);
  cairo_set_source_surface (cr, surface, -part->x, -part->y);
  cairo_paint (cr);

  return pp_texture_new_for_surface (copy);
}

GdkTexture *
pp_texture_new_update (cairo_surface_t *surface, GdkTexture *previous, cairo_region_t *changes)
{
  g_autoptr (GdkMemoryTextureBuilder) builder = describe_surface (surface, TRUE);

  if (previous != NULL &&
      gdk_texture_get_width (previous) == cairo_image_surface_get_width (surface) &&
      gdk_texture_get_height (previous) == cairo_image_surface_get_height (surface))
    {
      gdk_memory_texture_builder_set_update_texture (builder, previous);
      gdk_memory_texture_builder_set_update_region (builder, changes);
    }

  return gdk_memory_texture_builder_build (builder);
}

gboolean
pp_widget_is_drawn_by_cairo (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);

  return native == NULL || GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (native));
}

double
pp_widget_get_device_scale (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native != NULL ? gtk_native_get_surface (native) : NULL;

  return surface != NULL ? gdk_surface_get_scale (surface) : gtk_widget_get_scale_factor (widget);
}

/* Returns: FALSE if a parent turns or stretches @widget, so that it has no pixel grid to keep to */
static gboolean
locate_on_surface (GtkWidget *widget, graphene_point_t *origin)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_matrix_t matrix;
  double x;
  double y;

  if (native == NULL || !gtk_widget_compute_transform (widget, GTK_WIDGET (native), &matrix) ||
      graphene_matrix_get_value (&matrix, 0, 0) != 1 ||
      graphene_matrix_get_value (&matrix, 1, 1) != 1)
    return FALSE;

  gtk_native_get_surface_transform (native, &x, &y);
  graphene_point_init (origin, graphene_matrix_get_x_translation (&matrix) + (float) x,
                       graphene_matrix_get_y_translation (&matrix) + (float) y);

  return TRUE;
}

static void
snapshot_on_pixels (
    GdkTexture *texture, GtkWidget *widget, GtkSnapshot *snapshot, double x, double y, int times)
{
  double scale = pp_widget_get_device_scale (widget);
  graphene_point_t origin;
  graphene_rect_t area = GRAPHENE_RECT_INIT (0, 0, times * gdk_texture_get_width (texture),
                                             times * gdk_texture_get_height (texture));

  if (!locate_on_surface (widget, &origin))
    {
      gtk_snapshot_append_texture (
          snapshot, texture,
          &GRAPHENE_RECT_INIT (x, y, area.size.width / scale, area.size.height / scale));
      return;
    }

  /* Nearest filtering holds only where a unit is a device pixel. It keeps the picture sharp when a
   * scroll moves it by part of one. */
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (
      snapshot, &GRAPHENE_POINT_INIT ((float) (round ((origin.x + x) * scale) / scale - origin.x),
                                      (float) (round ((origin.y + y) * scale) / scale - origin.y)));
  gtk_snapshot_scale (snapshot, (float) (1 / scale), (float) (1 / scale));
  gtk_snapshot_append_scaled_texture (snapshot, texture, GSK_SCALING_FILTER_NEAREST, &area);
  gtk_snapshot_restore (snapshot);
}

void
pp_texture_snapshot_crisp (
    GdkTexture *texture, GtkWidget *widget, GtkSnapshot *snapshot, double x, double y)
{
  snapshot_on_pixels (texture, widget, snapshot, x, y, 1);
}

void
pp_texture_snapshot_enlarged (GdkTexture *texture,
                              GtkWidget *widget,
                              GtkSnapshot *snapshot,
                              int times)
{
  snapshot_on_pixels (texture, widget, snapshot, 0, 0, times);
}
