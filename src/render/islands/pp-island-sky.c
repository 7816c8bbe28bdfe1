/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/islands/pp-island-sky.h"

#include <math.h>

#include "render/pp-paint.h"

#define N_STARS 120
#define N_CLOUDS 7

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

static const struct
{
  double overcast;
  guint32 veil; /* the colour of the sky at noon, were it all cloud */
  PpPrecipitation precipitation;
} weathers[PP_N_WEATHERS] = {
  [PP_WEATHER_RAIN] = { 0.8, 0x76869f, { 420, 0.0016F, 0.022F, 1.5F, 0, 0.55F, 2 } },
  [PP_WEATHER_SNOW] = { 0.65, 0xa9b8d2, { 360, 0.0055F, 0.0055F, 0.13F, 0.03F, 0.95F, 2.5F } },
  [PP_WEATHER_MIST] = { 0.7, 0xd5dee8, { 22, 0.55F, 0.085F, 0, 0.012F, 0.3F, 1 } },
};

static PpIslandSky
cloud_over (PpIslandSky sky, PpWeather weather)
{
  double overcast = weathers[weather].overcast;
  guint32 veil = pp_color_mix (0x141a33, weathers[weather].veil, sky.daylight);

  sky.zenith = pp_color_mix (sky.zenith, veil, overcast);
  sky.horizon = pp_color_mix (sky.horizon, veil, overcast * 0.75);
  sky.cloud = pp_color_mix (sky.cloud, veil, overcast * 0.6);
  sky.sun = pp_color_mix (sky.sun, 0x101418, overcast * 0.8);
  sky.ambient = pp_color_mix (sky.ambient, 0xffffff, overcast * 0.3 * sky.daylight);
  sky.overcast = overcast;
  sky.precipitation = weathers[weather].precipitation;

  return sky;
}

PpIslandSky
pp_island_sky_at (double time, PpWeather weather)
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

  return cloud_over (
      (PpIslandSky){
          .zenith = pp_color_mix (a->zenith, b->zenith, amount),
          .horizon = pp_color_mix (a->horizon, b->horizon, amount),
          .cloud = pp_color_mix (a->cloud, b->cloud, amount),
          .sun = pp_color_mix (a->sun, b->sun, amount),
          .ambient = pp_color_mix (a->ambient, b->ambient, amount),
          .daylight = a->daylight + (b->daylight - a->daylight) * amount,
      },
      weather);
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

  for (int i = 0; i < N_CLOUDS; i++)
    pp_island_sky_draw_cloud (cr, fmod (0.1 + i * 0.382, 1) * width, (0.12 + i * 0.13) * height,
                              MIN (width, height) * (0.035 + 0.008 * (i % 3)), self->cloud);
}

void
pp_island_sky_draw_weather (const PpIslandSky *self, cairo_t *cr, double width, double height)
{
  const PpPrecipitation *drops = &self->precipitation;
  g_autoptr (GRand) scatter = g_rand_new_with_seed (2);

  for (guint i = 0; i < drops->count; i++)
    {
      double x = g_rand_double (scatter), y = g_rand_double (scatter);
      double size = height * g_rand_double_range (scatter, 0.5, 1);

      cairo_save (cr);
      cairo_translate (cr, x * width, y * height);
      cairo_scale (cr, drops->width * size, drops->height * size);
      (drops->sharpness > 1 ? pp_paint_disc : pp_paint_glow) (cr, 0, 0, 1, 0xffffff,
                                                              drops->opacity);
      cairo_restore (cr);
    }
}

void
pp_island_sky_draw_cloud (cairo_t *cr, double x, double y, double size, guint32 color)
{
  pp_paint_rounded_rect (cr, x - 2 * size, y, 4 * size, size, size / 2);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x - 0.6 * size, y, 0.9 * size, 0, 2 * G_PI);
  cairo_new_sub_path (cr);
  cairo_arc (cr, x + 0.6 * size, y + 0.2 * size, 0.7 * size, 0, 2 * G_PI);
  pp_paint_set_color (cr, color, 0.7);
  cairo_fill (cr);
}
