/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/print/pp-test-page.h"

#include <glib/gi18n.h>

#include "render/pp-paint.h"

#define TEXT_ZOOM 8 /* Pango rounds line heights, so text is laid out larger than it is drawn */
#define TEXT_WIDTH 150
#define ARM 45
#define RULER_DISTANCE 25
#define STAR_DISTANCE 115

void
pp_print_label (cairo_t *cr, const char *text, double x, double y, double size, double width)
{
  g_autoptr (PangoLayout) layout = NULL;
  int height;

  cairo_save (cr);
  cairo_translate (cr, x - width / 2, y);
  cairo_scale (cr, 1.0 / TEXT_ZOOM, 1.0 / TEXT_ZOOM);
  layout = pp_paint_fit_layout (cr, text, size * TEXT_ZOOM, width * TEXT_ZOOM, G_MAXINT);
  pango_layout_get_pixel_size (layout, NULL, &height);
  cairo_move_to (cr, 0, -height / 2.0);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
  cairo_restore (cr);
}

static void
draw_cross (cairo_t *cr, double x, double y, double arm, double width)
{
  cairo_move_to (cr, x - arm, y);
  cairo_line_to (cr, x + arm, y);
  cairo_move_to (cr, x, y - arm);
  cairo_line_to (cr, x, y + arm);
  pp_paint_stroke (cr, width, 0x000000, 1);
}

static void
draw_front (cairo_t *cr)
{
  draw_cross (cr, 0, 0, ARM, 0.3);
  pp_paint_star (cr, 0, -STAR_DISTANCE, 5, 7, 3);
  cairo_fill (cr);
  pp_print_label (cr, _ ("Test page"), 0, -92, 8, TEXT_WIDTH);
  pp_print_label (cr,
                  _ ("Print this on both sides at actual size. Then turn it over, and hold it up "
                     "to the light."),
                  0, -74, 4, TEXT_WIDTH);

  cairo_rectangle (cr, -50, 90, 100, 2);
  cairo_fill (cr);
  pp_print_label (cr, _ ("This bar is 100 mm long if the size is right."), 0, 98, 4, TEXT_WIDTH);
}

/* It does not move with the offset, so what is read off it is the offset itself. */
static void
draw_ruler (cairo_t *cr, gboolean runs_down, const char *name)
{
  for (int half = -2 * PP_MAX_OFFSET; half <= 2 * PP_MAX_OFFSET; half++)
    {
      double along = half / 2.0, reach = half % 2 == 0 ? 3 : 1.5;
      double beside = -RULER_DISTANCE + (half % 4 == 0 ? -4.8 : 4.8);
      g_autofree char *number = g_strdup_printf ("%s%d", half < 0 ? "−" : "", ABS (half / 2));

      if (runs_down)
        cairo_rectangle (cr, -RULER_DISTANCE - reach, along - 0.05, 2 * reach, 0.1);
      else
        cairo_rectangle (cr, along - 0.05, -RULER_DISTANCE - reach, 0.1, 2 * reach);
      cairo_fill (cr);
      if (half % 2 == 0)
        pp_print_label (cr, number, runs_down ? beside : along, runs_down ? along : beside, 1.2, 9);
    }
  pp_print_label (cr, name, runs_down ? -RULER_DISTANCE : 0, runs_down ? 12 : -RULER_DISTANCE - 11,
                  3, 36);
}

static void
draw_reverse (cairo_t *cr, const PpSheetOptions *options)
{
  double top = options->edge == PP_EDGE_SHORT ? 1 : -1;

  draw_cross (cr, options->offset_x, options->offset_y, 8, 0.15);
  draw_ruler (cr, FALSE, _ ("Move backs right"));
  draw_ruler (cr, TRUE, _ ("Move backs down"));
  pp_print_label (cr,
                  _ ("Type in the two numbers where the lines from the other side cross these "
                     "rulers. Once they are right, the small cross lies on the large one."),
                  0, 60, 4, TEXT_WIDTH);

  cairo_arc (cr, 0, top * STAR_DISTANCE, 10, 0, 2 * G_PI);
  pp_paint_stroke (cr, 0.3, 0x000000, 1);
  pp_print_label (cr, _ ("If the star is not in this ring, choose the other edge."), 0,
                  top * (STAR_DISTANCE - 14), 3, TEXT_WIDTH);
}

void
pp_test_page_draw (cairo_t *cr, const PpSheetPlan *plan, gboolean is_reverse)
{
  cairo_save (cr);
  cairo_translate (cr, plan->width / 2, plan->height / 2);
  if (is_reverse)
    draw_reverse (cr, &plan->options);
  else
    draw_front (cr);
  cairo_restore (cr);
}
