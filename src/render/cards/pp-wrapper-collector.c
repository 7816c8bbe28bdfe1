/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-wrapper-collector.h"

#include <math.h>

#include "render/cards/pp-wrapper-emblems.h"
#include "render/pp-path.h"

#define ARCH "M-39 40 L-39 -4 C-39 -26 -18 -38 0 -43 C18 -38 39 -26 39 -4 L39 40 Z"
#define PLAQUE "M-55 40 L-42 40 L-36 34 L36 34 L42 40 L55 40 L55 100 L-55 100 Z"
#define CARD "R-11 -16 22 32 2.4"

static void
set_bands (cairo_t *cr, double reach, const guint32 *colors, gsize count)
{
  g_autoptr (cairo_pattern_t) bands = cairo_pattern_create_linear (-reach, -reach, reach, reach);

  for (gsize i = 0; i < count; i++)
    pp_paint_add_stop (bands, (double) i / (count - 1), colors[i], 1);
  cairo_set_source (cr, bands);
}

static void
set_gold (cairo_t *cr, double reach)
{
  static const guint32 gold[] = { 0xb8740c, 0xffe98c, 0xd9961c, 0xfff6c8,
                                  0xe0a020, 0xffdf70, 0xa86408 };

  set_bands (cr, reach, gold, G_N_ELEMENTS (gold));
}

static void
gild (cairo_t *cr, double width)
{
  pp_paint_stroke_preserve (cr, width + 0.9, 0x4a2806, 1);
  set_gold (cr, 50);
  cairo_set_line_width (cr, width);
  cairo_stroke (cr);
}

static void
draw_pearl (cairo_t *cr)
{
  static const guint32 pearl[] = { 0xffd0ec, 0xfffaf0, 0xb8f0ff, 0xffffff,
                                   0xe0c8ff, 0xfff4d0, 0xb8ffe4 };

  set_bands (cr, 55, pearl, G_N_ELEMENTS (pearl));
  cairo_paint (cr);
  for (int i = 0; i < 60; i++)
    {
      cairo_move_to (cr, 0, 10);
      cairo_line_to (cr, 70 * cos (i * G_PI / 30), 10 + 56 * sin (i * G_PI / 30));
    }
  pp_paint_stroke (cr, 0.4, 0xc9901c, 0.7);
}

/* Rings of glass from the outside in, each half a pane round from the last. */
static void
draw_rose (cairo_t *cr, double radius, int n_rings, int n_panes, double lead)
{
  static const guint32 glass[] = { 0x2448e0, 0x8a2ce0, 0xf0287c, 0xff8a1c, 0x12c0a0, 0x18a0ff };

  for (int ring = n_rings; ring > 0; ring--)
    for (int i = 0; i < n_panes; i++)
      {
        double reach = radius * ring / n_rings;
        double half = reach * G_PI / n_panes;
        guint32 color = glass[(ABS (2 * i + ring % 2 - n_panes) / 2 + ring) % G_N_ELEMENTS (glass)];

        cairo_save (cr);
        cairo_rotate (cr, (2 * i + ring % 2) * G_PI / n_panes);
        cairo_move_to (cr, 0, 0);
        cairo_curve_to (cr, 1.6 * half, 0.9 * reach, half, 0.9 * reach, 0, reach);
        cairo_curve_to (cr, -half, 0.9 * reach, -1.6 * half, 0.9 * reach, 0, 0);
        pp_paint_set_gradient (cr, 0, reach, pp_color_mix (color, PP_WRAPPER_INK, 0.25), 0,
                               reach - 1.6 * radius / n_rings, pp_color_mix (color, 0xffffff, 0.6));
        cairo_fill_preserve (cr);
        pp_paint_stroke (cr, lead, PP_WRAPPER_INK, 1);
        cairo_restore (cr);
      }
}

static void
draw_ink_card (cairo_t *cr)
{
  pp_paint_wash (cr, 0xf6eedc, 1);
  pp_paint_disc (cr, -3, -8, 4, 0xd8382c, 1);
  pp_path_trace (cr, "M-12 8 Q-7 2 -4 -4 Q0 4 12 9 Q0 7 -4 0 Q-6 6 -12 8 Z "
                     "M-10 12 Q-2 8 8 13 Q-2 11 -10 12 Z");
  pp_paint_fill (cr, 0x1c1a22, 1);
}

