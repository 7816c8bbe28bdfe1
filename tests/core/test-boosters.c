/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "../play.h"
#include "core/cards/pp-neta.h"
#include "core/economy/pp-opening.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-players.h"
#include "core/play/pp-booster-trial.h"
#include "core/pp-error.h"
#include "sets.h"

static void
assert_percent (const double *chances, const double *percent)
{
  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    g_assert_cmpfloat_with_epsilon (chances[tier] * 100, percent[tier], 1e-9);
}

static void
test_table (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpBoosterTable neta = pp_booster_table (pp_neta_get_set ());
  PpBoosterTable gaps = pp_booster_table (add_set (party, "Gaps", "cccem"));

  assert_percent (neta.early[0].weights, (double[]){ 70, 23, 5.5, 1.1, 0.3, 0.1 });
  assert_percent (neta.last[PP_LIFT_NONE], (double[]){ 0, 0, 84, 12, 3.2, 0.8 });
  assert_percent (neta.last[PP_LIFT_EPIC], (double[]){ 0, 0, 0, 75, 20, 5 });
  assert_percent (neta.last[PP_LIFT_LEGENDARY], (double[]){ 0, 0, 0, 0, 80, 20 });

  assert_percent (gaps.last[PP_LIFT_NONE], (double[]){ 84, 0, 0, 15.2, 0, 0.8 });
  assert_percent (gaps.last[PP_LIFT_EPIC], (double[]){ 0, 0, 0, 93.75, 0, 6.25 });
  g_assert_false (gaps.promises.rare);
  g_assert_true (gaps.promises.legendary_pity);
}

static void
assert_rates_match_odds (PpCardSet *set, gint64 count, guint64 seed)
{
  PpRandom random = pp_random_from_seed (seed);
  PpBoosterTrial trial = pp_booster_trial_run (set, count, &random);
  PpOdds odds = pp_pack_get_odds (pp_pack_booster (), set);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      double card = odds.per_card[tier];
      double pack = odds.per_pack[tier];

      g_assert_cmpfloat_with_epsilon (
          trial.rates.per_card[tier], card,
          1e-4 + 4.5 * sqrt (fabs (card * (1 - card)) / (5.0 * (double) count)));
      g_assert_cmpfloat_with_epsilon (trial.rates.per_pack[tier], pack,
                                      1e-4 + 4.5 * sqrt (pack * (1 - pack) / (double) count));
    }
}

/* Every choice of tiers that a set can have. Pity moves the odds by far more than the margin. */
static void
test_odds_hold (void)
{
  g_autoptr (PpParty) party = pp_party_new ();

  assert_rates_match_odds (pp_neta_get_set (), 200000, 0);

  for (guint mask = 1; mask < 1U << PP_N_RARITIES; mask++)
    {
      g_autoptr (GString) tiers = g_string_new (NULL);

      while (tiers->len < PP_MIN_CARDS)
        for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
          if (mask & 1U << tier)
            g_string_append_c (tiers, "curelm"[tier]);

      assert_rates_match_odds (add_set (party, tiers->str, tiers->str), 10000, mask);
    }
}

static void
assert_protected (const PpAlbum *album, const PpPull *pulls)
{
  for (guint slot = 0; slot < BOOSTER_SIZE; slot++)
    {
      const PpCard *card = pulls[slot].card;
      guint size = pp_card_set_count_tier (album->set, card->rarity);
      guint of_tier = 0;
      guint copies = 0;

      for (guint other = 0; other < BOOSTER_SIZE; other++)
        {
          of_tier += pulls[other].card->rarity == card->rarity;
          copies += pulls[other].card == card;
        }

      g_assert_true (copies == 1 || of_tier > size);
      g_assert_true (slot == 0 || pulls[slot - 1].card->rarity <= card->rarity);
      g_assert_cmpint (pulls[slot].pearls, ==,
                       pulls[slot].is_new ? 0 : pp_pearl_price (card->rarity) / 4);
      if (card->rarity >= PP_RARITY_LEGENDARY && !pulls[slot].is_new)
        g_assert_cmpuint (album->unique_in_tier[card->rarity], ==, size);
    }
}

/* Opens until every card has come, holding each booster to what was shown before it. */
static void
assert_promises_kept (PpCardSet *set, PpRandom *random)
{
  PpBoosterTable table = pp_booster_table (set);
  g_autoptr (PpAlbum) album = pp_album_new (set);
  gint64 epic_due = G_MAXINT64;
  gint64 legendary_due = G_MAXINT64;
  guint missing = pp_card_set_count (set);

  for (gint64 opened = 1; missing > 0 || opened < 500; opened++)
    {
      PpPity pity = pp_booster_get_pity (set, album);
      PpPull pulls[BOOSTER_SIZE];
      PpRarity best;

      if (pity.epic > 0)
        epic_due = MIN (epic_due, opened - 1 + pity.epic);
      if (pity.legendary > 0)
        legendary_due = MIN (legendary_due, opened - 1 + pity.legendary);

      pp_booster_open (&table, album, random, pulls);
      assert_protected (album, pulls);
      best = pulls[BOOSTER_SIZE - 1].card->rarity;
      for (guint slot = 0; slot < BOOSTER_SIZE; slot++)
        missing -= pulls[slot].is_new;

      epic_due = best >= PP_RARITY_EPIC ? G_MAXINT64 : epic_due;
      legendary_due = best >= PP_RARITY_LEGENDARY ? G_MAXINT64 : legendary_due;
      g_assert_true (!table.promises.rare || best >= PP_RARITY_RARE);
      g_assert_cmpint (opened, <, MIN (MIN (epic_due, legendary_due), 2000000));
    }
}

