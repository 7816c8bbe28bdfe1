/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/print/pp-print-png.h"

#include <math.h>

#include "render/cards/pp-card-face.h"
#include "render/cards/pp-card-frame.h"
#include "render/pp-paint.h"
#include "render/print/pp-binder-art.h"
#include "render/print/pp-print-io.h"

/* Pixels to a unit of a card and of the binder. Whole numbers keep pixel art crisp. */
#define CARD_ZOOM 10
#define BINDER_ZOOM 3

static cairo_surface_t *
compose (const PpCard *card, int width, GError **error)
{
  g_autoptr (cairo_surface_t) photo = NULL;
  g_autoptr (PpCardFace) face = NULL;

  if (!pp_print_load_photo (card->picture, &photo, error))
    return NULL;

  face = pp_card_face_new (card, photo, PP_CARD_FRONT, width);

  return pp_card_face_compose (face, &(PpCardLight){ 0 });
}

gboolean
pp_print_png (GOutputStream *stream, const PpCard *card, GError **error)
{
  g_autoptr (cairo_surface_t) picture = compose (card, CARD_ZOOM * PP_CARD_COLUMNS, error);
  PpSink sink = { stream };

  return picture != NULL &&
         pp_sink_finish (&sink, cairo_surface_write_to_png_stream (picture, pp_sink_write, &sink),
                         error);
}

static void
draw_binder_part (cairo_t *cr,
                  void (*draw) (cairo_t *, double, double, guint),
                  cairo_rectangle_t place,
                  guint variant)
{
  cairo_save (cr);
  cairo_scale (cr, BINDER_ZOOM, BINDER_ZOOM);
  cairo_translate (cr, place.x, place.y);
  draw (cr, place.width, place.height, variant);
  cairo_restore (cr);
}

static gboolean
draw_pocket (cairo_t *cr, const PpCard *card, cairo_rectangle_t place, GError **error)
{
  g_autoptr (cairo_surface_t) face =
      compose (card, (int) PP_BINDER_CARD_WIDTH * BINDER_ZOOM, error);

  if (face == NULL)
    return FALSE;

  cairo_set_source_surface (cr, face,
                            round ((place.x + place.width / 2) * BINDER_ZOOM -
                                   cairo_image_surface_get_width (face) / 2.0),
                            round ((place.y + place.height / 2) * BINDER_ZOOM -
                                   cairo_image_surface_get_height (face) / 2.0));
  cairo_paint (cr);

  return TRUE;
}

gboolean
pp_print_binder (GOutputStream *stream, GPtrArray *pockets, GError **error)
{
  guint n_pages = pockets->len / PP_POCKETS_A_PAGE;
  cairo_rectangle_t cover = pp_binder_art_get_cover (n_pages);
  g_autoptr (cairo_surface_t) picture = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, (int) cover.width * BINDER_ZOOM, (int) cover.height * BINDER_ZOOM);
  g_autoptr (cairo_t) cr = cairo_create (picture);
  PpSink sink = { stream };

  draw_binder_part (cr, pp_binder_art_draw_cover, cover, n_pages);
  for (guint i = 0; i < n_pages; i++)
    draw_binder_part (cr, pp_binder_art_draw_sheet, pp_binder_art_get_sheet (n_pages, i),
                      pp_binder_art_is_left (n_pages, i));
  for (guint i = 0; i < pockets->len; i++)
    if (pockets->pdata[i] != NULL &&
        !draw_pocket (cr, pockets->pdata[i], pp_binder_art_get_pocket (n_pages, i), error))
      return FALSE;
  for (guint i = 0; i < n_pages; i++)
    draw_binder_part (cr, pp_binder_art_draw_sleeves, pp_binder_art_get_sheet (n_pages, i),
                      pp_binder_art_is_left (n_pages, i));
  draw_binder_part (cr, pp_binder_art_draw_rings, pp_binder_art_get_rings (n_pages), n_pages);

  return pp_sink_finish (&sink, cairo_surface_write_to_png_stream (picture, pp_sink_write, &sink),
                         error);
}
