/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <string.h>

#include "core/islands/pp-generator.h"
#include "core/islands/pp-island-name.h"
#include "core/islands/pp-yield.h"

#define N_SEEDS 5000
#define N_MEASURED 1000000 /* the seeds behind the table of odds */
#define N_CELLS (PP_GENERATOR_SIZE * PP_GENERATOR_SIZE)
#define LAST (PP_GENERATOR_SIZE - 1)

typedef gboolean (*Match) (PpCell cell);

static const int steps[][2] = { [PP_SIDE_NORTH] = { 0, -1 },
                                [PP_SIDE_SOUTH] = { 0, 1 },
                                [PP_SIDE_EAST] = { 1, 0 },
                                [PP_SIDE_WEST] = { -1, 0 } };

static gboolean
is_house (PpCell cell)
{
  return cell.kind == PP_KIND_HOUSE;
}

static gboolean
is_tower (PpCell cell)
{
  return is_house (cell) &&
         (cell.building == PP_BUILDING_TOWER || cell.building == PP_BUILDING_WATCHTOWER);
}

static gboolean
is_skyscraper (PpCell cell)
{
  return is_house (cell) && cell.building == PP_BUILDING_SKYSCRAPER;
}

static gboolean
is_road (PpCell cell)
{
  return cell.terrain == PP_TERRAIN_PATH || cell.kind == PP_KIND_BRIDGE;
}

static gboolean
is_water (PpCell cell)
{
  return cell.terrain == PP_TERRAIN_WATER;
}

static gboolean
is_lava (PpCell cell)
{
  return cell.terrain == PP_TERRAIN_LAVA;
}

static gboolean
is_river (PpCell cell)
{
  return is_water (cell) || is_lava (cell);
}

static gboolean
is_snow (PpCell cell)
{
  return cell.terrain == PP_TERRAIN_SNOW;
}

static gboolean
is_sand (PpCell cell)
{
  return cell.terrain == PP_TERRAIN_SAND;
}

static gboolean
is_tree (PpCell cell)
{
  return cell.kind == PP_KIND_TREE;
}

static gboolean
is_ore (PpCell cell)
{
  return cell.kind == PP_KIND_ROCK && cell.ore != PP_ORE_NONE;
}

static gboolean
is_crop (PpCell cell)
{
  return cell.kind >= PP_KIND_CROP && cell.kind <= PP_KIND_SUNFLOWER;
}

static gboolean
is_animal (PpCell cell)
{
  return cell.kind >= PP_KIND_COW && cell.kind <= PP_KIND_PIG;
}

static PpCell
beside (const PpWorld *world, PpCell cell, PpSide side)
{
  return pp_world_get (world, cell.x + steps[side][0], cell.z + steps[side][1]);
}

static guint
count (const PpWorld *world, Match match)
{
  guint n = 0;

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    n += match (*pp_world_get_nth (world, i));

  return n;
}

/* Adds to @found every matching cell that is joined to @start. */
static void
flood (const PpWorld *world, PpCell start, Match match, PpWorld *found)
{
  if (!match (start) || pp_world_contains (found, start.x, start.z))
    return;

  pp_world_set (found, &start);
  for (PpSide side = 0; side < G_N_ELEMENTS (steps); side++)
    flood (world, beside (world, start, side), match, found);
}

static gboolean
is_in_middle (PpCell cell)
{
  return MIN (cell.x, cell.z) >= 2 && MAX (cell.x, cell.z) <= LAST - 2;
}

static gboolean
is_on_edge (PpCell cell)
{
  return MIN (cell.x, cell.z) == 0 || MAX (cell.x, cell.z) == LAST;
}

static gboolean
is_corner_tower (PpCell cell)
{
  return is_tower (cell) && cell.x % LAST == 0 && cell.z % LAST == 0;
}

static gboolean
is_home (PpCell cell)
{
  return is_house (cell) && is_in_middle (cell);
}

static void
check_doors (const PpWorld *world)
{
  g_autoptr (PpWorld) roads = pp_world_new (0, NULL);

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    {
      PpCell house = *pp_world_get_nth (world, i);
      PpCell doorstep;

      if (!is_house (house))
        continue;

      doorstep = pp_world_get (world, house.x + (int) lround (sin (house.rotation)),
                               house.z + (int) lround (cos (house.rotation)));
      if (pp_world_count_cells (roads) == 0)
        flood (world, doorstep, is_road, roads);
      g_assert_true (pp_world_contains (roads, doorstep.x, doorstep.z));
    }

  g_assert_cmpuint (pp_world_count_cells (roads), ==, count (world, is_road));
}

