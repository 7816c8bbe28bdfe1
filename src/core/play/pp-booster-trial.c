/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/play/pp-booster-trial.h"

#include "core/economy/pp-forecast.h"
#include "core/economy/pp-slot-layout.h"

#define COLLECTORS_BUDGET 100000

/* Cards that one collector may be expected to pull. No set needs more with the usual booster,
 * unless it has copies. */
#define LONGEST_COLLECTION 5e7

static void
measure_rates (PpBoosterTrial *trial, PpCardSet *set, gint64 count, PpRandom *random)
{
  PpBoosterTable table = pp_booster_table (set);
  g_autoptr (PpAlbum) album = pp_album_new (set);
  PpPull pulls[PP_MAX_PULLS];

  for (gint64 i = 0; i < count; i++)
    {
      pp_booster_open (&table, album, random, pulls);
      trial->longest_without_epic = MAX (trial->longest_without_epic, album->since_epic);
      trial->longest_without_legendary =
          MAX (trial->longest_without_legendary, album->since_legendary);

      for (guint slot = 0; slot < table.n_slots; slot++)
        {
          PpRarity tier = pulls[slot].card->rarity;

          trial->rates.per_card[tier]++;
          trial->rates.per_pack[tier] += slot == 0 || pulls[slot - 1].card->rarity != tier;
        }
    }

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      trial->rates.per_card[tier] /= (double) count * table.n_slots;
      trial->rates.per_pack[tier] /= (double) count;
    }
  trial->pearls_per_pack = (double) album->pearls / (double) count;
}

/* @prices are 0 for the tiers that boosters never give. */
static gint64
price_of_missing (const PpAlbum *album, const int *prices)
{
  gint64 price = 0;

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    price += (gint64) (pp_card_set_count_tier (album->set, tier) - album->unique_in_tier[tier]) *
             prices[tier];

  return price;
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (*(const gint64 *) a > *(const gint64 *) b) - (*(const gint64 *) a < *(const gint64 *) b);
}

static double
median (GArray *counts)
{
  guint lower = (counts->len - 1) / 2;
  guint upper = counts->len / 2;

  g_array_sort (counts, compare_counts);

  return (double) (g_array_index (counts, gint64, lower) + g_array_index (counts, gint64, upper)) /
         2;
}

static void
measure_collecting (PpBoosterTrial *trial, PpCardSet *set, gint64 budget, PpRandom *random)
{
  PpBoosterTable table = pp_booster_table (set);
  g_autoptr (GArray) with_pearls = g_array_new (FALSE, FALSE, sizeof (gint64));
  g_autoptr (GArray) without = g_array_new (FALSE, FALSE, sizeof (gint64));
  PpPull pulls[PP_MAX_PULLS];
  gint64 opened = 0;
  gint64 pearls = 0;
  PpSlotLayout layout = pp_slot_layout_given (set);
  int prices[PP_N_RARITIES];

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    prices[tier] = pp_slot_layout_find_tier (&layout, tier) == tier ? pp_pearl_price (tier) : 0;

  while (opened < budget)
    {
      g_autoptr (PpAlbum) album = pp_album_new (set);

      while (price_of_missing (album, prices) > album->pearls)
        pp_booster_open (&table, album, random, pulls);
      g_array_append_val (with_pearls, album->boosters);

      while (price_of_missing (album, prices) > 0)
        pp_booster_open (&table, album, random, pulls);
      g_array_append_val (without, album->boosters);

      opened += album->boosters;
      pearls += album->pearls;
    }

  trial->n_collectors = without->len;
  trial->packs_to_finish = median (without);
  trial->packs_to_finish_with_pearls = median (with_pearls);
  trial->pearls_per_pack_collecting = (double) pearls / (double) opened;
}

PpBoosterTrial
pp_booster_trial_run (PpCardSet *set, gint64 count, PpRandom *random)
{
  PpForecast forecast = pp_forecast_set (set);
  PpBoosterTrial trial = { .packs_to_finish = forecast.packs,
                           .packs_to_finish_with_pearls = forecast.packs_with_pearls,
                           .n_left_out = forecast.n_left_out };

  g_return_val_if_fail (count > 0, trial);

  measure_rates (&trial, set, count, random);
  trial.pearls_per_pack_collecting = trial.pearls_per_pack;
  if (forecast.packs * pp_pack_count_cards (pp_pack_booster (), set) <= LONGEST_COLLECTION)
    measure_collecting (&trial, set, MIN (count, COLLECTORS_BUDGET), random);

  return trial;
}
