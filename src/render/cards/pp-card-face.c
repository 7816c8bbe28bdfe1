/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-card-face.h"

#include "render/cards/pp-portrait.h"
#include "render/pp-paint.h"

struct _PpCardFace
{
  const PpCard *card;
  PpCardSide side;
  int width;
};

static void
draw (cairo_t *cr, const PpCard *card, PpCardSide side, double width)
{
  guint32 color = pp_rarity_get_color (card->rarity);

  cairo_save (cr);
  cairo_scale (cr, width / 100, width / 100);

  pp_paint_set_gradient (cr, 0, 0, pp_color_mix (color, 0xffffff, 0.4), 100, 140,
                         pp_color_mix (color, 0, 0.25));
  pp_paint_rounded_rect (cr, 0, 0, 100, 140, 8);
  cairo_fill (cr);

  pp_paint_rounded_rect (cr, 4, 4, 92, 132, 5);
  cairo_clip (cr);
  pp_paint_set_color (cr, 0x12153a, 1);
  cairo_paint (cr);

  if (side != PP_CARD_FRONT)
    {
      cairo_restore (cr);
      return;
    }

  pp_paint_set_color (cr, 0xffffff, 1);
  pp_paint_text (cr, card->name, 50, 117, 10, 86);
  pp_paint_set_color (cr, color, 1);
  for (guint pip = 0; pip <= card->rarity; pip++)
    pp_paint_star (cr, 50 + 7 * (pip - card->rarity / 2.0), 129, 4, 2.6, 2.6);
  cairo_fill (cr);

  cairo_translate (cr, 4, 4);
  cairo_rectangle (cr, 0, 0, 92, 102);
  cairo_clip (cr);
  pp_portrait_draw (cr, 92, 102, card->id, card->name, card->rarity);

  cairo_restore (cr);
}

gboolean
pp_card_is_pixel_art (const PpCard *card)
{
  return pp_card_set_get_kind (card->set) == PP_SET_SUSHI;
}

int
pp_card_face_fit_width (const PpCard *card, int max_width)
{
  return pp_card_is_pixel_art (card) && max_width >= 75 ? max_width / 75 * 75 : max_width;
}

int
pp_card_face_round_width (const PpCard *card, double width)
{
  return MAX (1, (int) (width + 0.5));
}

gboolean
pp_card_face_is_animated (const PpCard *card, PpCardSide side)
{
  return FALSE;
}

PpCardFace *
pp_card_face_new (const PpCard *card, PpCardSide side, int width)
{
  return g_memdup2 (&(PpCardFace){ card, side, width }, sizeof (PpCardFace));
}

void
pp_card_face_free (PpCardFace *self)
{
  g_free (self);
}

cairo_surface_t *
pp_card_face_compose (PpCardFace *self, const PpCardLight *light)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->width,
                                                         (int) (self->width * PP_CARD_ASPECT));
  g_autoptr (cairo_t) cr = cairo_create (surface);

  draw (cr, self->card, self->side, self->width);

  return surface;
}
