/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/games/pp-duel-art.h"

#define GOLD 0xffd45c

void
pp_duel_art_scene (cairo_t *cr, double width, double height, guint variant)
{
  pp_paint_set_gradient (cr, 0, 0, 0x0b2a38, 0, height, 0x071522);
  cairo_paint (cr);
  pp_paint_glow (cr, width / 2, height * 0.62, MAX (width, height) * 0.6, 0x14907e, 0.55);
  for (guint ring = 0; ring < 2; ring++)
    {
      pp_paint_oval (cr, width / 2, height * 0.66, width * (0.56 + 0.03 * ring),
                     height * (0.4 + 0.03 * ring));
      pp_paint_stroke (cr, 2, GOLD, 0.14);
    }
}

/* A card of three bars, @side high, whose middle one is the stat that was called. */
static void
draw_emblem_card (cairo_t *cr, double x, double y, double side, double turn, gboolean wins)
{
  static const double bars[2][3] = { { 38, 18, 30 }, { 22, 48, 28 } };

  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_rotate (cr, turn);
  cairo_scale (cr, side / 100, side / 100);
  if (wins)
    pp_paint_glow (cr, 0, 0, 85, GOLD, 0.5);
  pp_paint_rounded_rect (cr, -36, -50, 72, 100, 8);
  pp_paint_set_gradient (cr, 0, -50, wins ? 0x7c4dff : 0x2f7fd6, 0, 50, 0x171a45);
  pp_sprite_fill_edged (cr, wins ? GOLD : 0xbfe0ff, 3);
  pp_paint_star (cr, 0, -22, wins ? 5 : 4, 19, 9);
  pp_paint_fill (cr, 0xffffff, 0.92);
  for (guint i = 0; i < 3; i++)
    {
      pp_paint_rounded_rect (cr, -26, 6 + 13.0 * i, bars[wins][i], 8, 4);
      pp_paint_fill (cr, i == 1 ? GOLD : 0xffffff, i == 1 ? 1 : 0.45);
    }
  cairo_restore (cr);
}

void
pp_duel_art_banner (cairo_t *cr, double width, double height, guint variant)
{
  double side = MIN (height * 0.74, width * 0.48);

  pp_duel_art_scene (cr, width, height, 0);
  draw_emblem_card (cr, width / 2 - side * 0.42, height * 0.53, side * 0.92, -0.2, FALSE);
  draw_emblem_card (cr, width / 2 + side * 0.4, height * 0.5, side, 0.16, TRUE);
}

void
pp_duel_art_plate (cairo_t *cr, double width, double height, guint plate)
{
  static const struct
  {
    guint32 top, bottom, edge;
    double line;
  } looks[] = {
    [PP_DUEL_PLATE_PLAIN] = { 0x12303f, 0x0a1c29, 0x2f5a68, 1.5 },
    [PP_DUEL_PLATE_HOVERED] = { 0x1c4a5e, 0x12303f, 0x9fd8e0, 2 },
    [PP_DUEL_PLATE_LIT] = { 0x8f5c00, 0x5a3500, GOLD, 5 },
    [PP_DUEL_PLATE_WON] = { 0x157a42, 0x0b4a28, 0x7dffb0, 4 },
  };

  pp_paint_rounded_rect (cr, 3, 3, width - 6, height - 6, MIN (14, height / 4));
  pp_paint_set_gradient (cr, 0, 0, looks[plate].top, 0, height, looks[plate].bottom);
  pp_sprite_fill_edged (cr, looks[plate].edge, looks[plate].line);
}