static void
draw_retro_card (cairo_t *cr)
{
  static const guint32 shades[] = { 0xe0f0b0, 0x90c060, 0x38784c, 0x10302c };

  for (int y = 0; y < 13; y++)
    for (int x = 0; x < 9; x++)
      {
        cairo_rectangle (cr, 2.5 * x - 11, 2.5 * y - 16, 2.8, 2.8);
        pp_paint_fill (cr, shades[MIN ((y + (x + y) % 2 * 2) / 4, 3)], 1);
      }
}

static void
draw_glass_card (cairo_t *cr)
{
  draw_rose (cr, 24, 3, 8, 0.7);
}

static void
draw_gilded_card (cairo_t *cr)
{
  set_gold (cr, 16);
  cairo_paint (cr);
  for (int ring = 1; ring <= 5; ring++)
    pp_paint_star (cr, 0, -2, 12, 3.6 * ring, 3.1 * ring);
  pp_paint_stroke (cr, 0.5, 0x8a4c08, 0.8);
}

static void
draw_full_art_card (cairo_t *cr)
{
  pp_paint_set_gradient (cr, 0, -16, 0x3420a8, 0, 7, 0xff7a8c);
  cairo_paint (cr);
  pp_paint_glow (cr, 0, 6, 16, 0xffe070, 1);
  pp_path_trace (cr, "M-12 9 L-6 3 L0 9 L6 4 L12 9 L12 17 L-12 17 Z");
  pp_paint_fill (cr, 0x2a1468, 1);
  pp_paint_star (cr, 0, -4, 4, 8, 2);
  pp_paint_fill (cr, 0xffffff, 1);
}

static void
draw_fan (cairo_t *cr)
{
  static const struct
  {
    void (*draw) (cairo_t *cr);
    int place;
  } cards[] = { { draw_ink_card, -2 },
                { draw_glass_card, 2 },
                { draw_retro_card, -1 },
                { draw_gilded_card, 1 },
                { draw_full_art_card, 0 } };

  for (guint i = 0; i < G_N_ELEMENTS (cards); i++)
    {
      cairo_save (cr);
      cairo_translate (cr, 0, 56);
      cairo_rotate (cr, 0.29 * cards[i].place);
      cairo_translate (cr, 0, -48);
      cairo_scale (cr, 1.2 - 0.09 * ABS (cards[i].place), 1.2 - 0.09 * ABS (cards[i].place));
      pp_path_trace (cr, CARD);
      pp_paint_stroke_preserve (cr, 4.4, PP_WRAPPER_INK, 0.4);
      cairo_save (cr);
      cairo_clip (cr);
      cards[i].draw (cr);
      cairo_restore (cr);
      pp_path_trace (cr, CARD);
      gild (cr, 1.1);
      cairo_restore (cr);
    }
}

static void
draw_window (cairo_t *cr)
{
  cairo_save (cr);
  pp_path_trace (cr, ARCH);
  cairo_clip (cr);
  pp_paint_wash (cr, PP_WRAPPER_INK, 1);
  cairo_translate (cr, 0, 8);
  draw_rose (cr, 60, 5, 18, 0.8);
  pp_paint_glow (cr, 0, 0, 46, 0xfff8e0, 1);
  cairo_restore (cr);
  pp_path_trace (cr, ARCH);
  gild (cr, 2.6);
}

void
pp_collector_wrapper_draw (cairo_t *cr, PpCardSet *set)
{
  draw_pearl (cr);
  draw_window (cr);

  pp_path_trace (cr, PLAQUE);
  pp_paint_set_gradient (cr, 0, 34, 0x2c2038, 0, 80, 0x08060e);
  cairo_fill_preserve (cr);
  gild (cr, 2);
  draw_fan (cr);

  pp_paint_star (cr, 0, 33, 4, 6, 3);
  set_gold (cr, 8);
  cairo_fill_preserve (cr);
  gild (cr, 0.4);
  pp_paint_star (cr, -24, -20, 4, 5, 0.9);
  pp_paint_star (cr, 17, -27, 4, 3.6, 0.7);
  pp_paint_star (cr, 33, -9, 4, 4.4, 0.8);
  pp_paint_fill (cr, 0xffffff, 1);
}
