/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>
#include <string.h>

#include "core/islands/pp-generator.h"
#include "core/islands/pp-island-name.h"
#include "core/islands/pp-yield.h"

#define N_SEEDS 5000
#define N_MEASURED 1000000 /* the seeds behind the table of odds */

typedef gboolean (*Match) (PpCell cell);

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
  return pp_kind_is_crop (cell.kind);
}

static gboolean
is_animal (PpCell cell)
{
  return pp_kind_is_animal (cell.kind);
}

static gboolean
is_bridge (PpCell cell)
{
  return cell.kind == PP_KIND_BRIDGE;
}

static gboolean
is_peak (PpCell cell)
{
  return cell.terrain_floors >= 7;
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
  for (PpSide side = 0; side < PP_N_DIRECTIONS; side++)
    flood (world, pp_world_get_beside (world, &start, side), match, found);
}

/* The ways are one network, and each dwelling but the seat's wings has its door on it. */
static void
check_doors (const PpWorld *world)
{
  g_autoptr (PpWorld) roads = pp_world_new (0, NULL);
  guint n_off_road = 0;

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    if (pp_world_count_cells (roads) == 0)
      flood (world, *pp_world_get_nth (world, i), is_road, roads);
  g_assert_cmpuint (pp_world_count_cells (roads), ==, count (world, is_road));

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    {
      const PpCell *house = pp_world_get_nth (world, i);

      if (is_house (*house) && (house->building <= PP_BUILDING_COTTAGE || is_skyscraper (*house)))
        n_off_road +=
            !is_road (pp_world_get_beside (world, house, pp_side_of_rotation (house->rotation)));
    }
  g_assert_cmpuint (n_off_road, <=, 1);
}

static void
check_place (const PpWorld *world)
{
  g_assert_cmpuint (world->size, ==, PP_GENERATOR_SIZE);
  g_assert_cmpuint (count (world, is_house), >, 0);
  check_doors (world);

  for (guint i = 0; i < pp_world_count_cells (world); i++)
    {
      const PpCell *cell = pp_world_get_nth (world, i);

      g_assert_cmpuint (cell->terrain_floors - 1, <, PP_WORLD_MAX_FLOORS);
      g_assert_true (pp_cell_is_liquid (cell)
                         ? cell->kind == PP_KIND_NONE || is_bridge (*cell) || is_house (*cell)
                         : !is_bridge (*cell));
    }
}

static PpWorld *
generate_nth (guint nth)
{
  g_autofree char *seed = g_strdup_printf ("%u", nth);

  return pp_generator_run (seed);
}

/* The rarer an island, the more floors are built on it. */
static void
test_places (void)
{
  double floors[PP_N_RARITIES] = { 0 }, counts[PP_N_RARITIES] = { 0 };

  for (guint i = 0; i < N_SEEDS; i++)
    {
      g_autoptr (PpWorld) world = generate_nth (i);
      PpRarity tier = pp_yield_of (world).rarity;

      check_place (world);
      counts[tier]++;
      for (guint j = 0; j < pp_world_count_cells (world); j++)
        floors[tier] +=
            is_house (*pp_world_get_nth (world, j)) ? pp_world_get_nth (world, j)->floors : 0;
    }

  for (PpRarity tier = PP_RARITY_UNCOMMON; tier <= PP_RARITY_LEGENDARY; tier++)
    g_assert_cmpfloat (floors[tier] / counts[tier], >, 1.15 * floors[tier - 1] / counts[tier - 1]);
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
    { "tiny-1", "Ivywick Rock, 176, 1efb9e3a88a9b17e" },
    { "", "Cinderbridge Landing, 188, af8c027aa8cd50ee" },
    { "é🙂", "Otterbridge Shore, 185, b35a2927d0294e25" },
    { "snow", "Nettlevale Cay, 155, 8824012aeac7008b" },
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
    guint least; /* cells, whatever the seed */
  } themes[] = {
    { "SNOWY!", is_snow, 30 },   { "a desert", is_sand, 30 },  { "farm", is_crop, 12 },
    { "river", is_water, 6 },    { "castle", is_tower, 5 },    { "forest", is_tree, 25 },
    { "volcano", is_lava, 4 },   { "city", is_skyscraper, 7 }, { "ranch", is_animal, 20 },
    { "lake", is_water, 6 },     { "mountain", is_peak, 2 },   { "town", is_house, 10 },
    { "harbour", is_water, 12 }, { "harbour", is_bridge, 1 },  { "lighthouse", is_tower, 1 },
  };

  for (guint i = 0; i < 50 * G_N_ELEMENTS (themes); i++)
    {
      guint theme = i % G_N_ELEMENTS (themes);
      g_autofree char *text = g_strdup_printf ("%s %u", themes[theme].prompt, i);
      g_autoptr (PpWorld) world = pp_generator_from_prompt (text);

      check_place (world);
      if (count (world, themes[theme].match) < themes[theme].least)
        g_test_fail_printf ("“%s” has only %u", text, count (world, themes[theme].match));
    }
}

static void
test_understood (void)
{
  g_auto (GStrv) known = pp_generator_understand ("A pirate Harbour with a lighthouse, a harbour!");
  g_auto (GStrv) none = pp_generator_understand ("a spaceship \xff");

  g_assert_cmpstrv (known, ((const char *[]){ "pirate", "harbour", "lighthouse", NULL }));
  g_assert_null (none[0]);
}

static void
test_mixed_prompts (void)
{
  g_auto (GStrv) words = pp_generator_list_prompt_words ();
  g_autoptr (GString) all = g_string_new ("\xff");

  for (guint i = 0; words[i] != NULL; i++)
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
  g_test_add_func ("/generator/understood", test_understood);
  g_test_add_func ("/generator/mixed-prompts", test_mixed_prompts);
  g_test_add_func ("/generator/whole-words", test_whole_words);
  g_test_add_func ("/generator/default", test_default);
  g_test_add_func ("/generator/names", test_names);
  g_test_add_func ("/generator/odds", test_odds);
  g_test_add_func ("/generator/pinned", test_pinned);

  return g_test_run ();
}
