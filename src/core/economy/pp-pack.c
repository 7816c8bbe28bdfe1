/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-pack.h"

#include <glib/gi18n.h>

#define UNCOMMON_SHARE 0.4

static const PpPackType standard_packs[PP_N_STANDARD_PACKS] = {
  { "starter", N_ ("Starter Pack"), 1, { 55, 0, 25, 12, 6, 2 } },
  { "pro", N_ ("Pro Pack"), 1, { 35, 0, 30, 18, 12, 5 } },
  { "mythic-burst", N_ ("Mythic Burst"), 1, { 20, 0, 28, 24, 18, 10 } },
  { "legend-storm", N_ ("Legend Storm"), 1, { 12, 0, 22, 26, 24, 16 } },
  { "vault-breaker", N_ ("Vault Breaker"), 1, { 5, 0, 15, 24, 30, 26 } },
};

static const double boost[PP_N_RARITIES] = { 0.5, 0, 1, 1.5, 1.75, 2 };

PpPack
pp_pack_standard (guint index)
{
  return (PpPack){ &standard_packs[index], FALSE };
}

char *
pp_pack_dup_title (PpPack pack)
{
  /* Translators: %s is a pack's name. This week's copy of it has better odds. */
  return pack.boosted ? g_strdup_printf (_ ("Boosted %s"), _ (pack.type->name))
                      : g_strdup (_ (pack.type->name));
}

PpOdds
pp_pack_get_odds (PpPack pack, PpCardSet *set)
{
  double weights[PP_N_RARITIES];
  double total = 0;
  PpOdds odds = { 0 };

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      weights[tier] = pack.type->weights[tier] * (pack.boosted ? boost[tier] : 1);
      total += weights[tier];
    }

  if (pp_card_set_count_tier (set, PP_RARITY_UNCOMMON) > 0)
    {
      weights[PP_RARITY_UNCOMMON] = weights[PP_RARITY_COMMON] * UNCOMMON_SHARE;
      weights[PP_RARITY_COMMON] -= weights[PP_RARITY_UNCOMMON];
    }

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    odds.per_card[pp_card_set_fall_back (set, tier)] += weights[tier];
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    odds.per_pack[tier] = odds.per_card[tier] = MIN (odds.per_card[tier] / total, 1);

  return odds;
}

const PpCard *
pp_pack_roll (const PpOdds *odds, PpCardSet *set, PpRandom *random)
{
  PpRarity tier = pp_random_weighted (random, odds->per_card, PP_N_RARITIES);

  return pp_card_set_get_of_tier (set, tier,
                                  pp_random_below (random, pp_card_set_count_tier (set, tier)));
}
