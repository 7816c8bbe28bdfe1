/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-forecast.h"

#include <math.h>

#include "core/economy/pp-slot-layout.h"

/* The cards of a tier that have the same number of copies. */
typedef struct
{
  double size;
  double copies;
  double undrawn; /* the chance that the draws so far have passed one of them over */
  double chance;  /* of one of them being in a booster */
} Class;

typedef struct
{
  guint by_copies[PP_MAX_COPIES + 1];
  guint size;
  Class classes[PP_MAX_COPIES]; /* the most copies first */
  guint n_classes;
  double mean; /* of its cards in a booster */
  double variance;
} Tier;

static void
add_card (Tier *tier, const PpCardRow *row)
{
  tier->by_copies[CLAMP (row->copies, 1, PP_MAX_COPIES)]++;
  tier->size++;
}

/* Takes one more card, by copies, on average. What a class cannot give falls to the lighter. */
static void
draw_one (Tier *tier)
{
  double weight = 0;
  double due = 1;

  for (Class *c = tier->classes; c < tier->classes + tier->n_classes; c++)
    weight += c->size * c->undrawn * c->copies;

  for (Class *c = tier->classes; c < tier->classes + tier->n_classes; c++)
    {
      double share = weight > 0 ? CLAMP (due * c->copies / weight, 0, 1) : 1;

      weight -= c->size * c->undrawn * c->copies;
      due -= c->size * c->undrawn * share;
      c->undrawn *= 1 - share;
    }
}

static void
add_slot (Tier *tier, double *of_count, double chance)
{
  for (int count = PP_MAX_PULLS; count >= 0; count--)
    of_count[count] =
        of_count[count] * (1 - chance) + (count > 0 ? of_count[count - 1] * chance : 0);
  tier->mean += chance;
  tier->variance += chance * (1 - chance);
}

static void
weigh_tier (Tier *tier, PpRarity rarity, const PpBoosterTable *table, double per_card)
{
  double of_count[PP_MAX_PULLS + 1] = { 1 }; /* the chance of so many in a booster */

  for (const PpSlotGroup *group = table->early; group->count > 0; group++)
    for (guint i = 0; i < group->count; i++)
      add_slot (tier, of_count, group->weights[rarity]);
  /* The rest is the last slot's, with pity counted. */
  add_slot (tier, of_count, CLAMP (per_card * table->n_slots - tier->mean, 0, 1));

  for (guint copies = PP_MAX_COPIES; copies > 0; copies--)
    if (tier->by_copies[copies] > 0)
      tier->classes[tier->n_classes++] = (Class){ tier->by_copies[copies], copies, 1 };

  for (guint count = 1; count <= table->n_slots; count++)
    {
      draw_one (tier);
      for (Class *c = tier->classes; c < tier->classes + tier->n_classes; c++)
        c->chance = MIN (c->chance + of_count[count] * (1 - c->undrawn), 1);
    }
}

static double
chance_of_missing (const Class *c, double packs)
{
  return exp (packs * log1p (-c->chance));
}

/* Where no card comes twice, it takes as many hits as there are cards. The wait for them is close
 * to a gamma distribution, here by Wilson and Hilferty's formula. */
static double
chance_of_enough_hits (const Tier *tier, double packs)
{
  double share = packs * tier->mean / tier->size;
  double spread = tier->variance / (9 * tier->size * tier->mean);

  return spread > 1e-12 ? erfc ((1 - spread - cbrt (share)) / sqrt (2 * spread)) / 2
                        : share > 1 - 1e-9;
}

static gboolean
is_finished (const Tier *tiers, double packs)
{
  double chance = 1;

  for (PpRarity rarity = 0; rarity < PP_N_RARITIES; rarity++)
    {
      const Tier *tier = &tiers[rarity];

      if (rarity >= PP_RARITY_LEGENDARY && tier->n_classes > 0)
        chance *= tier->mean > 0 ? chance_of_enough_hits (tier, packs) : 0;
      else
        for (const Class *c = tier->classes; c < tier->classes + tier->n_classes; c++)
          chance *= pow (1 - chance_of_missing (c, packs), c->size);
    }

  return chance >= 0.5;
}

static gboolean
can_buy_the_rest (const Tier *tiers, double packs)
{
  double pearls = 0;

  for (PpRarity rarity = 0; rarity < PP_N_RARITIES; rarity++)
    {
      const Tier *tier = &tiers[rarity];
      double pulled = packs * tier->mean;
      double missing = 0;

      if (tier->n_classes == 0)
        continue;

      for (const Class *c = tier->classes; c < tier->classes + tier->n_classes; c++)
        missing += c->size * chance_of_missing (c, packs);
      if (rarity >= PP_RARITY_LEGENDARY)
        missing = MAX (tier->size - pulled, 0);
      pearls += (pulled - tier->size + missing) * pp_pearl_refund (rarity) -
                missing * pp_pearl_price (rarity);
    }

  return pearls >= 0;
}

static double
find_fewest_packs (const Tier *tiers, gboolean (*is_enough) (const Tier *, double))
{
  double too_few = 0;
  double enough = PP_FORECAST_LIMIT;

  while (enough - too_few > 1)
    {
      double packs = floor ((too_few + enough) / 2);

      *(is_enough (tiers, packs) ? &enough : &too_few) = packs;
    }

  return enough;
}

static PpForecast
forecast (Tier *tiers, PpCardSet *set)
{
  PpSlotLayout layout = pp_slot_layout_given (set);
  PpBoosterTable table = pp_booster_table (set);
  PpForecast self = { 0 };
  double per_card[PP_N_RARITIES];
  double per_pack[PP_N_RARITIES];

  pp_booster_get_odds (&table, per_card, per_pack);
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (pp_slot_layout_find_tier (&layout, tier) == tier)
      weigh_tier (&tiers[tier], tier, &table, per_card[tier]);
    else
      self.n_left_out += tiers[tier].size;

  self.packs = find_fewest_packs (tiers, is_finished);
  self.packs_with_pearls = fmin (find_fewest_packs (tiers, can_buy_the_rest), self.packs);

  return self;
}

PpForecast
pp_forecast_set (PpCardSet *set)
{
  g_autofree Tier *tiers = g_new0 (Tier, PP_N_RARITIES);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    for (guint i = 0; i < pp_card_set_count_tier (set, tier); i++)
      add_card (&tiers[tier], pp_card_set_get_of_tier (set, tier, i)->row);

  return forecast (tiers, set);
}

PpForecast
pp_forecast_draft (const PpSetDraft *draft)
{
  g_autofree Tier *tiers = g_new0 (Tier, PP_N_RARITIES);
  g_autoptr (PpCardSet) stand_in = pp_slot_layout_make_stand_in (draft);

  for (guint i = 0; i < draft->rows->len; i++)
    {
      const PpCardRow *row = draft->rows->pdata[i];

      for (PpRarity tier = 0; tier < PP_N_RARITIES && !row->retired; tier++)
        if (draft->every_tier || tier == row->rarity)
          add_card (&tiers[tier], row);
    }

  return forecast (tiers, stand_in);
}
