/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/cards/pp-rarity.h"

G_BEGIN_DECLS

#define PP_MAX_PULLS 20 /* in one pack */
#define PP_MAX_SLOT_GROUPS 6

typedef enum
{
  PP_COINS,
  PP_TICKETS,
  PP_PEARLS,
} PpCurrency;

typedef enum
{
  PP_USE_PLAY = 1 << 0, /* it can be the active set, and every pack holds it */
  PP_USE_TRADE = 1 << 1,
  PP_USE_SHARE = 1 << 2,
  PP_USE_BAR = 1 << 3, /* its cards are dishes there, and not guests */
} PpSetUse;

typedef enum
{
  PP_LOOK_PEOPLE, /* a card's picture, or else a portrait */
  PP_LOOK_CREATURES,
  PP_LOOK_PIXELS,
  PP_LOOK_ISLANDS,
} PpSetLook;

/* Slots of a booster that have the same odds. */
typedef struct
{
  guint count;
  double weights[PP_N_RARITIES];
} PpSlotGroup;

/* All in which one set's cards behave unlike another's. */
typedef struct
{
  PpCurrency currency; /* of its boosters */
  PpSetUse uses;
  PpSetLook look;
  double finish_chance; /* of each card in its boosters */
  /* Where these are zero, the ladder's own stand. */
  const char *tier_labels[PP_N_RARITIES]; /* untranslated, in the context “rarity” */
  guint32 tier_colors[PP_N_RARITIES];
  /* Up to the first empty group. A set's design may have its own. */
  PpSlotGroup booster[PP_MAX_SLOT_GROUPS + 1];
} PpSetRules;

extern const PpSetRules pp_own_set_rules, pp_creature_rules, pp_sushi_rules, pp_island_rules;

/* A set of one's own whose boosters are handed out or won, and never bought. */
extern const PpSetRules pp_earned_set_rules;

G_END_DECLS
