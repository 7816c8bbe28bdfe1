/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/economy/pp-collector.h"

#include <math.h>

G_STATIC_ASSERT (PP_COLLECTOR_SIZE == 3); /* as pp_collector_get_next_odds() has it */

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

void
pp_collector_open (const PpOdds *odds, PpAlbum *album, PpRandom *random, PpPull *pulls)
{
  gboolean has_news = FALSE;

  for (guint slot = 0; slot < PP_COLLECTOR_SIZE; slot++)
    {
      const PpCard *card = pp_pack_roll (odds, album->set, random);
      PpPull pull;

      card = is_wish_due (album) ? album->wish : pp_card_in_finish (card, pp_finish_roll (random));
      if (slot == PP_COLLECTOR_SIZE - 1 && !has_news && pp_album_count_copies (album, card) > 0 &&
          pp_album_get_honour (album) != PP_HONOUR_MASTERED)
        {
          Missing missing = weigh_missing (odds, album);

          card = roll_missing (&missing, album, random);
        }

      pull = pp_pull_into (album, card, FALSE);
      pull.tickets = pull.is_new_finish ? 0 : pp_finish_get_refund (card->finish);
      has_news |= pull.is_new_finish;
      pp_pull_insert (pulls, slot, pull);
    }

  if (album->wish != NULL)
    album->since_wish++;
}

static PpOdds
count_wish (PpOdds odds, const PpCard *wish)
{
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      odds.per_pack[tier] = tier == wish->rarity ? 1 : 1 - pow (1 - odds.per_card[tier], 2);
      odds.per_card[tier] = (2 * odds.per_card[tier] + (tier == wish->rarity)) / 3;
    }
  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    odds.finishes[finish] = (2 * odds.finishes[finish] + (finish == wish->finish)) / 3;

  return odds;
}

/* Where all three are owned, the last is replaced. Something that a free roll gives with the chance
 * @any, and gives as a missing one with the chance @lacked, gains by that. */
static double
count_guarantee (double any, double lacked, double all_lacked)
{
  double owned = 1 - all_lacked;

  return any + owned * owned * (owned * lacked / all_lacked - (any - lacked)) / 3;
}

PpOdds
pp_collector_get_next_odds (const PpAlbum *album)
{
  PpOdds odds = pp_pack_get_odds (pp_pack_collector (), album->set);
  Missing missing = weigh_missing (&odds, album);
  double by_tier[PP_N_RARITIES] = { 0 };
  double by_finish[PP_N_FINISHES] = { 0 };
  double owned = 1 - missing.total;

  if (is_wish_due (album))
    return count_wish (odds, album->wish);
  if (missing.total == 0)
    return odds;

  for (guint i = 0; i < G_N_ELEMENTS (missing.of); i++)
    {
      by_finish[i / PP_N_RARITIES] += missing.of[i];
      by_tier[i % PP_N_RARITIES] += missing.of[i];
    }
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      double other = owned - (odds.per_card[tier] - by_tier[tier]); /* owned, and of another tier */

      odds.per_pack[tier] += other * other * (other - owned * (1 - by_tier[tier] / missing.total));
      odds.per_card[tier] = count_guarantee (odds.per_card[tier], by_tier[tier], missing.total);
    }
  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    odds.finishes[finish] =
        count_guarantee (odds.finishes[finish], by_finish[finish], missing.total);

  return odds;
}
