/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* With PP_WRAPPER_SHEET set to a file's name, this also draws every wrapper into that PNG. */

#include "core/cards/pp-built-in-sets.h"
#include "core/cards/pp-neta.h"
#include "core/pp-name.h"
#include "render/cards/pp-wrapper.h"
#include "render/pp-paint.h"

typedef struct
{
  PpPack pack;
  PpCardSet *set;
} Wrapper;

static GArray *
list_wrappers (void)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Wrapper));
  GPtrArray *sets = pp_built_in_sets ();

  for (guint i = 0; i < 2 * PP_N_STANDARD_PACKS; i++)
    {
      Wrapper wrapper = { pp_pack_standard (i % PP_N_STANDARD_PACKS), sets->pdata[0] };

      wrapper.pack.boosted = i >= PP_N_STANDARD_PACKS;
      g_array_append_val (all, wrapper);
    }
  for (guint i = 0; i <= sets->len; i++)
    {
      Wrapper wrapper = { pp_pack_booster (), i < sets->len ? sets->pdata[i] : pp_neta_get_set () };

      if (i == sets->len || wrapper.set != pp_neta_get_set ())
        g_array_append_val (all, wrapper);
    }
  g_array_append_val (all, ((Wrapper){ pp_pack_collector (), sets->pdata[0] }));

  return all;
}

static cairo_surface_t *
draw (Wrapper wrapper, int width)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width,
                                                         (int) (width * PP_WRAPPER_ASPECT + 0.5));
  g_autoptr (cairo_t) cr = cairo_create (surface);

  pp_wrapper_draw (cr, wrapper.pack, wrapper.set, NULL, width);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_flush (surface);

  return surface;
}

static guint32
pixel (cairo_surface_t *surface, int x, int y)
{
  guint32 value;

  memcpy (&value,
          cairo_image_surface_get_data (surface) +
              (gsize) y * cairo_image_surface_get_stride (surface) + x * sizeof value,
          sizeof value);

  return value;
}

static void
test_each_has_its_own_art (void)
{
  g_autoptr (GArray) all = list_wrappers ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < all->len; i++)
    {
      g_autoptr (cairo_surface_t) surface = draw (g_array_index (all, Wrapper, i), 70);
      gsize above_title = (gsize) 60 * cairo_image_surface_get_stride (surface);

      g_assert_cmphex (pixel (surface, 35, 56) >> 24, ==, 0xff);
      g_assert_true (g_hash_table_add (
          seen, g_compute_checksum_for_data (G_CHECKSUM_SHA1,
                                             cairo_image_surface_get_data (surface), above_title)));
    }
}

static void
test_neta_is_crisp (void)
{
  Wrapper neta = { pp_pack_booster (), pp_neta_get_set () };
  g_autoptr (cairo_surface_t) small = draw (neta, 70);
  g_autoptr (cairo_surface_t) large = draw (neta, 230);

  /* Three times the size, in the middle of the room it was given. */
  for (int y = 0; y < 3 * 112; y++)
    for (int x = 0; x < 3 * 70; x++)
      g_assert_cmphex (pixel (large, 10 + x, 16 + y), ==, pixel (small, x / 3, y / 3));

  g_assert_cmpfloat (pp_wrapper_fit_width (neta.set, 230, 1), ==, 210);
  g_assert_cmpfloat (pp_wrapper_fit_width (neta.set, 110, 2), ==, 105);
  g_assert_cmpfloat (pp_wrapper_fit_width (neta.set, 50, 1), ==, 50);
  g_assert_cmpfloat (pp_wrapper_fit_width (pp_built_in_sets ()->pdata[0], 230, 1), ==, 230);
}

static void
write_sheet (const char *path)
{
  g_autoptr (GArray) all = list_wrappers ();
  g_autoptr (cairo_surface_t) sheet =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, 1900, 10 + 470 * (((int) all->len + 4) / 5));
  g_autoptr (cairo_t) cr = cairo_create (sheet);

  for (guint i = 0; i < all->len; i++)
    {
      g_autoptr (cairo_surface_t) large = draw (g_array_index (all, Wrapper, i), 280);
      g_autoptr (cairo_surface_t) small = draw (g_array_index (all, Wrapper, i), 70);
      guint x = 10 + i % 5 * 380;
      guint y = 10 + i / 5 * 470;

      cairo_set_source_surface (cr, large, x, y);
      cairo_paint (cr);
      cairo_set_source_surface (cr, small, x + 288, y);
      cairo_paint (cr);
    }

  g_assert_cmpint (cairo_surface_write_to_png (sheet, path), ==, CAIRO_STATUS_SUCCESS);
}

/* A set's name is the title of its booster, and the caption of any other pack. */
static void
test_name_is_whole (void)
{
  const PpPack packs[] = { pp_pack_booster (), pp_pack_collector (), pp_pack_standard (0) };
  g_autofree char *name = g_strnfill (PP_MAX_NAME, 'W');

  for (guint i = 0; i < G_N_ELEMENTS (packs); i++)
    {
      g_autoptr (GHashTable) looks =
          g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, NULL);

      for (const char *end = "08"; *end != '\0'; end++)
        {
          g_autoptr (PpSetDraft) draft = NULL;
          g_autoptr (PpCardSet) set = NULL;
          g_autoptr (cairo_surface_t) picture = NULL;

          name[PP_MAX_NAME - 1] = *end;
          draft = pp_set_draft_new ("test", name);
          pp_set_draft_add (draft, "a", "Ann", PP_RARITY_COMMON);
          set = pp_card_set_new (draft);
          picture = draw ((Wrapper){ packs[i], set }, 300);
          g_assert_true (g_hash_table_add (
              looks, g_bytes_new (cairo_image_surface_get_data (picture),
                                  (gsize) cairo_image_surface_get_stride (picture) *
                                      cairo_image_surface_get_height (picture))));
        }
    }
}

int
main (int argc, char **argv)
{
  const char *sheet = g_getenv ("PP_WRAPPER_SHEET");

  g_test_init (&argc, &argv, NULL);
  if (sheet != NULL)
    write_sheet (sheet);

  g_test_add_func ("/wrapper/own-art", test_each_has_its_own_art);
  g_test_add_func ("/wrapper/name-is-whole", test_name_is_whole);
  g_test_add_func ("/wrapper/neta-is-crisp", test_neta_is_crisp);

  return g_test_run ();
}
