/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Every ability must be whole on its card, in every language. */

#include "core/omakase/pp-abilities.h"
#include "io/pp-locale.h"
#include "render/pixel/pp-pixel-font.h"

#define LINE_WIDTH 63 /* of a pixel card */

static void
test_fit (gconstpointer language)
{
  pp_locale_init (language);
  for (guint topping = 0; topping < PP_N_NETA; topping++)
    {
      g_autofree char *line = pp_bonus_describe (pp_ability_of (topping));
      gboolean is_small = pp_pixel_font_covers (PP_PIXEL_FONT_SMALL, line);
      g_auto (GStrv) parts = g_strsplit (line, ": ", is_small ? 2 : 1);
      g_auto (GStrv) rows = pp_pixel_font_wrap (PP_PIXEL_FONT_SMALL, parts[0], LINE_WIDTH, 9);

      g_assert_true (g_str_equal (language, "en") ==
                     g_str_has_prefix (line, pp_ability_of (topping)->text));
      if (g_strv_length (rows) + (parts[1] != NULL) > (is_small ? 3U : 2U) ||
          (parts[1] != NULL && pp_pixel_font_measure (PP_PIXEL_FONT_SMALL, parts[1]) > LINE_WIDTH))
        {
          g_test_message ("“%s” does not fit", line);
          g_test_fail ();
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_data_func ("/abilities/fit/en", "en", test_fit);
  g_test_add_data_func ("/abilities/fit/de", "de", test_fit);
  g_test_add_data_func ("/abilities/fit/es", "es", test_fit);
  g_test_add_data_func ("/abilities/fit/ja", "ja", test_fit);

  return g_test_run ();
}
