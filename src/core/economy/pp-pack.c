/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-pack.h"

#include <glib/gi18n.h>

#include <math.h>

#include "core/islands/pp-generator.h"
#include "core/pp-error.h"
#include "core/pp-number.h"

#define UNCOMMON_SHARE 0.4

/* In tickets. The first is free. */
#define SUSHI_FIRST_PRICE 600
#define SUSHI_RISE 1.07
#define SUSHI_TOP_PRICE 7000

static const PpPackType standard_packs[] = {
  { "starter", N_ ("Starter Pack"), 1, { 55, 0, 25, 12, 6, 2 } },
  { "pro", N_ ("Pro Pack"), 1, { 35, 0, 30, 18, 12, 5 } },
  { "mythic-burst", N_ ("Mythic Burst"), 1, { 20, 0, 28, 24, 18, 10 } },
  { "legend-storm", N_ ("Legend Storm"), 1, { 12, 0, 22, 26, 24, 16 } },
  { "vault-breaker", N_ ("Vault Breaker"), 1, { 5, 0, 15, 24, 30, 26 } },
};
G_STATIC_ASSERT (G_N_ELEMENTS (standard_packs) == PP_N_STANDARD_PACKS);

static const PpPackType booster = { "booster", N_ ("Booster"), 5, .kind = PP_PACK_BOOSTER };

static const PpPackType island = { .id = "island",
                                   .name = N_ ("Island Pack"),
                                   .kind = PP_PACK_ISLAND };
static const PpPackType outright = { .id = "card", .kind = PP_PACK_OUTRIGHT };

static const double boost[PP_N_RARITIES] = { 0.5, 0, 1, 1.5, 1.75, 2 };

PpPack
pp_pack_standard (guint index)
{
  return (PpPack){ &standard_packs[index], FALSE };
}

PpPack
pp_pack_booster (void)
{
  return (PpPack){ &booster, FALSE };
}

PpPack
pp_pack_island (void)
{
  return (PpPack){ &island, FALSE };
}

PpPack
pp_pack_outright (void)
{
  return (PpPack){ &outright, FALSE };
}

guint
pp_pack_count_cards (PpPack pack, PpCardSet *set)
{
  return pack.type->kind == PP_PACK_BOOSTER ? pp_set_rules_count_slots (pp_card_set_get_rules (set))
                                            : 1;
}

gboolean
pp_pack_check_set (PpPack pack, PpCardSet *set, GError **error)
{
  if (pack.type->kind == PP_PACK_BOOSTER || pp_card_set_allows (set, PP_USE_PLAY))
    return TRUE;

  g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED,
               _ ("Neta cards come only from Neta boosters and pearls"));

  return FALSE;
}

static gint64
sushi_price (gint64 opened)
{
  return opened == 0 ? 0
                     : llround (MIN (SUSHI_FIRST_PRICE * pow (SUSHI_RISE, (double) (opened - 1)),
                                     SUSHI_TOP_PRICE));
}

PpPrice
pp_pack_get_price (PpPack pack, PpCardSet *set, const PpAlbum *album, gint64 count)
{
  gint64 opened = album != NULL ? album->boosters : 0;
  gint64 rising = 0;

  if (pp_card_set_get_rules (set)->currency == PP_COINS)
    return (PpPrice){ PP_COINS, pp_number_multiply (pack.type->price, count) };

  for (; count > 0 && sushi_price (opened) < SUSHI_TOP_PRICE; count--)
    rising += sushi_price (opened++);

  return (PpPrice){ PP_TICKETS,
                    pp_number_add (rising, pp_number_multiply (SUSHI_TOP_PRICE, count)) };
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

  if (pack.type->kind == PP_PACK_ISLAND)
    {
      for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
        odds.per_pack[tier] = odds.per_card[tier] = pp_generator_get_odds ()[tier];
      return odds;
    }

  if (pack.type->kind == PP_PACK_BOOSTER)
    {
      PpBoosterTable table = pp_booster_table (set);

      pp_booster_get_odds (&table, odds.per_card, odds.per_pack);
      return odds;
    }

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
