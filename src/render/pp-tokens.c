/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/pp-tokens.h"

#include "render/pp-drawing.h"
#include "render/pp-paint.h"

void
pp_token_draw_coin (cairo_t *cr, double size)
{
  cairo_save (cr);
  cairo_scale (cr, size, size);

  pp_paint_set_gradient (cr, 0.2, 0, 0xffeb99, 0.8, 1, 0xf08a1c);
  cairo_arc (cr, 0.5, 0.5, 0.48, 0, 2 * G_PI);
  cairo_fill (cr);

  pp_paint_set_gradient (cr, 0.2, 0, 0xd9800f, 0.8, 1, 0xffc53d);
  cairo_arc (cr, 0.5, 0.5, 0.35, 0, 2 * G_PI);
  cairo_fill (cr);

  pp_paint_star (cr, 0.5, 0.52, 5, 0.27, 0.13);
  pp_paint_fill (cr, 0xfff6cf, 1);

  cairo_restore (cr);
}

void
pp_token_draw_pearl (cairo_t *cr, double size)
{
  cairo_save (cr);
  cairo_translate (cr, size / 2, size / 2);
  cairo_scale (cr, size / 32, size / 32);
  pp_drawing_paint (cr, "tokens/pearl", 0);
  cairo_restore (cr);
}

void
pp_token_draw_ticket (cairo_t *cr, double size)
{
  cairo_save (cr);
  cairo_scale (cr, size, size);
  cairo_translate (cr, 0.5, 0.5);
  cairo_rotate (cr, -0.35);

  cairo_move_to (cr, -0.43, -0.27);
  cairo_line_to (cr, 0.43, -0.27);
  cairo_arc_negative (cr, 0.43, 0, 0.1, -G_PI_2, G_PI_2);
  cairo_line_to (cr, 0.43, 0.27);
  cairo_line_to (cr, -0.43, 0.27);
  cairo_arc_negative (cr, -0.43, 0, 0.1, G_PI_2, -G_PI_2);
  pp_paint_set_gradient (cr, -0.4, -0.3, 0x7cf5ee, 0.4, 0.3, 0x22b3e6);
  cairo_fill (cr);

  pp_paint_set_color (cr, 0x0b4a73, 1);
  pp_paint_star (cr, 0.1, 0.01, 5, 0.19, 0.09);
  for (int hole = 0; hole < 3; hole++)
    cairo_rectangle (cr, -0.22, -0.23 + hole * 0.18, 0.06, 0.1);
  cairo_fill (cr);

  cairo_restore (cr);
}
