/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <math.h>

#include "../play.h"
#include "core/cards/pp-neta.h"
#include "core/economy/pp-collector.h"
#include "core/goals/pp-daily-round.h"
#include "core/party/pp-agenda.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-party-sets.h"
#include "core/play/pp-season-trial.h"
#include "core/pp-error.h"
#include "sets.h"

#define DAY 740000
#define N_TRIALS 20000

typedef struct
{
  PpParty *party;
  PpPlayer *player;
  PpCardSet *set;
  PpRandom random;
} Game;

static void
set_up (Game *game, gconstpointer data)
{
  game->party = pp_party_new ();
  game->player = pp_party_get_active_player (game->party);
  game->set = pp_party_get_active_set (game->party);
  game->random = pp_random_from_seed (1);
}

static void
tear_down (Game *game, gconstpointer data)
{
  g_object_unref (game->party);
}

#define TAKE(game, ...) play_step ((game)->party, PP_STEP (__VA_ARGS__), &(game)->random, NULL)

static void
assert_near (double count, double n_tries, double chance)
{
  g_assert_cmpfloat_with_epsilon (count / n_tries, chance,
                                  4.5 * sqrt (chance * (1 - chance) / N_TRIALS) + 1e-9);
}

static void
assert_next_odds (const PpAlbum *album, PpRandom *random)
{
  PpOdds usual = pp_pack_get_odds (pp_pack_collector (), album->set);
  PpOdds shown = pp_collector_get_next_odds (album);
  PpOdds pulled = { 0 };

  for (guint i = 0; i < N_TRIALS; i++)
    {
      g_autoptr (PpAlbum) copy = pp_album_copy_for (album, album->set);
      PpPull pulls[PP_COLLECTOR_SIZE];

      pp_collector_open (&usual, copy, random, pulls);
      for (guint slot = 0; slot < PP_COLLECTOR_SIZE; slot++)
        {
          const PpCard *card = pulls[slot].card;

          pulled.per_card[card->rarity]++;
          pulled.finishes[card->finish]++;
          pulled.per_pack[card->rarity] +=
              slot == 0 || pulls[slot - 1].card->rarity != card->rarity;
        }
    }

  for (PpRarity tier = 0; tier < PP_N_RARITIES; tier++)
    {
      assert_near (pulled.per_card[tier], N_TRIALS * PP_COLLECTOR_SIZE, shown.per_card[tier]);
      assert_near (pulled.per_pack[tier], N_TRIALS, shown.per_pack[tier]);
    }
  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    assert_near (pulled.finishes[finish], N_TRIALS * PP_COLLECTOR_SIZE, shown.finishes[finish]);
}

static const PpCard *
get_rarest (PpCardSet *set)
{
  return pp_card_in_finish (pp_card_set_get_card (set, pp_card_set_get_size (set) - 1),
                            PP_FINISH_FULL_ART);
}

/* With nothing, with a wish that is due, half way, and with everything. */
static void
test_shown_odds (Game *game, gconstpointer data)
{
  PpCardSet *sets[] = { game->set, add_set (game->party, "Gaps", "ccuum") };

  game->player->tickets = G_MAXINT64;
  for (guint i = 0; i < G_N_ELEMENTS (sets); i++)
    {
      PpAlbum *album = pp_player_ensure_album (game->player, sets[i]);

      assert_next_odds (album, &game->random);
      g_assert_nonnull (TAKE (game, wish, .set = sets[i], .card = get_rarest (sets[i])));
      album->since_wish = PP_WISH_PITY - 1;
      assert_next_odds (album, &game->random);
      for (gint64 count = 10; count <= 100; count *= 10)
        {
          TAKE (game, buy_packs, .pack = pp_pack_collector (), .set = sets[i], .number = count);
          assert_next_odds (album, &game->random);
        }
    }
}

static void
test_neta_finishes (Game *game, gconstpointer data)
{
  PpOdds shown = pp_pack_get_odds (pp_pack_booster (), pp_neta_get_set ());
  double pulled[PP_N_FINISHES] = { 0 };
  PpOutcome *outcome;

  game->player->tickets = G_MAXINT64;
  outcome = TAKE (game, buy_packs, .pack = pp_pack_booster (), .set = pp_neta_get_set (),
                  .number = N_TRIALS / BOOSTER_SIZE);
  for (guint i = 0; i < N_TRIALS; i++)
    pulled[outcome->opening->pulls[i].card->finish]++;
  for (PpFinish finish = 0; finish < PP_N_FINISHES; finish++)
    assert_near (pulled[finish], N_TRIALS, shown.finishes[finish]);
  g_assert_cmpfloat (shown.finishes[PP_FINISH_FULL_ART], >, 0);
}

