/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <math.h>

#include "render/cards/finishes/pp-field.h"
#include "render/cards/pp-card-art.h"
#include "render/pp-paint.h"

G_BEGIN_DECLS

/* Not premultiplied, each from 0 to 1. */
typedef struct
{
  float r, g, b, a;
} PpTint;

/* What has been drawn on a layer, read back so that a finish can draw it again its own way. */
typedef struct
{
  int width;
  int height;
  float unit;  /* its pixels to a card unit */
  double zoom; /* the layer's pixels to one of its own */
  PpTint *colors;
  PpField *tone; /* lightness, and 0.6 where it is clear */
} PpStudy;

/* Reads the image that @cr draws on, shrunk if that has over @max_unit pixels to a card unit. */
PpStudy *pp_study_new (cairo_t *cr, double max_unit);
void pp_study_free (PpStudy *self);

/* Spreads the tones of a dark, pale or flat picture, and takes the colours with them. It meters on
 * skin and on the middle, so that a face is not lost to what is round it. A drawing's
 * pale colours are meant, so only a photo is ever darkened. A sprite is left
 * alone, or its frames would flicker. */
void pp_study_expose (PpStudy *self, const PpCardStage *stage);

/* Adds @amount of each tone's difference from those within @reach units. */
void pp_study_clarify (PpStudy *self, float reach, float amount);

/* Returns: (transfer full) */
PpField *pp_study_dup_alpha (const PpStudy *self);

/* Replaces the image that @cr draws on with the colours. */
void pp_study_put_back (const PpStudy *self, cairo_t *cr, cairo_filter_t filter);

/* Makes the study's pixels the units of @cr. */
void pp_study_enter (const PpStudy *self, cairo_t *cr);

/* The pixels to a card unit. */
double pp_study_measure_unit (cairo_t *cr);

static inline PpTint
pp_tint_of (guint32 color)
{
  return (PpTint){ (color >> 16 & 0xff) / 255.F, (color >> 8 & 0xff) / 255.F,
                   (color & 0xff) / 255.F, 1 };
}

/* It keeps the alpha of @from. */
static inline PpTint
pp_tint_mix (PpTint from, PpTint to, float amount)
{
  return (PpTint){ pp_mix (from.r, to.r, amount), pp_mix (from.g, to.g, amount),
                   pp_mix (from.b, to.b, amount), from.a };
}

static inline PpTint
pp_tint_scale (PpTint tint, float gain)
{
  return (PpTint){ tint.r * gain, tint.g * gain, tint.b * gain, tint.a };
}

static inline float
pp_tint_get_tone (PpTint tint)
{
  return 0.33F * tint.r + 0.55F * tint.g + 0.12F * tint.b;
}

static inline float
pp_tint_get_peak (PpTint tint)
{
  return pp_most (pp_most (tint.r, tint.g), tint.b);
}

static inline float
pp_tint_measure_difference (PpTint one, PpTint other)
{
  return fabsf (one.r - other.r) + fabsf (one.g - other.g) + fabsf (one.b - other.b);
}

/* It goes by hue, which pale and dark skin share. */
static inline gboolean
pp_tint_is_skin (PpTint tint)
{
  float least = tint.r < 0.7F ? 0.4F : 0.5F; /* deep skin is more saturated */

  return tint.r > 0.1F && tint.g < 0.95F * tint.r && tint.g > least * tint.r &&
         tint.b < 1.05F * tint.g && tint.b > least * tint.g && tint.b < 0.86F * tint.r;
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpStudy, pp_study_free)

G_END_DECLS
