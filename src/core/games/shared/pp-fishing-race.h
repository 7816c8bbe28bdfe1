/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-treasure-fishing.h"
#include "core/games/shared/pp-race.h"

G_BEGIN_DECLS

#define PP_MAX_SWIMMERS 11

/* The share of the surface that the boats take. Any wider, and the outer ones reach too little. */
#define PP_FLEET_WIDTH 0.86

/* How long a swimmer takes to rise from the deep, and to sink again. It cannot be hooked then. */
#define PP_SURFACING_TICKS 30

/* See pp_round_measure() for the unit of these. */
#define PP_SWIMMER_RADIUS 0.04
#define PP_HOOK_RADIUS 0.008

/* A hook's reach is from 0, at its boat, to about 1, on the seabed. */
#define PP_HOOK_REST 0.12
#define PP_CAST_SPEED 0.028 /* a tick */

typedef struct
{
  gboolean is_mine;
  PpSpecies species;
  PpPoint at;
  double speed; /* across, a tick */
  guint age;
  guint lifetime;
  int holder; /* the seat that is hauling it in, or %PP_NO_SUBJECT */
} PpSwimmer;

typedef enum
{
  PP_HOOK_SWINGING,
  PP_HOOK_CAST,
  PP_HOOK_RETURNING,
} PpHookState;

typedef struct
{
  PpHookState state;
  double boat; /* across the field */
  guint swung; /* in ticks */
  double reach;
  double haul; /* a tick, while it returns */
} PpHook;

typedef struct
{
  PpSwimmer swimmers[PP_MAX_SWIMMERS];
  guint n_swimmers;
  PpHook hooks[PP_MAX_SEATS];
} PpFishingRace;

extern const PpGameRules pp_fishing_race_rules;

/* Where @hook would be at @reach, once it has swung for @ticks more. */
PpPoint pp_hook_locate (const PpHook *hook, double ticks, double reach);

/* Before the finale doubles it. */
int pp_swimmer_get_coins (const PpSwimmer *swimmer);

G_END_DECLS
