/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "../play.h"
#include "core/cards/pp-neta.h"
#include "core/economy/pp-opening.h"
#include "core/pp-error.h"
#include "core/pp-number.h"
#include "core/steps/pp-steps.h"
#include "sets.h"

static void
assert_odds (PpPack pack, PpCardSet *set, const double *percent)
{
  PpOdds odds = pp_pack_get_odds (pack, set);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    g_assert_cmpfloat_with_epsilon (odds.per_card[tier] * 100, percent[tier], 1e-9);
}

static void
test_standard_odds (void)
{
  const double tables[][PP_N_RARITIES] = {
    { 55, 0, 25, 12, 6, 2 },   { 35, 0, 30, 18, 12, 5 }, { 20, 0, 28, 24, 18, 10 },
    { 12, 0, 22, 26, 24, 16 }, { 5, 0, 15, 24, 30, 26 },
  };
  g_autoptr (PpParty) party = pp_party_new ();

  for (guint i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      assert_odds (pp_pack_standard (i), pp_party_get_active_set (party), tables[i]);
      g_assert_cmpint (pp_pack_standard (i).type->price, ==, 1);
    }
}

static void
test_missing_tiers (void)
{
  const struct
  {
    const char *tiers;
    double percent[PP_N_RARITIES];
  } cases[] = {
    { "curelm", { 33, 22, 25, 12, 6, 2 } },
    { "ccccc", { 100 } },
    { "mmmmm", { 0, 0, 0, 0, 0, 100 } },
    { "cccll", { 92, 0, 0, 0, 8, 0 } },
    { "rrrmm", { 0, 0, 98, 0, 0, 2 } },
    { "uuuee", { 0, 80, 0, 20, 0, 0 } },
    { "ccuuu", { 33, 67 } },
  };
  g_autoptr (PpParty) party = pp_party_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_odds (pp_pack_standard (0), add_set (party, cases[i].tiers, cases[i].tiers),
                 cases[i].percent);
}

static void
test_boosted_odds (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  const double total = (27.5 + 25 + 18 + 10.5 + 4) / 100;

  assert_odds (
      (PpPack){ pp_pack_standard (0).type, TRUE }, add_set (party, "All", "curelm"),
      (double[]){ 16.5 / total, 11 / total, 25 / total, 18 / total, 10.5 / total, 4 / total });
}

static void
test_pulls_follow_odds (void)
{
  const guint count = 100000;
  g_autoptr (PpParty) party = pp_party_new ();
  PpCardSet *set = add_set (party, "Gaps", "cccuurmm");
  PpPlayer *player = pp_party_get_active_player (party);
  PpRandom random = pp_random_from_seed (7);
  PpOdds odds = pp_pack_get_odds (pp_pack_standard (1), set);
  g_autoptr (PpOpening) opening =
      play_buy_packs (party, pp_pack_standard (1), set, count, &random, NULL);
  guint n_new = 0;

  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    {
      const PpCard *card = pp_card_set_get_card (set, i);
      double expected =
          count * odds.per_card[card->rarity] / pp_card_set_count_tier (set, card->rarity);

      g_assert_cmpfloat_with_epsilon ((double) pp_player_count_owned (player, card), expected,
                                      4 * sqrt (expected));
    }
  for (guint i = 0; i < count; i++)
    n_new += opening->pulls[i].is_new;

  g_assert_cmpuint (n_new, ==, 8);
  g_assert_cmpint (player->coins, ==, 1000000000 - count);
  g_assert_cmpint (player->packs_opened, ==, count);
}

