/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "render/islands/pp-island-iso.h"
#include "render/islands/pp-island-pick.h"
#include "render/islands/pp-island-walk.h"

#define SIZE 8

static PpIslandCamera
frame (const PpWorld *world, double width, double height, gboolean flat)
{
  PpIslandCamera camera = { .width = width, .height = height, .flat = flat };

  pp_island_camera_frame (&camera, world);

  return camera;
}

static gboolean
pick_point (const PpIslandCamera *camera,
            const PpWorld *world,
            graphene_point3d_t point,
            gboolean objects,
            PpIslandPick *pick)
{
  graphene_point_t at = pp_island_camera_project (camera, point);
  graphene_ray_t ray;

  pp_island_camera_get_ray (camera, at.x, at.y, &ray);

  return pp_island_pick (world, &ray, objects, pick);
}

static void
put_house (PpWorld *world, int x, int z)
{
  PpCell cell = pp_cell_blank (x, z);

  cell.kind = PP_KIND_HOUSE;
  cell.floors = 2;
  pp_world_set (world, &cell);
}

static void
test_framing (void)
{
  for (guint i = 0; i < 8; i++)
    {
      g_autoptr (PpWorld) world = pp_world_new (i & 1 ? 64 : SIZE, NULL);
      PpIslandCamera camera = frame (world, i & 2 ? 360 : 1280, 640, (i & 4) != 0);
      double reach = 0;

      for (guint turn = 0; turn < 48; turn++)
        {
          graphene_point_t at = pp_island_camera_project (&camera, GRAPHENE_POINT3D_INIT (0, 0, 0));

          reach = MAX (
              reach, MAX (fabs (2 * at.x / camera.width - 1), fabs (2 * at.y / camera.height - 1)));
          pp_island_camera_turn (&camera, G_PI / 24, 0);
        }

      g_assert_cmpfloat (reach, <, 1);
      g_assert_cmpfloat (reach, >, 0.7);
    }
}

static void
test_pick_ground (void)
{
  g_autoptr (PpWorld) world = pp_world_new (SIZE, NULL);
  PpIslandPick pick;

  for (guint turn = 0; turn < 16; turn++)
    {
      PpIslandCamera camera = frame (world, 360, 640, turn % 2 == 1);

      camera.yaw = floor (turn / 2.0) * G_PI / 4;
      for (int i = 0; i < SIZE * SIZE; i++)
        {
          graphene_point3d_t point = pp_island_get_ground (world, i % SIZE, i / SIZE);

          point.x += 0.3F;
          g_assert_true (pick_point (&camera, world, point, TRUE, &pick));
          g_assert_cmpint (pick.z * SIZE + pick.x, ==, i);
          g_assert_cmpint (pick.side, ==, PP_SIDE_EAST);
        }
      g_assert_false (pick_point (&camera, world, GRAPHENE_POINT3D_INIT (4, 9, 4), TRUE, &pick));
    }
}

static void
test_pick_house (void)
{
  g_autoptr (PpWorld) world = pp_world_new (SIZE, NULL);
  graphene_point3d_t wall = { 4.5F, 0.8F, 4.5F };
  PpIslandCamera camera;
  PpIslandPick pick;

  put_house (world, 4, 4);
  camera = frame (world, 1280, 720, FALSE);

  g_assert_true (pick_point (&camera, world, wall, TRUE, &pick));
  g_assert_true (pick.on_object && pick.x == 4 && pick.z == 4);
  g_assert_true (pick_point (&camera, world, wall, FALSE, &pick));
  g_assert_cmpint (pick.z, <, 4);
}

static void
test_flat_agrees_with_iso (void)
{
  g_autoptr (PpWorld) world = pp_world_new (SIZE, NULL);
  PpIslandCamera camera = frame (world, 360, 640, TRUE);
  PpIsoView view = pp_island_camera_get_iso_view (&camera);
  graphene_point_t at = pp_island_camera_project (&camera, GRAPHENE_POINT3D_INIT (1, 2, 7));
  double x, y;

  pp_iso_view_project (&view, 360, 640, (double[]){ 1, 2, 7 }, &x, &y);
  g_assert_cmpfloat_with_epsilon (at.x, x, 0.01);
  g_assert_cmpfloat_with_epsilon (at.y, y, 0.01);
}

static void
test_zoom (void)
{
  g_autoptr (PpWorld) world = pp_world_new (20, NULL);
  PpIslandCamera camera = frame (world, 1280, 720, FALSE);
  graphene_point3d_t corner = { 2, 0, 2 };

  pp_island_camera_zoom (&camera, 2, &corner);
  g_assert_cmpfloat_with_epsilon (camera.focus.x, 6, 0.01);
  pp_island_camera_zoom (&camera, 0.5, &camera.focus);
  g_assert_cmpfloat_with_epsilon (camera.focus.x, 10, 0.01);
}

