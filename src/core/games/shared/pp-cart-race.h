/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-coin-drop.h"
#include "core/games/shared/pp-race.h"

G_BEGIN_DECLS

#define PP_MAX_PICKUPS 28

/* See pp_round_measure() for the unit of these. */
#define PP_BUMPER_RADIUS 0.044
#define PP_PICKUP_RADIUS 0.022

/* A tap sooner than this after the last one turns a cart, but stalls it. */
#define PP_CHARGE_TICKS 40

/* How long loot takes to land. It cannot be picked up until then. */
#define PP_LANDING_TICKS 30

typedef struct
{
  PpPoint at;
  PpPoint heading; /* of length 1, as on screen */
  PpPoint arrow;   /* the same; it circles the cart */
  double speed;    /* a tick */

  /* Ticks left of each. */
  guint charging;
  guint dazed;
  guint shielded;
} PpCart;

typedef struct
{
  gboolean is_there;
  PpLootKind kind;
  int coins;
  PpPoint at;
  PpPoint from; /* the cart that spilt it, or else @at */
  guint age;
} PpPickup;

typedef struct
{
  PpCart carts[PP_MAX_SEATS];
  PpPickup pickups[PP_MAX_PICKUPS];
  guint n_dropped; /* the first so many come back when they are gone; the rest are spilt */
} PpCartRace;

extern const PpGameRules pp_cart_race_rules;

/* Whether it is fast enough to knock loot out of another. */
gboolean pp_cart_is_ramming (const PpCart *cart);

/* Where its arrow will point after @ticks. */
PpPoint pp_cart_foresee_arrow (const PpCart *cart, guint ticks);

G_END_DECLS