static void
check_river (const PpWorld *world)
{
  g_autoptr (PpWorld) rivers = pp_world_new (0, NULL);

  for (guint i = 0; i < N_CELLS; i++)
    {
      PpCell cell = *pp_world_get_nth (world, i);

      if (is_on_edge (cell))
        flood (world, cell, is_river, rivers);
      if (is_river (cell))
        g_assert_true (cell.kind == PP_KIND_NONE || cell.kind == PP_KIND_BRIDGE);
      if (cell.kind == PP_KIND_BRIDGE)
        g_assert_true (is_river (cell));
    }

  g_assert_cmpuint (count (rivers, is_in_middle), >, 0);
}

/* Returns: how many cells match in the fullest plot that is fenced all round and beside a path */
static guint
count_in_plot (const PpWorld *world, Match match)
{
  guint most = 0;

  for (int corner = 0; corner < N_CELLS; corner++)
    {
      guint fences = 0;
      guint roads = 0;
      guint matches = 0;

      for (int i = 0; i < 4; i++)
        {
          PpCell cell = pp_world_get (world, corner % PP_GENERATOR_SIZE + i % 2,
                                      corner / PP_GENERATOR_SIZE + i / 2);
          PpSide outer[] = { i % 2 == 0 ? PP_SIDE_WEST : PP_SIDE_EAST,
                             i < 2 ? PP_SIDE_NORTH : PP_SIDE_SOUTH };

          if (cell.extra_fences != (1U << outer[0] | 1U << outer[1]))
            break;

          fences++;
          matches += match (cell);
          roads +=
              is_road (beside (world, cell, outer[0])) + is_road (beside (world, cell, outer[1]));
        }

      if (fences == 4 && roads > 0)
        most = MAX (most, matches);
    }

  return most;
}

static void
check_quarry (const PpWorld *world)
{
  g_autoptr (PpWorld) quarry = pp_world_new (0, NULL);
  guint ores = 0;

  for (guint i = 0; i < N_CELLS && pp_world_count_cells (quarry) == 0; i++)
    flood (world, *pp_world_get_nth (world, i), is_ore, quarry);
  for (guint i = 0; i < pp_world_count_cells (quarry); i++)
    ores |= 1U << pp_world_get_nth (quarry, i)->ore;

  g_assert_cmpuint (pp_world_count_cells (quarry), ==, 4);
  g_assert_cmpuint (ores, ==, (1U << PP_N_ORES) - 2);
}

static void
check_place (const PpWorld *world)
{
  g_assert_cmpuint (world->size, ==, PP_GENERATOR_SIZE);
  g_assert_cmpuint (count (world, is_home), >, 0);
  g_assert_cmpuint (count (world, is_corner_tower), >, 0);
  g_assert_cmpuint (count (world, is_corner_tower), ==, count (world, is_tower));
  g_assert_cmpuint (count_in_plot (world, is_crop), ==, 4);
  g_assert_cmpuint (count_in_plot (world, is_animal), >=, 3);
  check_doors (world);
  check_river (world);
  check_quarry (world);
}

static PpWorld *
generate_nth (guint nth)
{
  g_autofree char *seed = g_strdup_printf ("%u", nth);

  return pp_generator_run (seed);
}

static void
test_places (void)
{
  for (guint i = 0; i < N_SEEDS; i++)
    {
      g_autoptr (PpWorld) world = generate_nth (i);

      check_place (world);
    }
}

static void
test_odds (void)
{
  static const double aims[PP_N_RARITIES] = { 0.61, 0.27, 0.09, 0.02, 0.004, 0 };
  const double *odds = pp_generator_get_odds ();
  guint n = g_test_thorough () ? N_MEASURED : 3 * N_SEEDS;
  double shares[PP_N_RARITIES] = { 0 };
  double mean = 0;
  double mean_square = 0;

  for (guint i = 0; i < n; i++)
    {
      g_autoptr (PpWorld) world = generate_nth (i);
      PpYield yield = pp_yield_of (world);

      shares[yield.rarity] += 1.0 / n;
      mean += (double) yield.total / n;
      mean_square += (double) yield.total * yield.total / n;
    }

  g_test_message ("mean %.1f, deviation %.1f", mean, sqrt (mean_square - mean * mean));
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    g_test_message ("%s %.6f", pp_rarity_get_id (tier), shares[tier]);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      double error = n == N_MEASURED ? 1e-7 : 3 * sqrt (odds[tier] * (1 - odds[tier]) / n);

      g_assert_cmpfloat (fabs (shares[tier] - odds[tier]), <=, error);
      g_assert_cmpfloat (fabs (odds[tier] - aims[tier]), <=, MIN (0.02, aims[tier] / 4));
    }
  g_assert_cmpfloat_with_epsilon (mean, 160, 4);
  g_assert_cmpfloat_with_epsilon (sqrt (mean_square - mean * mean), 27, 3);
}

