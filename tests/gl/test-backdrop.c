/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/backdrop/pp-scene-cairo.h"
#include "render/pp-paint.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/common/motion/pp-ticker.h"
#include "ui/common/widgets/pp-amount.h"
#include "ui/common/widgets/pp-backdrop.h"
#include "ui/common/widgets/pp-glass.h"

#include <adwaita.h>

#define WIDTH 360
#define HEIGHT 640
#define N_PANELS 8
#define COIN_SIZE 200
#define GAP 60

typedef struct
{
  GtkWidget *window;
  GtkWidget *scroller;
  PpBackdrop *backdrop;
  guint n_frames;
  guint n_changes;
  guint n_steps;
  gboolean first_frame_had_scene;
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
wait_for (const guint *counter, guint more)
{
  guint goal = *counter + more;

  while (*counter < goal)
    g_main_context_iteration (NULL, TRUE);
}

static void
settle (Fixture *f)
{
  for (guint i = 0; i < 4; i++)
    {
      gdk_frame_clock_request_phase (gtk_widget_get_frame_clock (f->window),
                                     GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
      wait_for (&f->n_frames, 1);
    }
}

static gboolean
shows_scene (Fixture *f)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (GTK_WIDGET (f->backdrop));
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;

  gdk_paintable_snapshot (paintable, snapshot, WIDTH, HEIGHT);
  node = gtk_snapshot_free_to_node (snapshot);

  return node != NULL;
}

static void
set_up (Fixture *f, gconstpointer data)
{
  GtkWidget *overlay = gtk_overlay_new ();
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *coin = pp_token_icon_new (PP_COINS);

  for (guint i = 0; i < N_PANELS; i++)
    {
      GtkWidget *glass = g_object_new (PP_TYPE_GLASS, NULL);

      gtk_widget_set_size_request (glass, -1, HEIGHT * 2);
      gtk_box_append (GTK_BOX (column), glass);
    }
  gtk_widget_set_size_request (coin, -1, COIN_SIZE);
  gtk_box_append (GTK_BOX (column), coin);

  f->backdrop = PP_BACKDROP (g_object_new (PP_TYPE_BACKDROP, NULL));
  pp_backdrop_set_pace (f->backdrop, PP_BACKDROP_STILL);
  f->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", column, "vscrollbar-policy",
                              GTK_POLICY_EXTERNAL, NULL);
  gtk_overlay_set_child (GTK_OVERLAY (overlay), GTK_WIDGET (f->backdrop));
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), f->scroller);
  f->window = g_object_new (GTK_TYPE_WINDOW, "child", overlay, "decorated", FALSE, "default-width",
                            WIDTH, "default-height", HEIGHT, NULL);

  gtk_window_present (GTK_WINDOW (f->window));
  g_signal_connect_swapped (gtk_widget_get_frame_clock (f->window), "after-paint",
                            G_CALLBACK (count), &f->n_frames);
  g_signal_connect_swapped (f->backdrop, "changed", G_CALLBACK (count), &f->n_changes);
  wait_for (&f->n_frames, 1);
  f->first_frame_had_scene = shows_scene (f);
  settle (f);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (f->window), &f->n_frames);
  gtk_window_destroy (GTK_WINDOW (f->window));
  g_assert_cmpuint (pp_ticker_count_live (), ==, 0);
}

/* The window as last drawn, in 0xAARRGGBB. */
static guint32 *
capture (Fixture *f)
{
  g_autoptr (GdkPaintable) paintable = gtk_widget_paintable_new (f->window);
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  g_autoptr (GskRenderNode) node = NULL;
  g_autoptr (GdkTexture) texture = NULL;
  guint32 *pixels = g_new (guint32, (gsize) WIDTH * HEIGHT);

  gdk_paintable_snapshot (paintable, snapshot, WIDTH, HEIGHT);
  node = gtk_snapshot_free_to_node (snapshot);
  texture = gsk_renderer_render_texture (gtk_native_get_renderer (GTK_NATIVE (f->window)), node,
                                         &GRAPHENE_RECT_INIT (0, 0, WIDTH, HEIGHT));
  gdk_texture_download (texture, (guchar *) pixels, WIDTH * sizeof *pixels);

  return pixels;
}

static guint32 *
capture_scrolled (Fixture *f, double offset)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (f->scroller)),
                            offset);
  settle (f);

  return capture (f);
}

