/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* The colours of one moment of the day. */
typedef struct
{
  guint32 zenith;
  guint32 horizon;
  guint32 cloud;
  guint32 sun;     /* what a surface gains by facing the sun or the moon */
  guint32 ambient; /* what it has in the shade */
  double daylight; /* from 0 to 1 */
} PpIslandSky;

/* @time runs from 0 to 1: midnight is 0, and noon 0.5. */
PpIslandSky pp_island_sky_at (double time);

/* The sky for a picture without OpenGL. */
void pp_island_sky_draw (const PpIslandSky *self, cairo_t *cr, double width, double height);

G_END_DECLS
