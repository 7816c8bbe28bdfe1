/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/pp-paint.h"

#include <math.h>

static double
channel (guint32 color, guint shift)
{
  return (double) ((color >> shift) & 0xff) / 255;
}

guint32
pp_color_mix (guint32 from, guint32 to, double amount)
{
  guint32 mixed = 0;

  amount = CLAMP (amount, 0, 1);
  for (guint shift = 0; shift < 24; shift += 8)
    mixed |= (guint32) lround (
                 255 * (channel (from, shift) * (1 - amount) + channel (to, shift) * amount))
             << shift;

  return mixed;
}

void
pp_paint_set_color (cairo_t *cr, guint32 color, double alpha)
{
  cairo_set_source_rgba (cr, channel (color, 16), channel (color, 8), channel (color, 0), alpha);
}

void
pp_paint_add_stop (cairo_pattern_t *gradient, double offset, guint32 color, double alpha)
{
  cairo_pattern_add_color_stop_rgba (gradient, offset, channel (color, 16), channel (color, 8),
                                     channel (color, 0), alpha);
}

void
pp_paint_set_gradient (
    cairo_t *cr, double x0, double y0, guint32 from, double x1, double y1, guint32 to)
{
  g_autoptr (cairo_pattern_t) gradient = cairo_pattern_create_linear (x0, y0, x1, y1);

  pp_paint_add_stop (gradient, 0, from, 1);
  pp_paint_add_stop (gradient, 1, to, 1);
  cairo_set_source (cr, gradient);
}

void
pp_paint_fill (cairo_t *cr, guint32 color, double alpha)
{
  pp_paint_set_color (cr, color, alpha);
  cairo_fill (cr);
}

void
pp_paint_stroke (cairo_t *cr, double width, guint32 color, double alpha)
{
  pp_paint_stroke_preserve (cr, width, color, alpha);
  cairo_new_path (cr);
}

void
pp_paint_stroke_preserve (cairo_t *cr, double width, guint32 color, double alpha)
{
  pp_paint_set_color (cr, color, alpha);
  cairo_set_line_width (cr, width);
  cairo_stroke_preserve (cr);
}

void
pp_paint_wash (cairo_t *cr, guint32 color, double alpha)
{
  pp_paint_set_color (cr, color, alpha);
  cairo_paint (cr);
}

void
pp_paint_disc (cairo_t *cr, double x, double y, double radius, guint32 color, double alpha)
{
  cairo_arc (cr, x, y, radius, 0, 2 * G_PI);
  pp_paint_fill (cr, color, alpha);
}

void
pp_paint_glow (cairo_t *cr, double x, double y, double radius, guint32 color, double alpha)
{
  g_autoptr (cairo_pattern_t) light = cairo_pattern_create_radial (x, y, 0, x, y, radius);

  pp_paint_add_stop (light, 0, color, alpha);
  pp_paint_add_stop (light, 0.5, color, alpha * 0.35);
  pp_paint_add_stop (light, 1, color, 0);
  cairo_set_source (cr, light);
  cairo_rectangle (cr, x - radius, y - radius, 2 * radius, 2 * radius);
  cairo_fill (cr);
}

void
pp_paint_rounded_rect (cairo_t *cr, double x, double y, double width, double height, double radius)
{
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + width - radius, y + radius, radius, -G_PI_2, 0);
  cairo_arc (cr, x + width - radius, y + height - radius, radius, 0, G_PI_2);
  cairo_arc (cr, x + radius, y + height - radius, radius, G_PI_2, G_PI);
  cairo_arc (cr, x + radius, y + radius, radius, G_PI, 3 * G_PI_2);
  cairo_close_path (cr);
}

void
pp_paint_oval (cairo_t *cr, double x, double y, double x_radius, double y_radius)
{
  cairo_save (cr);
  cairo_translate (cr, x, y);
  cairo_scale (cr, x_radius, y_radius);
  cairo_new_sub_path (cr);
  cairo_arc (cr, 0, 0, 1, 0, 2 * G_PI);
  cairo_close_path (cr);
  cairo_restore (cr);
}

void
pp_paint_star (cairo_t *cr, double x, double y, guint points, double outer, double inner)
{
  cairo_new_sub_path (cr);
  for (guint i = 0; i < points; i++)
    {
      double angle = 2 * G_PI * i / points;
      double between = angle + G_PI / points;

      cairo_line_to (cr, x + outer * sin (angle), y - outer * cos (angle));
      if (inner < outer)
        cairo_line_to (cr, x + inner * sin (between), y - inner * cos (between));
    }
  cairo_close_path (cr);
}

PangoLayout *
pp_paint_create_layout (cairo_t *cr, const char *text, double size)
{
  g_autoptr (PangoFontDescription) font =
      pango_font_description_from_string ("Adwaita Sans, Cantarell, Sans Ultra-Bold");
  PangoLayout *layout = pango_cairo_create_layout (cr);

  /* Rounded positions would space the letters unevenly once the drawing is scaled. */
  pango_context_set_round_glyph_positions (pango_layout_get_context (layout), FALSE);
  pango_font_description_set_absolute_size (font, size * PANGO_SCALE);
  pango_layout_set_font_description (layout, font);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  pango_layout_set_text (layout, text, -1);

  return layout;
}

PangoLayout *
pp_paint_fit_layout (cairo_t *cr, const char *text, double size, double width, double height)
{
  for (;;)
    {
      g_autoptr (PangoLayout) layout = pp_paint_create_layout (cr, text, size);
      int needed;

      pango_layout_set_width (layout, pango_units_from_double (width));
      pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
      pango_layout_get_pixel_size (layout, NULL, &needed);
      if (needed <= height || size <= 1)
        return g_steal_pointer (&layout);

      /* Both the height of a line and the number of lines go with the size. */
      size *= CLAMP (1.1 * sqrt (fmax (height, 0) / needed), 0.5, 0.96);
    }
}

void
pp_paint_text (cairo_t *cr, const char *text, double x, double y, double size, double max_width)
{
  g_autoptr (PangoLayout) layout = pp_paint_create_layout (cr, text, size);
  int width;
  int height;

  pango_layout_get_size (layout, &width, &height);

  cairo_save (cr);
  cairo_translate (cr, x, y);
  if (pango_units_to_double (width) > max_width)
    {
      double shrink = max_width / pango_units_to_double (width);

      cairo_scale (cr, shrink, shrink);
    }
  cairo_move_to (cr, -pango_units_to_double (width) / 2, -pango_units_to_double (height) / 2);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}
