/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/play/pp-night-bot.h"

G_BEGIN_DECLS

/* How far a player has come. */
typedef struct
{
  const char *id;
  guint n_boosters;     /* of Neta */
  guint cooked_percent; /* of their toppings, which then have a recipe of @stars or more */
  guint stars;
  guint supply_grade;
} PpTrialCollection;

#define PP_N_TRIAL_COLLECTIONS 3
#define PP_TRIAL_MID_GAME 1

/* With the free booster alone, in mid-game, and late. */
const PpTrialCollection *pp_trial_collection_get (guint index);

/* A night in any season, for a new player who has come that far. */
PpNightPlan
pp_night_trial_plan (const PpTrialCollection *collection, guint level, PpRandom *random);

typedef struct
{
  guint wins;
  guint wins_with[PP_N_SPECIALS];
  guint ended_at[PP_N_DINERS]; /* the losses at each guest */
} PpNightTrial;

/* The same @random gives every bot the same nights. */
PpNightTrial pp_night_trial_run (
    PpBot bot, const PpTrialCollection *collection, guint level, guint n_nights, PpRandom *random);

G_END_DECLS
