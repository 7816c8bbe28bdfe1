/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-refusal-art.h"

#include "render/pp-drawing.h"

/* The square that the drawing fills, with room for its outline. */
#define SIDE 104.0
#define MIDDLE_Y 6

struct _PpRefusalArt
{
  PpStill parent_instance;
};

G_DEFINE_FINAL_TYPE (PpRefusalArt, pp_refusal_art, PP_TYPE_STILL)

static void
pp_refusal_art_draw (PpStill *still, cairo_t *cr, double width, double height)
{
  double scale = MIN (width, height) / SIDE;

  cairo_translate (cr, width / 2, height / 2 - MIDDLE_Y * scale);
  cairo_scale (cr, scale, scale);
  pp_drawing_paint (cr, "refusal", 0);
}

static void
pp_refusal_art_class_init (PpRefusalArtClass *klass)
{
  PP_STILL_CLASS (klass)->draw = pp_refusal_art_draw;

  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "refusalart");
}

static void
pp_refusal_art_init (PpRefusalArt *self)
{
}
