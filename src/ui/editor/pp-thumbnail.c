/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/editor/pp-thumbnail.h"

#include "render/cards/pp-photo.h"
#include "render/pp-paint.h"
#include "ui/support/pp-texture.h"

/* A fifth of a stored picture. */
#define WIDTH 130
#define HEIGHT 120

/* Of 62 kB each, and more than the rows that two list views keep. */
#define MAX_CACHED 512

static GHashTable *thumbnails; /* by hash, so none can be stale */

static GdkTexture *
create_thumbnail (cairo_surface_t *photo)
{
  g_autoptr (cairo_surface_t) small =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (small);

  pp_photo_set_source (cr, photo, 0, 0, WIDTH, HEIGHT);
  pp_paint_rounded_rect (cr, 0, 0, WIDTH, HEIGHT, 16);
  cairo_fill (cr);

  return pp_texture_new_for_surface (small);
}

GdkTexture *
pp_picture_get_thumbnail (PpPicture *picture)
{
  g_autoptr (cairo_surface_t) photo = NULL;
  GdkTexture *thumbnail;

  if (thumbnails == NULL)
    thumbnails = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);

  thumbnail = g_hash_table_lookup (thumbnails, picture->hash);
  if (thumbnail != NULL)
    return thumbnail;

  photo = pp_photo_decode (picture);
  if (photo == NULL)
    return NULL;

  if (g_hash_table_size (thumbnails) >= MAX_CACHED)
    g_hash_table_remove_all (thumbnails);
  thumbnail = create_thumbnail (photo);
  g_hash_table_insert (thumbnails, g_strdup (picture->hash), thumbnail);

  return thumbnail;
}

void
pp_thumbnails_forget (void)
{
  g_clear_pointer (&thumbnails, g_hash_table_unref);
}
