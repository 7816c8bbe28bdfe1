/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* @color is 0xRRGGBB, as in all drawing with cairo. */
static inline GdkRGBA
pp_color_to_rgba (guint32 color, double alpha)
{
  return (GdkRGBA){ (float) (color >> 16 & 0xff) / 255, (float) (color >> 8 & 0xff) / 255,
                    (float) (color & 0xff) / 255, (float) alpha };
}

G_END_DECLS
