/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/omakase/pp-specials.h"

#include <glib/gi18n.h>

static const PpBonus specials[] = {
  { "morning-market", N_ ("Morning market"), N_ ("Each fish"), PP_GAIN_FLAVOUR, 45, PP_IS_FISH,
    .emoji = "🐟" },
  { "tide-pool", N_ ("Tide pool"), N_ ("Each crustacean or mollusc"), PP_GAIN_FLAVOUR, 55,
    PP_IS_PRAWN | PP_IS_SHELLFISH, .emoji = "🐚" },
  { "home-cooking", N_ ("Home cooking"), N_ ("Each garden or cooked dish"), PP_GAIN_HARMONY, 2,
    PP_IS_GARDEN | PP_IS_COOKED, .emoji = "🍳" },
  { "old-edo", N_ ("Old Edo"), N_ ("Each white or silver fish"), PP_GAIN_HARMONY, 2,
    PP_IS_WHITE | PP_IS_SILVER, .emoji = "🏮" },
  { "jewel-box", N_ ("Jewel box"), N_ ("Each roe"), PP_GAIN_HALVES, 3, PP_IS_ROE, .emoji = "💎" },
  { "tuna-auction", N_ ("Tuna auction"), N_ ("Each red fish"), PP_GAIN_HARMONY, 4, PP_IS_RED,
    .emoji = "🔔" },
  { "staff-meal", N_ ("Staff meal"), N_ ("Each common or house dish"), PP_GAIN_FLAVOUR, 40,
    PP_IS_HUMBLE, .emoji = "🍚" },
  { "gold-leaf", N_ ("Gold leaf"), N_ ("Each rare or better dish"), PP_GAIN_FLAVOUR, 35, PP_IS_RARE,
    .emoji = "✨" },
  { "steady-hand", N_ ("Steady hand"), N_ ("Each step from light to rich"), PP_GAIN_HARMONY, 1,
    PP_IS_IN_ORDER, .emoji = "📈" },
  { "pickled-ginger", N_ ("Pickled ginger"), N_ ("A step back is in order too, and each step"),
    PP_GAIN_FLAVOUR, 15, PP_IS_IN_ORDER, .bends = PP_BEND_EITHER_ORDER, .emoji = "🌸" },
  { "even-keel", N_ ("Even keel"), N_ ("Each dish as rich as the one before"), PP_GAIN_HARMONY, 3,
    PP_IS_EVEN, .emoji = "⛵" },
  { "grand-finale", N_ ("Grand finale"), N_ ("The last dish adds its flavour three times more"),
    PP_GAIN_FLAVOUR, 3, PP_IS_LAST, .count = PP_PER_OWN_FLAVOUR, .emoji = "🎆" },
  { "warm-welcome", N_ ("Warm welcome"), N_ ("A loved dish served first"), PP_GAIN_HARMONY, 5,
    PP_IS_FIRST, PP_IS_LOVED, .emoji = "🍵" },
  { "small-plates", N_ ("Small plates"), N_ ("A course of four dishes or fewer"), PP_GAIN_HALVES, 4,
    PP_IS_LAST, PP_IS_IN_SHORT_COURSE, .emoji = "🥢" },
  { "long-counter", N_ ("Long counter"), N_ ("In your hand"), PP_GAIN_HAND, 2, .emoji = "🪑" },
  { "whetstone", N_ ("Whetstone"), N_ ("For each guest"), PP_GAIN_SWAPS, 5, .emoji = "🔪" },
  { "nothing-wasted", N_ ("Nothing wasted"), N_ ("Each swap left"), PP_GAIN_HARMONY, 2, PP_IS_LAST,
    .count = PP_PER_SWAP_LEFT, .emoji = "🧺" },
  { "cold-store", N_ ("Cold store"), N_ ("Every dish is in season"), .bends = PP_BEND_ALL_IN_SEASON,
    .emoji = "🧊" },
  { "almanac", N_ ("Almanac"), N_ ("Each dish in season"), PP_GAIN_HARMONY, 3, PP_IS_IN_SEASON,
    .emoji = "📅" },
  { "guest-book", N_ ("Guest book"), N_ ("Each loved dish"), PP_GAIN_HARMONY, 2, PP_IS_LOVED,
    .emoji = "📖" },
  { "silver-tongue", N_ ("Silver tongue"),
    N_ ("Guests love what they disliked, and each loved dish"), PP_GAIN_FLAVOUR, 15, PP_IS_LOVED,
    .bends = PP_BEND_DISLIKE_TO_LOVE, .emoji = "💬" },
  { "tasting-menu", N_ ("Tasting menu"), N_ ("A course of five families"), PP_GAIN_HALVES, 3,
    PP_IS_LAST, PP_IS_ONE_OF_FIVE_FAMILIES, .emoji = "📜" },
  { "speciality", N_ ("Speciality"), N_ ("Each dish that repeats a family"), PP_GAIN_HARMONY, 3,
    PP_IS_SAME_FAMILY, .emoji = "🎯" },
  { "word-of-mouth", N_ ("Word of mouth"), N_ ("Each guest served tonight"), PP_GAIN_HARMONY, 1,
    PP_IS_LAST, .count = PP_PER_GUEST_SERVED, .emoji = "📣" },
  { "chefs-pride", N_ ("Chef’s pride"), N_ ("Each star in the course"), PP_GAIN_FLAVOUR, 6,
    PP_IS_ANY, .count = PP_PER_STAR, .emoji = "⭐" },
  { "long-prep", N_ ("Long afternoon"), N_ ("Each prepared dish"), PP_GAIN_HARMONY, 2,
    PP_IS_PREPARED, .emoji = "🔥" },
  { "fresh-grater", N_ ("Fresh grater"), N_ ("No garnish wears out, and each"), PP_GAIN_FLAVOUR, 30,
    PP_IS_GARNISHED, .bends = PP_BEND_FRESH_GARNISH, .emoji = "🌿" },
  { "apprentice", N_ ("Apprentice"), N_ ("The abilities of common and uncommon cards count twice"),
    .bends = PP_BEND_ABILITIES_TWICE, .emoji = "🦝" },
};

G_STATIC_ASSERT (G_N_ELEMENTS (specials) == PP_N_SPECIALS);

const PpBonus *
pp_special_get (guint index)
{
  return &specials[index];
}
