/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-pack.h"

#include <glib/gi18n.h>

#include <math.h>

#include "core/cards/pp-earned-set.h"
#include "core/economy/pp-slot-layout.h"
#include "core/economy/pp-pool.h"
#include "core/islands/pp-generator.h"
#include "core/pp-error.h"
#include "core/pp-number.h"

#define UNCOMMON_SHARE 0.4

typedef struct
{
  gint64 n_free;
  double first;
  double rise;
  gint64 top;
} TicketPrice;

static const TicketPrice sushi_price = { 1, 600, 1.07, 7000 };
static const TicketPrice collector_price = { 0, 2500, 1.15, 30000 };

static const PpPackType standard_packs[] = {
  { "starter", N_ ("Starter Pack"), 1, { 55, 0, 25, 12, 6, 2 } },
  { "pro", N_ ("Pro Pack"), 1, { 35, 0, 30, 18, 12, 5 } },
  { "mythic-burst", N_ ("Mythic Burst"), 1, { 20, 0, 28, 24, 18, 10 } },
  { "legend-storm", N_ ("Legend Storm"), 1, { 12, 0, 22, 26, 24, 16 } },
  { "vault-breaker", N_ ("Vault Breaker"), 1, { 5, 0, 15, 24, 30, 26 } },
};
G_STATIC_ASSERT (G_N_ELEMENTS (standard_packs) == PP_N_STANDARD_PACKS);

static const PpPackType booster = { "booster", N_ ("Booster"), 1, .kind = PP_PACK_BOOSTER };

static const PpPackType collector = {
  "collector", N_ ("Collector Booster"), 0, { 35, 0, 30, 18, 12, 5 }, PP_PACK_COLLECTOR
};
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
pp_pack_collector (void)
{
  return (PpPack){ &collector, FALSE };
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
  PpSlotLayout layout;

  if (pack.type->kind != PP_PACK_BOOSTER)
    return pack.type->kind == PP_PACK_COLLECTOR ? PP_COLLECTOR_SIZE : 1;

  layout = pp_slot_layout_asked (set);

  return pp_slot_layout_count_cards (&layout);
}

gboolean
pp_pack_check_set (PpPack pack, PpCardSet *set, GError **error)
{
  if (pack.type->kind == PP_PACK_BOOSTER)
    return TRUE;
  if (pp_card_set_allows (set, PP_USE_PLAY))
    return pp_card_set_check_sold (set, error);

  g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED,
               _ ("Neta cards come only from Neta boosters and pearls"));

  return FALSE;
}

static gint64
get_nth_price (const TicketPrice *price, gint64 n_bought)
{
  return n_bought < price->n_free
             ? 0
             : llround (MIN (price->first * pow (price->rise, (double) (n_bought - price->n_free)),
                             price->top));
}

PpPrice
pp_pack_get_price (PpPack pack, PpCardSet *set, gint64 n_bought, gint64 count)
{
  const TicketPrice *price = pack.type == &collector ? &collector_price : &sushi_price;
  gint64 rising = 0;

  if (pack.type != &collector && pp_card_set_get_rules (set)->currency == PP_COINS)
    return (PpPrice){ PP_COINS, pp_number_multiply (
                                    pack.type->price * pp_pack_count_cards (pack, set), count) };

  for (; count > 0 && get_nth_price (price, n_bought) < price->top; count--)
    rising += get_nth_price (price, n_bought++);

  return (PpPrice){ PP_TICKETS, pp_number_add (rising, pp_number_multiply (price->top, count)) };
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
  double finish_chance = pack.type == &collector ? 1 : pp_card_set_get_rules (set)->finish_chance;
  PpOdds odds = { .finishes = { 1 - finish_chance } };

  for (PpFinish finish = PP_FINISH_INK; finish < PP_N_FINISHES; finish++)
    odds.finishes[finish] = finish_chance * pp_finish_get_share (finish);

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
  for (PpRarity tier = 0; pack.type == &collector && tier < PP_N_RARITIES; tier++)
    odds.per_pack[tier] = 1 - pow (1 - odds.per_card[tier], PP_COLLECTOR_SIZE);

  return odds;
}

const PpCard *
pp_pack_roll (const PpOdds *odds, PpCardSet *set, PpRandom *random)
{
  PpRarity tier = pp_random_weighted (random, odds->per_card, PP_N_RARITIES);

  return pp_pool_draw (pp_pool_of (set), tier, NULL, 0, random);
}
