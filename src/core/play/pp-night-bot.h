/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/omakase/pp-night.h"

G_BEGIN_DECLS

typedef enum
{
  PP_BOT_RANDOM,  /* any five cards in any order, and any special */
  PP_BOT_GREEDY,  /* adds the dish that gains most, never swaps, and judges a special by its hand */
  PP_BOT_PLANNER, /* searches, swaps, keeps cards back, and tries specials on the guests to come */
} PpBot;

#define PP_N_BOTS (PP_BOT_PLANNER + 1)

/* No bot sees the order of the cards to come. @night must be in play. */
PpNightMove pp_bot_choose (PpBot bot, const PpNight *night, PpRandom *random);

G_END_DECLS
