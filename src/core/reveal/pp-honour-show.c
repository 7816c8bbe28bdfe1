/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/reveal/pp-honour-show.h"

/* In seconds. */
static const struct
{
  double opening;
  double dealing;
  double breath;
  double jubilation;
} timeline[] = {
  [PP_HONOUR_COMPLETE] = { 0.4, 1.8, 0.6, 8 },
  [PP_HONOUR_MASTERED] = { 0.7, 4.0, 1.1, 14 },
};

/* Takes one from each tier in turn, from the top, so that a large set shows its whole range.
 * Returns: how many there are, at most @wanted */
static guint
sample (PpCardSet *set, const PpCard **cards, guint wanted)
{
  guint count = 0;

  for (guint nth = 0; nth < wanted; nth++)
    for (int tier = PP_RARITY_MYTHIC; tier >= 0 && count < wanted; tier--)
      if (nth < pp_card_set_count_tier (set, tier))
        cards[count++] = pp_card_set_get_of_tier (set, tier, nth);

  return count;
}

static double
get_award_time (const PpHonourShow *self)
{
  return timeline[self->honour].opening + timeline[self->honour].dealing +
         timeline[self->honour].breath;
}

static double
get_length (const PpHonourShow *self)
{
  return get_award_time (self) + timeline[self->honour].jubilation;
}

PpHonourShow
pp_honour_show_new (PpCardSet *set, PpHonour honour, gboolean reduced_motion)
{
  gboolean is_mastered = honour == PP_HONOUR_MASTERED;
  const PpCard *chosen[PP_HONOUR_MAX_CARDS];
  guint n_chosen = sample (set, chosen, is_mastered ? PP_HONOUR_MAX_CARDS : PP_HONOUR_RING_SIZE);
  guint n_versions = is_mastered ? PP_N_SPECIAL_FINISHES : 1;
  PpHonourShow self = { .honour = honour,
                        .n_cards = MIN (n_chosen * n_versions, PP_HONOUR_MAX_CARDS),
                        .total = (gint64) pp_card_set_count (set) * n_versions };

  for (guint i = 0; i < self.n_cards; i++)
    self.cards[i] = pp_card_in_finish (chosen[(self.n_cards - 1 - i) % n_chosen],
                                       is_mastered ? PP_FINISH_INK + i * n_versions / self.n_cards
                                                   : PP_FINISH_PLAIN);
  if (reduced_motion)
    self.time = get_length (&self);

  return self;
}

void
pp_honour_show_advance (PpHonourShow *self, double seconds)
{
  self->time = MIN (self->time + seconds, get_length (self));
}

void
pp_honour_show_skip (PpHonourShow *self)
{
  self->time = MAX (self->time, get_award_time (self));
}

double
pp_honour_show_get_card_age (const PpHonourShow *self, guint nth)
{
  return self->time - timeline[self->honour].opening -
         timeline[self->honour].dealing * nth / self->n_cards;
}

double
pp_honour_show_get_award_age (const PpHonourShow *self)
{
  return self->time - get_award_time (self);
}

guint
pp_honour_show_count_dealt (const PpHonourShow *self)
{
  guint count = 0;

  while (count < self->n_cards && pp_honour_show_get_card_age (self, count) >= 0)
    count++;

  return count;
}

gint64
pp_honour_show_get_count (const PpHonourShow *self)
{
  return self->total * pp_honour_show_count_dealt (self) / MAX (self->n_cards, 1);
}

double
pp_honour_show_get_calm (const PpHonourShow *self)
{
  if (self->time >= get_length (self))
    return 1;

  return MAX (pp_honour_show_get_award_age (self), 0) / timeline[self->honour].jubilation;
}
