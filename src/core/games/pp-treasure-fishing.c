/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/games/pp-treasure-fishing.h"

#include <glib/gi18n.h>

#define MARGIN 0.1 /* beyond each side, where fish come and go */
#define SHALLOWEST 0.27
#define DEEPEST 0.82
#define TAP_REACH 0.015
#define HOOK_REACH 0.05 /* keys aim less finely than a finger */
#define GRACE_TICKS 6
#define HOOK_SPEED 0.016
#define HOOK_GRIP 0.3
#define STARTLE_DISTANCE 0.3
#define STARTLE_SPEED 1.7
#define SHOAL_SIZE 4
#define SHOAL_TICKS 250

static const PpSpeciesInfo species_table[PP_N_SPECIES] = {
  [PP_SPECIES_SARDINE] = { PP_RARITY_COMMON, 18, 46, 0.095, 230 },
  [PP_SPECIES_TANG] = { PP_RARITY_RARE, 34, 28, 0.085, 190 },
  [PP_SPECIES_ANGELFISH] = { PP_RARITY_EPIC, 60, 15, 0.076, 155 },
  [PP_SPECIES_KOI] = { PP_RARITY_LEGENDARY, 95, 8, 0.068, 125 },
  [PP_SPECIES_STARFIN] = { PP_RARITY_MYTHIC, 150, 3, 0.060, 105 },
};

const PpSpeciesInfo *
pp_species_get_info (PpSpecies species)
{
  return &species_table[species];
}

static void
start (PpRound *round, gpointer state)
{
  PpTreasureFishing *self = state;
  PpRandom *random = pp_round_get_random (round);
  double odds[PP_N_SPECIES];
  guint dealt[PP_N_FISH];
  guint lanes[SHOAL_SIZE] = { 0, 1, 2, 3 };

  for (guint i = 0; i < PP_N_SPECIES; i++)
    odds[i] = species_table[i].odds;
  pp_round_deal (round, odds, PP_N_SPECIES, dealt, PP_N_FISH);

  /* Fish come in loose shoals, one to a lane, so there is always a choice to make. */
  for (guint i = 0; i < PP_N_FISH; i++)
    {
      PpFish *fish = &self->fish[i];
      guint place = i % SHOAL_SIZE;

      if (place == 0)
        pp_random_shuffle (random, lanes, SHOAL_SIZE);

      fish->species = dealt[i];
      fish->entry_tick =
          1 + i / SHOAL_SIZE * SHOAL_TICKS + place * 36 + pp_random_below (random, 20);
      fish->at.x = -MARGIN;
      fish->at.y = SHALLOWEST + (DEEPEST - SHALLOWEST) * (lanes[place] + 0.5) / SHOAL_SIZE;
      fish->velocity.x = (1 + 2 * MARGIN) / species_table[dealt[i]].crossing_ticks;
      fish->velocity.y = (pp_random_unit (random) - 0.5) * 0.3 * fish->velocity.x;
    }

  self->hook = (PpPoint){ 0.55, 0.5 };
}

static void
startle (PpRound *round, PpTreasureFishing *self)
{
  for (guint i = 0; i < PP_N_FISH; i++)
    {
      PpFish *fish = &self->fish[i];

      if (fish->swimming && !fish->startled &&
          pp_round_measure (round, self->hook, fish->at) < STARTLE_DISTANCE)
        {
          fish->startled = TRUE;
          fish->velocity.x *= STARTLE_SPEED;
        }
    }
}

static void
strike (PpRound *round, PpTreasureFishing *self, double reach)
{
  int nearest = PP_NO_SUBJECT;
  const PpSpeciesInfo *info;

  for (int i = 0; i < PP_N_FISH; i++)
    {
      const PpFish *fish = &self->fish[i];
      /* The eye lags, so a strike at where the fish has just been counts too. */
      PpPoint seen = {
        CLAMP (self->hook.x, fish->at.x - fish->velocity.x * GRACE_TICKS, fish->at.x), fish->at.y
      };
      double gap = pp_round_measure (round, self->hook, seen) - species_table[fish->species].radius;

      if (fish->swimming && gap < reach)
        {
          reach = gap;
          nearest = i;
        }
    }

  if (nearest == PP_NO_SUBJECT)
    {
      startle (round, self);
      pp_round_emit (round, (PpRoundEvent){ PP_FEEDBACK_MISS, 0, PP_NO_SUBJECT, self->hook });
      return;
    }

  info = &species_table[self->fish[nearest].species];
  self->fish[nearest].swimming = FALSE;
  pp_round_emit (round, (PpRoundEvent){ info->rarity >= PP_RARITY_LEGENDARY ? PP_FEEDBACK_BIG_HIT
                                                                            : PP_FEEDBACK_HIT,
                                        info->coins, nearest, self->fish[nearest].at });
}

static void
move_hook (PpTreasureFishing *self, PpPoint to)
{
  self->hook = (PpPoint){ CLAMP (to.x, 0.02, 0.98), CLAMP (to.y, PP_SEA_LEVEL + 0.04, 0.94) };
}

static void
handle_input (PpRound *round, gpointer state, const PpInput *input)
{
  PpTreasureFishing *self = state;

  if (input->kind == PP_INPUT_STEER)
    self->steering = (PpPoint){ CLAMP (input->x, -1, 1), CLAMP (input->y, -1, 1) };
  if (input->kind == PP_INPUT_AIM || input->kind == PP_INPUT_TAP)
    move_hook (self, pp_input_get_point (input));
  if (input->kind == PP_INPUT_TAP || input->kind == PP_INPUT_ACT)
    strike (round, self, input->kind == PP_INPUT_TAP ? TAP_REACH : HOOK_REACH);
}

static void
swim (PpFish *fish)
{
  fish->at.x += fish->velocity.x;
  fish->at.y += fish->velocity.y;
  if (fish->at.y < SHALLOWEST || fish->at.y > DEEPEST)
    fish->velocity.y = -fish->velocity.y;
  fish->swimming = fish->at.x < 1 + MARGIN;
}

static void
tick (PpRound *round, gpointer state)
{
  PpTreasureFishing *self = state;
  PpPoint *velocity = &self->hook_velocity;

  velocity->x += (self->steering.x * HOOK_SPEED - velocity->x) * HOOK_GRIP;
  velocity->y += (self->steering.y * HOOK_SPEED - velocity->y) * HOOK_GRIP;
  move_hook (self, (PpPoint){ self->hook.x + velocity->x, self->hook.y + velocity->y });

  for (guint i = 0; i < PP_N_FISH; i++)
    if (self->fish[i].swimming || self->fish[i].entry_tick == pp_round_get_tick (round))
      swim (&self->fish[i]);
}

const PpGameRules pp_treasure_fishing_rules = {
  .id = "treasure-fishing",
  .title = N_ ("Treasure Fishing"),
  .blurb = N_ ("Hook fish before they slip away. The small, quick ones are worth the most."),
  .how_to = N_ ("Tap fish to hook them. A miss scares them off!"),
  .seconds = 22,
  .state_size = sizeof (PpTreasureFishing),
  .start = start,
  .input = handle_input,
  .tick = tick,
};
