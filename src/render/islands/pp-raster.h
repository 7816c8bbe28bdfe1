/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* Fills shaded triangles, the nearest on top, with several samples to a pixel. */
typedef struct
{
  int width, height; /* in samples */

  /*< private >*/
  int samples;     /* along a pixel's side */
  guint32 *colors; /* 0 where nothing has been drawn */
  float *nearness;
} PpRaster;

typedef struct
{
  float x, y; /* in samples */
  float nearness;
  float color[3]; /* 0 to 255 */
} PpRasterPoint;

/* The size is in pixels, and each has @least_samples along its side however large that is. */
PpRaster *pp_raster_new (int width, int height, int least_samples);
void pp_raster_free (PpRaster *self);

void pp_raster_fill (PpRaster *self, const PpRasterPoint points[3]);

/* Returns: (transfer full): the picture, clear where nothing was drawn */
cairo_surface_t *pp_raster_resolve (const PpRaster *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpRaster, pp_raster_free)

G_END_DECLS
