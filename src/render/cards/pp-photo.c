/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-photo.h"

#include <math.h>

#include "image/pp-image.h"
#include "render/pp-paint.h"

/* The share of any spare height that is cut from the top, since faces are high. */
#define CUT_ABOVE 0.3

static cairo_surface_t *
create_surface (GdkPixbuf *image)
{
  gboolean has_alpha = gdk_pixbuf_get_has_alpha (image);
  int width = gdk_pixbuf_get_width (image);
  int height = gdk_pixbuf_get_height (image);
  int step = gdk_pixbuf_get_n_channels (image);
  cairo_surface_t *surface = cairo_image_surface_create (
      has_alpha ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24, width, height);
  guint32 *to = (guint32 *) cairo_image_surface_get_data (surface);

  for (int y = 0; y < height; y++)
    {
      const guchar *from =
          gdk_pixbuf_read_pixels (image) + (gsize) y * gdk_pixbuf_get_rowstride (image);

      for (int x = 0; x < width; x++, from += step)
        {
          guint32 alpha = has_alpha ? from[3] : 0xff;

          *to++ = alpha << 24 | from[0] * alpha / 0xff << 16 | from[1] * alpha / 0xff << 8 |
                  from[2] * alpha / 0xff;
        }
    }
  cairo_surface_mark_dirty (surface);

  return surface;
}

cairo_surface_t *
pp_photo_decode (PpPicture *picture, GError **error)
{
  g_autoptr (GBytes) bytes = pp_picture_load (picture, error);
  g_autoptr (GdkPixbuf) image = bytes != NULL ? pp_image_decode_stored (bytes, error) : NULL;

  return image != NULL ? create_surface (image) : NULL;
}

gboolean
pp_card_is_whole (const PpCard *card)
{
  return card->picture != NULL && card->row->is_whole_card;
}

cairo_surface_t *
pp_photo_cut_subject (cairo_surface_t *photo, const PpCard *card)
{
  g_autoptr (cairo_t) cr = NULL;
  cairo_surface_t *part;
  int width, height;

  if (photo == NULL || !pp_card_is_whole (card))
    return cairo_surface_reference (photo);

  width = cairo_image_surface_get_width (photo);
  height = cairo_image_surface_get_height (photo);
  part = cairo_image_surface_create (CAIRO_FORMAT_RGB24, MAX (1, width * 66 / 100),
                                     MAX (1, height * 43 / 100));
  cr = cairo_create (part);
  cairo_set_source_surface (cr, photo, -round (width * 0.17), -round (height * 0.14));
  cairo_paint (cr);

  return part;
}

void
pp_photo_set_source (
    cairo_t *cr, cairo_surface_t *photo, double x, double y, double width, double height)
{
  g_autoptr (cairo_pattern_t) pattern = cairo_pattern_create_for_surface (photo);
  double columns = cairo_image_surface_get_width (photo);
  double rows = cairo_image_surface_get_height (photo);
  double scale = MIN (columns / width, rows / height);
  cairo_matrix_t matrix;

  cairo_matrix_init_translate (&matrix, columns / 2, (rows - height * scale) * CUT_ABOVE);
  cairo_matrix_scale (&matrix, scale, scale);
  cairo_matrix_translate (&matrix, -x - width / 2, -y);
  cairo_pattern_set_matrix (pattern, &matrix);
  /* A PDF would get a padded copy of the pixels in place of the picture. */
  if (cairo_surface_get_type (cairo_get_target (cr)) == CAIRO_SURFACE_TYPE_IMAGE)
    cairo_pattern_set_extend (pattern, CAIRO_EXTEND_PAD);
  cairo_set_source (cr, pattern);
}
