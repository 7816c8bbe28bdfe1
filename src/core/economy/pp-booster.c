/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-booster.h"

#include <math.h>
#include <string.h>

#include "core/economy/pp-slot-layout.h"
#include "core/economy/pp-pool.h"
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

/* The slot that pity lifts is in the last of the groups that reach the highest pity. */
static guint
find_lifted_group (const PpSlotLayout *layout)
{
  guint lifted = 0;
  guint best = 0;

  for (guint i = 0; layout->groups[i].count > 0; i++)
    {
      guint reach = (sum_from (layout->groups[i].weights, PP_RARITY_EPIC) > 0) +
                    (sum_from (layout->groups[i].weights, PP_RARITY_LEGENDARY) > 0);

      if (reach >= best)
        lifted = i;
      best = MAX (best, reach);
    }

  return lifted;
}

/* The chances of @group among the set's tiers from @lowest up. */
static void
lift_group (double *chances, PpSlotGroup group, PpCardSet *set, PpRarity lowest)
{
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    if (tier < lowest || pp_card_set_count_tier (set, tier) == 0)
      group.weights[tier] = 0;

  group = pp_slot_group_normalize (group);
  memcpy (chances, group.weights, sizeof group.weights);
}

static PpPromises
find_promises (PpCardSet *set, const PpSlotLayout *layout)
{
  gboolean is_own = pp_slot_layout_is_own (set);
  gboolean has_pity = !is_own || pp_card_set_get_design (set)->has_pity;
  /* A layout that gives a tier every time needs no pity for it. */
  PpRarity sure = is_own ? pp_slot_layout_get_sure_tier (layout) : PP_RARITY_COMMON;

  return (PpPromises){
    .rare = is_own ? sure >= PP_RARITY_RARE : pp_card_set_count_tier (set, PP_RARITY_RARE) > 0,
    .epic_pity = has_pity && sure < PP_RARITY_EPIC &&
                 pp_slot_layout_find_tier (layout, PP_RARITY_EPIC) == PP_RARITY_EPIC,
    .legendary_pity = has_pity && sure < PP_RARITY_LEGENDARY &&
                      pp_slot_layout_find_tier (layout, PP_RARITY_LEGENDARY) < PP_N_RARITIES,
  };
}

PpBoosterTable
pp_booster_table (PpCardSet *set)
{
  PpSlotLayout layout = pp_slot_layout_given (set);
  PpBoosterTable table = { find_promises (set, &layout), pp_slot_layout_count_cards (&layout) };
  guint lifted = find_lifted_group (&layout);
  /* In the usual booster, a tier that the set lacks passes nothing on to a lift. */
  PpSlotGroup liftable =
      (pp_slot_layout_is_own (set) ? layout : pp_slot_layout_asked (set)).groups[lifted];

  for (guint i = 0, n_early = 0; layout.groups[i].count > 0; i++)
    {
      PpSlotGroup group = pp_slot_group_normalize (layout.groups[i]);

      group.count -= i == lifted;
      if (group.count > 0)
        table.early[n_early++] = group;
    }

  lift_group (table.last[PP_LIFT_NONE], layout.groups[lifted], set, PP_RARITY_COMMON);
  lift_group (table.last[PP_LIFT_EPIC], liftable, set, PP_RARITY_EPIC);
  lift_group (table.last[PP_LIFT_LEGENDARY], liftable, set, PP_RARITY_LEGENDARY);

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
      /* The tiniest chances are lost when they are taken from 1. */
      per_pack[tier] = fmax (chance_of_any (table, tier, tier, last / total), per_card[tier]);
    }
}

/* Among the cards of @tier that the two protections against duplicates leave. */
static const PpCard *
pick (const PpPool *pool,
      const PpAlbum *album,
      PpRarity tier,
      const PpPull *earlier,
      guint n_earlier,
      PpRandom *random)
{
  guint size = pp_card_set_count_tier (album->set, tier);
  const PpCard *taken[PP_MAX_PULLS];
  guint n_taken = 0;

  if (tier >= PP_RARITY_LEGENDARY && album->unique_in_tier[tier] < size)
    return pp_pool_draw_missing (pool, tier, album, random);

  for (guint i = 0; i < n_earlier; i++)
    if (earlier[i].card->rarity == tier)
      taken[n_taken++] = earlier[i].card;

  return pp_pool_draw (pool, tier, taken, n_taken < size ? n_taken : 0, random);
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
  const PpPool *pool = pp_pool_of (album->set);
  double finish_chance = pp_card_set_get_rules (album->set)->finish_chance;
  /* A stream of their own, so that a seed's cards do not depend on them. */
  PpRandom finishes = pp_random_from_seed (~random->state);
  PpRarity best;

  for (guint slot = 0; slot < table->n_slots; slot++)
    {
      PpRarity tier = pp_random_weighted (random, get_chances (table, slot, lift), PP_N_RARITIES);
      const PpCard *card = pick (pool, album, tier, pulls, slot, random);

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