static void
test_guarantees (Game *game, gconstpointer data)
{
  PpOdds odds = pp_pack_get_odds (pp_pack_collector (), game->set);
  guint n_opened = 0;

  for (guint collector = 0; collector < 300; collector++)
    {
      g_autoptr (PpAlbum) album = pp_album_new (game->set);

      album->wish = collector % 2 == 0 ? get_rarest (game->set) : NULL;
      for (guint n = 1; pp_album_get_honour (album) != PP_HONOUR_MASTERED; n++, n_opened++)
        {
          guint before = pp_album_count_finishes (album);
          PpPull pulls[PP_COLLECTOR_SIZE];

          pp_collector_open (&odds, album, &game->random, pulls);
          g_assert_cmpuint (pp_album_count_finishes (album), >, before);
          g_assert_true (n < PP_WISH_PITY || collector % 2 == 1 ||
                         pp_album_count_copies (album, get_rarest (game->set)) > 0);
          for (guint slot = 0; slot < PP_COLLECTOR_SIZE; slot++)
            g_assert_cmpint (pulls[slot].tickets > 0, ==, !pulls[slot].is_new_finish);
        }
    }

  g_assert_cmpfloat_with_epsilon (n_opened / 300.0, 31, 1.5);
}

static void
test_coins_and_pearls_yield_no_finish (Game *game, gconstpointer data)
{
  gint64 tickets = game->player->tickets;

  for (guint turn = 0; turn < 3000; turn++)
    {
      PpCardSet *set =
          game->party->sets->pdata[pp_random_below (&game->random, game->party->sets->len)];
      const PpCard *card =
          pp_card_in_finish (pp_card_set_get_card (set, turn % 10), turn % PP_N_FINISHES);
      PpPack pack = turn % 7 < PP_N_STANDARD_PACKS ? pp_pack_standard (turn % 7)
                    : turn % 7 == 5                ? pp_pack_booster ()
                                                   : pp_pack_collector ();

      pp_player_ensure_album (game->player, set)->pearls = G_MAXINT;
      g_assert_nonnull (TAKE (game, craft, .card = card));
      g_assert_nonnull (TAKE (game, buy_offer, .card = card, .number = 1));
      if (set != pp_neta_get_set ())
        TAKE (game, buy_packs, .pack = pack, .set = set, .number = 1 + turn % 50);
    }

  for (guint i = 0; i < game->player->albums->len; i++)
    g_assert_cmpuint (pp_album_count_finishes (game->player->albums->pdata[i]), ==, 0);
  g_assert_cmpint (game->player->tickets, ==, tickets);
}

static void
test_days (Game *game, gconstpointer data)
{
  static const int days[][2] = { { 0, 1 }, { 0, 1 }, { -3, 1 }, { 0, 1 },
                                 { 2, 3 }, { 1, 3 }, { 40, 7 } };
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (days); i++)
    {
      TAKE (game, begin_day, .day = DAY + days[i][0]);
      g_assert_cmpint (pp_player_count_sealed (game->player, game->set), ==, days[i][1]);
    }

  g_assert_null (
      play_step (game->party, PP_STEP (open_sealed, .set = game->set, .number = 8), NULL, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_FUNDS);
  g_assert_null (TAKE (game, open_sealed, .set = pp_neta_get_set (), .number = 1));
  g_assert_nonnull (TAKE (game, open_sealed, .set = game->party->sets->pdata[2], .number = 2));
  g_assert_cmpint (pp_player_count_sealed (game->player, game->set), ==, 5);
  g_assert_cmpint (pp_player_get_price (game->player, pp_pack_collector (), game->set, 1).amount,
                   ==, 2500);
}