static char *
fingerprint (const PpWorld *world)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autofree char *hash = NULL;

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    {
      const PpCell *cell = pp_world_get_nth (world, i);

      g_string_append_printf (text, "%d %d %d %u %d %u %d %d %ld %u\n", cell->x, cell->z,
                              cell->terrain, cell->terrain_floors, cell->kind, cell->floors,
                              cell->building, cell->ore, lround (cell->rotation / G_PI_2),
                              cell->extra_fences);
    }
  hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text->str, -1);

  return g_strdup_printf ("%s, %u, %.16s", world->name, pp_yield_of (world).total, hash);
}

static void
test_pinned (void)
{
  static const char *const pins[][2] = {
    { "tiny-1", "Ivywick Rock, 138, 8da061074dd25b93" },
    { "", "Cinderbridge Landing, 137, 1ac4c1d69693bbd3" },
    { "é🙂", "Otterbridge Shore, 131, 0c947c3123f34681" },
    { "snow", "Nettlevale Cay, 174, 90dd07151da066e1" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pins); i++)
    {
      g_autoptr (PpWorld) world = pp_generator_run (pins[i][0]);
      g_autofree char *print = fingerprint (world);

      g_assert_cmpstr (world->seed, ==, pins[i][0]);
      g_assert_cmpstr (print, ==, pins[i][1]);
    }
}

static void
test_prompts_steer (void)
{
  static const struct
  {
    const char *prompt;
    Match match;
    double gain; /* cells, on average, over the same seed unsteered */
  } themes[] = {
    { "SNOWY!", is_snow, 15 }, { "a desert", is_sand, 10 },  { "farm", is_crop, 6 },
    { "river", is_water, 4 },  { "castle", is_tower, 2 },    { "forest", is_tree, 10 },
    { "volcano", is_lava, 4 }, { "city", is_skyscraper, 5 }, { "ranch", is_animal, 5 },
  };
  const guint n = 50;

  for (guint theme = 0; theme < G_N_ELEMENTS (themes); theme++)
    {
      double gain = 0;

      for (guint i = 0; i < n; i++)
        {
          g_autofree char *text = g_strdup_printf ("%s %u", themes[theme].prompt, i);
          g_autoptr (PpWorld) steered = pp_generator_from_prompt (text);
          g_autoptr (PpWorld) plain = pp_generator_run (text);

          check_place (steered);
          gain +=
              ((double) count (steered, themes[theme].match) - count (plain, themes[theme].match)) /
              n;
        }

      g_test_message ("%s: %.1f", themes[theme].prompt, gain);
      g_assert_cmpfloat (gain, >, themes[theme].gain);
    }
}

static void
test_mixed_prompts (void)
{
  static const char *const words[] = { "mountain", "lake",    "volcano", "desert", "snow",
                                       "beach",    "river",   "farm",    "ranch",  "forest",
                                       "garden",   "village", "city",    "manor",  "castle" };
  g_autoptr (GString) all = g_string_new ("\xff");

  for (guint i = 0; i < G_N_ELEMENTS (words); i++)
    {
      g_autoptr (PpWorld) crowded = NULL;

      g_string_append_printf (all, " %s", words[i]);
      crowded = pp_generator_from_prompt (all->str);
      check_place (crowded);
      g_assert_true (g_utf8_validate (crowded->seed, -1, NULL));

      for (guint j = 0; j < i; j++)
        {
          g_autofree char *text = g_strconcat (words[i], ", ", words[j], NULL);
          g_autoptr (PpWorld) world = pp_generator_from_prompt (text);

          check_place (world);
        }
    }
}

/* "nice" holds "ice", and "comfort" holds "fort". */
static void
test_whole_words (void)
{
  g_autoptr (PpWorld) prompted = pp_generator_from_prompt (" nice comfort\n");
  g_autoptr (PpWorld) plain = pp_generator_run ("nice comfort");
  g_autofree char *a = fingerprint (prompted);
  g_autofree char *b = fingerprint (plain);

  g_assert_cmpstr (a, ==, b);
}

static void
test_default (void)
{
  g_autoptr (PpWorld) world = pp_world_new_default ();

  g_assert_cmpuint (count (world, is_house), ==, 5);
  g_assert_cmpuint (count (world, is_ore), ==, 4);
  g_assert_cmpuint (count_in_plot (world, is_crop), ==, 4);
  check_doors (world);
}

static void
test_names (void)
{
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (guint i = 0; i < N_SEEDS; i++)
    {
      g_autofree char *seed = g_strdup_printf ("%u", i);

      g_hash_table_add (names, pp_island_name (seed));
    }

  g_assert_cmpuint (g_hash_table_size (names), >, 4000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/generator/places", test_places);
  g_test_add_func ("/generator/prompts-steer", test_prompts_steer);
  g_test_add_func ("/generator/mixed-prompts", test_mixed_prompts);
  g_test_add_func ("/generator/whole-words", test_whole_words);
  g_test_add_func ("/generator/default", test_default);
  g_test_add_func ("/generator/names", test_names);
  g_test_add_func ("/generator/odds", test_odds);
  g_test_add_func ("/generator/pinned", test_pinned);

  return g_test_run ();
}
