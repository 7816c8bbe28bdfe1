/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/omakase/pp-diner.h"

#include <glib/gi18n.h>

#define FIRST_WITH_QUIRK 2

/* docs/contributing/balance.md has what bots make of these. */
static const PpLevel levels[PP_N_LEVELS] = {
  { N_ ("Opening night"), 200, 1500, 10 },   { N_ ("The neighbours"), 800, 8000, 30 },
  { N_ ("A full house"), 1000, 10000, 40 },  { N_ ("Talk of the town"), 1200, 12500, 50 },
  { N_ ("The guidebook"), 1500, 15000, 65 }, { N_ ("A living legend"), 1800, 17500, 80 },
};

/* The first three are matters on which chefs themselves differ. */
static const PpBonus quirks[] = {
  { "old-school", N_ ("Old school"), N_ ("Each dish on red rice"), PP_GAIN_HARMONY, 1,
    PP_IS_ON_RED_RICE },
  { "purist", N_ ("Purist"), N_ ("Each with ponzu or mayonnaise"), PP_GAIN_HARMONY, -1,
    PP_IS_MODERN },
  { "ravenous", N_ ("Ravenous"), N_ ("A rich dish served first"), PP_GAIN_HARMONY, 4, PP_IS_FIRST,
    PP_IS_RICH },
  { "nostalgic", N_ ("Nostalgic"), N_ ("Each common or house dish"), PP_GAIN_FLAVOUR, 15,
    PP_IS_HUMBLE },
  { "celebrating", N_ ("Celebrating"), N_ ("Each rare or better dish"), PP_GAIN_FLAVOUR, 15,
    PP_IS_RARE },
  { "single-minded", N_ ("Single-minded"), N_ ("Each dish that repeats a family"), PP_GAIN_HARMONY,
    2, PP_IS_SAME_FAMILY },
};

/* The gentlest comes first. */
static const PpBonus critics[] = {
  { "bored", N_ ("Easily bored"), N_ ("Each dish that repeats a family"), PP_GAIN_HARMONY, -4,
    PP_IS_SAME_FAMILY },
  { "sceptic", N_ ("Sceptic"), N_ ("No card’s ability counts"), .bends = PP_BEND_NO_ABILITIES },
  { "sparrow", N_ ("Small appetite"), N_ ("Eats four dishes at most"),
    .bends = PP_BEND_SHORT_COURSE },
  { "hurried", N_ ("In a hurry"), N_ ("Allows no swaps"), .bends = PP_BEND_NO_SWAPS },
  { "snob", N_ ("Snob"), N_ ("Each common or house dish"), PP_GAIN_HARMONY, -2, PP_IS_HUMBLE },
  { "ascetic", N_ ("Ascetic"), N_ ("Each rich dish, of 4 or 5"), PP_GAIN_HARMONY, -2, PP_IS_RICH },
  { "contrarian", N_ ("Contrarian"), N_ ("Wants the course from rich to light"),
    .bends = PP_BEND_REVERSED_ORDER },
};

const PpLevel *
pp_level_get (guint level)
{
  return &levels[level];
}

gint64
pp_level_count_tickets (guint level, guint n_pleased)
{
  return (gint64) levels[level].tickets * n_pleased * (n_pleased + 1) / 2;
}

static gint64
get_target (const PpLevel *level, guint place)
{
  /* The share of the way from the first target to the last. */
  static const int percents[PP_N_DINERS] = { 0, 11, 26, 46, 72, 100 };

  return (level->first_target +
          (level->last_target - level->first_target) * percents[place] / 100) /
         50 * 50;
}

/* Returns: one bit of @families, which it then lacks; or 0 if it has none */
static guint
draw_family (guint *families, PpRandom *random)
{
  guint bit = 0;

  while (*families != 0 && (*families & bit) == 0)
    bit = 1U << pp_random_below (random, PP_N_FAMILIES);
  *families &= ~bit;

  return bit;
}

static PpDiner
invite (guint level, guint place, guint families, PpRandom *random)
{
  PpDiner self = { (guint32) pp_random_next (random),
                   .target = get_target (&levels[level], place) };
  gboolean teaches = level == 0;

  /* The opening night brings in one thing at a time. */
  if (!teaches || place > 0)
    {
      self.loves = draw_family (&families, random);
      self.loves |= draw_family (&families, random);
    }
  if (!teaches || place > 1)
    self.dislikes = draw_family (&families, random);

  if (place == PP_CRITIC)
    self.rule = &critics[teaches ? 0 : pp_random_below (random, G_N_ELEMENTS (critics))];
  else if (!teaches && place >= FIRST_WITH_QUIRK)
    self.rule = &quirks[pp_random_below (random, G_N_ELEMENTS (quirks))];

  return self;
}

void
pp_diners_invite (PpDiner diners[PP_N_DINERS], guint level, guint families, PpRandom *random)
{
  for (guint place = 0; place < PP_N_DINERS; place++)
    diners[place] = invite (level, place, level == 0 ? families : PP_IS_ANY, random);
}