static void
test_all_or_nothing (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (GError) error = NULL;
  PpPlayer *player = pp_party_get_active_player (party);
  PpRandom random = pp_random_from_seed (1);

  player->coins = 9;
  g_assert_null (play_buy_packs (party, pp_pack_standard (0), pp_party_get_active_set (party), 10,
                                 &random, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_FUNDS);
  g_assert_cmpint (player->coins, ==, 9);
  g_assert_cmpint (pp_player_count_cards (player).total, ==, 0);
}

static PpWeek
week_at (const char *zone_name, const char *local_time)
{
  g_autoptr (GTimeZone) zone = g_time_zone_new_identifier (zone_name);
  g_autoptr (GDateTime) now = g_date_time_new_from_iso8601 (local_time, zone);

  return pp_week_at (now);
}

static void
test_week_53 (void)
{
  PpWeek last = week_at ("UTC", "2027-01-03T23:59:59");
  PpWeek first = week_at ("UTC", "2027-01-04T00:00:00");

  g_assert_cmpint (last.year * 100 + last.number, ==, 202653);
  g_assert_cmpint (first.year * 100 + first.number, ==, 202701);
  g_assert_cmpint (last.ends_at, ==, 1799020800);
  g_assert_cmpint (week_at ("UTC", "2024-12-30T00:00:00").year, ==, 2025);
}

static void
test_daylight_saving (void)
{
  /* Central Europe, spelled out so that no zone files are needed. */
  const char *zone = "CET-1CEST,M3.5.0,M10.5.0/3";

  g_assert_cmpint (week_at (zone, "2026-03-23T00:00:00").ends_at -
                       week_at (zone, "2026-03-22T23:59:59").ends_at,
                   ==, 167L * 3600);
  g_assert_cmpint (week_at (zone, "2026-10-25T12:00:00").ends_at -
                       week_at (zone, "2026-10-18T12:00:00").ends_at,
                   ==, 169L * 3600);
}

static void
test_weekly_offers (void)
{
  const gint64 prices[][PP_N_RARITIES] = {
    { 280, 400, 600, 1250, 3000, 9000 },
    { 308, 440, 660, 1375, 3300, 9900 },
  };
  g_autoptr (PpParty) party = pp_party_new ();
  PpCardSet *set = add_set (party, "All", "curelm");
  guint tiers_seen[PP_N_FEATURED_CARDS] = { 0 };

  for (int number = 1; number <= 53; number++)
    {
      PpWeeklyShop shop = pp_weekly_shop_get ((PpWeek){ 2026, number, 0 }, set);
      PpWeeklyShop elsewhere = pp_weekly_shop_get ((PpWeek){ 2026, number, 12345 }, set);

      g_assert_true (shop.cards[0].card != shop.cards[1].card);
      for (guint i = 0; i < PP_N_FEATURED_PACKS; i++)
        {
          g_assert_true (shop.packs[i].boosted);
          g_assert_true (shop.packs[i].type == elsewhere.packs[i].type);
          g_assert_true (shop.packs[i].type != shop.packs[(i + 1) % PP_N_FEATURED_PACKS].type);
        }
      for (guint i = 0; i < PP_N_FEATURED_CARDS; i++)
        {
          g_assert_true (shop.cards[i].card == elsewhere.cards[i].card);
          g_assert_cmpint (shop.cards[i].price, ==, prices[i][shop.cards[i].card->rarity]);
          tiers_seen[i] |= 1U << shop.cards[i].card->rarity;
        }
    }

  g_assert_cmphex (tiers_seen[0] & tiers_seen[1], ==, 0x3f);
}

static void
test_tickets_are_never_seeded (void)
{
  PpStep step =
      *PP_STEP (buy_packs, .pack = pp_pack_booster (), .set = pp_neta_get_set (), .number = 1);
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (GError) error = NULL;
  PpRandom random = pp_random_from_seed (7);
  PpRandom untouched = random;

  g_assert_null (play_step_at (party, &step, &random, PP_SEEDED_ALL, 0, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED);
  g_assert_nonnull (play_step_at (party, &step, &random, PP_SEEDED_PLAY, 0, NULL));
  g_assert_cmpuint (pp_random_next (&random), ==, pp_random_next (&untouched));
}

static void
test_rewards (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);

  g_assert_true (
      pp_outcome_find (play_score_round (party, player->id, "coin-drop", 659), PP_NEWS_ROUND_SCORED)
          .is_first);
  g_assert_cmpint (player->tickets, ==, 565);
  play_step_at (party, PP_STEP (score_round, .id = "coin-drop", .number = 100), NULL,
                PP_SEEDED_PLAY, 0, NULL);
  g_assert_false (pp_outcome_find (play_get_outcome (party), PP_NEWS_ROUND_SCORED).is_first);
  g_assert_cmpint (player->tickets, ==, 565);
  g_assert_cmpint (player->coins, ==, 1000000759);
  g_assert_cmpint (player->latest.coins, ==, 100);
  g_assert_cmpint (pp_player_get_best (player, "coin-drop")->coins, ==, 659);
  g_assert_null (play_score_round (party, 99, "coin-drop", 100));

  player->coins = G_MAXINT64 - 1;
  play_score_round (party, player->id, "coin-drop", 100);
  g_assert_cmpint (player->coins, ==, G_MAXINT64);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/packs/standard-odds", test_standard_odds);
  g_test_add_func ("/packs/missing-tiers", test_missing_tiers);
  g_test_add_func ("/packs/boosted-odds", test_boosted_odds);
  g_test_add_func ("/packs/pulls-follow-odds", test_pulls_follow_odds);
  g_test_add_func ("/packs/all-or-nothing", test_all_or_nothing);
  g_test_add_func ("/week/53", test_week_53);
  g_test_add_func ("/week/daylight-saving", test_daylight_saving);
  g_test_add_func ("/week/offers", test_weekly_offers);
  g_test_add_func ("/rewards/round", test_rewards);
  g_test_add_func ("/economy/tickets-are-never-seeded", test_tickets_are_never_seeded);

  return g_test_run ();
}
