/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-round.h"

G_BEGIN_DECLS

#define PP_N_LOOT 38

/* How far down the field the cart's rim is. */
#define PP_CART_LEVEL 0.85

/* See pp_round_measure() for the unit of these. */
#define PP_CART_RADIUS 0.115
#define PP_LOOT_RADIUS 0.058

typedef enum
{
  PP_LOOT_COIN,
  PP_LOOT_STACK,
  PP_LOOT_GEM,
  PP_LOOT_BOMB,
} PpLootKind;

#define PP_N_LOOT_KINDS (PP_LOOT_BOMB + 1)

typedef struct
{
  PpLootKind kind;
  guint entry_tick;
  gboolean falling;
  PpPoint at;
  double speed; /* a tick */
} PpLoot;

typedef struct
{
  PpLoot loot[PP_N_LOOT];
  double cart;
  double cart_velocity;
  int steering;

  /* Steering brings the cart out and tapping parks it, so no bomb falls into a forgotten cart. */
  gboolean cart_out;
} PpCoinDrop;

extern const PpGameRules pp_coin_drop_rules;

G_END_DECLS
