/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/party/tournament/pp-crown.h"

#include "render/pp-paint.h"

struct _PpCrown
{
  PpStill parent_instance;
};

G_DEFINE_FINAL_TYPE (PpCrown, pp_crown, PP_TYPE_STILL)

static void
pp_crown_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  /* On a grid of 30 by 20. Every second point is a tip. */
  static const double outline[][2] = { { 5, 19 },      { 2.5, 6 },  { 9.5, 11.5 }, { 15, 2.5 },
                                       { 20.5, 11.5 }, { 27.5, 6 }, { 25, 19 } };
  g_autoptr (cairo_pattern_t) gold = cairo_pattern_create_linear (0, 0, 0, 20);

  cairo_scale (cr, width / 30, height / 20);
  cairo_pattern_add_color_stop_rgb (gold, 0, 1, 0.94, 0.65);
  cairo_pattern_add_color_stop_rgb (gold, 1, 1, 0.65, 0.2);
  cairo_set_source (cr, gold);

  for (guint i = 0; i < G_N_ELEMENTS (outline); i++)
    cairo_line_to (cr, outline[i][0], outline[i][1]);
  cairo_fill (cr);

  for (guint i = 1; i < G_N_ELEMENTS (outline); i += 2)
    {
      cairo_arc (cr, outline[i][0], outline[i][1], 2, 0, 2 * G_PI);
      cairo_fill (cr);
    }

  cairo_set_source_rgb (cr, 0.9, 0.2, 0.42);
  cairo_arc (cr, 15, 14, 2.2, 0, 2 * G_PI);
  cairo_fill (cr);
}

static void
pp_crown_class_init (PpCrownClass *klass)
{
  PP_STILL_CLASS (klass)->draw = pp_crown_draw;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "crown");
}

static void
pp_crown_init (PpCrown *self)
{
}
