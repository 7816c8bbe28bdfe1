/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-collector.h"

#include <math.h>

/* The chance that a free roll gives something of each finish and tier that is missing. */
typedef struct
{
  double of[PP_N_FINISHES * PP_N_RARITIES];
  double total;
} Missing;

static guint
count_missing (const PpAlbum *album, PpFinish finish, PpRarity tier)
{
  return pp_card_set_count_tier (album->set, tier) - album->unique_in_finish[finish][tier];
}

static Missing
weigh_missing (const PpOdds *odds, const PpAlbum *album)
{
  Missing missing = { 0 };

  for (guint i = 0; i < G_N_ELEMENTS (missing.of); i++)
    {
      PpFinish finish = i / PP_N_RARITIES;
      PpRarity tier = i % PP_N_RARITIES;

      missing.of[i] = odds->finishes[finish] * odds->per_card[tier] *
                      count_missing (album, finish, tier) /
                      MAX (pp_card_set_count_tier (album->set, tier), 1);
      missing.total += missing.of[i];
    }

  return missing;
}

static const PpCard *
roll_missing (const Missing *missing, const PpAlbum *album, PpRandom *random)
{
  guint index = pp_random_weighted (random, missing->of, G_N_ELEMENTS (missing->of));
  PpFinish finish = index / PP_N_RARITIES;
  PpRarity tier = index % PP_N_RARITIES;
  guint to_pass = pp_random_below (random, count_missing (album, finish, tier));

  for (guint i = 0;; i++)
    {
      const PpCard *card =
          pp_card_in_finish (pp_card_set_get_of_tier (album->set, tier, i), finish);

      if (pp_album_count_copies (album, card) == 0 && to_pass-- == 0)
        return card;
    }
}

guint
pp_collector_count_to_wish (const PpAlbum *album)
{
  return (guint) MAX (PP_WISH_PITY - album->since_wish, 1);
}

static gboolean
is_wish_due (const PpAlbum *album)
{
  return album->wish != NULL && pp_collector_count_to_wish (album) == 1;
}

/* Returns: (nullable): the card that is sure to be new */
static const PpCard *
roll_first (const PpOdds *odds, const PpAlbum *album, PpRandom *random)
{
  Missing missing = weigh_missing (odds, album);

  if (is_wish_due (album))
    return album->wish;

  return missing.total > 0 ? roll_missing (&missing, album, random) : NULL;
}

void
pp_collector_open (const PpOdds *odds, PpAlbum *album, PpRandom *random, PpPull *pulls)
{
  for (guint slot = 0; slot < PP_COLLECTOR_SIZE; slot++)
    {
      const PpCard *card = slot == 0 ? roll_first (odds, album, random) : NULL;
      PpPull pull;

      if (card == NULL)
        {
          card = pp_pack_roll (odds, album->set, random);
          card = pp_card_in_finish (card, pp_finish_roll (random));
        }

      pull = pp_pull_into (album, card, FALSE);
      pull.tickets = pull.is_new_finish ? 0 : pp_finish_get_refund (card->finish);
      pp_pull_insert (pulls, slot, pull);
    }

  if (album->wish != NULL)
    album->since_wish = MIN (album->since_wish, PP_WISH_PITY) + 1;
}

PpOdds
pp_collector_get_next_odds (const PpAlbum *album)
{
  const double n_free = PP_COLLECTOR_SIZE - 1;
  PpOdds odds = pp_pack_get_odds (pp_pack_collector (), album->set);
  Missing missing = weigh_missing (&odds, album);
  PpOdds first = { 0 };

  if (missing.total == 0)
    return odds;

  if (is_wish_due (album))
    first.per_card[album->wish->rarity] = first.finishes[album->wish->finish] = 1;
  else
    for (guint i = 0; i < G_N_ELEMENTS (missing.of); i++)
      {
        first.finishes[i / PP_N_RARITIES] += missing.of[i] / missing.total;
        first.per_card[i % PP_N_RARITIES] += missing.of[i] / missing.total;
      }

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      odds.per_pack[tier] =
          1 - MAX (1 - first.per_card[tier], 0) * pow (1 - odds.per_card[tier], n_free);
      odds.per_card[tier] =
          (first.per_card[tier] + n_free * odds.per_card[tier]) / PP_COLLECTOR_SIZE;
    }
  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    odds.finishes[finish] =
        (first.finishes[finish] + n_free * odds.finishes[finish]) / PP_COLLECTOR_SIZE;

  return odds;
}
