/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-booster.h"

G_BEGIN_DECLS

/* No forecast is higher. */
#define PP_FORECAST_LIMIT 1e15

/* How many boosters half of all new players need, to own every card that boosters give. It is
 * worked out and not simulated, so it is quick for any set, and only close. */
typedef struct
{
  double packs;
  double packs_with_pearls; /* saved up, and spent at the end on what is missing */
  guint n_left_out;         /* cards of tiers that no slot gives */
} PpForecast;

PpForecast pp_forecast_set (PpCardSet *set);
PpForecast pp_forecast_draft (const PpSetDraft *draft);

G_END_DECLS
