/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "core/economy/pp-booster-words.h"
#include "core/economy/pp-forecast.h"
#include "core/economy/pp-slot-layout.h"
#include "core/economy/pp-opening.h"
#include "core/play/pp-booster-trial.h"
#include "core/pp-error.h"
#include "core/reveal/pp-battle-show.h"
#include "core/reveal/pp-reveal.h"
#include "layouts.h"

#define N_RANDOM_SETS 60
#define N_PACKS 2000

/* @count hits came of @n_trials, at @chance each or no more scattered than that. */
static void
assert_as_likely (double count, double n_trials, double chance)
{
  double bound = 5 * sqrt (n_trials * chance * MAX (1 - chance, 0)) + 3;

  g_assert_cmpfloat_with_epsilon (count, n_trials * chance, bound);
  g_assert_true (chance > 0 || count == 0);
}

static PpCardSet *
make_set (PpSetDraft *draft)
{
  g_set_str (&draft->id, "set");
  pp_set_draft_fill_ids (draft, NULL);

  return pp_card_set_new (draft);
}

static PpSetDraft *
draft_at_random (PpRandom *random)
{
  static const double weights[] = { 0, 0, 0, 0, 1, 1, 7, 40, 0.3, 1e-9, 1e9 };
  static const guint copies[] = { 0, 1, 2, 5, PP_MAX_COPIES };
  PpSetDraft *draft = pp_set_draft_new (NULL, "Random");
  guint tiers = pp_random_between (random, 1, (1 << PP_N_RARITIES) - 1);
  gboolean has_copies = pp_random_below (random, 2);
  int n_groups = pp_random_between (random, 1, PP_MAX_SLOT_GROUPS);

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    for (int n = pp_random_between (random, 1, 9); n > 0 && (tiers & 1U << tier) != 0; n--)
      pp_set_draft_add (draft, NULL, "Card", tier)->copies =
          has_copies * copies[pp_random_below (random, G_N_ELEMENTS (copies))];

  draft->design.has_pity = pp_random_below (random, 2);
  for (int i = 0; i < n_groups; i++)
    {
      PpSlotGroup *group = &draft->design.booster[i];

      group->count = pp_random_between (random, 1, PP_MAX_PULLS / n_groups);
      /* Often a group is nearly all commons, so that pity has work to do. */
      group->weights[PP_RARITY_COMMON] = pp_random_below (random, 2) * 1e4;
      while (pp_slot_group_find_tier (group, PP_RARITY_COMMON) == PP_N_RARITIES ||
             pp_random_below (random, 3) > 0)
        group->weights[pp_random_below (random, PP_N_RARITIES)] =
            weights[pp_random_below (random, G_N_ELEMENTS (weights))];
    }

  return draft;
}

/* Its sentence promises each slot its lowest tier or better, and a group of one tier that tier. */
static void
assert_holds_its_slots (const PpSlotLayout *layout, const guint *counts)
{
  int spare = 0;

  for (int tier = PP_RARITY_MYTHIC; tier >= 0; tier--)
    {
      guint exact = 0;

      spare += (int) counts[tier];
      for (const PpSlotGroup *group = layout->groups; group->count > 0; group++)
        if ((int) pp_slot_group_find_tier (group, 0) == tier)
          {
            spare -= (int) group->count;
            exact += pp_slot_group_find_tier (group, tier + 1) == PP_N_RARITIES ? group->count : 0;
          }
      g_assert_cmpint (spare, >=, 0);
      g_assert_cmpuint (counts[tier], >=, exact);
    }
  g_assert_cmpint (spare, ==, 0);
}

static void
assert_no_early_seconds (const PpAlbum *album, const PpPull *pulls, guint n, const guint *counts)
{
  for (guint i = 0; i < n; i++)
    {
      PpRarity tier = pulls[i].card->rarity;
      guint size = pp_card_set_count_tier (album->set, tier);

      if (tier >= PP_RARITY_LEGENDARY && !pulls[i].is_new)
        g_assert_cmpuint (album->unique_in_tier[tier], ==, size);
      for (guint earlier = 0; earlier < i && counts[tier] <= size; earlier++)
        g_assert_true (pulls[earlier].card != pulls[i].card);
    }
}

