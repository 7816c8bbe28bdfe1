/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-card-face.h"

#include "render/cards/pp-portrait.h"
#include "render/pp-paint.h"

void
pp_card_face_draw (cairo_t *cr, const PpCard *card, double width)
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
