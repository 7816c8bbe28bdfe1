/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/editor/pp-thumbnail.h"

#include "render/cards/pp-photo.h"
#include "render/pp-paint.h"
#include "ui/common/drawing/pp-photo-request.h"
#include "ui/common/drawing/pp-texture.h"

/* A fifth of a stored picture. */
#define WIDTH 130
#define HEIGHT 120

/* Of 62 kB each, and more than the rows that two list views keep. */
#define MAX_CACHED 512

struct _PpThumbnail
{
  GObject parent_instance;

  PpPicture *picture;
  PpPhotoRequest *request; /* nullable */
  GdkTexture *texture;     /* nullable */
};

static void pp_thumbnail_paintable_init (GdkPaintableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (PpThumbnail,
                               pp_thumbnail,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GDK_TYPE_PAINTABLE,
                                                      pp_thumbnail_paintable_init))

static GHashTable *thumbnails; /* by hash, so none can be stale */

static void
draw_tile (PpThumbnail *self)
{
  cairo_surface_t *photo = pp_photo_request_get_photo (self->request);
  g_autoptr (cairo_surface_t) small =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (small);

  if (photo != NULL)
    pp_photo_set_source (cr, photo, 0, 0, WIDTH, HEIGHT);
  else
    pp_paint_set_color (cr, 0xffffff, 0.12);
  pp_paint_rounded_rect (cr, 0, 0, WIDTH, HEIGHT, 16);
  cairo_fill (cr);

  g_clear_object (&self->texture);
  self->texture = pp_texture_new_for_surface (small);
  if (pp_photo_request_poll (self->request, NULL))
    g_clear_object (&self->request);
}

static void
on_photo_done (PpThumbnail *self)
{
  draw_tile (self);
  gdk_paintable_invalidate_contents (GDK_PAINTABLE (self));
}

static void
pp_thumbnail_snapshot (GdkPaintable *paintable, GdkSnapshot *snapshot, double width, double height)
{
  PpThumbnail *self = PP_THUMBNAIL (paintable);

  if (self->texture == NULL)
    {
      self->request = pp_photo_request_new (self->picture);
      g_signal_connect_object (self->request, "done", G_CALLBACK (on_photo_done), self,
                               G_CONNECT_SWAPPED);
      draw_tile (self);
    }

  gdk_paintable_snapshot (GDK_PAINTABLE (self->texture), snapshot, width, height);
}

static int
pp_thumbnail_get_width (GdkPaintable *paintable)
{
  return WIDTH;
}

static int
pp_thumbnail_get_height (GdkPaintable *paintable)
{
  return HEIGHT;
}

static void
pp_thumbnail_paintable_init (GdkPaintableInterface *iface)
{
  iface->snapshot = pp_thumbnail_snapshot;
  iface->get_intrinsic_width = pp_thumbnail_get_width;
  iface->get_intrinsic_height = pp_thumbnail_get_height;
}

static void
pp_thumbnail_finalize (GObject *object)
{
  PpThumbnail *self = PP_THUMBNAIL (object);

  pp_picture_unref (self->picture);
  g_clear_object (&self->request);
  g_clear_object (&self->texture);

  G_OBJECT_CLASS (pp_thumbnail_parent_class)->finalize (object);
}

static void
pp_thumbnail_class_init (PpThumbnailClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_thumbnail_finalize;
}

static void
pp_thumbnail_init (PpThumbnail *self)
{
}

GdkPaintable *
pp_picture_get_thumbnail (PpPicture *picture)
{
  PpThumbnail *self;

  if (thumbnails == NULL)
    thumbnails = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, g_object_unref);

  self = g_hash_table_lookup (thumbnails, picture->hash);
  if (self != NULL)
    return GDK_PAINTABLE (self);

  if (g_hash_table_size (thumbnails) >= MAX_CACHED)
    g_hash_table_remove_all (thumbnails);
  self = g_object_new (PP_TYPE_THUMBNAIL, NULL);
  self->picture = pp_picture_ref (picture);
  g_hash_table_insert (thumbnails, picture->hash, self);

  return GDK_PAINTABLE (self);
}

void
pp_thumbnails_forget (void)
{
  g_clear_pointer (&thumbnails, g_hash_table_unref);
}
