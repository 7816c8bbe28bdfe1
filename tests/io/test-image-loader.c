/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <gio/gio.h>

#include "core/pp-error.h"
#include "image/pp-image.h"

/* The linker sends the game's calls of gdk_pixbuf_loader_close() here, which is where glycin would
 * start its process. */
gboolean __real_gdk_pixbuf_loader_close (GdkPixbufLoader *loader, GError **error);
gboolean __wrap_gdk_pixbuf_loader_close (GdkPixbufLoader *loader, GError **error);

static guint n_loads;
static guint n_failures; /* of the next loads */

gboolean
__wrap_gdk_pixbuf_loader_close (GdkPixbufLoader *loader, GError **error)
{
  n_loads++;
  if (n_failures == 0)
    return __real_gdk_pixbuf_loader_close (loader, error);

  n_failures--;
  __real_gdk_pixbuf_loader_close (loader, NULL);
  g_set_error_literal (error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_CORRUPT_IMAGE, "No sandbox");

  return FALSE;
}

static GBytes *
encode (int width, gboolean is_png)
{
  g_autoptr (GdkPixbuf) image = gdk_pixbuf_new (GDK_COLORSPACE_RGB, is_png, 8, width, 8);

  gdk_pixbuf_fill (image, 0);

  return pp_image_encode (image, NULL);
}

static void
test_cannot_start (void)
{
  g_autoptr (GBytes) jpeg = encode (8, FALSE);
  g_autoptr (GError) of_one = NULL;
  g_autoptr (GError) of_all = NULL;

  n_failures = 1;
  g_assert_null (pp_image_decode_stored (jpeg, &of_one));
  g_assert_error (of_one, PP_ERROR, PP_ERROR_INVALID);

  n_failures = G_MAXUINT;
  g_assert_null (pp_image_decode_stored (jpeg, &of_all));
  n_failures = 0;
  g_assert_error (of_all, G_IO_ERROR, G_IO_ERROR_FAILED);
  g_assert_true (g_str_has_suffix (of_all->message, "could not be started: No sandbox"));
}

static void
test_too_large_is_never_loaded (void)
{
  for (int is_png = FALSE; is_png <= TRUE; is_png++)
    {
      g_autoptr (GBytes) wide = encode (PP_STORED_PICTURE_MAX_SIDE + 1, is_png);
      g_autoptr (GError) error = NULL;

      n_loads = 0;
      g_assert_null (pp_image_decode_stored (wide, &error));
      g_assert_error (error, PP_ERROR, PP_ERROR_LIMIT);
      g_assert_cmpuint (n_loads, ==, 0);
    }
}

static void
code_both_ways (gpointer unused)
{
  g_autoptr (GBytes) jpeg = encode (8, FALSE);

  g_object_unref (pp_image_decode_stored (jpeg, NULL));
}

/* This is what fails any window test in which the game does so. */
static void
test_main_loop_is_caught (void)
{
  g_idle_add_once (code_both_ways, NULL);
  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "*on the main thread");
  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_CRITICAL, "*on the main thread");
  g_main_context_iteration (NULL, FALSE);
  g_test_assert_expected_messages ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/image-loader/cannot-start", test_cannot_start);
  g_test_add_func ("/image-loader/too-large-is-never-loaded", test_too_large_is_never_loaded);
  g_test_add_func ("/image-loader/main-loop-is-caught", test_main_loop_is_caught);

  return g_test_run ();
}