static void
test_line (void)
{
  for (int i = 0; i < 81; i++)
    {
      PpPlace goal = { i % 9 - 4, i / 9 - 4 }, at = { 0, 0 };
      int steps = 0;

      while (pp_place_step_along (&at, (PpPlace){ 0, 0 }, goal))
        {
          g_assert_cmpint (ABS (at.x) + ABS (at.z), ==, ++steps);
          g_assert_cmpint (steps, <=, ABS (goal.x) + ABS (goal.z));
          g_assert_cmpfloat (fabs ((double) at.x * goal.z - at.z * goal.x) / hypot (goal.x, goal.z),
                             <, 0.71);
        }
    }
}

/* The tallest tower on the highest ground, built anywhere, and seen from any side and height. */
static void
test_tallest_in_view (void)
{
  g_autoptr (PpWorld) world = pp_world_new (SIZE, NULL);

  for (int i = 0; i < 2 * SIZE * SIZE; i += 3)
    {
      PpIslandCamera camera = frame (world, i % 2 == 0 ? 360 : 1280, 640, i % 4 == 1);
      PpCell tower = { i % SIZE,
                       i / SIZE % SIZE,
                       .terrain_floors = 8,
                       .kind = PP_KIND_HOUSE,
                       .floors = 8,
                       .building = PP_BUILDING_SKYSCRAPER };
      graphene_point3d_t top =
          GRAPHENE_POINT3D_INIT (tower.x + 0.5, pp_island_top_height (&tower), tower.z + 0.5);

      pp_island_camera_make_room (&camera, &tower);
      for (guint turn = 0; turn < 24; turn++)
        {
          pp_island_camera_turn (&camera, G_PI / 12 * 5, turn < 6 ? -0.1 : 0.08);
          g_assert_cmpfloat (pp_island_camera_project (&camera, top).y, >, 0);
        }
    }
}

static void
test_walk (void)
{
  g_autoptr (PpWorld) world = pp_world_new (SIZE, NULL);
  PpIslandCamera camera = frame (world, 1280, 720, FALSE);
  PpCell hill = pp_cell_blank (7, 4);
  PpCell pen = pp_cell_blank (5, 4);
  float level;

  hill.terrain_floors = 4;
  pp_world_set (world, &hill);
  put_house (world, 2, 4);
  pp_island_walk_start (&camera, world);
  level = camera.eye.y;

  camera.eye = GRAPHENE_POINT3D_INIT (4.5, level, 4.5);
  pp_island_walk_move (&camera, world, -50, 0);
  g_assert_cmpfloat_with_epsilon (camera.eye.x, 3.15, 0.1);

  pp_island_walk_move (&camera, world, 50, 0);
  g_assert_cmpfloat_with_epsilon (camera.eye.x, 7.85, 0.1);
  g_assert_true (pp_island_walk_settle (&camera, world, 1));
  g_assert_cmpfloat_with_epsilon (camera.eye.y - level, pp_island_ground_height (&hill), 0.01);

  pen.extra_fences = 1U << PP_SIDE_WEST;
  pp_world_set (world, &pen);
  pp_island_walk_move (&camera, world, -50, 0);
  g_assert_cmpfloat_with_epsilon (camera.eye.x, 5.2, 0.06);

  pen.kind = PP_KIND_TREE;
  pen.x = 6;
  pen.extra_fences = 0;
  pp_world_set (world, &pen);
  pp_island_walk_move (&camera, world, 50, 0);
  g_assert_cmpfloat (camera.eye.x, <, 5.9);

  /* Zoomed in, the walk begins in what is on screen. */
  pp_island_camera_zoom (&camera, 100, &GRAPHENE_POINT3D_INIT (1, 0, 1));
  pp_island_walk_start (&camera, world);
  g_assert_cmpfloat (hypotf (camera.eye.x - camera.focus.x, camera.eye.z - camera.focus.z), <, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/island-camera/framing", test_framing);
  g_test_add_func ("/island-camera/pick-ground", test_pick_ground);
  g_test_add_func ("/island-camera/pick-house", test_pick_house);
  g_test_add_func ("/island-camera/flat-agrees-with-iso", test_flat_agrees_with_iso);
  g_test_add_func ("/island-camera/zoom", test_zoom);
  g_test_add_func ("/island-camera/line", test_line);
  g_test_add_func ("/island-camera/tallest-in-view", test_tallest_in_view);
  g_test_add_func ("/island-camera/walk", test_walk);

  return g_test_run ();
}
