/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <adwaita.h>

#include "core/islands/pp-generator.h"
#include "render/gl/pp-gl.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/islands/build/pp-island-view.h"

#define WIDTH 480
#define HEIGHT 360

typedef struct
{
  GtkWidget *window;
  PpIslandView *view;
  guint32 *pixels;
} Fixture;

static gboolean
has_gl (void)
{
  return gdk_display_prepare_gl (gdk_display_get_default (), NULL);
}

static void
count (guint *counter)
{
  (*counter)++;
}

static void
capture (Fixture *f)
{
  GdkFrameClock *frames = gtk_widget_get_frame_clock (f->window);
  g_autoptr (GdkPaintable) paintable = NULL;
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  guint n_frames = 0;
  gulong handler = g_signal_connect_swapped (frames, "after-paint", G_CALLBACK (count), &n_frames);

  while (n_frames < 3)
    {
      gdk_frame_clock_request_phase (frames, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
      g_main_context_iteration (NULL, TRUE);
    }
  g_signal_handler_disconnect (frames, handler);

  paintable = gtk_widget_paintable_new (f->window);
  gdk_paintable_snapshot (paintable, snapshot, WIDTH, HEIGHT);
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (f->window)), node,
                                         &GRAPHENE_RECT_INIT (0, 0, WIDTH, HEIGHT));
  gdk_texture_download (texture, (guchar *) f->pixels, WIDTH * sizeof *f->pixels);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  g_autoptr (PpWorld) world = pp_world_new_default ();

  pp_motion_set_reduced (TRUE);
  f->pixels = g_new (guint32, (gsize) WIDTH * HEIGHT);
  f->view = PP_ISLAND_VIEW (g_object_new (PP_TYPE_ISLAND_VIEW, NULL));
  pp_island_view_set_world (f->view, world);
  f->window = g_object_new (GTK_TYPE_WINDOW, "child", f->view, "decorated", FALSE, "default-width",
                            WIDTH, "default-height", HEIGHT, NULL);
  gtk_window_present (GTK_WINDOW (f->window));
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  gtk_window_destroy (GTK_WINDOW (f->window));
  g_free (f->pixels);
  g_assert_cmpuint (pp_ticker_count_live (), ==, 0);
}

static gboolean
is_green (int red, int green, int blue)
{
  return green > 170 && green > red + 20 && green > blue + 40;
}

static gboolean
is_sky_blue (int red, int green, int blue)
{
  return blue > 220 && blue > red + 40;
}

static gboolean
is_dark (int red, int green, int blue)
{
  return red + green + blue < 230;
}

static gboolean
is_aglow (int red, int green, int blue)
{
  return red > 235 && green > 190 && blue < 150;
}

static gboolean
is_lava (int red, int green, int blue)
{
  return red > 180 && red > green + 40 && blue < 120;
}

static gboolean
is_rock (int red, int green, int blue)
{
  return red > 50 && red < 150 && ABS (red - green) < 20 && blue > green && blue < green + 35;
}

static gboolean
matches (guint32 pixel, gboolean (*test) (int, int, int))
{
  return test ((int) (pixel >> 16 & 0xff), (int) (pixel >> 8 & 0xff), (int) (pixel & 0xff));
}

static double
get_share (Fixture *f, gboolean (*test) (int, int, int))
{
  double n = 0;

  for (guint i = 0; i < WIDTH * HEIGHT; i++)
    n += matches (f->pixels[i], test);

  return n / (WIDTH * HEIGHT);
}

static void
test_day (Fixture *f, gconstpointer data)
{
  capture (f);
  g_assert_cmpfloat (get_share (f, is_sky_blue), >, 0.3);
  g_assert_cmpfloat (get_share (f, is_green), >, 0.04);
  g_assert_cmpfloat (get_share (f, is_dark), <, 0.15);
}

/* Those behind the soil are left out, but not those that hang into view. */
static void
test_roots (Fixture *f, gconstpointer data)
{
  g_autoptr (PpWorld) bare = pp_world_new (8, NULL);

  pp_island_view_set_world (f->view, bare);
  capture (f);
  g_assert_cmpfloat (get_share (f, is_rock), >, 0.015);
}

static void
test_night (Fixture *f, gconstpointer data)
{
  pp_island_view_set_time_of_day (f->view, 0);
  capture (f);
  g_assert_cmpfloat (get_share (f, is_dark), >, 0.6);
  g_assert_cmpfloat (get_share (f, is_aglow), >, 0.0002);
}

/* Plates of crust float on lava, so one pixel does not tell. */
static gboolean
matches_near (Fixture *f, graphene_point_t at, gboolean (*test) (int, int, int))
{
  const int reach = 8;

  for (int y = (int) at.y - reach; y <= (int) at.y + reach; y++)
    for (int x = (int) at.x - reach; x <= (int) at.x + reach; x++)
      if (matches (f->pixels[y * WIDTH + x], test))
        return TRUE;

  return FALSE;
}

