/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-booster.h"

#include <math.h>

#include "core/kitchen/pp-serving.h"
#include "core/pp-number.h"

static const int pearl_prices[PP_N_RARITIES] = { 20, 40, 100, 400, 2000, 8000 };

int
pp_pearl_price (PpRarity tier)
{
  return pearl_prices[tier];
}

int
pp_pearl_refund (PpRarity tier)
{
  return pearl_prices[tier] / 4;
}

static double
sum_from (const double *chances, PpRarity lowest)
{
  double sum = 0;

  for (PpRarity tier = lowest; tier < PP_N_RARITIES; tier++)
    sum += chances[tier];

  return sum;
}

static void
normalize (double *weights)
{
  double total = sum_from (weights, PP_RARITY_COMMON);

  for (PpRarity tier = 0; total > 0 && tier < PP_N_RARITIES; tier++)
    weights[tier] /= total;
}

PpBoosterTable
pp_booster_table (PpCardSet *set)
{
  const PpSetRules *rules = pp_card_set_get_rules (set);
  PpBoosterTable table = { .n_slots = pp_set_rules_count_slots (rules) };
  const double *last_weights = rules->booster[0].weights;

  for (guint i = 0; rules->booster[i].count > 0; i++)
    {
      last_weights = rules->booster[i].weights;
      table.early[i].count = rules->booster[i].count - (rules->booster[i + 1].count == 0);
      for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
        table.early[i].weights[pp_card_set_fall_back (set, tier)] += last_weights[tier];
      normalize (table.early[i].weights);
    }

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      PpRarity given = pp_card_set_fall_back (set, tier);

      table.last[PP_LIFT_NONE][given] += last_weights[tier];
      if (given == tier && tier >= PP_RARITY_EPIC)
        table.last[PP_LIFT_EPIC][tier] = last_weights[tier];
      if (given == tier && tier >= PP_RARITY_LEGENDARY)
        table.last[PP_LIFT_LEGENDARY][tier] = last_weights[tier];
    }

  for (PpLift lift = 0; lift < PP_N_LIFTS; lift++)
    normalize (table.last[lift]);

  table.promises.rare = pp_card_set_count_tier (set, PP_RARITY_RARE) > 0;
  table.promises.epic_pity = pp_card_set_count_tier (set, PP_RARITY_EPIC) > 0;
  table.promises.legendary_pity = sum_from (table.last[PP_LIFT_LEGENDARY], 0) > 0;

  return table;
}

static PpLift
lift_due (PpPromises promises, gint64 since_epic, gint64 since_legendary)
{
  if (promises.legendary_pity && since_legendary >= PP_LEGENDARY_PITY - 1)
    return PP_LIFT_LEGENDARY;

  return promises.epic_pity && since_epic >= PP_EPIC_PITY - 1 ? PP_LIFT_EPIC : PP_LIFT_NONE;
}

PpPity
pp_booster_get_pity (PpCardSet *set, const PpAlbum *album)
{
  PpPromises promises = pp_booster_table (set).promises;
  PpPity pity = { 0 };

  if (promises.legendary_pity)
    pity.legendary = MAX (PP_LEGENDARY_PITY - (album != NULL ? album->since_legendary : 0), 1);
  if (promises.epic_pity)
    pity.epic = MAX (PP_EPIC_PITY - (album != NULL ? album->since_epic : 0), 1);

  /* A legendary is better than an epic, so its pity keeps that promise too. */
  if (promises.legendary_pity)
    pity.epic = MIN (pity.epic, pity.legendary);

  return pity;
}

/* Of a tier from @lowest to @highest in any slot, if the last slot has one with the chance @last.
 */
static double
chance_of_any (const PpBoosterTable *table, PpRarity lowest, PpRarity highest, double last)
{
  double of_none = 1;

  for (const PpSlotGroup *group = table->early; group->count > 0; group++)
    {
      double chance = 0;

      for (PpRarity tier = lowest; tier <= highest; tier++)
        chance += group->weights[tier];
      of_none *= pow (1 - MIN (chance, 1), group->count);
    }

  return 1 - of_none * (1 - MIN (last, 1));
}

/*
 * The counters start afresh after a hit of the highest pity that the set has, so the long run is
 * one such cycle over and over. This follows one, and adds up how often each lift is due in it.
 */
static void
weigh_lifts (const PpBoosterTable *table, double weights[PP_N_LIFTS])
{
  double reach[PP_EPIC_PITY] = { 1 }; /* the chance of being here, by boosters since an epic */

  for (guint since_legendary = 0; since_legendary < PP_LEGENDARY_PITY; since_legendary++)
    {
      double next[PP_EPIC_PITY] = { 0 };

      for (guint since_epic = 0; since_epic < PP_EPIC_PITY; since_epic++)
        {
          PpLift lift = lift_due (table->promises, since_epic, since_legendary);
          double epic = chance_of_any (table, PP_RARITY_EPIC, PP_RARITY_MYTHIC,
                                       sum_from (table->last[lift], PP_RARITY_EPIC));
          double legendary = chance_of_any (table, PP_RARITY_LEGENDARY, PP_RARITY_MYTHIC,
                                            sum_from (table->last[lift], PP_RARITY_LEGENDARY));

          weights[lift] += reach[since_epic];
          next[MIN (since_epic + 1, PP_EPIC_PITY - 1)] += reach[since_epic] * (1 - epic);
          if (table->promises.legendary_pity)
            next[0] += reach[since_epic] * (epic - legendary);
        }

      memcpy (reach, next, sizeof reach);
    }
}

