/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/islands/pp-generator.h"

#include "core/islands/pp-generator-private.h"
#include "core/islands/pp-island-name.h"

#define MANOR_PERCENT 6
#define TRIES_A_PLAN 1500

/* Counted over the seeds "0" to "999999". `test-generator -m thorough` counts them again. */
static const double odds[PP_N_RARITIES] = { 0.621487, 0.258009, 0.091607, 0.024603, 0.004294, 0 };

static const PpIslandPlan usual_plan = {
    .ground = PP_TERRAIN_GRASS, .river = PP_TERRAIN_WATER, .towers = 1, .tower_floors = 2, .lamps = 2, .animals = 3,
    .wild = { [PP_KIND_TREE] = 44, [PP_KIND_BUSH] = 10, [PP_KIND_ROCK] = 4, [PP_KIND_WHEAT] = 4, [PP_KIND_CORN] = 3, [PP_KIND_CARROT] = 2, [PP_KIND_PUMPKIN] = 3, [PP_KIND_SUNFLOWER] = 4, [PP_KIND_SHEEP] = 7, [PP_KIND_COW] = 5, [PP_KIND_PIG] = 1, },
};

static gboolean (*const required_steps[]) (PpSite *site) = {
  pp_site_raise_landmark, pp_site_build_home, pp_site_build_towers, pp_site_build_houses,
  pp_site_sow_field,      pp_site_stock_pen,  pp_site_dig_quarry,   pp_site_run_river,
};

static void (*const finishing_steps[]) (PpSite *site) = {
  pp_site_add_rivers_and_fields, pp_site_light_lamps, pp_site_grow_wild, pp_site_build_wall,
  pp_site_cover_ground,
};

static void
draw_scenery (PpSite *site)
{
  PpIslandPlan *plan = &site->plan;

  if (pp_site_chance (site, 14))
    plan->landmark = PP_LANDMARK_LAKE;
  else if (pp_site_chance (site, 8))
    plan->landmark = PP_LANDMARK_MOUNTAIN;

  if (pp_site_chance (site, 7))
    plan->ground = PP_TERRAIN_SNOW;
  else
    plan->beach = pp_site_chance (site, 12);
}

static void
draw_village (PpSite *site)
{
  PpIslandPlan *plan = &site->plan;

  plan->home = pp_site_chance (site, MANOR_PERCENT) ? PP_BUILDING_MANOR : PP_BUILDING_PLAIN;
  plan->house = pp_site_chance (site, 60) ? PP_BUILDING_COTTAGE : PP_BUILDING_PLAIN;
  for (guint i = 0; i < 3; i++)
    {
      plan->towers += pp_site_chance (site, 22);
      plan->houses += pp_site_chance (site, 30);
    }
}

/* One fortune sways several things at once, which spreads islands over the rarities. */
static void
draw_riches (PpSite *site)
{
  PpIslandPlan *plan = &site->plan;
  guint fortune = pp_random_below (&site->random, 101);

  plan->wild_percent = 38 + fortune / 2;
  plan->animals += pp_site_chance (site, 50 + fortune / 2);
  plan->more_fields += pp_site_chance (site, 19 + fortune / 2);
  plan->more_rivers += pp_site_chance (site, 25);
}

static gboolean
try_layout (PpSite *site)
{
  for (int i = 0; i < PP_SITE_CELLS; i++)
    site->cells[i] = pp_cell_blank (i % PP_GENERATOR_SIZE, i / PP_GENERATOR_SIZE);

  for (guint i = 0; i < G_N_ELEMENTS (required_steps); i++)
    if (!required_steps[i](site))
      return FALSE;

  return TRUE;
}

/* A prompt can ask for more than fits. */
static void
ask_less (PpIslandPlan *plan)
{
  if (plan->houses > 0)
    plan->houses--;
  else if (plan->towers > 1)
    plan->towers--;
}

static PpWorld *
generate (const char *seed, gboolean is_prompt)
{
  PpSite site = { .plan = usual_plan, .random = pp_random_from_text (seed) };
  PpWorld *world = pp_world_new (PP_GENERATOR_SIZE, seed);

  draw_scenery (&site);
  draw_village (&site);
  draw_riches (&site);
  if (is_prompt)
    pp_island_plan_steer (&site.plan, seed);

  for (guint tries = 1; !try_layout (&site); tries++)
    if (tries % TRIES_A_PLAN == 0)
      ask_less (&site.plan);

  for (guint i = 0; i < G_N_ELEMENTS (finishing_steps); i++)
    finishing_steps[i](&site);

  world->name = pp_island_name (seed);
  for (guint i = 0; i < PP_SITE_CELLS; i++)
    pp_world_set (world, &site.cells[i]);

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
