/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* A number for each pixel, row by row. */
typedef struct
{
  int width;
  int height;
  float at[];
} PpField;

PpField *pp_field_new (int width, int height);

/* Returns: (transfer full): @self blurred, in a time that does not depend on @sigma */
PpField *pp_field_blur (const PpField *self, float sigma);

/* Returns: (transfer none): smooth noise from 0 to 1, for pp_noise() */
const PpField *pp_field_get_noise (void);

/* Past its edges a field repeats them. */
static inline float
pp_field_get (const PpField *self, int x, int y)
{
  return self->at[CLAMP (y, 0, self->height - 1) * self->width + CLAMP (x, 0, self->width - 1)];
}

static inline float
pp_mix (float from, float to, float amount)
{
  return from + (to - from) * amount;
}

/* fminf() and fmaxf() are calls, for the sake of NaN. */
static inline float
pp_least (float one, float other)
{
  return one < other ? one : other;
}

static inline float
pp_most (float one, float other)
{
  return one > other ? one : other;
}

static inline float
pp_saturate (float value)
{
  return pp_least (pp_most (value, 0), 1);
}

/* Eases from 0 at @from to 1 at @to. */
static inline float
pp_ease (float from, float to, float value)
{
  float part = pp_saturate ((value - from) / (to - from));

  return part * part * (3 - 2 * part);
}

float pp_field_sample (const PpField *self, float x, float y);

#define PP_NOISE_SIDE 256
#define PP_NOISE_GRAIN 8

/* Its hills are about 1 apart. */
static inline float
pp_noise (const PpField *noise, float x, float y)
{
  guint column = (guint) (int) (x * PP_NOISE_GRAIN) % PP_NOISE_SIDE;
  guint row = (guint) (int) (y * PP_NOISE_GRAIN) % PP_NOISE_SIDE;

  return noise->at[row * PP_NOISE_SIDE + column];
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpField, g_free)

G_END_DECLS
