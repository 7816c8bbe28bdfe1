/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/backdrop/pp-scene-cairo.h"
#include "render/pp-paint.h"

#include <math.h>

#define LAVENDER 0xcbc8f0

static const int sizes[][2] = { { 360, 640 }, { 1280, 720 }, { 3440, 1440 } };

static double
linear (guint32 channel)
{
  double value = (channel & 0xff) / 255.0;

  return value <= 0.04045 ? value / 12.92 : pow ((value + 0.055) / 1.055, 2.4);
}

static double
luminance (guint32 color)
{
  return 0.2126 * linear (color >> 16) + 0.7152 * linear (color >> 8) + 0.0722 * linear (color);
}

static double
least_contrast (const PpScene *scene)
{
  g_autoptr (cairo_surface_t) frost = pp_scene_create_frost (scene);
  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (frost);
  int n_pixels = cairo_image_surface_get_width (frost) * cairo_image_surface_get_height (frost);
  double brightest = 0;

  g_assert_cmpint (n_pixels, >, 0);
  for (int i = 0; i < n_pixels; i++)
    {
      g_assert_cmphex (pixels[i] >> 24, ==, 0xff);
      brightest = fmax (brightest, luminance (pixels[i]));
    }

  return (luminance (LAVENDER) + 0.05) / (brightest + 0.05);
}

static void
test_contrast (void)
{
  PpScene scene;

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (int time = 0; time < 200; time += 7)
      {
        pp_scene_compose (&scene, sizes[i][0], sizes[i][1], time);
        g_assert_cmpfloat (least_contrast (&scene), >=, 4.5);
      }

  /* Brighter than any real moment. */
  scene.glows[0].color = 0xffffff;
  g_assert_cmpfloat (least_contrast (&scene), >=, 4.5);
}

static void
test_props_stay_in_view (void)
{
  PpScene scene;

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    for (int time = 0; time < 100000; time += 997)
      {
        graphene_rect_t view = GRAPHENE_RECT_INIT (0, 0, sizes[i][0], sizes[i][1]);
        guint n_in_view = 0;

        pp_scene_compose (&scene, sizes[i][0], sizes[i][1], time);
        for (guint prop = 0; prop < PP_SCENE_N_PROPS; prop++)
          {
            graphene_point_t at =
                pp_scene_project (&scene, &scene.props[prop].to_eye, *graphene_point3d_zero ());

            n_in_view += graphene_rect_contains_point (&view, &at);
          }
        g_assert_cmpuint (n_in_view, >=, PP_SCENE_N_PROPS - 4);
      }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/scene/contrast", test_contrast);
  g_test_add_func ("/scene/props-stay-in-view", test_props_stay_in_view);

  return g_test_run ();
}
