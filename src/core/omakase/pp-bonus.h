/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/omakase/pp-topping.h"

G_BEGIN_DECLS

/* What is true of a dish where it stands in a course. */
typedef enum
{
  PP_IS_WHITE = 1 << PP_FAMILY_WHITE,
  PP_IS_SILVER = 1 << PP_FAMILY_SILVER,
  PP_IS_RED = 1 << PP_FAMILY_RED,
  PP_IS_PRAWN = 1 << PP_FAMILY_PRAWN,
  PP_IS_SHELLFISH = 1 << PP_FAMILY_SHELLFISH,
  PP_IS_ROE = 1 << PP_FAMILY_ROE,
  PP_IS_GARDEN = 1 << PP_FAMILY_GARDEN,
  PP_IS_COOKED = 1 << PP_FAMILY_COOKED,
  PP_IS_FISH = PP_IS_WHITE | PP_IS_SILVER | PP_IS_RED,
  PP_IS_ANY = (1 << PP_N_FAMILIES) - 1,

  PP_IS_IN_SEASON = 1 << 8,
  PP_IS_LOVED = 1 << 9,
  PP_IS_DISLIKED = 1 << 10,
  PP_IS_HUMBLE = 1 << 11, /* common, or the house's */
  PP_IS_RARE = 1 << 12,   /* or better */
  PP_IS_RICH = 1 << 13,
  PP_IS_PREPARED = 1 << 14,
  PP_IS_GARNISHED = 1 << 15,
  PP_IS_ON_RED_RICE = 1 << 16,
  PP_IS_MODERN = 1 << 17, /* with ponzu or mayonnaise */

  PP_IS_FIRST = 1 << 18,
  PP_IS_THIRD = 1 << 19,
  PP_IS_LAST = 1 << 20,
  PP_IS_IN_ORDER = 1 << 21, /* these three compare it with the dish before */
  PP_IS_OUT_OF_ORDER = 1 << 22,
  PP_IS_EVEN = 1 << 23,
  PP_IS_BETWEEN = 1 << 24, /* in order, and so is the next */
  PP_IS_NEW_FAMILY = 1 << 25,
  PP_IS_SAME_FAMILY = 1 << 26, /* as any dish before */
  PP_IS_WORN = 1 << 27,        /* its garnish has been served */
  PP_IS_ONE_OF_FIVE_FAMILIES = 1 << 28,
  PP_IS_IN_SHORT_COURSE = 1 << 29,
  PP_IS_HELD = 1 << 30, /* it stays in the hand, where nothing else is true of it */
} PpTag;

/* How many times a bonus counts. */
typedef enum
{
  PP_ONCE,
  PP_PER_DISH, /* these four count those that are any of @of */
  PP_PER_DISH_BEFORE,
  PP_PER_DISH_AFTER,
  PP_IF_PREVIOUS,
  PP_PER_FAMILY,
  PP_PER_STAR,
  PP_PER_SWAP_LEFT,
  PP_PER_GUEST_SERVED,
  PP_PER_OWN_FLAVOUR,
  PP_PER_NEXT_FLAVOUR,
} PpCount;

typedef enum
{
  PP_GAIN_NOTHING,
  PP_GAIN_FLAVOUR,
  PP_GAIN_HARMONY,
  PP_GAIN_HALVES, /* harmony is multiplied by so many halves, and rounded up */
  PP_GAIN_SWAPS,
  PP_GAIN_HAND,
} PpGain;

/* The ways in which a rule can be bent. */
typedef enum
{
  PP_BEND_ALL_IN_SEASON = 1 << 0,
  PP_BEND_DISLIKE_TO_LOVE = 1 << 1,
  PP_BEND_EITHER_ORDER = 1 << 2,
  PP_BEND_REVERSED_ORDER = 1 << 3,
  PP_BEND_FRESH_GARNISH = 1 << 4,
  PP_BEND_NO_ABILITIES = 1 << 5,
  PP_BEND_ABILITIES_TWICE = 1 << 6, /* below rare */
  PP_BEND_SHORT_COURSE = 1 << 7,
  PP_BEND_NO_SWAPS = 1 << 8,

  /* These are abilities, and hold for their own dish. */
  PP_BEND_ALWAYS_LOVED = 1 << 9,
  PP_BEND_CLEARS_PALATE = 1 << 10,
  PP_BEND_MIMICS = 1 << 11,
} PpBend;

/* One rule of omakase. Those of a course, abilities, specials, guests' quirks, critics and
 * suppliers' perks are all rows of this. */
typedef struct
{
  const char *id;
  const char *name; /* untranslated; an ability has none */
  const char *text; /* untranslated: when it holds, or all of it if it gains no fixed amount */
  PpGain gain;
  int amount;
  guint on;  /* a dish that is any of these tags; with none, it holds for the whole guest */
  guint and; /* and all of these */
  PpCount count;
  guint of;
  guint bends;
  const char *emoji; /* nullable */
} PpBonus;

/* Returns: (transfer full): as in “+2 harmony” */
char *pp_gain_describe (PpGain gain, int amount);

/* Returns: (transfer full): as in “Served last: +2 harmony” */
char *pp_bonus_describe (const PpBonus *self);

G_END_DECLS