static void
assert_keeps_its_word (PpCardSet *set, PpRandom *random)
{
  PpBoosterTable table = pp_booster_table (set);
  PpSlotLayout layout = pp_slot_layout_given (set);
  PpOdds odds = pp_pack_get_odds (pp_pack_booster (), set);
  g_autoptr (PpAlbum) album = pp_album_new (set);
  guint cards[PP_N_RARITIES] = { 0 };
  guint packs[PP_N_RARITIES] = { 0 };

  for (guint i = 0; i < N_PACKS; i++)
    {
      PpPity pity = pp_booster_get_pity (set, album);
      PpPull pulls[PP_MAX_PULLS];
      guint counts[PP_N_RARITIES] = { 0 };
      PpRarity best;

      pp_booster_open (&table, album, random, pulls);
      for (guint slot = 0; slot < table.n_slots; slot++)
        {
          cards[pulls[slot].card->rarity]++;
          packs[pulls[slot].card->rarity] += counts[pulls[slot].card->rarity]++ == 0;
        }

      best = pulls[table.n_slots - 1].card->rarity;
      g_assert_true (!table.promises.rare || best >= PP_RARITY_RARE);
      g_assert_true (pity.epic != 1 || best >= pp_booster_find_tier (set, PP_RARITY_EPIC));
      g_assert_true (pity.legendary != 1 ||
                     best >= pp_booster_find_tier (set, PP_RARITY_LEGENDARY));
      g_assert_true (pp_card_set_get_design (set)->has_pity || pity.epic + pity.legendary == 0);
      assert_holds_its_slots (&layout, counts);
      assert_no_early_seconds (album, pulls, table.n_slots, counts);
    }

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      assert_as_likely (cards[tier], (double) N_PACKS * table.n_slots, odds.per_card[tier]);
      assert_as_likely (packs[tier], N_PACKS, odds.per_pack[tier]);
      g_assert_cmpint (odds.per_pack[tier] > 0, ==,
                       pp_slot_layout_find_tier (&layout, tier) == tier);
    }
}

static void
test_random (void)
{
  guint n_with_pity = 0;

  for (guint seed = 0; seed < N_RANDOM_SETS * (g_test_thorough () ? 100 : 1); seed++)
    {
      PpRandom random = pp_random_from_seed (seed);
      g_autoptr (PpSetDraft) draft = draft_at_random (&random);
      g_autoptr (PpCardSet) set = make_set (draft);
      PpForecast forecast = pp_forecast_set (set);

      assert_keeps_its_word (set, &random);
      n_with_pity += pp_booster_table (set).promises.legendary_pity;

      g_assert_cmpfloat (forecast.packs, ==, pp_forecast_draft (draft).packs);
      g_assert_cmpfloat (forecast.packs_with_pearls, >=, 1);
      /* Those in between are simulated too, which would take this test seconds. */
      if (forecast.packs < 5000 || forecast.packs > 1e8)
        g_assert_cmpuint (pp_booster_trial_run (set, 1, &random).n_collectors, ==,
                          forecast.packs < 5000);
    }

  g_assert_cmpuint (n_with_pity, >=, 5);
}

static PpCardSet *
make_weighted (PpRarity tier, guint n_slots, const guint copies[4])
{
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "Copies");

  for (guint i = 0; i < 4; i++)
    pp_set_draft_add (draft, NULL, "Card", tier)->copies = copies[i];
  draft->design.booster[0] = (PpSlotGroup){ n_slots, { 1 } };

  return make_set (draft);
}

