/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/economy/pp-pack.h"

G_BEGIN_DECLS

/* What a run of boosters really brought, to hold against the odds. */
typedef struct
{
  PpOdds rates;
  gint64 longest_without_epic;
  gint64 longest_without_legendary;
  double pearls_per_pack;

  /* Medians over new players, who open boosters until they own all that those give. Where that
   * would take too long there are no collectors, and these are forecasts. */
  guint n_left_out; /* cards that no booster gives */
  guint n_collectors;
  double packs_to_finish;
  double packs_to_finish_with_pearls; /* saved up, and spent at the end on what is missing */
  double pearls_per_pack_collecting;
} PpBoosterTrial;

/* One player opens @count boosters. Collectors follow until they have opened as many, up to
 * 100,000. */
PpBoosterTrial pp_booster_trial_run (PpCardSet *set, gint64 count, PpRandom *random);

G_END_DECLS
