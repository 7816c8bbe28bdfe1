/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-rarity.h"
#include "core/games/pp-round.h"

G_BEGIN_DECLS

#define PP_N_FISH 20

/* How far down the field the water begins. */
#define PP_SEA_LEVEL 0.14

typedef enum
{
  PP_SPECIES_SARDINE,
  PP_SPECIES_TANG,
  PP_SPECIES_ANGELFISH,
  PP_SPECIES_KOI,
  PP_SPECIES_STARFIN,
} PpSpecies;

#define PP_N_SPECIES (PP_SPECIES_STARFIN + 1)

typedef struct
{
  PpRarity rarity;
  int coins;
  double odds;   /* in percent */
  double radius; /* see pp_round_measure() */
  guint crossing_ticks;
} PpSpeciesInfo;

typedef struct
{
  PpSpecies species;
  guint entry_tick;
  gboolean swimming;
  gboolean startled;
  PpPoint at;
  PpPoint velocity; /* a tick */
} PpFish;

typedef struct
{
  PpFish fish[PP_N_FISH];
  PpPoint hook;
  PpPoint hook_velocity;
  PpPoint steering;
} PpTreasureFishing;

extern const PpGameRules pp_treasure_fishing_rules;

const PpSpeciesInfo *pp_species_get_info (PpSpecies species);

G_END_DECLS
