/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/bar/pp-bar-brush.h"

#include <math.h>

#include "render/pixel/pp-pixel-font.h"

#define GLOW_RINGS 4

guint32
pp_brush_lighten (guint32 color, double amount)
{
  return pp_color_mix (color, 0xfff4d0, amount);
}

guint32
pp_brush_darken (guint32 color, double amount)
{
  return pp_color_mix (color, 0x1e0c14, amount);
}

int
pp_brush_noise (int a, int b, int limit)
{
  guint32 hash = (guint32) a * 0x9e3779b1U + (guint32) b * 0x85ebca77U + 1;

  hash = (hash ^ hash >> 15) * 0x2c1b3c6dU;
  hash = (hash ^ hash >> 13) * 0x297a2d39U;

  return (int) ((hash >> 8) % (guint) MAX (limit, 1));
}

int
pp_brush_align (int value, int step)
{
  return value - (value % step + step) % step;
}

double
pp_brush_fade (double steps, int ahead)
{
  double part = steps - floor (steps);

  return ahead == 0 ? 1 - part : part;
}

void
pp_brush_tint (cairo_t *cr, int x, int y, int width, int height, guint32 color, double alpha)
{
  if (width <= 0 || height <= 0)
    return;

  cairo_rectangle (cr, x, y, width, height);
  pp_paint_fill (cr, color, alpha);
}

void
pp_brush_rect (cairo_t *cr, int x, int y, int width, int height, guint32 color)
{
  pp_brush_tint (cr, x, y, width, height, color, 1);
}

void
pp_brush_oval (cairo_t *cr, int x, int y, int x_radius, int y_radius, guint32 color, double alpha)
{
  for (int row = -y_radius; row < y_radius; row++)
    {
      double height = (row + 0.5) / y_radius;
      double half = round (x_radius * sqrt (1 - height * height));

      cairo_rectangle (cr, x - half, y + row, 2 * half, 1);
    }

  pp_paint_fill (cr, color, alpha);
}

void
pp_brush_pill (cairo_t *cr, int x, int y, int width, int height, guint32 color)
{
  pp_brush_rect (cr, x + 1, y, width - 2, height, color);
  pp_brush_rect (cr, x, y + 1, width, height - 2, color);
}

void
pp_brush_block (cairo_t *cr, int x, int y, int width, int height, guint32 color)
{
  pp_brush_pill (cr, x, y, width, height, pp_brush_darken (color, 0.75));
  pp_brush_rect (cr, x + 1, y + 1, width - 2, height - 2, color);
  pp_brush_rect (cr, x + 1, y + 1, width - 2, 1, pp_brush_lighten (color, 0.3));
  pp_brush_rect (cr, x + 1, y + height - 2, width - 2, 1, pp_brush_darken (color, 0.25));
}

void
pp_brush_wood (cairo_t *cr, int x, int y, int width, int height, guint32 color)
{
  gboolean upright = height > width;
  int length = MAX (width, height);
  int breadth = MIN (width, height);

  pp_brush_rect (cr, x, y, width, height, color);

  for (int i = 0; i < width * height / 110; i++)
    {
      int along = pp_brush_noise (i, x + y, length);
      int across = pp_brush_noise (i, x + y + 1, breadth);
      int run = MIN (6 + pp_brush_noise (i, 2, 30), length - along);
      guint32 grain =
          i % 3 == 0 ? pp_brush_lighten (color, 0.1) : pp_color_mix (color, 0x5a2408, 0.13);

      if (upright)
        pp_brush_rect (cr, x + across, y + along, 1, run, grain);
      else
        pp_brush_rect (cr, x + along, y + across, run, 1, grain);
    }
}

void
pp_brush_glow (cairo_t *cr, int x, int y, int radius)
{
  cairo_set_operator (cr, CAIRO_OPERATOR_ADD);
  for (int ring = 2; ring < 2 + GLOW_RINGS; ring++)
    pp_brush_oval (cr, x, y, radius * ring / (GLOW_RINGS + 1), radius * ring / (GLOW_RINGS + 1),
                   0xff8c30, 0.06);
  cairo_set_operator (cr, CAIRO_OPERATOR_OVER);
}

void
pp_brush_art (cairo_t *cr, const PpPixelArt *art, int x, int y)
{
  int left = x - art->width / 2;

  pp_pixel_art_paint (art, cr, left, y - art->height, 1);
}

/* Each bite takes a scalloped piece from the right. */
void
pp_brush_bitten (cairo_t *cr, const PpPixelArt *art, int x, int y, int bites)
{
  static const int scallop[] = { 0, 2, 3, 3, 4, 4, 3, 3, 2 };
  int left = x - art->width / 2;

  if (bites >= PP_BAR_BITES)
    return;

  cairo_save (cr);
  if (bites > 0)
    {
      for (int row = 0; row < art->height; row++)
        {
          int width = art->width * (PP_BAR_BITES - bites) / PP_BAR_BITES + 3 -
                      scallop[row % G_N_ELEMENTS (scallop)];

          cairo_rectangle (cr, left, y - art->height + row, width, 1);
        }
      cairo_clip (cr);
    }
  pp_brush_art (cr, art, x, y);
  cairo_restore (cr);
}

void
pp_brush_prop (cairo_t *cr, const char *name, guint frame, int x, int y)
{
  g_autofree char *path = g_strconcat ("bar/", name, NULL);

  pp_brush_art (cr, pp_pixel_art_get_frame (path, frame), x, y);
}

void
pp_brush_shout (cairo_t *cr, const char *text, int x, int y, guint32 color)
{
  pp_paint_set_color (cr, PP_BAR_INK, 1);
  for (int down = -1; down <= 1; down++)
    for (int right = -1; right <= 1; right++)
      pp_pixel_font_draw_centered (PP_PIXEL_FONT_BOLD, cr, text, x + right, y + down);

  pp_paint_set_color (cr, color, 1);
  pp_pixel_font_draw_centered (PP_PIXEL_FONT_BOLD, cr, text, x, y);
}