void
pp_booster_get_odds (const PpBoosterTable *table,
                     double per_card[PP_N_RARITIES],
                     double per_pack[PP_N_RARITIES])
{
  double weights[PP_N_LIFTS] = { 0 };

  weigh_lifts (table, weights);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      double total = 0;
      double early = 0;
      double last = 0;

      for (PpLift lift = 0; lift < PP_N_LIFTS; lift++)
        {
          total += weights[lift];
          last += weights[lift] * table->last[lift][tier];
        }

      for (const PpSlotGroup *group = table->early; group->count > 0; group++)
        early += group->count * group->weights[tier];

      per_card[tier] = (early + last / total) / table->n_slots;
      per_pack[tier] = chance_of_any (table, tier, tier, last / total);
    }
}

static gboolean
is_among (const PpCard *card, const PpPull *pulls, guint n_pulls)
{
  for (guint i = 0; i < n_pulls; i++)
    if (pulls[i].card->index == card->index)
      return TRUE;

  return FALSE;
}

/* Evenly among the cards of @tier that the two protections against duplicates leave. */
static const PpCard *
pick (const PpAlbum *album, PpRarity tier, const PpPull *earlier, guint n_earlier, PpRandom *random)
{
  guint size = pp_card_set_count_tier (album->set, tier);
  gboolean must_be_new = tier >= PP_RARITY_LEGENDARY && album->unique_in_tier[tier] < size;
  guint drawn = 0;

  for (guint i = 0; i < n_earlier; i++)
    drawn += earlier[i].card->rarity == tier;

  for (;;)
    {
      const PpCard *card =
          pp_card_set_get_of_tier (album->set, tier, pp_random_below (random, size));

      if (must_be_new ? album->owned[card->index] == 0
                      : drawn >= size || !is_among (card, earlier, n_earlier))
        return card;
    }
}

static const double *
get_chances (const PpBoosterTable *table, guint slot, PpLift lift)
{
  for (const PpSlotGroup *group = table->early; group->count > 0; slot -= group++->count)
    if (slot < group->count)
      return group->weights;

  return table->last[lift];
}

static gboolean
has_just_levelled (const PpAlbum *album, const PpCard *card)
{
  return pp_neta_of_card (card) != NULL &&
         pp_topping_get_level (card->index, album->owned[card->index]) >
             pp_topping_get_level (card->index, album->owned[card->index] - 1);
}

PpPull
pp_pull_into (PpAlbum *album, const PpCard *card, gboolean pays_pearls)
{
  PpPull pull = { card, .was_wished = card == album->wish };

  pull.is_new_finish = card->finish != PP_FINISH_PLAIN && pp_album_count_copies (album, card) == 0;
  pull.is_new = pp_album_add (album, card, 1);
  pull.is_level_up = has_just_levelled (album, card);
  pull.pearls = pull.is_new || !pays_pearls ? 0 : pp_pearl_refund (card->rarity);
  album->pearls = pp_number_add (album->pearls, pull.pearls);

  return pull;
}

void
pp_pull_insert (PpPull *pulls, guint n_pulls, PpPull pull)
{
  guint place = n_pulls;

  for (; place > 0 && pulls[place - 1].card->rarity > pull.card->rarity; place--)
    pulls[place] = pulls[place - 1];
  pulls[place] = pull;
}

PpFinish
pp_finish_roll (PpRandom *random)
{
  double shares[PP_N_FINISHES];

  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    shares[finish] = pp_finish_get_share (finish);

  return pp_random_weighted (random, shares, PP_N_FINISHES);
}

void
pp_booster_open (const PpBoosterTable *table, PpAlbum *album, PpRandom *random, PpPull *pulls)
{
  PpLift lift = lift_due (table->promises, album->since_epic, album->since_legendary);
  double finish_chance = pp_card_set_get_rules (album->set)->finish_chance;
  /* A stream of their own, so that a seed's cards do not depend on them. */
  PpRandom finishes = pp_random_from_seed (~random->state);
  PpRarity best;

  for (guint slot = 0; slot < table->n_slots; slot++)
    {
      PpRarity tier = pp_random_weighted (random, get_chances (table, slot, lift), PP_N_RARITIES);
      const PpCard *card = pick (album, tier, pulls, slot, random);

      if (pp_random_unit (&finishes) < finish_chance)
        card = pp_card_in_finish (card, pp_finish_roll (&finishes));
      pp_pull_insert (pulls, slot, pp_pull_into (album, card, TRUE));
    }

  best = pulls[table->n_slots - 1].card->rarity;
  album->boosters = pp_number_add (album->boosters, 1);
  album->since_epic = best >= PP_RARITY_EPIC ? 0 : pp_number_add (album->since_epic, 1);
  album->since_legendary =
      best >= PP_RARITY_LEGENDARY ? 0 : pp_number_add (album->since_legendary, 1);
}
