/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-shine.h"

#include <math.h>

#include "render/pp-paint.h"

#define RAMP_SIZE 256
#define FOIL_PERIOD 96.0 /* units from one rainbow to the next */
#define FACET_SIZE 6.5
#define AURA_REACH 5.5

typedef struct
{
  guint32 color;
  double alpha;
} Stop;

typedef struct
{
  guint8 strength;
  guint8 phase;
} Cell;

struct _PpShine
{
  int width;
  int height;
  Cell *cells;
  gboolean tints;          /* keeps the shading under it, as foil does, rather than covering it */
  guint keeps;             /* how much of each channel a tint must leave, out of 256 */
  guint32 ramp[RAMP_SIZE]; /* ARGB, not premultiplied */
};

/* A white glint, a rainbow, and a gap in which the art shows its own colours. */
static const Stop rainbow[] = {
  { 0xff40c0, 0.25 }, { 0xff4070, 0.8 },  { 0xffa020, 0.9 },  { 0xfff040, 1 },
  { 0x50ff80, 0.95 }, { 0x20f0ff, 0.95 }, { 0x5080ff, 0.85 }, { 0xc060ff, 0.6 },
  { 0xc060ff, 0.15 }, { 0xffffff, 0 },    { 0xffffff, 0.75 }, { 0xffffff, 0 },
};

static PpShine *
shine_new (cairo_surface_t *like, const Stop *stops, int n_stops, gboolean stepped)
{
  PpShine *self = g_new0 (PpShine, 1);

  cairo_surface_flush (like);
  self->width = cairo_image_surface_get_width (like);
  self->height = cairo_image_surface_get_height (like);
  self->cells = g_new0 (Cell, (gsize) self->width * self->height);

  for (int i = 0; i < RAMP_SIZE; i++)
    {
      const Stop *from = &stops[i * n_stops / RAMP_SIZE];
      const Stop *to = &stops[(i * n_stops / RAMP_SIZE + 1) % n_stops];
      double part = stepped ? 0 : (double) (i * n_stops % RAMP_SIZE) / RAMP_SIZE;

      self->ramp[i] = (guint32) (255 * (from->alpha + (to->alpha - from->alpha) * part)) << 24 |
                      pp_color_mix (from->color, to->color, part);
    }

  return self;
}

void
pp_shine_free (PpShine *self)
{
  g_free (self->cells);
  g_free (self);
}

static const guint32 *
get_pixels (cairo_surface_t *surface)
{
  return (const guint32 *) cairo_image_surface_get_data (surface);
}

static guint8
to_phase (double turns)
{
  return (guint8) ((int) (turns * RAMP_SIZE) & (RAMP_SIZE - 1));
}

static double
slant (int x, int y, PpShineGrain grain)
{
  return (x + y) / (grain.unit * FOIL_PERIOD);
}

/* Returns: from 0 to 1 */
static double
scatter (int x, int y)
{
  guint hash = (guint) x * 2654435761U + (guint) y * 2246822519U;

  return ((hash ^ hash >> 15) * 3266489917U >> 24) / 255.0;
}

PpShine *
pp_shine_new_foil (cairo_surface_t *mask, double strength, PpShineGrain grain)
{
  PpShine *self = shine_new (mask, rainbow, G_N_ELEMENTS (rainbow), grain.stepped);
  const guint32 *pixel = get_pixels (mask);
  Cell *cell = self->cells;

  self->keeps = 256;
  self->tints = TRUE;
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++, pixel++, cell++)
      if (*pixel != 0)
        *cell = (Cell){ (guint8) ((*pixel >> 24) * strength), to_phase (slant (x, y, grain)) };

  return self;
}

/* Triangles that each catch the light at an angle of their own, with glitter among them. */
static Cell
cut_facet (Cell cell, int x, int y, double unit)
{
  double row = y / (unit * FACET_SIZE);
  double across = x / (unit * FACET_SIZE * 1.15) + 64;
  int facet = (int) (across + row / 2) + 97 * (int) (across - row / 2);
  double speck = MAX (1, unit * 0.4);
  double glitter = scatter ((int) (x / speck), (int) (y / speck));

  if (glitter > 0.985)
    return (Cell){ 255, to_phase (scatter ((int) (y / speck), (int) (x / speck))) };

  return (Cell){ cell.strength, cell.phase + to_phase (0.17 * scatter (facet, (int) row)) };
}

PpShine *
pp_shine_new_facets (cairo_surface_t *picture, double strength, PpShineGrain grain)
{
  PpShine *self = shine_new (picture, rainbow, G_N_ELEMENTS (rainbow), grain.stepped);
  const guint32 *pixel = get_pixels (picture);
  Cell *cell = self->cells;

  self->keeps = 190;
  self->tints = TRUE;
  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++, pixel++, cell++)
      {
        guint light = ((*pixel >> 16 & 0xff) + 2 * (*pixel >> 8 & 0xff) + (*pixel & 0xff)) / 4;

        *cell = (Cell){ grain.stepped ? 20 + light * light / 600 : 85 + light * light / 390,
                        to_phase (slant (x, y, grain)) };
        if (!grain.stepped)
          *cell = cut_facet (*cell, x, y, grain.unit);
        cell->strength = (guint8) (cell->strength * strength);
      }

  return self;
}

PpShine *
pp_shine_new_chase (cairo_surface_t *mask, guint32 color, PpShineGrain grain)
{
  const Stop stops[] = {
    { color, 0.2 }, { pp_color_mix (color, 0x500040, 0.5), 0.8 }, { color, 0.8 },  { color, 0.5 },
    { color, 0.9 }, { pp_color_mix (color, 0xffd23f, 0.5), 1 },   { 0xffd23f, 1 }, { 0xffffff, 1 },
  };
  PpShine *self = shine_new (mask, stops, G_N_ELEMENTS (stops), grain.stepped);
  const guint32 *pixel = get_pixels (mask);
  Cell *cell = self->cells;

  for (int y = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++, pixel++, cell++)
      if (*pixel != 0)
        *cell = (Cell){ *pixel >> 24,
                        to_phase (2 * atan2 (y - self->height / 2.0, x - self->width / 2.0) / G_PI +
                                  2) };

  return self;
}

