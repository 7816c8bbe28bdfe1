/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/cards/pp-sushi-scene.h"

#include <math.h>

#include "render/pp-paint.h"

#define WAVE_RADIUS 9
#define WAVE_RISE 5
#define CLEAR G_MAXUINT32

/* The scenes are laid out for 73 by 62 pixels. */
#define MIDDLE 36
#define SUN_X 61
#define DAWN_HORIZON 16

typedef struct
{
  const guint32 *colors;
  int headroom;
} Setting;

/* Returns: the colour of one pixel, or CLEAR */
typedef guint32 (*ShadeFunc) (int x, int y, const Setting *setting);

static void
shade (cairo_t *cr, ShadeFunc func, const Setting *setting, int width, int height)
{
  g_autoptr (cairo_surface_t) surface =
      cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      {
        guint32 color = func (x, y, setting);

        *pixels++ = color == CLEAR ? 0 : 0xff000000U | color;
      }

  cairo_surface_mark_dirty (surface);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_NEAREST);
  cairo_paint (cr);
}

static guint
scatter (int x, int y)
{
  guint hash = (guint) x * 374761393U + (guint) y * 668265263U;

  hash = (hash ^ hash >> 13) * 1274126177U;

  return hash >> 16;
}

/* Bands of @colors, with a checkered seam between each two. */
static guint32
band (const guint32 *colors, int n_colors, double position, int x, int y)
{
  int index = (int) floor (position + ((x + y) & 1 ? 0.13 : -0.13));

  return colors[CLAMP (index, 0, n_colors - 1)];
}

static gboolean
in_cloud (int x, int y, int left, int top, int length)
{
  int row = y - top;
  int cap = row % 3 != 1;
  int start = left + (row < 3 ? 5 : 0);

  return row >= 0 && row < 6 && x >= start + cap && x < start + length - (row < 3 ? 9 : 0) - cap;
}

static guint32
shade_counter (int x, int y)
{
  if (y < 44)
    return y == 42 ? 0x8a5a38 : 0xf8e0b0;

  return scatter ((x + 7 * y) / 9, y) % 6 == 0 ? 0xdcb078 : 0xecc890;
}

static guint32
shade_screen (int x, int y, const Setting *setting)
{
  if (y >= 42 + setting->headroom)
    return shade_counter (x, y - setting->headroom);
  if (y < 15 && (x % 15 != 13 || y < 7))
    return y == 12 ? 0xc8d4e8 : 0x506490;
  if (x % 12 == 6 || y % 11 == 0)
    return 0xb4a48c;

  return 0xd8d0c0;
}

static guint32
shade_bamboo (int x, int y, const Setting *setting)
{
  static const guint32 mist[] = { 0xc8f0b0, 0x9ce0a0, 0x70c890, 0x4cac80 };
  static const guint32 cane[] = { 0x1c6848, 0x88d868, 0x54b850, 0x3c9c4c, 0x1c6848 };
  int near = (x + 13) % 19;
  int joint = (y + (x + 13) / 19 * 5) % 13;

  if (y >= 42 + setting->headroom)
    return shade_counter (x, y - setting->headroom);
  if (near < 5)
    return joint == 0 ? cane[0] : joint == 1 ? 0xc0f090 : cane[near];
  if (near < 12 && joint >= 7 && joint < 12 &&
      ABS (2 * (12 - joint) - (near - 4)) <= 1 + (near > 6 && near < 10))
    return 0x38944c;
  if ((x + 4) % 19 < 2 || (x + 18) % 38 == 0)
    return (y + x / 19 * 3) % 9 == 0 ? mist[1] : mist[3];

  return band (mist, 4, y / 12.0, x, y);
}

static guint32
shade_day (int x, int y, const Setting *setting)
{
  static const guint32 sky[] = { 0x3c8cec, 0x5cb0f8, 0x8cd4ff, 0xc4f0ff };

  if (in_cloud (x, y, 3, 8, 20) || in_cloud (x, y, 50, 11, 22))
    return y == 13 || y == 16 ? 0xd0e8ff : 0xffffff;

  return band (sky, 4, y / (7 + setting->headroom / 4.0), x, y);
}

static guint32
shade_night (int x, int y, const Setting *setting)
{
  static const guint32 sky[] = { 0x120c38, 0x1e1450, 0x30206c, 0x482c88, 0x6c3ca0, 0x9858b4 };
  double from_moon = hypot (x - 12, y - 12);

  if (from_moon < 6.3 && hypot (x - 15, y - 10) > 5.2)
    return from_moon > 5.3 ? 0xffe49c : 0xfff8dc;
  if ((x == 63 && ABS (y - 10) < 3) || (y == 10 && ABS (x - 63) < 3))
    return 0xfff8dc;
  if (scatter (x, y) % 31 == 0 && y < 40)
    return scatter (y, x) % 3 == 0 ? 0xffffff : 0x9c8ce0;

  return band (sky, 6, y / (8 + setting->headroom / 6.0) + MAX (0, 1.6 - from_moon / 8), x, y);
}