static int
distance (guint32 a, guint32 b)
{
  int most = 0;

  for (guint shift = 0; shift < 24; shift += 8)
    most = MAX (most, ABS ((int) (a >> shift & 0xff) - (int) (b >> shift & 0xff)));

  return most;
}

static guint
count_near (const guint32 *pixels, guint32 color, int tolerance)
{
  guint n = 0;

  for (guint i = 0; i < WIDTH * HEIGHT; i++)
    n += distance (pixels[i], color) <= tolerance;

  return n;
}

static guint
count_changed (const guint32 *before, const guint32 *after)
{
  guint n = 0;

  for (guint i = 0; i < WIDTH * HEIGHT; i++)
    n += distance (before[i], after[i]) > 2;

  return n;
}

static void
test_scene (Fixture *f, gconstpointer data)
{
  static const guint32 colors[] = { 0x3f7bff, 0x9b55ff, 0x2fc0d8, 0xe850a4, 0xffb42e };
  g_autofree guint32 *pixels = NULL;

  gtk_widget_set_visible (f->scroller, FALSE);
  settle (f);
  pixels = capture (f);

  g_assert_cmpuint (count_near (pixels, 0x070a1c, 40), >, WIDTH * HEIGHT / 2);
  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    g_assert_cmpuint (count_near (pixels, colors[i], 45), >, 40);
}

static void
test_pace (Fixture *f, gconstpointer data)
{
  g_assert_cmpuint (pp_ticker_count_live (), ==, 0);
  pp_backdrop_set_pace (f->backdrop, PP_BACKDROP_MOVING);
  g_assert_cmpuint (pp_ticker_count_live (), ==, has_gl () ? 1 : 0);

  pp_motion_set_reduced (TRUE);
  g_assert_cmpuint (pp_ticker_count_live (), ==, 0);
  pp_motion_set_reduced (FALSE);
  g_assert_cmpuint (pp_ticker_count_live (), ==, has_gl () ? 1 : 0);

  /* The tests' display has software GL. */
  pp_backdrop_set_pace (f->backdrop, PP_BACKDROP_BUSY);
  g_assert_cmpuint (pp_ticker_count_live (), ==, 0);
  pp_backdrop_set_pace (f->backdrop, PP_BACKDROP_MOVING);
}

static void
test_glass_scrolls (Fixture *f, gconstpointer data)
{
  g_autofree guint32 *before = capture_scrolled (f, 100);
  g_autofree guint32 *after = capture_scrolled (f, 300);

  /* One panel fills the window both times: the scene shows through it, and has not moved. */
  g_assert_cmpuint (count_near (before, 0x141840, 30), <, WIDTH * HEIGHT - 3000);
  g_assert_cmpuint (count_near (before, 0x000000, 0x78), >=, (WIDTH - 2) * (gsize) HEIGHT);
  g_assert_cmpuint (count_changed (before, after), ==, 0);
}

static void
test_glass_follows (Fixture *f, gconstpointer data)
{
  g_autofree guint32 *before = capture_scrolled (f, 100);
  g_autofree guint32 *after = NULL;

  if (!has_gl ())
    {
      g_test_skip ("The backdrop does not move without OpenGL");
      return;
    }

  pp_motion_set_speed (20);
  pp_backdrop_set_pace (f->backdrop, PP_BACKDROP_MOVING);
  wait_for (&f->n_changes, 5);
  pp_backdrop_set_pace (f->backdrop, PP_BACKDROP_STILL);
  pp_motion_set_speed (1);

  after = capture_scrolled (f, 100);
  g_assert_cmpuint (count_changed (before, after), >, 1000);
}

/* Returns: whether the next step was painted without a new frost, and before another began */
static gboolean
step_drew_only_gaps (Fixture *f)
{
  guint n_changes = f->n_changes;
  guint n_steps;

  wait_for (&f->n_steps, 1);
  n_steps = f->n_steps;
  wait_for (&f->n_frames, 1);

  return f->n_changes == n_changes && f->n_steps == n_steps;
}

