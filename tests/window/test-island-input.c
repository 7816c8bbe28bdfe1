/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "driver.h"
#include "ui/islands/build/pp-island-view.h"

static PpIslandView *view;
static GString *strokes;

static void
on_aimed (PpIslandView *source, int x, int z, int side)
{
  if (strokes->len > 0 && !g_str_has_suffix (strokes->str, "]"))
    g_string_append_printf (strokes, " %d,%d", x, z);
}

static void
on_pressed (PpIslandView *source, int x, int z, int side)
{
  g_string_append_printf (strokes, "[ %d,%d", x, z);
}

static void
on_released (PpIslandView *source)
{
  g_string_append (strokes, " ]");
}

static void
show_view (PpIslandMode mode)
{
  g_autoptr (PpWorld) world = pp_world_new (8, NULL);

  view = PP_ISLAND_VIEW (g_object_new (PP_TYPE_ISLAND_VIEW, NULL));
  pp_island_view_set_world (view, world);
  pp_island_view_set_mode (view, mode);

  g_string_truncate (strokes, 0);
  g_signal_connect (view, "pressed", G_CALLBACK (on_pressed), NULL);
  g_signal_connect (view, "aimed", G_CALLBACK (on_aimed), NULL);
  g_signal_connect (view, "released", G_CALLBACK (on_released), NULL);

  adw_navigation_view_push (ADW_NAVIGATION_VIEW (driver_expect_type (ADW_TYPE_NAVIGATION_VIEW)),
                            adw_navigation_page_new (GTK_WIDGET (view), "Island"));
  driver_expect ("Island View");
  driver_wait_frame ();
}

static void
point_at (int x, int z)
{
  graphene_point_t at = pp_island_view_locate (view, x, z);

  driver_move_to (GTK_WIDGET (view), at.x, at.y);
}

static void
expect_stroke (const char *cells)
{
  driver_wait_until (g_str_has_suffix (strokes->str, "]"));
  g_assert_cmpstr (strokes->str, ==, cells);
  g_string_truncate (strokes, 0);
}

static void
expect_camera_moves (const char *input)
{
  graphene_point_t before = pp_island_view_locate (view, 2, 3);

  driver_xdotool ("%s", input);
  driver_wait_until (pp_island_view_locate (view, 2, 3).x != before.x);
  driver_wait_frame ();
  g_assert_cmpstr (strokes->str, ==, "");
}

static void
test_build (void)
{
  show_view (PP_ISLAND_BUILD);

  point_at (1, 2);
  driver_xdotool ("mousedown 1");
  point_at (6, 2);
  point_at (3, 2);
  point_at (3, 4);
  driver_xdotool ("mouseup 1");
  expect_stroke ("[ 1,2 2,2 3,2 4,2 5,2 6,2 5,2 4,2 3,2 3,3 3,4 ]");

  driver_keys ("Right Up space");
  expect_stroke ("[ 4,3 ]");
  driver_xdotool ("keydown space key Left Left keyup space");
  expect_stroke ("[ 4,3 3,3 2,3 ]");

  expect_camera_moves ("key shift+Left");
  expect_camera_moves ("mousedown 3 mousemove_relative 60 0 sleep 0.1 mouseup 3");
  driver_move_to (GTK_WIDGET (view), 20, 20);
  expect_camera_moves ("mousedown 1 mousemove_relative 60 0 sleep 0.1 mouseup 1");
}

static void
test_play (void)
{
  show_view (PP_ISLAND_PLAY);

  point_at (4, 4);
  expect_camera_moves ("mousedown 1 mousemove_relative 60 0 sleep 0.1 mouseup 1");
  expect_camera_moves ("click 4");
  expect_camera_moves ("key space Left");
  expect_camera_moves ("key minus");

  pp_island_view_set_walking (view, TRUE);
  point_at (4, 4);
  expect_camera_moves ("click 1");
  expect_camera_moves ("key d");
  driver_keys ("Escape");
  driver_wait_until (!pp_island_view_get_walking (view));
}

static double
measure_island (void)
{
  graphene_point_t a = pp_island_view_locate (view, 3, 4), b = pp_island_view_locate (view, 4, 3);

  return graphene_point_distance (&a, &b, NULL, NULL);
}

static void
put_finger_on (guint finger, int x, int z)
{
  graphene_point_t at = pp_island_view_locate (view, x, z);

  driver_finger_down (finger, GTK_WIDGET (view), at.x, at.y);
}

static void
pinch_and_orbit (void)
{
  double size = measure_island ();
  graphene_point_t before;

  put_finger_on (0, 3, 4);
  put_finger_on (1, 4, 3);
  driver_finger_slide (0, -30, 0);
  driver_finger_slide (1, 30, 0);
  g_assert_cmpfloat (measure_island (), >, 1.2 * size);

  before = pp_island_view_locate (view, 7, 7);
  driver_finger_slide (1, 80, 0);
  driver_finger_slide (0, 80, 0);
  g_assert_cmpfloat (ABS (pp_island_view_locate (view, 7, 7).x - before.x), >, 60);

  /* The finger that lifts last neither paints nor taps. */
  driver_finger_up (1);
  driver_finger_slide (0, 40, 0);
  driver_finger_up (0);
  g_assert_cmpstr (strokes->str, ==, "");
}

static void
test_build_by_touch (void)
{
  graphene_point_t from, to;

  show_view (PP_ISLAND_BUILD);
  from = pp_island_view_locate (view, 1, 2);
  to = pp_island_view_locate (view, 4, 2);
  driver_tap_at (GTK_WIDGET (view), from.x, from.y);
  expect_stroke ("[ 1,2 ]");

  put_finger_on (0, 1, 2);
  driver_finger_slide (0, to.x - from.x, to.y - from.y);
  driver_finger_up (0);
  expect_stroke ("[ 1,2 2,2 3,2 4,2 ]");

  pinch_and_orbit ();
}

static void
test_play_by_touch (void)
{
  double size;

  show_view (PP_ISLAND_PLAY);
  pinch_and_orbit ();

  /* A long drag is no swipe back, and a second finger may join it late. */
  put_finger_on (0, 4, 4);
  driver_finger_slide (0, 300, 0);
  size = measure_island ();
  driver_finger_down (1, GTK_WIDGET (view), 100, 100);
  driver_finger_slide (1, -80, -80);
  driver_finger_up (0);
  driver_finger_up (1);
  g_assert_cmpfloat (measure_island (), !=, size);
  driver_wait_frame ();
  g_assert_true (gtk_widget_get_mapped (GTK_WIDGET (view)));
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) log = g_string_new (NULL);

  strokes = log;
  driver_init (&argc, &argv);
  driver_add ("/island-input/build", test_build);
  driver_add ("/island-input/play", test_play);
  driver_add ("/island-input/build-by-touch", test_build_by_touch);
  driver_add ("/island-input/play-by-touch", test_play_by_touch);

  return driver_run ();
}
