/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-sky.h"

#include <math.h>

#include "render/pp-paint.h"

#define N_STARS 120

/* From noon to midnight. The morning mirrors the evening. */
static const struct
{
  double from_noon;
  PpIslandSky sky;
} moments[] = {
  { 0.00, { 0x3d8fe8, 0xc9ecff, 0xffffff, 0x625a42, 0xa8b0c2, 1 } },
  { 0.19, { 0x3d8fe8, 0xc9ecff, 0xffffff, 0x625a42, 0xa8b0c2, 1 } },
  { 0.26, { 0x5a62b8, 0xffb98a, 0xffd9c4, 0x9c6434, 0x9486a8, 0.7 } },
  { 0.30, { 0x272a70, 0xc2628c, 0x9a6a9c, 0x583c48, 0x6660a0, 0.25 } },
  { 0.35, { 0x070a24, 0x232f6b, 0x303c78, 0x242e48, 0x3e4a84, 0 } },
  { 0.50, { 0x070a24, 0x232f6b, 0x303c78, 0x242e48, 0x3e4a84, 0 } },
};

PpIslandSky
pp_island_sky_at (double time)
{
  double from_noon = fabs (time - floor (time) - 0.5);
  const PpIslandSky *a, *b;
  double amount;
  guint i = 1;

  while (i + 1 < G_N_ELEMENTS (moments) && moments[i].from_noon < from_noon)
    i++;

  a = &moments[i - 1].sky;
  b = &moments[i].sky;
  amount =
      (from_noon - moments[i - 1].from_noon) / (moments[i].from_noon - moments[i - 1].from_noon);

  return (PpIslandSky){
    .zenith = pp_color_mix (a->zenith, b->zenith, amount),
    .horizon = pp_color_mix (a->horizon, b->horizon, amount),
    .cloud = pp_color_mix (a->cloud, b->cloud, amount),
    .sun = pp_color_mix (a->sun, b->sun, amount),
    .ambient = pp_color_mix (a->ambient, b->ambient, amount),
    .daylight = a->daylight + (b->daylight - a->daylight) * amount,
  };
}

void
pp_island_sky_draw (const PpIslandSky *self, cairo_t *cr, double width, double height)
{
  g_autoptr (GRand) scatter = g_rand_new_with_seed (1);

  pp_paint_set_gradient (cr, 0, 0, self->zenith, 0, height, self->horizon);
  cairo_paint (cr);

  for (guint i = 0; i < N_STARS && self->daylight < 0.5; i++)
    {
      double x = g_rand_double (scatter), y = g_rand_double (scatter);

      pp_paint_disc (cr, x * width, y * height, g_rand_double_range (scatter, 0.6, 1.6), 0xffffff,
                     (1 - 2 * self->daylight) * (1 - y));
    }
}
