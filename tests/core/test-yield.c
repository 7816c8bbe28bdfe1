/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-yield.h"

static void
test_dice (void)
{
  static const struct
  {
    const char *text;
    guint32 state, draw;
  } vectors[] = {
    { "", 167010153, 4190637403 },
    { "tiny-1", 1065629390, 568012309 },
    { "tiny-1|fish|0,0", 2792201235, 3690384250 },
    { "é🙂", 820865149, 3335962341 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (vectors); i++)
    {
      g_assert_cmpuint (pp_yield_hash (vectors[i].text), ==, vectors[i].state);
      g_assert_cmpuint (pp_yield_draw (vectors[i].state), ==, vectors[i].draw);
    }
}

/* Floors, extras and a place off the grid make no difference. */
static PpYield
score (PpCell cell)
{
  g_autoptr (PpWorld) world = pp_world_new (8, NULL);

  cell.x = -20;
  cell.floors = cell.terrain_floors = 3;
  cell.extra_fences = 1U << PP_SIDE_EAST;
  pp_world_set (world, &cell);

  return pp_yield_of (world);
}

static void
test_points (void)
{
  static const guint kinds[PP_N_KINDS] = {
    [PP_KIND_WHEAT] = 5,     [PP_KIND_CORN] = 5, [PP_KIND_CARROT] = 5, [PP_KIND_PUMPKIN] = 6,
    [PP_KIND_SUNFLOWER] = 6, [PP_KIND_ROCK] = 1, [PP_KIND_SHEEP] = 6,  [PP_KIND_COW] = 9,
    [PP_KIND_TREE] = 2,      [PP_KIND_BUSH] = 1
  };
  static const guint ores[PP_N_ORES] = { 1, 6, 7, 10, 13 };
  static const guint buildings[PP_N_BUILDINGS] = { 8, 8, 35, 10, 8, 8, 10 };

  for (PpKind kind = 0; kind < PP_N_KINDS; kind++)
    g_assert_cmpuint (score ((PpCell){ .kind = kind }).total, ==, kinds[kind]);

  for (PpOre ore = 0; ore < PP_N_ORES; ore++)
    {
      PpYield rock = score ((PpCell){ .kind = PP_KIND_ROCK, .ore = ore });

      g_assert_cmpuint (rock.total, ==, ores[ore]);
      g_assert_cmpuint (rock.rows[PP_RESOURCE_STONE + ore].points, ==, ores[ore]);
      g_assert_cmpuint (score ((PpCell){ .kind = PP_KIND_TREE, .ore = ore }).total, ==, 2);
    }

  for (PpBuilding building = 0; building < PP_N_BUILDINGS; building++)
    {
      g_assert_cmpuint (score ((PpCell){ .kind = PP_KIND_HOUSE, .building = building }).buildings,
                        ==, buildings[building]);
      g_assert_cmpuint (score ((PpCell){ .kind = PP_KIND_TREE, .building = building }).buildings,
                        ==, 0);
    }
}

static PpYield
score_bridged_lake (const char *seed)
{
  g_autoptr (PpWorld) world = pp_world_new (32, seed);

  for (int i = 0; i < 32 * 32; i++)
    {
      g_assert_false (pp_world_has_fish (world, i % 32, i / 32));
      pp_world_set (world, &(PpCell){ .x = i % 32,
                                      .z = i / 32,
                                      .terrain = PP_TERRAIN_WATER,
                                      .kind = PP_KIND_BRIDGE });
    }

  return pp_yield_of (world);
}

static void
test_water (void)
{
  PpYield lake = score_bridged_lake (NULL);
  guint n_fish = lake.rows[PP_RESOURCE_FISH].count;

  g_assert_cmpfloat_with_epsilon (n_fish, 256, 45);
  g_assert_cmpuint (lake.total, ==, 1024 + 7 * n_fish);
  g_assert_cmpuint (score_bridged_lake ("tiny-1").total, ==, lake.total);
  g_assert_cmpuint (score_bridged_lake ("another").total, !=, lake.total);
}

static void
test_rarity (void)
{
  static const guint first[] = { 0, 170, 193, 212, 231, G_MAXUINT };
  g_autofree char *label = pp_yield_dup_label (&(PpYield){ .total = 169 });

  for (PpRarity rarity = 0; rarity <= PP_RARITY_LEGENDARY; rarity++)
    {
      g_assert_cmpint (pp_yield_get_rarity (first[rarity]), ==, rarity);
      g_assert_cmpint (pp_yield_get_rarity (first[rarity + 1] - 1), ==, rarity);
    }
  g_assert_cmpstr (label, ==, "Common - Raw Yield 169");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/yield/dice", test_dice);
  g_test_add_func ("/yield/points", test_points);
  g_test_add_func ("/yield/water", test_water);
  g_test_add_func ("/yield/rarity", test_rarity);

  return g_test_run ();
}
