/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/cards/pp-set-rules.h"

#include <glib/gi18n.h>

#define EVERY_USE (PP_USE_PLAY | PP_USE_TRADE | PP_USE_SHARE)
#define FIVE_CARDS                                                                                 \
  {                                                                                                \
    { 4, { 70, 23, 5.5, 1.1, 0.3, 0.1 } },                                                         \
    {                                                                                              \
      1, { 0, 0, 84, 12, 3.2, 0.8 }                                                                \
    }                                                                                              \
  }

const PpSetRules pp_own_set_rules = { PP_COINS, EVERY_USE, PP_LOOK_PEOPLE, .booster = FIVE_CARDS };

const PpSetRules pp_earned_set_rules = { PP_COINS, EVERY_USE, PP_LOOK_PEOPLE,
                                         .booster = FIVE_CARDS };

const PpSetRules pp_creature_rules = { PP_COINS, EVERY_USE, PP_LOOK_CREATURES,
                                       .booster = FIVE_CARDS };

/* Sushi and islands earn tickets, so they stay with whoever paid for them. */
const PpSetRules pp_sushi_rules = {
  PP_TICKETS,
  PP_USE_BAR,
  PP_LOOK_PIXELS,
  .finish_chance = 0.1,
  .tier_labels = { [PP_RARITY_MYTHIC] = NC_ ("rarity", "Ultimate") },
  .tier_colors = { [PP_RARITY_LEGENDARY] = 0xffd23f, [PP_RARITY_MYTHIC] = 0xff4d4d },
  .booster = FIVE_CARDS,
};

const PpSetRules pp_island_rules = { PP_TICKETS, .look = PP_LOOK_ISLANDS };
