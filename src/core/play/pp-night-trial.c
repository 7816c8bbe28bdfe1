/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/play/pp-night-trial.h"

#include "core/kitchen/pp-tasting.h"
#include "core/party/pp-holdings.h"
#include "core/steps/pp-steps.h"

static const PpTrialCollection collections[PP_N_TRIAL_COLLECTIONS] = {
  { "new", 1 },
  [PP_TRIAL_MID_GAME] = { "mid", 12, 50, 4, 1 },
  { "late", 80, 100, 5, 3 },
};

const PpTrialCollection *
pp_trial_collection_get (guint index)
{
  return &collections[index];
}

/* Every topping has a five-star dish, so this ends. */
static void
cook (PpServing *serving, guint stars, PpRandom *random)
{
  while (serving->stars < stars)
    {
      PpRecipe recipe = serving->recipe;
      guint tasted;

      for (guint i = 0; i < PP_N_LAYERS; i++)
        pp_recipe_use (&recipe, pp_random_below (random, PP_N_INGREDIENTS));
      tasted = pp_taste (&recipe).stars;
      if (tasted >= serving->stars || pp_random_below (random, 4) == 0)
        *serving = (PpServing){ recipe, tasted, serving->level };
    }
}

PpNightPlan
pp_night_trial_plan (const PpTrialCollection *collection, guint level, PpRandom *random)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  g_autoptr (PpOutcome) outcome =
      pp_outcome_new (PP_STEP (buy_packs, .pack = pp_pack_booster (), .set = pp_neta_get_set (),
                               .number = collection->n_boosters));
  PpChance chance = { .random = pp_random_from_seed (pp_random_next (random)) };
  PpNightPlan plan;

  player->tickets = G_MAXINT;
  pp_outcome_run (outcome, party, &chance, 0);

  plan = pp_player_plan_night (player);
  plan.seed = pp_random_next (random);
  plan.level = level;
  plan.season = pp_random_below (random, PP_N_SEASONS);
  plan.supply = (PpSupply){ pp_random_below (random, PP_N_SUPPLY_KINDS), collection->supply_grade };
  for (guint topping = 0; topping < PP_N_DISHES; topping++)
    if (plan.menu & PP_MENU_DISH (topping) &&
        pp_random_below (random, 100) < collection->cooked_percent)
      cook (&plan.servings[topping], collection->stars, random);

  return plan;
}

PpNightTrial
pp_night_trial_run (
    PpBot bot, const PpTrialCollection *collection, guint level, guint n_nights, PpRandom *random)
{
  PpNightTrial self = { 0 };

  for (guint i = 0; i < n_nights; i++)
    {
      PpNightPlan plan = pp_night_trial_plan (collection, level, random);
      PpRandom whims = pp_random_from_seed (pp_random_next (random));
      PpNightMove move;
      PpNight night;

      pp_night_begin (&night, &plan);
      do
        move = pp_bot_choose (bot, &night, &whims);
      while (pp_night_play (&night, &move) && pp_night_is_in_play (&night));

      if (night.phase != PP_NIGHT_WON)
        self.ended_at[night.n_pleased]++;
      else
        for (guint held = 0; held < night.n_specials; held++)
          self.wins_with[night.specials[held]]++;
      self.wins += night.phase == PP_NIGHT_WON;
    }

  return self;
}
