/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <cairo.h>
#include <glib.h>

G_BEGIN_DECLS

/* In the order of the setting. */
typedef enum
{
  PP_WEATHER_CLEAR,
  PP_WEATHER_RAIN,
  PP_WEATHER_SNOW,
  PP_WEATHER_MIST,
  PP_N_WEATHERS,
} PpWeather;

/* What drifts before the island. Lengths are shares of the picture's height. */
typedef struct
{
  guint count;
  float width, height; /* half of each */
  float fall, drift;   /* in a second */
  float opacity;
  float sharpness; /* of the rim: 1 fades from the middle */
} PpPrecipitation;

/* The colours of one moment of the day. */
typedef struct
{
  guint32 zenith;
  guint32 horizon;
  guint32 cloud;
  guint32 sun;     /* what a surface gains by facing the sun or the moon */
  guint32 ambient; /* what it has in the shade */
  double daylight; /* from 0 to 1 */
  double overcast; /* likewise */
  PpPrecipitation precipitation;
} PpIslandSky;

/* @time runs from 0 to 1: midnight is 0, and noon 0.5. */
PpIslandSky pp_island_sky_at (double time, PpWeather weather);

/* These are for a picture without OpenGL: what is behind the island, and what is before it. */
void pp_island_sky_draw (const PpIslandSky *self, cairo_t *cr, double width, double height);
void pp_island_sky_draw_weather (const PpIslandSky *self, cairo_t *cr, double width, double height);

void pp_island_sky_draw_cloud (cairo_t *cr, double x, double y, double size, guint32 color);

G_END_DECLS
