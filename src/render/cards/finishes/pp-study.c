/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/finishes/pp-study.h"

#include <math.h>

#define CLEAR_TONE 0.6F
#define N_LEVELS 256

/* More would turn a blank wall's noise into a picture. */
#define LEAST_RANGE 0.25F

/* Below this, four shades or three washes have too few left to draw a face with. */
#define LEAST_SKIN_TONE 0.46F

double
pp_study_measure_unit (cairo_t *cr)
{
  cairo_matrix_t matrix;

  cairo_get_matrix (cr, &matrix);

  return matrix.xx;
}

static cairo_surface_t *
shrink (cairo_surface_t *image, double zoom)
{
  cairo_surface_t *small = cairo_image_surface_create (
      CAIRO_FORMAT_ARGB32, MAX (1, (int) ceil (cairo_image_surface_get_width (image) / zoom)),
      MAX (1, (int) ceil (cairo_image_surface_get_height (image) / zoom)));
  g_autoptr (cairo_t) cr = cairo_create (small);

  cairo_scale (cr, 1 / zoom, 1 / zoom);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  /* It is several times quicker, and misses no pixel down to half size. */
  if (zoom <= 2)
    cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);

  return small;
}

PpStudy *
pp_study_new (cairo_t *cr, double max_unit)
{
  PpStudy *self = g_new0 (PpStudy, 1);
  double unit = pp_study_measure_unit (cr);
  cairo_surface_t *target = cairo_get_target (cr);
  g_autoptr (cairo_surface_t) image = NULL;
  const guint32 *pixels;

  self->zoom = MAX (1, unit / max_unit);
  self->unit = unit / self->zoom;
  image = self->zoom > 1 || cairo_image_surface_get_data (target) == NULL
              ? shrink (target, self->zoom)
              : cairo_surface_reference (target);
  cairo_surface_flush (image);
  pixels = (const guint32 *) cairo_image_surface_get_data (image);
  self->width = cairo_image_surface_get_width (image);
  self->height = cairo_image_surface_get_height (image);
  self->colors = g_new (PpTint, (gsize) self->width * self->height);
  self->tone = pp_field_new (self->width, self->height);

  for (int i = 0; i < self->width * self->height; i++)
    {
      guint32 pixel = pixels[i];
      float alpha = pixel >> 24;
      float gain;

      if (alpha == 0)
        {
          self->colors[i] = (PpTint){ 0 };
          self->tone->at[i] = CLEAR_TONE;
          continue;
        }

      gain = 1 / alpha;
      self->colors[i] = (PpTint){ (pixel >> 16 & 0xff) * gain, (pixel >> 8 & 0xff) * gain,
                                  (pixel & 0xff) * gain, alpha * (1.F / 255) };
      self->tone->at[i] =
          pp_mix (CLEAR_TONE, pp_tint_get_tone (self->colors[i]), self->colors[i].a);
    }

  return self;
}

void
pp_study_free (PpStudy *self)
{
  g_free (self->colors);
  g_free (self->tone);
  g_free (self);
}

static int
to_level (float value)
{
  return (int) (pp_saturate (value) * (N_LEVELS - 1) + 0.5F);
}

static float
find_percentile (const float *counts, float share)
{
  float left = 0;
  int level = 0;

  for (int i = 0; i < N_LEVELS; i++)
    left += counts[i] * share;
  for (; level < N_LEVELS - 1 && left > counts[level]; level++)
    left -= counts[level];

  return (float) level / (N_LEVELS - 1);
}

static void
find_curve (const PpStudy *self, gboolean is_photo, float *curve)
{
  float all[N_LEVELS] = { 0 };
  float metered[N_LEVELS] = { 0 };
  float black, range, key, gamma;

  for (int y = 0; y < self->height; y += 2)
    for (int x = 0; x < self->width; x += 2)
      {
        PpTint color = self->colors[y * self->width + x];
        int level = to_level (pp_tint_get_tone (color));
        float near = pp_saturate (1 - 2.4F * fabsf ((float) x / self->width - 0.5F)) *
                     pp_saturate (1 - 2.4F * fabsf ((float) y / self->height - 0.52F));

        all[level] += color.a;
        metered[level] += color.a * near * (pp_tint_is_skin (color) ? 5 : 1);
      }

  black = find_percentile (all, 0.01F);
  range = find_percentile (all, 0.99F) - black;
  black -= pp_most (LEAST_RANGE - range, 0) / 2;
  range = pp_most (range, LEAST_RANGE);

  /* Only part of the way to a middle tone, so that dark skin stays dark and pale skin pale. */
  key = CLAMP ((find_percentile (metered, 0.5F) - black) / range, 0.08F, 0.92F);
  gamma = logf (pp_mix (key, 0.62F, 0.5F)) / logf (key);
  gamma = pp_least (gamma, is_photo ? 1.7F : 1);
  for (int i = 0; i < N_LEVELS; i++)
    curve[i] = powf (pp_saturate (((float) i / (N_LEVELS - 1) - black) / range), gamma);
}