static void
test_copies (void)
{
  static const guint copies[] = { 3, 0, 10, 6 };
  static const double shares[] = { 0.15, 0.05, 0.5, 0.3 };
  const PpPack packs[] = { pp_pack_standard (0), pp_pack_booster () };
  g_autoptr (PpCardSet) set = make_weighted (PP_RARITY_COMMON, 2, copies);
  PpRandom random = pp_random_from_seed (1);

  for (guint i = 0; i < G_N_ELEMENTS (packs); i++)
    {
      g_autoptr (PpAlbum) album = pp_album_new (set);
      g_autoptr (PpOpening) opening = pp_opening_new (set, packs[i], 20000);

      pp_opening_fill (opening, album, &random);
      for (guint card = 0; card < 4; card++)
        {
          double chance = shares[card];

          /* A booster's second card is drawn among the other three. */
          for (guint first = 0; first < 4 && opening->cards_per_pack == 2; first++)
            chance += first != card ? shares[first] * shares[card] / (1 - shares[first]) : 0;
          assert_as_likely ((double) album->owned[card], opening->n_packs, chance);
        }
    }
}

static void
test_copies_of_missing (void)
{
  g_autoptr (PpCardSet) set = make_weighted (PP_RARITY_MYTHIC, 1, (guint[]){ 1, 1000, 3, 1000 });
  PpBoosterTable table = pp_booster_table (set);
  PpRandom random = pp_random_from_seed (1);
  guint n_of_first = 0;

  for (guint i = 0; i < N_PACKS; i++)
    {
      g_autoptr (PpAlbum) album = pp_album_new (set);
      PpPull pull;

      pp_album_add (album, pp_card_set_get_card (set, 1), 1);
      pp_album_add (album, pp_card_set_get_card (set, 3), 1);
      pp_booster_open (&table, album, &random, &pull);
      g_assert_true (pull.is_new);
      n_of_first += pull.card->index == 0;
    }

  assert_as_likely (n_of_first, N_PACKS, 0.25);
}

static void
assert_promise (PpCardSet *set, const char *expected)
{
  g_autofree char *promise = pp_booster_dup_promise (set);

  g_assert_cmpstr (promise, ==, expected);
}

static void
test_presets (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  static const guint sizes[PP_N_LAYOUT_PRESETS] = { 0, 1, 10, 15, 20 };
  PpCardSet *metals = add_metals (party, 10);
  PpCardSet *plain = add_set (party, "Plain", "rrrrr");
  PpSlotLayout wanted = pp_slot_layout_asked (metals);
  PpSlotLayout preset = pp_slot_layout_preset (2, metals);

  g_assert_true (pp_slot_layout_equal (&preset, &wanted));
  assert_promise (metals, "10 cards: 7 Bronze + 2 Silver + 1 Gold or better.");
  g_assert_cmpint (pp_pack_get_price (pp_pack_booster (), metals, 0, 3).amount, ==, 30);

  for (guint i = 0; i < PP_N_LAYOUT_PRESETS; i++)
    {
      preset = pp_slot_layout_preset (i, plain);
      g_assert_cmpuint (pp_slot_layout_count_cards (&preset), ==, sizes[i]);
      g_assert_cmpuint (pp_slot_layout_count_groups (&preset), ==, i > 0);
    }
}

static void
test_misfit (void)
{
  g_autoptr (PpSetDraft) draft = draft_metals (10);
  g_auto (GStrv) none = pp_booster_dup_notices (draft);
  g_auto (GStrv) notices = NULL;
  g_autoptr (PpCardSet) set = NULL;
  PpRandom random = pp_random_from_seed (1);
  PpBoosterTrial trial;

  g_assert_null (none[0]);
  draft->design.booster[2] = (PpSlotGroup){ 1, { [PP_RARITY_RARE] = 1 } };
  notices = pp_booster_dup_notices (draft);
  g_assert_cmpstrv (
      notices, ((const char *[]){
                   "Slot 10: the set has no Rare card, so Silver comes in its place.",
                   "No slot gives Gold cards, so they come only from other packs and from pearls.",
                   "No slot gives Prism cards, so they come only from other packs and from pearls.",
                   "Pity cannot be kept, because no slot gives Gold or better.", NULL }));

  set = make_set (draft);
  assert_promise (set, "10 cards: 7 Bronze + 3 Silver.");
  g_assert_null (pp_booster_dup_pity (set));
  trial = pp_booster_trial_run (set, 100, &random);
  g_assert_cmpuint (trial.n_left_out, ==, 14);
  g_assert_cmpuint (trial.n_collectors, >, 0);
}

