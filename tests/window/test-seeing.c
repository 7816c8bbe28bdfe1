/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "legibility.h"
#include "tour.h"
#include "ui/common/drawing/pp-contrast.h"
#include "ui/common/motion/pp-motion.h"
#include "ui/shell/pp-full-screen.h"

#define USUAL_DPI (96 * 1024)
#define REDUCED_MOTION "gtk-interface-reduced-motion"

typedef struct
{
  const char *name;
  int width;
  int height;
  double text_scale;
  gboolean high_contrast;
  gboolean thorough;
} Mode;

static const Mode modes[] = {
  { "wide-large-text", 1280, 720, 1.5, FALSE, TRUE },
  { "narrow-large-text-high-contrast", 360, 640, 1.25, TRUE, FALSE },
  { "wide", 1280, 720, 1, FALSE, TRUE },
  { "narrow", 360, 640, 1, FALSE, TRUE },
  { "wide-high-contrast", 1280, 720, 1, TRUE, TRUE },
  { "full-screen", 1920, 1080, 1, FALSE, TRUE },
};

static const Mode *mode;
static Legibility tally;
static guint n_clipped;

static void
set_high_contrast (gboolean high)
{
  g_autoptr (GSettings) desktop = g_settings_new ("org.gnome.desktop.a11y.interface");

  g_settings_set_boolean (desktop, "high-contrast", high);
  driver_wait_until (pp_contrast_is_high () == high);
}

static void
look (const char *name)
{
  const char *folder = g_getenv ("PP_TEST_SCREENSHOTS");

  legibility_measure (&tally, 4.5);
  n_clipped += legibility_count_clipped ();

  if (folder != NULL)
    {
      g_autofree char *path = g_strdup_printf ("%s/%s-%s.png", folder, mode->name, name);

      driver_screenshot (path);
    }
}

static const Mode *
find_mode (void)
{
  g_autofree char *name = g_path_get_basename (g_test_get_path ());

  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    if (g_str_equal (modes[i].name, name))
      return &modes[i];

  g_assert_not_reached ();
}

static void
test_tour (void)
{
  GtkSettings *settings = gtk_settings_get_default ();

  mode = find_mode ();
  tally = (Legibility){ .least_contrast = INFINITY };
  n_clipped = 0;

  g_object_set (settings, "gtk-xft-dpi", (int) (USUAL_DPI * mode->text_scale), NULL);
  set_high_contrast (mode->high_contrast);
  driver_resize (mode->width, mode->height);
  if (g_str_equal (mode->name, "full-screen"))
    pp_full_screen_toggle (GTK_WINDOW (driver_window ()));

  tour_visit_all (look);

  g_test_message ("%u runs of text; the faintest has %.2f:1", tally.n_runs, tally.least_contrast);
  if (tally.n_faint > 0 || n_clipped > 0)
    g_test_fail_printf ("%u faint and %u clipped", tally.n_faint, n_clipped);

  set_high_contrast (FALSE);
  gtk_settings_reset_property (settings, "gtk-xft-dpi");
}

static gboolean
is_moving (void)
{
  g_autoptr (GBytes) before = legibility_capture ();
  g_autoptr (GBytes) after = NULL;

  /* Longer than a frame of the backdrop at its slowest. */
  driver_pause (150);
  driver_wait_frame ();
  after = legibility_capture ();

  return !g_bytes_equal (before, after);
}

/* Returns: whether the display has more than black in the middle of @popup */
static gboolean
is_painted (GtkWidget *popup)
{
  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "screen.png", NULL);
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (popup));
  int x = gdk_popup_get_position_x (GDK_POPUP (surface)) + gdk_surface_get_width (surface) / 2;
  int y = gdk_popup_get_position_y (GDK_POPUP (surface)) + gdk_surface_get_height (surface) / 2;
  g_autoptr (GdkPixbuf) screen = NULL;

  driver_screenshot (path);
  screen = gdk_pixbuf_new_from_file (path, NULL);

  return gdk_pixbuf_read_pixels (screen)[y * gdk_pixbuf_get_rowstride (screen) +
                                         x * gdk_pixbuf_get_n_channels (screen) + 2] > 0;
}

static void
test_still_menu (void)
{
  GtkWidget *menu;

  driver_click ("Main Menu");
  menu = driver_expect_type (GTK_TYPE_POPOVER_MENU);
  driver_wait_until (is_painted (menu));
}

static void
test_stillness (void)
{
  GtkSettings *settings = gtk_settings_get_default ();

  driver_resize (360, 640);
  driver_wait_until (!is_moving ());
  driver_set_motion (TRUE);
  driver_wait_until (is_moving ());

  g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  driver_wait_until (!is_moving ());
  gtk_settings_reset_property (settings, "gtk-enable-animations");
  driver_wait_until (is_moving ());

  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings), REDUCED_MOTION) != NULL)
    {
      g_object_set (settings, REDUCED_MOTION, 1, NULL);
      driver_wait_until (!is_moving ());
      gtk_settings_reset_property (settings, REDUCED_MOTION);
      driver_wait_until (is_moving ());
    }
  else
    g_test_skip ("All but " REDUCED_MOTION " was checked, which this GTK lacks");
}

static void
test_live_contrast (void)
{
  Legibility usual = { .least_contrast = INFINITY };
  Legibility high = { .least_contrast = INFINITY };

  driver_resize (360, 640);
  legibility_measure (&usual, 4.5);
  set_high_contrast (TRUE);
  driver_wait_frame ();
  legibility_measure (&high, 7);
  g_assert_cmpuint (high.n_faint, ==, 0);
  g_assert_cmpfloat (high.least_contrast, >, usual.least_contrast);

  driver_set_motion (TRUE);
  driver_wait_until (!is_moving ());
  set_high_contrast (FALSE);
  driver_wait_until (is_moving ());
}

int
main (int argc, char **argv)
{
  g_autofree char *built = NULL;
  g_autofree char *schemas = NULL;
  const char *flaw = gtk_check_version (4, 20, 0) != NULL
                         ? "In GTK 4.18, gsk_text_node_get_color() gives the wrong channels"
                         : NULL;

  driver_init (&argc, &argv);
  g_log_set_always_fatal (G_LOG_LEVEL_ERROR);
  built = g_test_build_filename (G_TEST_BUILT, "window", NULL);
  schemas = g_strjoin (G_SEARCHPATH_SEPARATOR_S, built, g_getenv ("GSETTINGS_SCHEMA_DIR"), NULL);
  g_setenv ("GSETTINGS_SCHEMA_DIR", schemas, TRUE);

  driver_add ("/seeing/still-menu", test_still_menu);
  driver_add ("/seeing/stillness", test_stillness);
  driver_add_unless (flaw, "/seeing/live-contrast", test_live_contrast);
  for (guint i = 0; i < G_N_ELEMENTS (modes); i++)
    {
      g_autofree char *path = g_strconcat ("/seeing/tour/", modes[i].name, NULL);

      driver_add_unless (modes[i].thorough && !g_test_thorough () ? "Needs -m thorough" : flaw,
                         path, test_tour);
    }

  return driver_run ();
}
