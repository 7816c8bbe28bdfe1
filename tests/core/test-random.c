/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/pp-random.h"

/* SplitMix64's published outputs for seed 0: if these move, every seed changes its meaning. */
static void
test_known_stream (void)
{
  PpRandom random = pp_random_from_seed (0);

  g_assert_cmphex (pp_random_next (&random), ==, 0xe220a8397b1dcdafU);
  g_assert_cmphex (pp_random_next (&random), ==, 0x6e789e6aa1b965f4U);
  g_assert_cmphex (pp_random_from_text ("a").state, ==, 0xaf63dc4c8601ec8cU);
}

static void
test_between_is_even (void)
{
  PpRandom random = pp_random_from_seed (1);
  guint seen[7] = { 0 };

  for (guint i = 0; i < 70000; i++)
    seen[pp_random_between (&random, -3, 3) + 3]++;

  for (guint i = 0; i < G_N_ELEMENTS (seen); i++)
    g_assert_cmpfloat_with_epsilon (seen[i], 10000.0, 400);
}

static void
test_weighted (void)
{
  const double weights[] = { 0, 3, 0, 1, 0 };
  PpRandom random = pp_random_from_seed (2);
  guint seen[G_N_ELEMENTS (weights)] = { 0 };

  for (guint i = 0; i < 40000; i++)
    seen[pp_random_weighted (&random, weights, G_N_ELEMENTS (weights))]++;

  g_assert_cmpuint (seen[0] + seen[2] + seen[4], ==, 0);
  g_assert_cmpfloat_with_epsilon (seen[1], 30000.0, 400);
}

static void
test_shuffle_is_even (void)
{
  PpRandom random = pp_random_from_seed (3);
  guint first[4] = { 0 };

  for (guint i = 0; i < 40000; i++)
    {
      guint items[] = { 0, 1, 2, 3 };

      pp_random_shuffle (&random, items, G_N_ELEMENTS (items));
      g_assert_cmpuint (1U << items[0] | 1U << items[1] | 1U << items[2] | 1U << items[3], ==, 0xf);
      first[items[0]]++;
    }

  for (guint i = 0; i < G_N_ELEMENTS (first); i++)
    g_assert_cmpfloat_with_epsilon (first[i], 10000.0, 400);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/random/known-stream", test_known_stream);
  g_test_add_func ("/random/between-is-even", test_between_is_even);
  g_test_add_func ("/random/weighted", test_weighted);
  g_test_add_func ("/random/shuffle-is-even", test_shuffle_is_even);

  return g_test_run ();
}
