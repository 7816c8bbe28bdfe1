/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-wrapper.h"

#include <glib/gi18n.h>

#include <math.h>

#include "render/pp-paint.h"

#define NETA_WIDTH 70

static const struct
{
  const char *pack_id;
  guint32 light;
  guint32 dark;
  guint points;
} wrappers[] = {
  { "starter", 0x4fe0c0, 0x126a8a, 4 },       { "pro", 0x5aa9ff, 0x2430a8, 5 },
  { "mythic-burst", 0xff7ad0, 0x6a1fb0, 12 }, { "legend-storm", 0xffc04a, 0xc2401c, 6 },
  { "vault-breaker", 0x8f86c9, 0x191538, 8 },
};

static void
trace_crimped_outline (cairo_t *cr)
{
  for (int x = 0; x <= 100; x += 5)
    cairo_line_to (cr, x, x % 10 == 0 ? 0 : 3);
  cairo_curve_to (cr, 96, 30, 96, 130, 100, 160);
  for (int x = 100; x >= 0; x -= 5)
    cairo_line_to (cr, x, x % 10 == 0 ? 160 : 157);
  cairo_curve_to (cr, 4, 130, 4, 30, 0, 0);
}

double
pp_wrapper_fit_width (PpCardSet *set, double max_width, double scale)
{
  double zoom = floor (max_width * scale / NETA_WIDTH + 1e-6);

  return pp_card_set_get_kind (set) == PP_SET_SUSHI && zoom >= 1 ? zoom * NETA_WIDTH / scale
                                                                 : max_width;
}

void
pp_wrapper_draw (cairo_t *cr, PpPack pack, PpCardSet *set, double width)
{
  guint look = G_N_ELEMENTS (wrappers) - 1;

  while (look > 0 && !g_str_equal (wrappers[look].pack_id, pack.type->id))
    look--;

  cairo_save (cr);
  cairo_scale (cr, width / 100, width / 100);
  trace_crimped_outline (cr);
  cairo_clip (cr);

  pp_paint_set_gradient (cr, 10, 0, wrappers[look].light, 90, 150, wrappers[look].dark);
  cairo_paint (cr);
  pp_paint_glow (cr, 50, 66, 60, 0xffffff, 0.6);
  pp_paint_set_color (cr, pack.boosted ? 0xffe27a : 0xffffff, 1);
  pp_paint_star (cr, 50, 66, wrappers[look].points, 30, 15);
  cairo_fill (cr);

  pp_paint_set_color (cr, 0x0a0c24, 0.45);
  cairo_rectangle (cr, 0, 0, 100, 13);
  cairo_rectangle (cr, 0, 147, 100, 13);
  cairo_rectangle (cr, 0, 109, 100, 29);
  cairo_fill (cr);

  pp_paint_set_color (cr, 0xffffff, 1);
  pp_paint_text (cr, _ (pack.type->name), 50, 119, 12, 84);
  pp_paint_text (cr, pp_card_set_get_name (set), 50, 131, 7, 84);
  cairo_restore (cr);
}
