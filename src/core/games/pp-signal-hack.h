/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/games/pp-round.h"

G_BEGIN_DECLS

#define PP_N_SLOTS 4
#define PP_N_DIGITS 10

typedef struct
{
  guint target;
  guint strip[PP_N_DIGITS]; /* every digit once, shuffled */
  guint ticks_per_digit;
  guint rolled; /* in ticks */
  gboolean locked;
} PpSlot;

typedef struct
{
  PpSlot slots[PP_N_SLOTS];
} PpSignalHack;

extern const PpGameRules pp_signal_hack_rules;

guint pp_slot_get_digit (const PpSlot *slot);
gboolean pp_slot_matches (const PpSlot *slot);

G_END_DECLS
