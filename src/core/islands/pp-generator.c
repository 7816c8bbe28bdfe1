/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-generator.h"

#include "core/islands/pp-generator-private.h"

#include <string.h>

#include "core/islands/pp-island-name.h"
#include "core/islands/pp-yield.h"

#define POOREST 110
#define LEGENDARY_SPREAD 25

/* Of every thousand. */
static const guint shares[] = { 616, 270, 90, 20, 4 };

/* Counted over the seeds "0" to "999999". `test-generator -m thorough` counts them again. */
static const double odds[PP_N_RARITIES] = { 0.615744, 0.270715, 0.089797, 0.019879, 0.003865, 0 };

static const PpFeature waters[] = {
  PP_FEATURE_RIVER, PP_FEATURE_LAKE,  PP_FEATURE_BAY | PP_FEATURE_LIGHTHOUSE, PP_FEATURE_BAY,
  PP_FEATURE_REEF,  PP_FEATURE_RIVER, PP_FEATURE_RIVER | PP_FEATURE_LAKE,     PP_FEATURE_STRAIT,
};

static void (*const steps[]) (PpSite *site) = {
  pp_site_lay_features, pp_site_build_seat,   pp_site_lay_streets,  pp_site_build_lighthouse,
  pp_site_build_houses, pp_site_raise_relief, pp_site_maybe_mirror, pp_site_lay_plots,
  pp_site_light_lamps,  pp_site_grow_wild,
};

static PpClimateId
draw_climate (PpSite *site)
{
  guint weights[PP_N_CLIMATES];

  for (guint i = 0; i < PP_N_CLIMATES; i++)
    weights[i] = pp_climates[i].share;

  return pp_site_pick (site, weights, PP_N_CLIMATES);
}

static void
draw_plan (PpSite *site, PpRarity grandeur, PpClimateId climate)
{
  PpIslandPlan *plan = &site->plan;

  *plan = (PpIslandPlan){ grandeur };
  pp_island_plan_set_climate (plan, climate);
  plan->relief = pp_random_below (&site->random, PP_N_RELIEFS);
  plan->features = waters[pp_random_below (&site->random, G_N_ELEMENTS (waters))];
  if (climate == PP_CLIMATE_VOLCANIC)
    plan->features |= PP_FEATURE_VOLCANO;
  else if (pp_site_chance (site, 22))
    plan->features |= PP_FEATURE_MOUNTAIN;

  plan->house = pp_site_chance (site, grandeur == PP_RARITY_COMMON ? 60 : 20) ? PP_BUILDING_COTTAGE
                                                                              : PP_BUILDING_PLAIN;
  plan->houses = pp_random_below (&site->random, 2) + MIN (2 * grandeur, 3);
  plan->fields = pp_site_chance (site, pp_climates[climate].field_percent);
  plan->pens = pp_site_chance (site, pp_climates[climate].pen_percent);
  plan->quarries = pp_site_chance (site, 50);
}

static void
lay_out (PpSite *site)
{
  memset (site->lots, 0, sizeof site->lots);
  for (int i = 0; i < PP_SITE_CELLS; i++)
    site->cells[i] = pp_cell_blank (i % PP_GENERATOR_SIZE, i / PP_GENERATOR_SIZE);
  for (guint i = 0; i < G_N_ELEMENTS (steps); i++)
    steps[i](site);
}

static void
copy_cells (const PpSite *site, PpWorld *world)
{
  for (guint i = 0; i < PP_SITE_CELLS; i++)
    pp_world_set (world, &site->cells[i]);
}

/* Returns: whether its Raw Yield could be brought into the tier that it was built for */
static gboolean
earn_tier (PpSite *site, PpWorld *world)
{
  PpRarity tier = site->plan.grandeur;
  int least = tier == PP_RARITY_COMMON ? POOREST : (int) pp_yield_get_most (tier - 1) + 1;
  int most =
      tier == PP_RARITY_LEGENDARY ? least + LEGENDARY_SPREAD : (int) pp_yield_get_most (tier);
  int goal = pp_random_between (&site->random, least, most - 4);
  int total;

  copy_cells (site, world);
  total = (int) pp_yield_of (world).total;

  return pp_site_make_up_yield (site, goal - total, most - total);
}

/* The tier is drawn first, so that the island can look it. */
static PpWorld *
generate (const char *seed, gboolean is_prompt)
{
  PpSite site = { .random = pp_random_from_text (seed) };
  PpWorld *world = pp_world_new (PP_GENERATOR_SIZE, seed);
  PpRarity tier = pp_site_pick (&site, shares, G_N_ELEMENTS (shares));
  PpClimateId climate = draw_climate (&site);
  gboolean is_steered;

  do
    {
      draw_plan (&site, tier, climate);
      is_steered = is_prompt && pp_island_plan_steer (&site.plan, seed);
      lay_out (&site);
    }
  while (!is_steered && !earn_tier (&site, world));

  pp_site_cover_ground (&site);
  copy_cells (&site, world);
  world->name = pp_island_name (seed);

  return world;
}

PpWorld *
pp_generator_run (const char *seed)
{
  return generate (seed, FALSE);
}

PpWorld *
pp_generator_from_prompt (const char *text)
{
  g_autofree char *seed = g_strstrip (g_utf8_make_valid (text, -1));

  return generate (seed, TRUE);
}

const double *
pp_generator_get_odds (void)
{
  return odds;
}
