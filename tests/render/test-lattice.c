/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "render/islands/pp-lattice.h"

#define SIDE PP_LATTICE_MAX_SIDE

typedef int (*Pattern) (int x, int z);

static int
plain (int x, int z)
{
  return 90;
}

static int
slope (int x, int z)
{
  return 20 * x + 7 * z;
}

static int
blot (int x, int z)
{
  return (int) (200 * fmax (1 - hypot (x - 2, z - 5) / 2.5, 0));
}

static int
chequers (int x, int z)
{
  return (x + z) % 2 * 200;
}

static GArray *
triangulate (Pattern pattern, guint channel)
{
  PpBlocks blocks = { g_array_new (FALSE, FALSE, sizeof (PpIslandVertex)) };
  PpLattice lattice = { SIDE };

  for (int z = 0; z <= SIDE; z++)
    for (int x = 0; x <= SIDE; x++)
      {
        lattice.corners[z][x] = (PpIslandVertex){ .position = { (float) x, 0, (float) z } };
        lattice.corners[z][x].color[channel] = pattern (x, z);
      }
  pp_lattice_add_faces (&lattice, &blocks);

  return blocks.vertices;
}

/* Twice the area, which is positive for a triangle that faces up. */
static double
measure_area (const float a[3], const float b[3], const float c[3])
{
  return (b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2]);
}

/* Returns: how many triangles hold the point, with the colour of the last in @value */
static guint
sample (GArray *vertices, guint channel, float x, float z, double *value)
{
  const float point[3] = { x, 0, z };
  guint n_holders = 0;

  for (guint i = 0; i < vertices->len; i += 3)
    {
      const PpIslandVertex *corners = &g_array_index (vertices, PpIslandVertex, i);
      double whole = measure_area (corners[0].position, corners[1].position, corners[2].position);
      double blend = 0, least = 1;

      g_assert_cmpfloat (whole, >, 0);
      for (guint j = 0; j < 3; j++)
        {
          double share =
              measure_area (point, corners[(j + 1) % 3].position, corners[(j + 2) % 3].position) /
              whole;

          blend += share * corners[j].color[channel];
          least = MIN (least, share);
        }

      if (least > -1e-6)
        {
          *value = blend;
          n_holders++;
        }
    }

  return n_holders;
}

static void
test_faithful (void)
{
  static const Pattern patterns[] = { plain, slope, blot, chequers };

  for (guint i = 0; i < G_N_ELEMENTS (patterns) * 4; i++)
    {
      guint channel = i % 4;
      g_autoptr (GArray) vertices = triangulate (patterns[i / 4], channel);

      for (int z = 0; z <= SIDE; z++)
        for (int x = 0; x <= SIDE; x++)
          {
            double value = -100;

            g_assert_cmpuint (sample (vertices, channel, (float) x, (float) z, &value), >, 0);
            g_assert_cmpfloat_with_epsilon (value, patterns[i / 4](x, z),
                                            PP_LATTICE_TOLERANCE + 0.5);
            g_assert_cmpuint (
                sample (vertices, channel, (float) x + 0.313F, (float) z + 0.471F, &value), ==,
                MAX (x, z) < SIDE);
          }
    }
}

static guint
count_triangles (Pattern pattern)
{
  g_autoptr (GArray) vertices = triangulate (pattern, 0);

  return vertices->len / 3;
}

static void
test_thrifty (void)
{
  g_assert_cmpuint (count_triangles (plain), ==, 2);
  g_assert_cmpuint (count_triangles (slope), ==, 2);
  g_assert_cmpuint (count_triangles (blot), <, (guint64) SIDE * SIDE);
  g_assert_cmpuint (count_triangles (chequers), ==, (guint64) 2 * SIDE * SIDE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/lattice/faithful", test_faithful);
  g_test_add_func ("/lattice/thrifty", test_thrifty);

  return g_test_run ();
}