static void
test_honours_pay_once (Game *game, gconstpointer data)
{
  PpStep packs =
      *PP_STEP (buy_packs, .pack = pp_pack_standard (0), .set = game->set, .number = 5000);
  PpCardSet *other = game->party->sets->pdata[1];

  game->player->tickets = G_MAXINT64;
  for (int amount = 1; amount >= 0; amount--)
    g_assert_cmpint (
        pp_outcome_find (play_step (game->party, &packs, NULL, NULL), PP_NEWS_SET_COMPLETED).amount,
        ==, amount);
  g_assert_cmpint (pp_player_count_sealed (game->player, game->set), ==, 1);
  g_assert_cmpint (pp_player_count_sealed (game->player, other), ==, 0);
  g_assert_cmpint (pp_player_find_album (game->player, game->set)->pearls, >, 0);

  packs = *PP_STEP (buy_packs, .pack = pp_pack_collector (), .set = game->set, .number = 50);
  for (int amount = 3; amount >= 0; amount -= 3)
    g_assert_cmpint (
        pp_outcome_find (play_step (game->party, &packs, NULL, NULL), PP_NEWS_SET_MASTERED).amount,
        ==, amount);
  g_assert_cmpint (pp_player_count_sealed (game->player, other), ==, 3);
}

static void
test_goals_wait (Game *game, gconstpointer data)
{
  PpProgress *progress = &game->player->progress;
  const PpGoal *waiting = pp_daily_goal_find ("boosters");
  gint64 tickets;

  TAKE (game, begin_day, .day = DAY);
  progress->efforts[0].goal = pp_daily_goal_find ("coin-drop");
  progress->efforts[1].goal = waiting;
  progress->efforts[2].goal = pp_daily_goal_find ("island");

  play_step_at (game->party, PP_STEP (score_round, .id = "coin-drop"), NULL, PP_SEEDED_PLAY, 0,
                NULL);
  TAKE (game, score_round, .id = "memory-mix");
  g_assert_null (TAKE (game, collect_all));
  TAKE (game, score_round, .id = "coin-drop");
  tickets = game->player->tickets;
  g_assert_nonnull (TAKE (game, collect_all));
  g_assert_null (TAKE (game, collect_all));
  g_assert_cmpint (game->player->tickets, ==, tickets + 500);

  TAKE (game, buy_packs, .pack = pp_pack_booster (), .set = game->set, .number = 2);
  TAKE (game, begin_day, .day = DAY + 21);
  g_assert_true (progress->efforts[0].goal == pp_daily_goal_of (0, DAY + 21));
  g_assert_true (progress->efforts[1].goal == waiting);
  g_assert_cmpint (progress->efforts[1].count, ==, 2);

  progress->efforts[2] = (PpEffort){ pp_daily_goal_find ("medal"), 1 };
  g_assert_cmpint (progress->prize_packs, ==, 0);
  TAKE (game, collect_all);
  g_assert_cmpint (progress->prize_packs, ==, 1);
}

static void
assert_agenda (Game *game, const char *visited, const char *expected)
{
  static const char *const kinds[] = { "tournament", "gift",  "sealed", "rewards", "try",
                                       "goals",      "round", "night",  "pantry",  "tomorrow" };
  g_auto (GStrv) places = g_strsplit (visited, " ", -1);
  g_autoptr (GArray) errands = pp_agenda_list (game->party, DAY, (const char *const *) places);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < errands->len; i++)
    {
      const PpErrand *errand = &g_array_index (errands, PpErrand, i);

      g_string_append_printf (text, "%s%s", i > 0 ? " " : "", kinds[errand->kind]);
      if (errand->kind == PP_ERRAND_INVITATION)
        g_string_append_printf (text, ":%s", errand->place);
    }
  g_assert_cmpstr (text->str, ==, expected);
}

static void
test_agenda (Game *game, gconstpointer data)
{
  const char *all = "sushi-bar shop games collection goals islands kitchen binder omakase build "
                    "sets together rooms";
  PpProgress *progress = &game->player->progress;

  TAKE (game, begin_day, .day = DAY);
  assert_agenda (game, "", "gift");

  TAKE (game, buy_packs, .pack = pp_pack_booster (), .set = pp_neta_get_set (), .number = 1);
  *progress = pp_progress_new ();
  TAKE (game, begin_day, .day = DAY);
  game->player->kitchen.praise = 0;
  assert_agenda (game, "", "sealed try:sushi-bar");
  assert_agenda (game, "sushi-bar shop", "sealed try:games");

  /* What they have done counts as met, on any device. */
  TAKE (game, score_round, .id = "house-duel", .number = 1);
  progress->daily_packs = 0;
  assert_agenda (game, "sushi-bar shop", "try:collection tomorrow");
  assert_agenda (game, all, "goals round tomorrow");

  for (guint slot = 0; slot < PP_N_DAILY_GOALS; slot++)
    progress->efforts[slot] = (PpEffort){ pp_daily_goal_find ("coin-drop"), 1 };
  progress->round_day = DAY;
  assert_agenda (game, all, "rewards tomorrow");
  g_assert_nonnull (TAKE (game, collect_all));
  g_assert_null (TAKE (game, collect_all));
  assert_agenda (game, all, "tomorrow");

  game->player->kitchen.praise = G_MAXINT;
  assert_agenda (game, all, "pantry tomorrow");
}