/* Returns: (transfer full): a fill light, as a gain for each square of @step pixels. One exposure
 * cannot suit both a dark face and a pale one beside it. */
static PpField *
find_fill_light (const PpStudy *self, const float *curve, int step)
{
  g_autoptr (PpField) skin = pp_field_new (self->width / step + 2, self->height / step + 2);
  g_autoptr (PpField) tones = pp_field_new (skin->width, skin->height);
  g_autoptr (PpField) skin_near = NULL;
  PpField *gains;

  for (int y = 0; y < self->height; y += step)
    for (int x = 0; x < self->width; x += step)
      {
        PpTint color = self->colors[y * self->width + x];
        int i = y / step * skin->width + x / step;

        skin->at[i] = pp_tint_is_skin (color) ? color.a : 0;
        tones->at[i] = skin->at[i] * curve[to_level (pp_tint_get_tone (color))];
      }

  skin_near = pp_field_blur (skin, 3 * self->unit / step);
  gains = pp_field_blur (tones, 3 * self->unit / step);
  for (int i = 0; i < skin->width * skin->height; i++)
    {
      float tone = (gains->at[i] + 0.01F) / (skin_near->at[i] + 0.01F);

      gains->at[i] = pp_mix (1, CLAMP (LEAST_SKIN_TONE / tone, 1, 2.4F),
                             pp_ease (0.1F, 0.5F, skin_near->at[i]));
    }

  return gains;
}

void
pp_study_expose (PpStudy *self, const PpCardStage *stage)
{
  gboolean is_photo = stage->photo != NULL;
  int step = (int) ceilf (self->unit);
  g_autoptr (PpField) fill = NULL;
  float curve[N_LEVELS];

  if (stage->is_pixel_art)
    return;

  find_curve (self, is_photo, curve);
  fill = is_photo ? find_fill_light (self, curve, step) : NULL;
  for (int y = 0, i = 0; y < self->height; y++)
    for (int x = 0; x < self->width; x++, i++)
      if (self->colors[i].a > 0)
        {
          float before = pp_tint_get_tone (self->colors[i]);
          float after = curve[to_level (before)];

          if (fill != NULL && fill->at[y / step * fill->width + x / step] > 1)
            after =
                pp_least (after * pp_field_sample (fill, (float) x / step, (float) y / step), 1);
          self->colors[i] = pp_tint_scale (self->colors[i], (after + 0.04F) / (before + 0.04F));
          self->tone->at[i] = pp_mix (CLEAR_TONE, after, self->colors[i].a);
        }
}

void
pp_study_clarify (PpStudy *self, float reach, float amount)
{
  g_autoptr (PpField) around = pp_field_blur (self->tone, reach * self->unit);

  for (int i = 0; i < self->width * self->height; i++)
    self->tone->at[i] += amount * (self->tone->at[i] - around->at[i]);
}

PpField *
pp_study_dup_alpha (const PpStudy *self)
{
  PpField *alpha = pp_field_new (self->width, self->height);

  for (int i = 0; i < self->width * self->height; i++)
    alpha->at[i] = self->colors[i].a;

  return alpha;
}

void
pp_study_enter (const PpStudy *self, cairo_t *cr)
{
  cairo_identity_matrix (cr);
  cairo_scale (cr, self->zoom, self->zoom);
}

static guint32
pack (PpTint tint)
{
  float alpha = 255 * tint.a;

  return (guint32) (alpha + 0.5F) << 24 | (guint32) (pp_saturate (tint.r) * alpha + 0.5F) << 16 |
         (guint32) (pp_saturate (tint.g) * alpha + 0.5F) << 8 |
         (guint32) (pp_saturate (tint.b) * alpha + 0.5F);
}

void
pp_study_put_back (const PpStudy *self, cairo_t *cr, cairo_filter_t filter)
{
  g_autoptr (cairo_surface_t) image =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, self->width, self->height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (image);

  for (int i = 0; i < self->width * self->height; i++)
    if (self->colors[i].a > 0)
      pixels[i] = pack (self->colors[i]);
  cairo_surface_mark_dirty (image);

  cairo_save (cr);
  pp_study_enter (self, cr);
  cairo_set_source_surface (cr, image, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), filter);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);
  cairo_restore (cr);
}