/* A step that draws only the gaps must leave the same picture as a whole one would. */
static void
test_gaps (Fixture *f, gconstpointer data)
{
  g_autofree guint32 *before = NULL;
  g_autofree guint32 *gaps = NULL;
  g_autofree guint32 *whole = NULL;

  if (!has_gl ())
    {
      g_test_skip ("The backdrop does not move without OpenGL");
      return;
    }

  g_object_set (f->scroller, "margin-start", GAP, "margin-end", GAP, "margin-top", GAP,
                "margin-bottom", GAP, NULL);
  before = capture_scrolled (f, 100);

  pp_motion_set_speed (20);
  pp_backdrop_set_pace (f->backdrop, PP_BACKDROP_MOVING);
  wait_for (&f->n_changes, 1);
  g_signal_connect_swapped (f->backdrop, "cover", G_CALLBACK (count), &f->n_steps);
  while (!step_drew_only_gaps (f))
    continue;
  gaps = capture (f);

  pp_backdrop_set_pace (f->backdrop, PP_BACKDROP_STILL);
  pp_motion_set_speed (1);
  whole = capture_scrolled (f, 100);

  for (guint y = GAP; y < HEIGHT - GAP; y++)
    for (guint x = GAP; x < WIDTH - GAP; x++)
      before[y * WIDTH + x] = gaps[y * WIDTH + x] = whole[y * WIDTH + x];
  g_assert_cmpuint (count_changed (before, gaps), >, 1000);
  g_assert_cmpuint (count_changed (gaps, whole), ==, 0);
}

/* The window's first frame leaves art out, and scrolling draws no widget again. */
static void
test_art_below_fold (Fixture *f, gconstpointer data)
{
  g_autofree guint32 *pixels = capture_scrolled (f, N_PANELS * HEIGHT * 2);

  g_assert_cmpuint (count_near (pixels, 0xffc040, 64), >, COIN_SIZE * COIN_SIZE / 4);
}

static void
test_scene_comes_later (Fixture *f, gconstpointer data)
{
  g_assert_false (f->first_frame_had_scene);
  g_assert_true (shows_scene (f));
}

/* The glass would not match a scene that was upside down. */
static void
test_upright (Fixture *f, gconstpointer data)
{
  g_autofree guint32 *pixels = NULL;
  g_autoptr (cairo_surface_t) picture = NULL;
  const guint32 *wanted;
  double upright = 0, upturned = 0;
  PpScene scene;

  gtk_widget_set_visible (f->scroller, FALSE);
  settle (f);
  pixels = capture (f);
  pp_scene_compose (&scene, WIDTH, HEIGHT, 0);
  picture = pp_scene_create_picture (&scene, 1);
  wanted = (const guint32 *) cairo_image_surface_get_data (picture);

  for (guint y = 0; y < HEIGHT; y++)
    for (guint x = 0; x < WIDTH; x++)
      {
        upright += distance (pixels[y * WIDTH + x], wanted[y * WIDTH + x]);
        upturned += distance (pixels[y * WIDTH + x], wanted[(HEIGHT - 1 - y) * WIDTH + x]);
      }
  g_assert_cmpfloat (upright, <, upturned / 2);
}

static void
test_glass_solid (Fixture *f, gconstpointer data)
{
  g_autofree guint32 *pixels = capture_scrolled (f, 100);

  g_assert_cmpuint (count_near (pixels, 0x12163a, 1), >=, (WIDTH - 2) * (gsize) HEIGHT);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkCssProvider) style = NULL;

  gtk_test_init (&argc, &argv, NULL);
  adw_init ();

  style = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (style, PP_RESOURCE_PATH "/ui/common/glass.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (style),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  if (g_getenv ("ADW_DEBUG_HIGH_CONTRAST") != NULL)
    g_test_add ("/glass/solid", Fixture, NULL, set_up, test_glass_solid, tear_down);
  else
    {
      g_test_add ("/backdrop/scene", Fixture, NULL, set_up, test_scene, tear_down);
      g_test_add ("/backdrop/upright", Fixture, NULL, set_up, test_upright, tear_down);
      g_test_add ("/backdrop/pace", Fixture, NULL, set_up, test_pace, tear_down);
      g_test_add ("/backdrop/gaps", Fixture, NULL, set_up, test_gaps, tear_down);
      g_test_add ("/glass/scrolls", Fixture, NULL, set_up, test_glass_scrolls, tear_down);
      g_test_add ("/glass/follows", Fixture, NULL, set_up, test_glass_follows, tear_down);
      g_test_add ("/first-frame/below-fold", Fixture, NULL, set_up, test_art_below_fold, tear_down);
      g_test_add ("/first-frame/scene", Fixture, NULL, set_up, test_scene_comes_later, tear_down);
    }

  return g_test_run ();
}