static void
test_forecast (void)
{
  static const guint sizes[] = { 0, 1, 10, 20 };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (PpSetDraft) draft = draft_metals (sizes[i / 2]);
      g_autoptr (PpCardSet) set = NULL;
      PpRandom random = pp_random_from_seed (i);
      PpForecast forecast;
      PpBoosterTrial trial;

      for (guint row = 0; row < draft->rows->len && i % 2 == 1; row++)
        ((PpCardRow *) draft->rows->pdata[row])->copies = 1 + row % 3 * 4;
      set = make_set (draft);
      forecast = pp_forecast_set (set);
      trial = pp_booster_trial_run (set, (gint64) forecast.packs * 100, &random);
      g_test_message ("%g for %g, and %g for %g with pearls", forecast.packs, trial.packs_to_finish,
                      forecast.packs_with_pearls, trial.packs_to_finish_with_pearls);
      g_assert_cmpfloat_with_epsilon (forecast.packs / trial.packs_to_finish, 1, 0.2);
      g_assert_cmpfloat_with_epsilon (
          forecast.packs_with_pearls / trial.packs_to_finish_with_pearls, 1, 0.2);
    }
}

static void
test_too_many (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (GError) error = NULL;
  PpCardSet *set = add_metals (party, 20);

  g_assert_null (play_step (
      party, PP_STEP (buy_packs, .pack = pp_pack_booster (), .set = set, .number = 250001), NULL,
      &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_LIMIT);
}

/* Returns: the seconds that it takes when left alone, with every card of @tier */
static double
time_reveal (PpRarity tier, guint n_cards)
{
  PpRarity tiers[PP_MAX_PULLS];
  PpReveal reveal;
  guint n_frames = 0;

  for (guint i = 0; i < n_cards; i++)
    tiers[i] = tier;
  reveal = pp_reveal_new (tiers, n_cards, FALSE);
  for (pp_reveal_skip (&reveal); reveal.step != PP_REVEAL_DONE; n_frames++)
    pp_reveal_advance (&reveal, 0.01);

  return n_frames * 0.01;
}

static double
time_battle (guint n_slots)
{
  PpBattleShow show = { .n_slots = n_slots };
  guint n_frames = 0;
  guint n_charges = 0;

  for (; show.step != PP_BATTLE_DONE; n_frames++)
    n_charges += pp_battle_show_advance (&show, 0.01) && show.step == PP_BATTLE_CHARGE;
  g_assert_cmpuint (n_charges, ==, 1);

  return n_frames * 0.01;
}

static void
test_pace (void)
{
  g_assert_cmpfloat (time_reveal (PP_RARITY_COMMON, 20), <, 9.5);
  g_assert_cmpfloat (time_reveal (PP_RARITY_MYTHIC, 20), <, time_reveal (PP_RARITY_MYTHIC, 5));
  g_assert_cmpfloat (time_battle (1), <, time_battle (5));
  g_assert_cmpfloat (time_battle (20), <, time_battle (5) + 6);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/layouts/random", test_random);
  g_test_add_func ("/layouts/copies", test_copies);
  g_test_add_func ("/layouts/copies-of-missing", test_copies_of_missing);
  g_test_add_func ("/layouts/presets", test_presets);
  g_test_add_func ("/layouts/misfit", test_misfit);
  g_test_add_func ("/layouts/too-many", test_too_many);
  g_test_add_func ("/layouts/pace", test_pace);
  g_test_add_func ("/layouts/forecast", test_forecast);

  return g_test_run ();
}
