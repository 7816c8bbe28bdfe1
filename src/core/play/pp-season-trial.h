/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pp-random.h"

G_BEGIN_DECLS

typedef struct
{
  gint64 n_new; /* cards and finishes, but not islands, which are all new */
  guint sets_mastered;
  gint64 collector_boosters;
} PpSeasonDay;

/* Returns: (transfer full) (element-type PpSeasonDay): of a new player who plays @minutes a day, as
 * docs/contributing/balance.md describes */
GArray *pp_season_trial_run (guint n_days, guint minutes, PpRandom *random);

G_END_DECLS
