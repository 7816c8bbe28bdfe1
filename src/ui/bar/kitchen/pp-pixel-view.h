/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/common/widgets/pp-still.h"

G_BEGIN_DECLS

/* A picture drawn in art pixels, each a whole number of the screen's. CSS sizes it. */
#define PP_TYPE_PIXEL_VIEW (pp_pixel_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (PpPixelView, pp_pixel_view, PP, PIXEL_VIEW, PpStill)

struct _PpPixelViewClass
{
  PpStillClass parent_class;
};

/* @width and @height are the art pixels that cover the widget. */
typedef void (*PpPixelFunc) (cairo_t *cr, int width, int height, gpointer data);

/* The pixels are as large as leaves room for @least_width by @least_height of them. */
void pp_pixel_view_set_picture (
    PpPixelView *self, int least_width, int least_height, PpPixelFunc draw, gpointer data);

G_END_DECLS
