/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Most desktops draw with GTK's Vulkan renderer, which has to take over what OpenGL drew for us. */

#include "config.h"

#include "legibility.h"
#include "steps.h"

/* The renderers smooth edges and blur a little differently. */
#define UNLIKE_LEVELS 24
#define MOST_UNLIKE_SHARE 0.02

static GdkPixbuf *
read_screen (void)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "screen.png", NULL);
  g_autoptr (GError) error = NULL;
  GdkPixbuf *screen;

  driver_screenshot (path);
  screen = gdk_pixbuf_new_from_file (path, &error);
  g_assert_no_error (error);

  return screen;
}

/* Returns: the share of the pixels on the display that are not as cairo draws the window */
static double
measure_unlikeness (void)
{
  g_autoptr (GdkPixbuf) screen = read_screen ();
  g_autoptr (GBytes) reference = legibility_capture ();
  const guint32 *wanted = g_bytes_get_data (reference, NULL);
  int width = gdk_pixbuf_get_width (screen);
  int height = gdk_pixbuf_get_height (screen);
  int step = gdk_pixbuf_get_n_channels (screen);
  double n_unlike = 0;

  g_assert_cmpuint (g_bytes_get_size (reference), ==, sizeof *wanted * width * height);
  for (int y = 0; y < height; y++)
    {
      const guint8 *shown = gdk_pixbuf_read_pixels (screen) + y * gdk_pixbuf_get_rowstride (screen);

      for (int x = 0; x < width; x++, shown += step, wanted++)
        n_unlike += ABS (shown[0] - (guint8) (*wanted >> 16)) > UNLIKE_LEVELS ||
                    ABS (shown[1] - (guint8) (*wanted >> 8)) > UNLIKE_LEVELS ||
                    ABS (shown[2] - (guint8) *wanted) > UNLIKE_LEVELS;
    }
  g_test_message ("%.2f%% of the pixels differ", 100 * n_unlike / width / height);

  return n_unlike / width / height;
}

static void
expect_true_picture (void)
{
  driver_wait_until (measure_unlikeness () < MOST_UNLIKE_SHARE);
}

static gboolean
has_lavapipe (void)
{
  for (const char *const *data = g_get_system_data_dirs (); *data != NULL; data++)
    {
      g_autofree char *path = g_build_filename (*data, "vulkan", "icd.d", NULL);
      g_autoptr (GDir) drivers = g_dir_open (path, 0, NULL);
      const char *name;

      while (drivers != NULL && (name = g_dir_read_name (drivers)) != NULL)
        if (g_str_has_prefix (name, "lvp_icd"))
          return TRUE;
    }

  return FALSE;
}

static void
test_pictures (void)
{
  GtkNative *window = GTK_NATIVE (driver_window ());
  g_autoptr (GError) error = NULL;

  /* GTK falls back on another renderer if it must, and the game on cairo. */
  g_assert_cmpstr (G_OBJECT_TYPE_NAME (gtk_native_get_renderer (window)), ==, "GskVulkanRenderer");
  gdk_display_prepare_gl (gdk_display_get_default (), &error);
  g_assert_no_error (error);

  driver_resize (800, 600);
  driver_expect_page ("home");
  expect_true_picture ();

  driver_set_motion (TRUE);
  step_open_pack ();
  driver_set_motion (FALSE);
  expect_true_picture ();

  pp_window_show_page (pp_shell_get_window (), "build");
  driver_click ("Create default");
  driver_expect ("Sand");
  expect_true_picture ();
}

int
main (int argc, char **argv)
{
  driver_init (&argc, &argv);

#ifdef GDK_RENDERING_VULKAN
  const char *lack = has_lavapipe () ? NULL : "Mesa's lavapipe is not installed";
#else
  const char *lack = "GTK was built without Vulkan";
#endif

  driver_add_unless (lack, "/vulkan/pictures", test_pictures);

  return driver_run ();
}