/* One of the two passes of a chamfer distance transform; @step is 1 or -1. */
static void
sweep (float *distances, int width, int height, int step)
{
  for (int y = step > 0 ? 1 : height - 2; y >= 0 && y < height; y += step)
    for (int x = step > 0 ? 1 : width - 2; x > 0 && x < width - 1; x += step)
      {
        float *here = &distances[y * width + x];
        const float *before = &distances[(y - step) * width + x];
        float straight = MIN (here[-step], before[0]) + 1;
        float diagonal = MIN (before[-1], before[1]) + (float) G_SQRT2;

        *here = MIN (*here, MIN (straight, diagonal));
      }
}

/* Returns: (transfer full): how many pixels each one is from @subject */
static float *
measure_distances (cairo_surface_t *subject, int width, int height)
{
  const guint32 *pixels = get_pixels (subject);
  float *distances = g_new0 (float, (gsize) width *height);

  for (int i = 0; i < width * height; i++)
    distances[i] = pixels[i] >> 24 > 0 ? 1 - (float) (pixels[i] >> 24) / 255 : (float) width;
  sweep (distances, width, height, 1);
  sweep (distances, width, height, -1);

  return distances;
}

PpShine *
pp_shine_new_aura (cairo_surface_t *subject, PpShineGrain grain)
{
  static const Stop stops[] = {
    { 0x90ecff, 1 },    { PP_SHINE_AURA_COLOR, 1 }, { PP_SHINE_AURA_COLOR, 1 },
    { 0x70dcff, 0.95 }, { 0x9890ff, 0.8 },          { 0x80b0ff, 0.85 }
  };
  PpShine *self = shine_new (subject, stops, G_N_ELEMENTS (stops), grain.stepped);
  g_autofree float *distances = measure_distances (subject, self->width, self->height);

  for (int i = 0; i < self->width * self->height; i++)
    {
      double away = distances[i] / grain.unit;
      div_t place = div (i, self->width);
      double lick;
      double fade;

      if (away <= 0 || away >= AURA_REACH)
        continue;

      lick = sin (place.rem / grain.unit * 0.55) + sin (place.quot / grain.unit * 0.4);
      fade = CLAMP (1.6 * (1 - away / (AURA_REACH - 1.4 + lick * 0.7)), 0, 1);
      self->cells[i] =
          (Cell){ (guint8) (255 * (grain.stepped ? round (fade * fade * 3) / 3 : fade)),
                  to_phase (away / AURA_REACH + lick * 0.12 + 1) };
    }

  return self;
}

/* @amount is from 0 to 256. Two channels are mixed in each multiplication. */
static inline guint32
blend (guint32 from, guint32 to, guint amount)
{
  guint32 even = ((from & 0xff00ff) * (256 - amount) + (to & 0xff00ff) * amount) >> 8;
  guint32 odd = (from >> 8 & 0xff00ff) * (256 - amount) + (to >> 8 & 0xff00ff) * amount;

  return (even & 0xff00ff) | (odd & 0xff00ff00);
}

static inline guint32
lighter_of (guint32 a, guint32 b)
{
  return MAX (a & 0xff0000, b & 0xff0000) | MAX (a & 0xff00, b & 0xff00) | MAX (a & 0xff, b & 0xff);
}

/* @color as bright as @pixel is, so that lines and shading show through. It takes little of the
 * pixel's own colour away, or green on red would turn a dish grey. */
static inline guint32
tint (guint32 pixel, guint32 color, guint keeps)
{
  guint light = ((pixel >> 16 & 0xff) + (pixel >> 7 & 0x1fe) + (pixel & 0xff)) >> 2;
  guint32 tinted =
      light < 128 ? blend (0, color, 64 + light * 3 / 2) : blend (color, 0xffffff, light - 128);

  return lighter_of (tinted, blend (0, pixel, light < 192 ? keeps : keeps - 2 * (light - 192)));
}

static void
shine_on_row (const PpShine *self, guint32 *pixels, const Cell *cells, int length, guint8 shift)
{
  for (int i = 0; i < length; i++)
    {
      guint32 color;
      guint amount;

      if (cells[i].strength == 0)
        continue;

      color = self->ramp[(guint8) (cells[i].phase - shift)];
      amount = (cells[i].strength + 1) * ((color >> 24) + 1) >> 8;
      pixels[i] = blend (pixels[i],
                         (self->tints ? tint (pixels[i], color, self->keeps) : color) | 0xff000000U,
                         amount);
    }
}

void
pp_shine_apply (const PpShine *self,
                cairo_surface_t *target,
                const cairo_rectangle_int_t *clip,
                int x,
                int y,
                double turns)
{
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (target);
  int width = cairo_image_surface_get_width (target);
  int left = MAX (0, MAX (x, clip->x));
  int right = MIN (width, MIN (x + self->width, clip->x + clip->width));
  int bottom =
      MIN (cairo_image_surface_get_height (target), MIN (y + self->height, clip->y + clip->height));

  cairo_surface_flush (target);
  for (int row = MAX (0, MAX (y, clip->y)); row < bottom; row++)
    shine_on_row (self, &pixels[row * width + left],
                  &self->cells[(row - y) * self->width + left - x], right - left,
                  to_phase (turns - floor (turns)));
  cairo_surface_mark_dirty (target);
}