static void
test_locate (Fixture *f, gconstpointer data)
{
  g_autoptr (PpWorld) world = pp_world_new (8, NULL);
  PpCell lava = pp_cell_blank (1, 6);
  graphene_point_t at;

  lava.terrain = PP_TERRAIN_LAVA;
  pp_world_set (world, &lava);
  capture (f);
  pp_island_view_refresh (f->view, world);
  capture (f);

  at = pp_island_view_locate (f->view, 1, 6);
  g_assert_true (matches_near (f, at, is_lava));
  g_assert_false (matches_near (f, pp_island_view_locate (f->view, 2, 5), is_lava));
  at = pp_island_view_locate (f->view, 6, 1);
  g_assert_true (matches (f->pixels[(int) at.y * WIDTH + (int) at.x], is_green));
}

/* Only a part of a large island is drawn again for an edit. */
static void
test_edit_equals_fresh (Fixture *f, gconstpointer data)
{
  g_autoptr (PpWorld) world = pp_world_new (32, NULL);
  gsize size = sizeof *f->pixels * WIDTH * HEIGHT;
  g_autofree guint32 *bare = NULL;
  g_autofree guint32 *edited = NULL;

  pp_island_view_set_world (f->view, world);
  capture (f);
  bare = g_memdup2 (f->pixels, size);
  pp_world_set (world,
                &(PpCell){ 4, 27, PP_TERRAIN_SAND, 8, PP_KIND_HOUSE, 8, PP_BUILDING_SKYSCRAPER });
  pp_island_view_refresh (f->view, world);
  capture (f);
  edited = g_memdup2 (f->pixels, size);

  /* A change of season builds everything anew. */
  for (PpSeason season = PP_SPRING; season <= PP_SUMMER; season++)
    {
      pp_island_view_set_outlook (f->view, season, PP_WEATHER_CLEAR);
      capture (f);
    }
  g_assert_cmpint (memcmp (bare, edited, size), !=, 0);
  g_assert_cmpint (memcmp (edited, f->pixels, size), ==, 0);
}

static void
test_motion (Fixture *f, gconstpointer data)
{
  gsize size = sizeof *f->pixels * WIDTH * HEIGHT;
  g_autofree guint32 *before = NULL;

  capture (f);
  before = g_memdup2 (f->pixels, size);
  g_assert_cmpuint (pp_ticker_count_live (), ==, 0);

  pp_motion_set_reduced (FALSE);
  while (pp_island_view_get_time_of_day (f->view) < 0.502)
    g_main_context_iteration (NULL, TRUE);
  capture (f);
  g_assert_cmpint (memcmp (before, f->pixels, size) != 0, ==, has_gl ());

  gtk_widget_set_visible (GTK_WIDGET (f->view), FALSE);
  g_assert_cmpuint (pp_ticker_count_live (), ==, 0);
}

static void
test_walking_needs_gl (Fixture *f, gconstpointer data)
{
  capture (f);
  pp_island_view_set_walking (f->view, TRUE);
  g_assert_cmpint (pp_island_view_get_walking (f->view), ==, has_gl ());
}

/* The window shows the far end of a view that is wider than any texture. */
static void
test_beyond_largest_texture (Fixture *f, gconstpointer data)
{
  g_autoptr (GtkWidget) view = g_object_ref (GTK_WIDGET (f->view));
  g_autoptr (GdkGLContext) context =
      gdk_display_create_gl_context (gdk_display_get_default (), NULL);
  GtkWidget *scroller;
  GtkAdjustment *position;
  int side;

  if (context == NULL || !gdk_gl_context_realize (context, NULL))
    {
      g_test_skip ("There is no OpenGL");
      return;
    }

  gdk_gl_context_make_current (context);
  side = pp_gl_get_largest_side ();
  scroller = gtk_scrolled_window_new ();
  gtk_window_set_child (GTK_WINDOW (f->window), scroller);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (scroller), view);
  gtk_widget_set_size_request (view, side + 2 * WIDTH, -1);
  capture (f);
  position = gtk_scrolled_window_get_hadjustment (GTK_SCROLLED_WINDOW (scroller));
  gtk_adjustment_set_value (position, side + WIDTH / 2.0);
  capture (f);
  g_assert_cmpfloat (get_share (f, is_sky_blue), >, 0.3);

  gtk_adjustment_set_value (position, (side + WIDTH) / 2.0);
  capture (f);
  g_assert_cmpfloat (get_share (f, is_green), >, 0.02);
}

int
main (int argc, char **argv)
{
  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  g_test_add ("/island-view/day", Fixture, NULL, set_up, test_day, tear_down);
  g_test_add ("/island-view/roots", Fixture, NULL, set_up, test_roots, tear_down);
  g_test_add ("/island-view/night", Fixture, NULL, set_up, test_night, tear_down);
  g_test_add ("/island-view/locate", Fixture, NULL, set_up, test_locate, tear_down);
  g_test_add ("/island-view/edit-equals-fresh", Fixture, NULL, set_up, test_edit_equals_fresh,
              tear_down);
  g_test_add ("/island-view/motion", Fixture, NULL, set_up, test_motion, tear_down);
  g_test_add ("/island-view/beyond-largest-texture", Fixture, NULL, set_up,
              test_beyond_largest_texture, tear_down);
  g_test_add ("/island-view/walking-needs-gl", Fixture, NULL, set_up, test_walking_needs_gl,
              tear_down);

  return g_test_run ();
}
