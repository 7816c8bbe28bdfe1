/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/pixel/pp-pixel-font.h"
#include "render/pp-paint.h"

#define WIDTH 240
#define HEIGHT 60

/* Returns: a checksum of the picture, every pixel of which must be ink or clear */
static char *
draw (PpPixelFont font, const char *text, double scale)
{
  g_autoptr (cairo_surface_t) surface = cairo_image_surface_create (CAIRO_FORMAT_A8, WIDTH, HEIGHT);
  g_autoptr (cairo_t) cr = cairo_create (surface);
  const guchar *pixels = cairo_image_surface_get_data (surface);
  guint ink = 0;

  cairo_scale (cr, scale, scale);
  pp_pixel_font_draw (font, cr, text, 3, 6);
  cairo_surface_flush (surface);
  for (int i = 0; i < WIDTH * HEIGHT; i++)
    {
      g_assert_true (pixels[i] == 0 || pixels[i] == 255);
      ink += pixels[i] != 0;
    }
  g_assert_cmpuint (ink, >, 0);

  return g_compute_checksum_for_data (G_CHECKSUM_MD5, pixels, (gsize) WIDTH * HEIGHT);
}

static void
assert_distinct (PpPixelFont font, const char *characters)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (const char *at = characters; *at != '\0'; at = g_utf8_next_char (at))
    {
      g_autofree char *one = g_utf8_substring (at, 0, 1);

      g_assert_true (pp_pixel_font_covers (font, one));
      g_assert_true (g_hash_table_add (seen, draw (font, one, 1)));
    }
}

static void
test_glyphs (void)
{
  const char *capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZÁÉÍÓÚÑÄÖÜß0123456789.,:;!¡?¿'\"()/-+×%&#…";
  g_autofree char *all = g_strconcat (capitals, "abcdefghijklmnopqrstuvwxyzáéíóúñäöü„“”«»", NULL);

  assert_distinct (PP_PIXEL_FONT_SMALL, capitals);
  assert_distinct (PP_PIXEL_FONT_BOLD, all);
  g_assert_cmpint (pp_pixel_font_measure (PP_PIXEL_FONT_SMALL, "año"), ==,
                   pp_pixel_font_measure (PP_PIXEL_FONT_SMALL, "ANO"));
  g_assert_cmpint (pp_pixel_font_measure (PP_PIXEL_FONT_BOLD, ""), ==, 0);
}

static void
test_never_smoothed (void)
{
  const char *texts[] = { "Größe", "Привет", "寿司" };

  g_assert_false (pp_pixel_font_covers (PP_PIXEL_FONT_BOLD, texts[1]));
  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    for (int halves = 2; halves <= 4; halves++)
      g_free (draw (PP_PIXEL_FONT_BOLD, texts[i], halves / 2.0));
}

static void
test_wrap (void)
{
  int width = pp_pixel_font_measure (PP_PIXEL_FONT_SMALL, "abc abc");
  g_auto (GStrv) words = pp_pixel_font_wrap (PP_PIXEL_FONT_SMALL, "abc abc abc", width, 2);
  g_auto (GStrv) cut = pp_pixel_font_wrap (PP_PIXEL_FONT_SMALL, "abcabcabcabcabcabc", width, 2);

  g_assert_cmpstrv (words, ((const char *[]){ "abc abc", "abc", NULL }));
  g_assert_cmpstrv (cut, ((const char *[]){ "abcabc", "abcab…", NULL }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/pixel-font/glyphs", test_glyphs);
  g_test_add_func ("/pixel-font/never-smoothed", test_never_smoothed);
  g_test_add_func ("/pixel-font/wrap", test_wrap);

  return g_test_run ();
}