static void
test_medals_pay_once (Game *game, gconstpointer data)
{
  PpDailyRound round = pp_daily_round_of (DAY);
  PpPlayer *rival = play_add_player (game->party, "Rival", NULL);
  gint64 tickets = game->player->tickets;
  g_autoptr (GPtrArray) ranking = NULL;

  for (guint i = 0; i < 2; i++)
    TAKE (game, score_daily_round, .day = DAY, .number = round.scores[1]);
  g_assert_cmpint (game->player->tickets, ==, tickets + 1000);
  TAKE (game, score_daily_round, .day = DAY - 1, .number = 5000);
  TAKE (game, score_daily_round, .day = DAY, .number = round.scores[2]);
  g_assert_cmpint (game->player->tickets, ==, tickets + 2500);

  TAKE (game, score_daily_round, .player = rival->id, .day = DAY, .number = 4000);
  ranking = pp_party_rank_daily_round (game->party, DAY);
  g_assert_cmpuint (ranking->len, ==, 2);
  g_assert_true (ranking->pdata[0] == rival);
  g_assert_cmpuint (pp_daily_round_of (DAY + 4).seed, !=, round.seed);
}

static void
test_finishes_outlast_an_edit (Game *game, gconstpointer data)
{
  PpCardSet *set = add_set (game->party, "Mine", "ccrrem");
  g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (set);
  g_autofree char *id = g_strdup (pp_card_set_get_card (set, 0)->id);
  PpAlbum *album = pp_player_ensure_album (game->player, set);

  pp_album_add (album, pp_card_in_finish (pp_card_set_get_card (set, 0), PP_FINISH_GILDED), 2);
  TAKE (game, wish, .set = set, .card = get_rarest (set));
  g_ptr_array_remove_index (draft->rows, 0);
  set = play_save_set (game->party, draft, NULL);
  album = pp_player_find_album (game->player, set);

  g_assert_cmpint (pp_album_count_copies (
                       album, pp_card_in_finish (pp_card_set_find (set, id), PP_FINISH_GILDED)),
                   ==, 2);
  g_assert_cmpuint (pp_album_count_finishes (album), ==, 0);
  g_assert_true (album->wish ==
                 pp_card_in_finish (pp_card_set_get_card (set, 4), PP_FINISH_FULL_ART));
}

static void
test_season (Game *game, gconstpointer data)
{
  for (guint seed = 1; seed <= 5; seed++)
    {
      PpRandom random = pp_random_from_seed (seed);
      g_autoptr (GArray) days = pp_season_trial_run (30, 15, &random);

      for (guint i = 0; i < days->len; i++)
        g_assert_cmpint (g_array_index (days, PpSeasonDay, i).n_new, >, 0);
      g_assert_cmpuint (g_array_index (days, PpSeasonDay, 2).sets_mastered, ==, 0);
      g_assert_cmpuint (g_array_index (days, PpSeasonDay, 9).sets_mastered, >, 0);
    }
}

#define ADD(name, test) g_test_add ("/chase/" name, Game, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  ADD ("shown-odds", test_shown_odds);
  ADD ("neta-finishes", test_neta_finishes);
  ADD ("guarantees", test_guarantees);
  ADD ("coins-and-pearls-yield-no-finish", test_coins_and_pearls_yield_no_finish);
  ADD ("days", test_days);
  ADD ("honours-pay-once", test_honours_pay_once);
  ADD ("goals-wait", test_goals_wait);
  ADD ("agenda", test_agenda);
  ADD ("medals-pay-once", test_medals_pay_once);
  ADD ("finishes-outlast-an-edit", test_finishes_outlast_an_edit);
  ADD ("season", test_season);

  return g_test_run ();
}
