/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "render/pp-cover.h"

#define N_ROWS 40

static double
count_cells (const cairo_rectangle_int_t *area, gconstpointer unused)
{
  return (double) area->width * area->height;
}

static void
test_covers (void)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (1);

  for (int most = 1; most <= 30; most++)
    {
      guint64 rows[N_ROWS] = { 0 };
      cairo_region_t *cover;

      for (int i = 0; i < 60; i++)
        {
          int left = g_rand_int_range (random, -4, PP_COVER_COLUMNS + 4);

          rows[g_rand_int_range (random, 0, N_ROWS)] |= pp_cover_span (left, left + 1 + i % 7);
        }

      cover = pp_cover_find (rows, N_ROWS, most, count_cells, NULL);
      g_assert_cmpint (cairo_region_num_rectangles (cover), <=, most);
      for (int y = 0; y < N_ROWS; y++)
        for (int x = 0; x < PP_COVER_COLUMNS; x++)
          g_assert_true (!(rows[y] >> x & 1) || cairo_region_contains_point (cover, x, y));
      cairo_region_destroy (cover);
    }
}

static void
test_joins_the_nearest (void)
{
  const guint64 rows[] = { pp_cover_span (-1, 2) | pp_cover_span (3, 5) | pp_cover_span (60, 70), 0,
                           pp_cover_span (0, PP_COVER_COLUMNS) };
  const cairo_rectangle_int_t areas[] = { { 0, 0, 5, 1 }, { 60, 0, 4, 1 }, { 0, 2, 64, 1 } };
  cairo_region_t *expected = cairo_region_create_rectangles (areas, G_N_ELEMENTS (areas));
  cairo_region_t *cover = pp_cover_find (rows, G_N_ELEMENTS (rows), 3, count_cells, NULL);

  g_assert_true (cairo_region_equal (cover, expected));
  cairo_region_destroy (cover);
  cairo_region_destroy (expected);
}

static double
count_cells_and_rectangles (const cairo_rectangle_int_t *area, gconstpointer unused)
{
  return count_cells (area, NULL) + 10;
}

static void
test_joins_what_is_cheaper_joined (void)
{
  const guint64 row = pp_cover_span (0, 2) | pp_cover_span (5, 7) | pp_cover_span (60, 62);
  const cairo_rectangle_int_t areas[] = { { 0, 0, 7, 1 }, { 60, 0, 2, 1 } };
  cairo_region_t *expected = cairo_region_create_rectangles (areas, G_N_ELEMENTS (areas));
  cairo_region_t *cover = pp_cover_find (&row, 1, 24, count_cells_and_rectangles, NULL);

  g_assert_true (cairo_region_equal (cover, expected));
  cairo_region_destroy (cover);
  cairo_region_destroy (expected);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/cover/covers", test_covers);
  g_test_add_func ("/cover/joins-the-nearest", test_joins_the_nearest);
  g_test_add_func ("/cover/joins-what-is-cheaper-joined", test_joins_what_is_cheaper_joined);

  return g_test_run ();
}