static guint32
shade_sunburst (int x, int y, const Setting *setting)
{
  /* Five bands of sky from the top, then the sun, its rim and the clouds. */
  static const guint32 colors[] = { 0xd8486c, 0xf06858, 0xff9048, 0xffb850,
                                    0xffdc78, 0xfff4c0, 0xffffff, 0xfff4dc };
  int above = 36 + setting->headroom - y;
  double distance = hypot (x - MIDDLE, above);
  gboolean in_ray = (int) floor (atan2 (x - MIDDLE, above) * 13 / G_PI + 0.5) % 2 == 0;

  if (in_cloud (x, y, 0, 17, 18) || in_cloud (x, y, 56, 9, 20))
    return y == 22 || y == 14 ? colors[4] : colors[7];
  if (distance < 24.5)
    return colors[distance < 23 ? 5 : 6];

  return band (colors, 5, (48 - distance) / 7 + in_ray * 1.5, x, y);
}

/* The sun's path on the water dies away before the words of a full card. */
static guint32
shade_dawn_sea (int x, int depth)
{
  static const guint32 sea[] = { 0x68489c, 0x48409c, 0x303488, 0x202868 };
  guint ripple = scatter ((x + 5 * depth) / 4, depth);
  int from_path = ABS (x - SUN_X) + (int) (ripple % 5);

  if (from_path < MIN (10, (44 - depth) / 2) && (depth % 2 == 0 || depth < 2))
    return from_path < 7 ? 0xfff4c0 : 0xffb850;
  if (depth % 2 == 0 && ripple % 7 == 0)
    return depth < 12 ? 0xff9c78 : 0x9860b0;

  return band (sea, 4, sqrt (depth) * 0.7, x, depth);
}

/* The dish hides the middle, so the sun comes up beside it, over a high horizon. The last of the
 * night is above. */
static guint32
shade_sunrise (int x, int y, const Setting *setting)
{
  static const guint32 sky[] = { 0xffb040, 0xff8838, 0xf86048, 0xe04870,
                                 0xb05098, 0x68409c, 0x343080 };
  int horizon = DAWN_HORIZON + setting->headroom * 7 / 8;
  int above = horizon - y;
  double from_sun = hypot (x - SUN_X, above - 1);
  gboolean in_ray = (int) floor (atan2 (x - SUN_X, above) * 11 / G_PI + 0.5) % 2 == 0;
  double height = above * 3.6 / horizon + from_sun / 20 - (in_ray && from_sun < 34 ? 1.2 : 0);

  if (above <= 0)
    return shade_dawn_sea (x, -above);
  if (from_sun < 7.5)
    return from_sun < 6.3 ? 0xfff8b0 : 0xffe040;
  if (in_cloud (x, y, 4, horizon - 16, 22))
    return y >= horizon - 12 ? 0xffc890 : 0xe07898;
  if (height > 5.5 && scatter (x, y) % 29 == 0)
    return 0xfff4dc;

  return band (sky, G_N_ELEMENTS (sky), height, x, y);
}

static guint32
shade_waves (int x, int y, const Setting *setting)
{
  for (int row = y / WAVE_RISE; row >= 0; row--)
    {
      int across = (x + (row & 1) * WAVE_RADIUS) % (2 * WAVE_RADIUS) - WAVE_RADIUS;
      double depth = WAVE_RADIUS + 0.4 - hypot (across, y - row * WAVE_RISE - WAVE_RADIUS);

      if (depth >= 0)
        return setting->colors[depth < 1 ? 0 : 1 + (int) (depth - 1) % 3];
    }

  return CLEAR;
}

void
pp_sushi_scene_draw_waves (cairo_t *cr, const guint32 colors[4], int width, int height)
{
  shade (cr, shade_waves, &(Setting){ colors }, width, height);
}

void
pp_sushi_scene_draw (cairo_t *cr, PpRarity tier, int width, int height, int headroom)
{
  static const struct
  {
    ShadeFunc sky;
    int horizon; /* 0 for no waves */
    guint32 sea[4];
  } scenes[PP_N_RARITIES] = {
    { shade_screen, 0, { 0 } },
    { shade_bamboo, 0, { 0 } },
    { shade_day, 22, { 0xf0fcff, 0x2c78dc, 0x1c54b4, 0x6cc0f8 } },
    { shade_night, 44, { 0xb498f4, 0x2c2070, 0x1a1450, 0x4c38a0 } },
    { shade_sunburst, 44, { 0xfff4c0, 0xe8783c, 0xc04c48, 0xffb850 } },
    { shade_sunrise, 0, { 0 } },
  };

  cairo_save (cr);
  shade (cr, scenes[tier].sky, &(Setting){ .headroom = headroom }, width, height);
  cairo_translate (cr, 0, scenes[tier].horizon + headroom);
  if (scenes[tier].horizon > 0)
    pp_sushi_scene_draw_waves (cr, scenes[tier].sea, width, height - scenes[tier].horizon);
  cairo_restore (cr);
}
