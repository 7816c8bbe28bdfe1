/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/games/pp-quiz-picture.h"

#include "render/cards/pp-photo.h"
#include "render/cards/pp-portrait.h"
#include "render/neta/pp-neta-art.h"
#include "render/pp-paint.h"

#define DISH_MARGIN 8 /* in art pixels */

static void
draw_dish (cairo_t *cr, const PpCard *card)
{
  const PpPixelArt *dish = pp_neta_art_get (card->id, 0);
  int zoom = MIN (PP_PICTURE_WIDTH / (dish->width + DISH_MARGIN),
                  PP_PICTURE_HEIGHT / (dish->height + DISH_MARGIN));

  pp_pixel_art_paint (dish, cr, (PP_PICTURE_WIDTH - dish->width * zoom) >> 1,
                      (PP_PICTURE_HEIGHT - dish->height * zoom) >> 1, zoom);
}

cairo_surface_t *
pp_quiz_picture_new (const PpCard *card, cairo_surface_t *photo)
{
  cairo_surface_t *picture =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, PP_PICTURE_WIDTH, PP_PICTURE_HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (picture);
  PpSitter sitter = pp_sitter_of_card (card);

  pp_paint_set_gradient (cr, 0, 0, 0xfff0d2, 0, PP_PICTURE_HEIGHT, 0xe9b98f);
  cairo_paint (cr);

  if (photo != NULL)
    {
      g_autoptr (cairo_surface_t) subject = pp_photo_cut_subject (photo, card);

      pp_photo_set_source (cr, subject, 0, 0, PP_PICTURE_WIDTH, PP_PICTURE_HEIGHT);
      cairo_paint (cr);
    }
  else if (pp_card_set_get_rules (card->set)->look == PP_LOOK_PIXELS)
    draw_dish (cr, card);
  else
    pp_portrait_draw_nameless (cr, PP_PICTURE_WIDTH, PP_PICTURE_HEIGHT, &sitter);

  return picture;
}

cairo_surface_t *
pp_quiz_picture_coarsen (cairo_surface_t *picture, int columns)
{
  int rows = (columns * PP_PICTURE_HEIGHT + PP_PICTURE_WIDTH / 2) / PP_PICTURE_WIDTH;
  cairo_surface_t *coarse = cairo_image_surface_create (CAIRO_FORMAT_RGB24, columns, rows);
  g_autoptr (cairo_t) cr = cairo_create (coarse);

  cairo_scale (cr, (double) columns / PP_PICTURE_WIDTH, (double) rows / PP_PICTURE_HEIGHT);
  cairo_set_source_surface (cr, picture, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_paint (cr);

  return coarse;
}
