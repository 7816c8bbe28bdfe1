/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/bar/pp-bar.h"

G_BEGIN_DECLS

typedef struct
{
  double minute;
  gint64 price;
  double income; /* expected a minute, after it */
} PpBarPurchase;

/* Returns: (transfer full) (element-type PpBarPurchase): the Neta boosters of a new player who only
 * runs the bar and buys one as soon as they can */
GArray *pp_bar_trial_run (guint minutes, PpRandom *random);

G_END_DECLS
