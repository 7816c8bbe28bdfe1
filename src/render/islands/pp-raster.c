/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-raster.h"

#include <math.h>

#define MAX_SAMPLES_ACROSS 3
#define SAMPLE_BUDGET 4000000 /* a large picture takes fewer samples to a pixel */

/* A value that changes evenly over a triangle. */
typedef struct
{
  float start, per_x, per_y;
} Slope;

PpRaster *
pp_raster_new (int width, int height, int least_samples)
{
  PpRaster *self = g_new0 (PpRaster, 1);
  int affordable = (int) sqrt (SAMPLE_BUDGET / ((double) width * height));

  self->samples = CLAMP (affordable, least_samples, MAX_SAMPLES_ACROSS);
  self->width = width * self->samples;
  self->height = height * self->samples;
  self->colors = g_new0 (guint32, (gsize) self->width * self->height);
  self->nearness = g_new0 (float, (gsize) self->width * self->height);

  return self;
}

void
pp_raster_free (PpRaster *self)
{
  g_free (self->colors);
  g_free (self->nearness);
  g_free (self);
}

static Slope
find_slope (const PpRasterPoint p[3], float area, float a, float b, float c)
{
  return (Slope){ a, ((b - a) * (p[2].y - p[0].y) - (c - a) * (p[1].y - p[0].y)) / area,
                  ((c - a) * (p[1].x - p[0].x) - (b - a) * (p[2].x - p[0].x)) / area };
}

/* The first sample whose middle is at or past @edge. */
static inline int
first_sample (float edge, int limit)
{
  float clamped = CLAMP (edge - 0.5f, 0, (float) limit);
  int whole = (int) clamped;

  return whole + ((float) whole < clamped);
}

static inline float
cross_edge (const PpRasterPoint *upper, const PpRasterPoint *lower, float y)
{
  return upper->x + (lower->x - upper->x) * (y - upper->y) / (lower->y - upper->y);
}

static inline float
slope_at (const Slope *slope, float dx, float dy)
{
  return slope->start + slope->per_x * dx + slope->per_y * dy;
}

/* One colour channel along a row, in 65536ths. */
typedef struct
{
  int value, step;
} Ramp;

/* Both ends are kept in range, since a sliver's slopes are not exact. */
static inline Ramp
find_ramp (const Slope *slope, float dx, float dy, float length)
{
  float first = slope_at (slope, dx, dy);
  float last = first + slope->per_x * length;

  first = CLAMP (first, 0, 255);
  last = CLAMP (last, 0, 255);

  return (Ramp){ (int) (first * 0x10000) + 0x8000,
                 (int) ((last - first) * 0x10000 / MAX (length, 1)) };
}

/* @slopes are of red, green, blue and nearness, and start at @origin. */
static void
fill_row (
    PpRaster *self, int y, int from, int to, const PpRasterPoint *origin, const Slope slopes[4])
{
  guint32 *colors = self->colors + (gsize) y * self->width;
  float *nearness = self->nearness + (gsize) y * self->width;
  float dx = (float) from + 0.5f - origin->x;
  float dy = (float) y + 0.5f - origin->y;
  float near = slope_at (&slopes[3], dx, dy);
  float near_step = slopes[3].per_x;
  Ramp red = find_ramp (&slopes[0], dx, dy, (float) (to - from - 1));
  Ramp green = find_ramp (&slopes[1], dx, dy, (float) (to - from - 1));
  Ramp blue = find_ramp (&slopes[2], dx, dy, (float) (to - from - 1));

  for (int x = from; x < to; x++)
    {
      if (colors[x] == 0 || near > nearness[x])
        {
          nearness[x] = near;
          colors[x] =
              0xff000000 | (red.value & 0xff0000) | (green.value >> 8 & 0xff00) | blue.value >> 16;
        }

      near += near_step;
      red.value += red.step;
      green.value += green.step;
      blue.value += blue.step;
    }
}

static inline void
order (const PpRasterPoint **upper, const PpRasterPoint **lower)
{
  const PpRasterPoint *first = *upper;

  if (first->y > (*lower)->y)
    {
      *upper = *lower;
      *lower = first;
    }
}

void
pp_raster_fill (PpRaster *self, const PpRasterPoint points[3])
{
  const PpRasterPoint *top = &points[0], *middle = &points[1], *bottom = &points[2];
  float area =
      (middle->x - top->x) * (bottom->y - top->y) - (bottom->x - top->x) * (middle->y - top->y);
  Slope slopes[4];
  int end;

  if (!isnormal (area))
    return;

  for (guint i = 0; i < 3; i++)
    slopes[i] = find_slope (points, area, top->color[i], middle->color[i], bottom->color[i]);
  slopes[3] = find_slope (points, area, top->nearness, middle->nearness, bottom->nearness);

  order (&top, &middle);
  order (&middle, &bottom);
  order (&top, &middle);
  end = first_sample (bottom->y, self->height);

  for (int y = first_sample (top->y, self->height); y < end; y++)
    {
      float level = (float) y + 0.5f;
      int a = first_sample (cross_edge (top, bottom, level), self->width);
      int b = first_sample (level < middle->y ? cross_edge (top, middle, level)
                                              : cross_edge (middle, bottom, level),
                            self->width);

      if (a != b)
        fill_row (self, y, MIN (a, b), MAX (a, b), &points[0], slopes);
    }
}

/* @sums holds two channels, one in each half. */
static inline guint32
scale_pair (guint32 sums, guint32 share)
{
  return ((sums >> 16) * share & 0xff0000) | (sums & 0xffff) * share >> 16;
}

static inline guint32
average (const PpRaster *self, int x, int y, guint32 share)
{
  const guint32 *row = self->colors + ((gsize) y * self->width + x) * self->samples;

  guint32 alpha_green = 0, red_blue = 0;

  for (int j = 0; j < self->samples; j++, row += self->width)
    for (int i = 0; i < self->samples; i++)
      {
        alpha_green += row[i] >> 8 & 0xff00ff;
        red_blue += row[i] & 0xff00ff;
      }

  return scale_pair (alpha_green, share) << 8 | scale_pair (red_blue, share);
}

cairo_surface_t *
pp_raster_resolve (const PpRaster *self)
{
  int width = self->width / self->samples;
  int height = self->height / self->samples;
  cairo_surface_t *picture = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (picture);
  gsize stride = cairo_image_surface_get_stride (picture) / sizeof *pixels;
  guint32 share = 0xffff / (self->samples * self->samples) + 1; /* of one sample, in 65536ths */

  for (int y = 0; y < height && pixels != NULL; y++)
    for (int x = 0; x < width; x++)
      pixels[y * stride + x] = average (self, x, y, share);
  cairo_surface_mark_dirty (picture);

  return picture;
}