static void
test_random_sets (void)
{
  PpRandom random = pp_random_from_seed (11);

  for (guint round = 0; round < 150; round++)
    {
      g_autoptr (PpParty) party = pp_party_new ();
      g_autoptr (GString) tiers = g_string_new (NULL);
      guint size = round < 2 ? 10000 : round % 2 == 0 ? 5 : pp_random_between (&random, 6, 80);
      guint mask = round == 1       ? 63
                   : round % 5 == 0 ? 1U << (round / 5 + 5) % 6
                                    : 1 + pp_random_below (&random, 63);

      while (tiers->len < size)
        {
          PpRarity tier = pp_random_below (&random, PP_N_RARITIES);

          if (mask & 1U << tier)
            g_string_append_c (tiers, "curelm"[tier]);
        }

      assert_promises_kept (add_set (party, "Random", tiers->str), &random);
    }
}

static void
test_droughts (void)
{
  PpRandom random = pp_random_from_seed (1);
  PpBoosterTrial trial = pp_booster_trial_run (pp_neta_get_set (), 50000, &random);

  g_assert_cmpint (trial.longest_without_epic, ==, 9);
  g_assert_cmpint (trial.longest_without_legendary, ==, 39);
  g_assert_cmpfloat_with_epsilon (trial.packs_to_finish, 120.0, 18);
  g_assert_cmpfloat_with_epsilon (trial.packs_to_finish_with_pearls, 100.0, 15);
}

static void
test_pity_is_kept_apart (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *first = pp_party_get_active_player (party);
  PpPlayer *second = play_add_player (party, "Second", NULL);
  PpCardSet *set = add_set (party, "Mine", "crelm");
  g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (set);
  PpRandom random = pp_random_from_seed (5);

  pp_player_ensure_album (first, set)->since_legendary = 37;
  pp_opening_unref (
      play_buy_packs (party, pp_pack_booster (), party->sets->pdata[0], 50, &random, NULL));
  pp_opening_unref (play_buy_packs (party, pp_pack_standard (4), set, 50, &random, NULL));
  play_switch_player (party, second);
  pp_opening_unref (play_buy_packs (party, pp_pack_booster (), set, 50, &random, NULL));
  set = play_save_set (party, draft, NULL);

  g_assert_cmpuint (pp_booster_get_pity (set, pp_player_find_album (first, set)).legendary, ==, 3);

  g_assert_cmpint (second->coins, ==, 1000000000 - 250);
}

static void
test_neta (void)
{
  const guint per_tier[] = { 8, 7, 5, 4, 2, 2 };
  const gint64 prices[] = { 0, 600, 642, 687 };
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  PpCardSet *neta = pp_neta_get_set ();
  PpRandom random = pp_random_from_seed (5);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    g_assert_cmpuint (pp_card_set_count_tier (neta, tier), ==, per_tier[tier]);
  g_assert_false (play_use_set (party, neta, NULL));
  g_assert_false (play_delete_set (party, neta, NULL));
  g_assert_null (play_buy_packs (party, pp_pack_standard (0), neta, 1, &random, NULL));
  g_assert_cmpint (pp_pack_get_price (pp_pack_booster (), neta, 0, 4).amount, ==, 1929);

  for (guint i = 0; i < G_N_ELEMENTS (prices); i++)
    {
      g_assert_true (pp_purchase_has_free_sushi (player) == (i == 0));
      player->tickets = 1000;
      pp_opening_unref (play_buy_packs (party, pp_pack_booster (), neta, 1, &random, NULL));
      g_assert_cmpint (player->tickets, ==, 1000 - prices[i]);
    }

  g_assert_null (play_buy_packs (party, pp_pack_booster (), neta, 1, &random, NULL));
  pp_player_find_album (player, neta)->boosters = G_MAXINT64;
  g_assert_cmpint (pp_player_get_price (player, pp_pack_booster (), neta, 2).amount, ==, 14000);
}

static void
test_crafting (void)
{
  const gint64 prices[] = { 20, 40, 100, 400, 2000, 8000 };
  g_autoptr (PpParty) party = pp_party_new ();
  PpAlbum *album = pp_player_ensure_album (pp_party_get_active_player (party), pp_neta_get_set ());

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      const PpCard *card = pp_card_set_get_of_tier (album->set, tier, 0);
      g_autoptr (GError) error = NULL;

      album->pearls = prices[tier] - 1;
      g_assert_null (play_craft (party, card, &error));
      g_assert_error (error, PP_ERROR, PP_ERROR_FUNDS);

      album->pearls++;
      pp_opening_unref (play_craft (party, card, NULL));
      g_assert_cmpint (album->pearls, ==, 0);
      g_assert_cmpint (album->owned[card->index], ==, 1);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/boosters/table", test_table);
  g_test_add_func ("/boosters/odds-hold", test_odds_hold);
  g_test_add_func ("/boosters/random-sets", test_random_sets);
  g_test_add_func ("/boosters/droughts", test_droughts);
  g_test_add_func ("/boosters/pity-is-kept-apart", test_pity_is_kept_apart);
  g_test_add_func ("/boosters/neta", test_neta);
  g_test_add_func ("/boosters/crafting", test_crafting);

  return g_test_run ();
}
