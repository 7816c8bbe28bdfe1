/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/islands/pp-yield.h"
#include "core/omakase/pp-bonus.h"

G_BEGIN_DECLS

typedef enum
{
  PP_SUPPLY_FISHING,
  PP_SUPPLY_FARMING,
  PP_SUPPLY_HERDING,
  PP_SUPPLY_FORESTRY,
  PP_SUPPLY_MINING,
} PpSupplyKind;

#define PP_N_SUPPLY_KINDS (PP_SUPPLY_MINING + 1)
#define PP_MAX_SUPPLY_GRADE 3

/* What an island sends to a night. */
typedef struct
{
  PpSupplyKind kind;
  guint grade; /* 0 for no supplier */
} PpSupply;

/* Its kind is what @yield has most of beside other islands, and its grade follows the Raw Yield. */
PpSupply pp_supply_of (const PpYield *yield);

PpBonus pp_supply_get_perk (PpSupply self);

G_END_DECLS
