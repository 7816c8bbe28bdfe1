/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-shade.h"

#include <math.h>

/* How far a shadow falls for each cell of height. */
#define SHADOW_X 0.42f
#define SHADOW_Z (-0.3f)
#define SHADOW_MAX_HEIGHT 1.6f

/* 1 up to @from, easing to 0 at @to. */
static float
fade (float value, float from, float to)
{
  float t = CLAMP ((to - value) / (to - from), 0, 1);

  return t * t * (3 - 2 * t);
}

static float
distance_outside (float dx, float dz, float half_width, float half_depth)
{
  float x = MAX (fabsf (dx) - half_width, 0);
  float z = MAX (fabsf (dz) - half_depth, 0);

  return sqrtf (x * x + z * z);
}

float
pp_shade_measure (const PpCaster *caster, const float at[3])
{
  float low = MAX (caster->bottom - at[1], 0);
  float high = MIN (caster->top - at[1], SHADOW_MAX_HEIGHT);
  float dx = at[0] - caster->x;
  float dz = at[2] - caster->z;
  float half_width = caster->half_width * 0.8f;
  float half_depth = caster->half_depth * 0.8f;
  float height, shade;

  if (high <= low)
    return 0;

  height = (dx * SHADOW_X + dz * SHADOW_Z) / (SHADOW_X * SHADOW_X + SHADOW_Z * SHADOW_Z);
  height = CLAMP (height, low, high);
  shade = 0.75f * fade (distance_outside (dx - height * SHADOW_X, dz - height * SHADOW_Z,
                                          half_width, half_depth),
                        0, 0.17f);
  if (low < 0.15f)
    shade +=
        (1 - shade) * 0.6f * fade (distance_outside (dx, dz, half_width, half_depth), 0, 0.24f);

  /* Thin and low things let most of the light past. */
  return shade * MIN (0.3f + 5 * MIN (half_width, half_depth), 1) * MIN (high * 5, 1);
}

gboolean
pp_shade_may_fall (const PpCaster *caster, const PpCell *cell, float height)
{
  float fall = MIN (caster->top - height, SHADOW_MAX_HEIGHT) / 2;
  float dx = caster->x + fall * SHADOW_X - (float) cell->x - 0.5f;
  float dz = caster->z + fall * SHADOW_Z - (float) cell->z - 0.5f;

  return fall > 0 && distance_outside (dx, dz, caster->half_width + fall * fabsf (SHADOW_X),
                                       caster->half_depth + fall * fabsf (SHADOW_Z)) < 0.9f;
}

float
pp_shade_measure_nearness (const PpCell *cell, const float at[3])
{
  return fade (
      distance_outside (at[0] - (float) cell->x - 0.5f, at[2] - (float) cell->z - 0.5f, 0.5f, 0.5f),
      -0.15f, 0.36f);
}
