/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/finishes/pp-field.h"

#include <math.h>

#include "core/pp-random.h"

/* Keeps a blur's tails clear of denormal numbers, which are slow. */
#define FLOOR 1e-9F

PpField *
pp_field_new (int width, int height)
{
  PpField *self = g_malloc0 (sizeof (PpField) + sizeof (float) * width * height);

  self->width = width;
  self->height = height;

  return self;
}

/* Each of @count lines, @step apart, takes a share of the one before it. */
static void
smear (float *line, int count, gssize step, int length, gssize along, float carry)
{
  for (int i = 1; i < count; i++, line += step)
    for (gssize at = 0; at < length * along; at += along)
      line[at + step] += (line[at] - line[at + step]) * carry + FLOOR;
}

PpField *
pp_field_blur (const PpField *self, float sigma)
{
  int width = self->width;
  int height = self->height;
  PpField *blurred = g_memdup2 (self, sizeof (PpField) + sizeof (float) * width * height);
  /* One round has a sharp peak, which shows only when it is wide. */
  int rounds = sigma < 1.2F ? 1 : 2;
  float variance = pp_most (sigma * sigma / rounds, 1e-3F);
  float carry = (variance + 1 - sqrtf (2 * variance + 1)) / variance;

  for (int i = 0; i < rounds; i++)
    {
      smear (blurred->at, height, width, width, 1, carry);
      smear (blurred->at + (gsize) (height - 1) * width, height, -width, width, 1, carry);
      smear (blurred->at, width, 1, height, width, carry);
      smear (blurred->at + width - 1, width, -1, height, width, carry);
    }

  return blurred;
}

float
pp_field_sample (const PpField *self, float x, float y)
{
  int left = (int) x;
  int top = (int) y;

  if (left >= 0 && top >= 0 && left < self->width - 1 && top < self->height - 1)
    {
      const float *at = &self->at[top * self->width + left];

      return pp_mix (pp_mix (at[0], at[1], x - left),
                     pp_mix (at[self->width], at[self->width + 1], x - left), y - top);
    }

  return pp_field_get (self, left, top);
}

static PpField *
create_noise (void)
{
  const int side = PP_NOISE_SIDE / PP_NOISE_GRAIN;
  g_autoptr (PpField) knots = pp_field_new (side + 1, side + 1);
  PpField *noise = pp_field_new (PP_NOISE_SIDE, PP_NOISE_SIDE);
  PpRandom random = pp_random_from_seed (1);
  float places[PP_NOISE_SIDE];

  /* The last row and column repeat the first, so that it tiles. */
  for (int y = 0; y <= side; y++)
    for (int x = 0; x <= side; x++)
      knots->at[y * knots->width + x] = x == side || y == side
                                            ? pp_field_get (knots, x % side, y % side)
                                            : (float) pp_random_unit (&random);

  for (int i = 0; i < PP_NOISE_SIDE; i++)
    places[i] =
        floorf ((float) i / PP_NOISE_GRAIN) + pp_ease (0, PP_NOISE_GRAIN, i % PP_NOISE_GRAIN);
  for (int i = 0; i < PP_NOISE_SIDE * PP_NOISE_SIDE; i++)
    noise->at[i] = pp_field_sample (knots, places[i % PP_NOISE_SIDE], places[i / PP_NOISE_SIDE]);

  return noise;
}

const PpField *
pp_field_get_noise (void)
{
  static PpField *noise;

  if (g_once_init_enter_pointer (&noise))
    g_once_init_leave_pointer (&noise, create_noise ());

  return noise;
}
