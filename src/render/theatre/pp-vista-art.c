/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/theatre/pp-vista-art.h"

#include "render/cards/pp-card-art.h"
#include "render/cards/pp-card-frame.h"
#include "render/cards/pp-photo.h"
#include "render/pp-paint.h"

#define UNIT 14 /* pixels to a card unit */
#define ROOM 16 /* in units, for a subject that breaks out of its window */
#define SILL 2  /* in units above the window's foot, where a subject that stands is still whole */

/* Returns: (transfer full): what @draw puts in @area, which is in units */
static cairo_surface_t *
draw_layer (const PpCardArt *art,
            PpCardLayerFunc draw,
            const PpCardStage *stage,
            cairo_format_t format,
            cairo_rectangle_int_t area)
{
  cairo_surface_t *layer =
      cairo_image_surface_create (format, area.width * UNIT, area.height * UNIT);
  g_autoptr (cairo_surface_t) small =
      art->is_pixel_art ? cairo_image_surface_create (format, area.width, area.height) : NULL;
  g_autoptr (cairo_t) cr = cairo_create (layer);
  g_autoptr (cairo_t) pen = small != NULL ? cairo_create (small) : cairo_reference (cr);

  cairo_scale (cr, UNIT, UNIT);
  cairo_translate (pen, -area.x, -area.y);
  cairo_set_antialias (pen, small != NULL ? CAIRO_ANTIALIAS_NONE : CAIRO_ANTIALIAS_DEFAULT);
  draw (pen, stage);
  if (small != NULL)
    {
      cairo_set_source_surface (cr, small, 0, 0);
      cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
      cairo_paint (cr);
    }
  cairo_surface_flush (layer);

  return layer;
}

static gboolean
has_ink (cairo_surface_t *layer, int x, int y)
{
  const guchar *row =
      cairo_image_surface_get_data (layer) + (gsize) y * cairo_image_surface_get_stride (layer);

  return ((const guint32 *) (gconstpointer) row)[x] >> 24 > 0;
}

static gboolean
crosses (cairo_surface_t *layer, int y)
{
  int width = cairo_image_surface_get_width (layer);
  int count = 0;

  for (int x = 0; x < width; x++)
    count += has_ink (layer, x, y);

  return count > width / 5;
}

/* Returns: (transfer full): what there is of @layer above @foot, with no empty margin */
static cairo_surface_t *
trim (cairo_surface_t *layer, int foot)
{
  int width = cairo_image_surface_get_width (layer);
  int left = width, right = 0, top = foot, bottom = 0;
  cairo_surface_t *trimmed;
  g_autoptr (cairo_t) cr = NULL;

  for (int y = 0; y < foot; y++)
    for (int x = 0; x < width; x++)
      if (has_ink (layer, x, y))
        {
          left = MIN (left, x);
          right = MAX (right, x + 1);
          top = MIN (top, y);
          bottom = y + 1;
        }

  trimmed = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX (right - left, 1),
                                        MAX (bottom - top, 1));
  cr = cairo_create (trimmed);
  cairo_set_source_surface (cr, layer, -left, -top);
  cairo_paint (cr);

  return trimmed;
}

PpVistaArt
pp_vista_art_draw (const PpCard *card, cairo_surface_t *photo)
{
  static const PpCardStyle plain = { 0 };
  const PpCardArt *art = pp_card_art_find (card);
  const PpCardFrame *frame = art->is_pixel_art ? &pp_card_frame_pixel : &pp_card_frame_vector;
  cairo_rectangle_int_t window = frame->find_window (NULL, NULL);
  g_autoptr (cairo_surface_t) cut = pp_photo_cut_subject (photo, card);
  PpCardStage stage = { .card = card,
                        .width = window.width,
                        .height = window.height,
                        .breaks_out = TRUE,
                        .photo = cut,
                        .style = &plain,
                        .is_pixel_art = art->is_pixel_art };
  int sill = (ROOM + window.height - SILL) * UNIT;
  g_autoptr (cairo_surface_t) subject = NULL;
  PpVistaArt self;

  if (art == &pp_card_art_photo && photo == NULL)
    art = &pp_card_art_portrait;

  self.background = draw_layer (art, art->draw_background, &stage, CAIRO_FORMAT_RGB24,
                                (cairo_rectangle_int_t){ -PP_CARD_BLEED, -PP_CARD_BLEED,
                                                         window.width + 2 * PP_CARD_BLEED,
                                                         window.height + 2 * PP_CARD_BLEED });
  subject = draw_layer (art, art->draw_subject, &stage, CAIRO_FORMAT_ARGB32,
                        (cairo_rectangle_int_t){ -ROOM, -ROOM, window.width + 2 * ROOM,
                                                 window.height + ROOM + PP_CARD_BLEED });
  self.stands = crosses (subject, sill - 1);
  self.subject = trim (subject, self.stands ? sill : cairo_image_surface_get_height (subject));

  return self;
}
