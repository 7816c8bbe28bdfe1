/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/cards/pp-earned-set.h"
#include "core/party/pp-class-sheet.h"
#include "core/party/pp-holdings.h"
#include "core/party/pp-lost-albums.h"
#include "core/party/pp-party-sets.h"

#define N_GAMES 60
#define N_STEPS 120

#define KIND(name) { #name, &name },
static const struct
{
  const char *name;
  const PpStepKind *kind;
} kinds[] = {
#include "step-kinds.inc"
};

static PpSetDraft *
create_draft (const char *name)
{
  PpSetDraft *draft = pp_set_draft_new (NULL, name);

  for (guint i = 0; i < 6; i++)
    pp_set_draft_add (draft, NULL, pp_rarity_get_id (i), i / 2);

  return draft;
}

static PpParty *
create_class (PpCardSet **set)
{
  PpParty *party = pp_party_new ();
  g_autoptr (PpSetDraft) draft = create_draft ("Prizes");

  g_array_unref (
      play_add_guests (party, play_create_room (party, party->players->pdata[0], NULL), "Bo\nCy"));
  draft->rules = &pp_earned_set_rules;
  *set = play_save_set (party, draft, NULL);

  return party;
}

static GArray *
list_players (PpParty *party, guint count)
{
  GArray *ids = g_array_new (FALSE, FALSE, sizeof (PpPlayerId));

  for (guint i = 0; i < MIN (count, party->players->len); i++)
    g_array_append_val (ids, ((PpPlayer *) party->players->pdata[i])->id);

  return ids;
}

/* What all players together have of a set. */
typedef struct
{
  gint64 cards;
  gint64 pearls;
  gint64 handed;
} Stock;

static Stock
take_stock (PpParty *party, PpCardSet *set)
{
  Stock stock = { 0 };

  for (guint i = 0; i < party->players->len; i++)
    {
      const PpAlbum *album = pp_player_find_album (party->players->pdata[i], set);
      PpCardCounts counts = { 0 };

      if (album == NULL)
        continue;
      pp_album_tally (album, &counts);
      stock = (Stock){ stock.cards + counts.total, stock.pearls + album->pearls,
                       stock.handed + album->handed };
    }

  return stock;
}

static PpTrade *
create_trade (PpParty *party, PpPlayerId giver, const PpCard *card)
{
  PpTrade *trade = pp_trade_new (giver, giver % 3 + 1);

  pp_trade_offer (trade, party, PP_TRADE_FIRST, card, 1);
  pp_trade_set_confirmed (trade, PP_TRADE_FIRST, TRUE);
  pp_trade_set_confirmed (trade, PP_TRADE_SECOND, TRUE);

  return trade;
}

/* Fills in all that any kind reads, by a rich player, and mostly about @earned. The one thing that
 * it never asks for is that the set be sold again. */
static PpStep *
make_up_step (
    const PpStepKind *kind, PpParty *party, PpCardSet *earned, PpTurn turn, PpRandom *random)
{
  PpPack packs[] = { pp_pack_booster (), pp_pack_booster (), pp_pack_collector (),
                     pp_pack_standard (pp_random_below (random, PP_N_STANDARD_PACKS)) };
  guint odds_of_other = kind == &pp_step_delete_set ? 19 : 3;
  PpCardSet *set = pp_random_below (random, 20) < odds_of_other || pp_card_set_count (earned) == 0
                       ? party->sets->pdata[0]
                       : earned;
  PpPlayer *player = party->players->pdata[pp_random_below (random, party->players->len)];
  const PpCard *card =
      pp_card_set_get_card (set, pp_random_below (random, pp_card_set_get_size (set)));
  const PpEvent *event = pp_events_get (pp_random_below (random, pp_events_count ()));
  g_autoptr (GArray) players = list_players (party, pp_random_between (random, 1, 3));
  g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (earned);
  g_autoptr (PpTrade) trade = create_trade (party, player->id, card);
  g_autoptr (PpParty) game = pp_party_copy (party);
  g_autofree char *text = g_strdup_printf ("Guest %u", pp_random_below (random, 4));
  PpRoom *room = pp_party_get_room_of (party, party->players->pdata[0]);
  PpStep step = {
    kind,
    player->id,
    .room = room != NULL && kind == &pp_step_join_room ? room->code : NULL,
    .id = "coin-drop",
    .text = text,
    .day = 739000 + pp_random_below (random, 30),
    .set = set,
    .draft = draft,
    .players = players,
    .trade = trade,
    .plan = { .events = { event },
              .n_events = 1,
              .n_rounds = 1,
              .set_id = pp_card_set_get_id (set) },
    .turn = turn,
    .scores = { 1, { { player->id } }, { 30 } },
    .game = game,
  };

  step.number = pp_random_between (random, 1, 3);
  step.is_on = pp_random_below (random, 2) || kind == &pp_step_mark_earned;
  step.pack = packs[pp_random_below (random, G_N_ELEMENTS (packs))];
  step.card = pp_card_in_finish (card, pp_random_below (random, 2));
  player->coins = player->tickets = 100000;
  draft->rules = &pp_own_set_rules;

  return pp_step_copy (&step);
}

/* The most that there may be after @outcome. */
static Stock
get_allowance (Stock stock, const PpOutcome *outcome, PpCardSet *earned)
{
  const PpStep *step = outcome->step;

  for (guint i = 0; i < outcome->news->len; i++)
    {
      PpNews news = g_array_index (outcome->news, PpNews, i);

      if (news.kind == PP_NEWS_PACKS_GIVEN && news.card->set == earned)
        stock.handed += news.amount;
    }

  if (step->kind == &pp_step_open_sealed && step->set == earned)
    {
      gint64 n_cards = step->number * pp_pack_count_cards (pp_pack_booster (), earned);

      stock.handed -= step->number;
      stock.cards += n_cards;
      for (gint64 i = 0; i < n_cards; i++)
        stock.pearls += outcome->opening->pulls[i].pearls;
    }
  if (step->kind == &pp_step_craft && step->card->set == earned)
    {
      stock.pearls -= pp_pearl_price (step->card->rarity);
      stock.cards++;
    }

  return stock;
}

static void
play_at_random (guint64 seed, GHashTable *brought_cards)
{
  PpRandom random = pp_random_from_seed (seed);
  PpCardSet *set;
  g_autoptr (PpParty) party = create_class (&set);
  g_autofree char *id = g_strdup (pp_card_set_get_id (set));
  g_autoptr (GArray) two = list_players (party, 2);
  PpTurn turn = { 0 };

  /* So that there is something to open, to trade and to spend. */
  play_step (party, PP_STEP (give_packs, .set = set, .players = two, .number = 12), NULL, NULL);
  play_step (party, PP_STEP (open_sealed, .pack = pp_pack_booster (), .set = set, .number = 8),
             &random, NULL);

  for (guint i = 0; i < N_STEPS && (set = pp_party_find_set (party, id)) != NULL; i++)
    {
      g_autoptr (PpCardSet) earned = g_object_ref (set);
      guint index = pp_random_below (&random, G_N_ELEMENTS (kinds));
      g_autoptr (PpStep) step = make_up_step (kinds[index].kind, party, earned, turn, &random);
      Stock most = take_stock (party, earned);
      PpOutcome *outcome = play_step (party, step, &random, NULL);
      Stock now = take_stock (party, earned);
      const PpCard *gained =
          outcome != NULL ? pp_outcome_find (outcome, PP_NEWS_CARD_GAINED).card : NULL;

      most = outcome != NULL ? get_allowance (most, outcome, earned) : most;
      if (now.cards > most.cards || now.pearls > most.pearls || now.handed > most.handed ||
          !pp_card_set_is_earned (earned))
        g_error ("%s gets round an earned set, in game %u", kinds[index].name, (guint) seed);

      if (gained != NULL && gained->set == earned)
        g_hash_table_add (brought_cards, (gpointer) kinds[index].name);
      if (outcome != NULL && outcome->turn.player != 0)
        turn = outcome->turn;
    }
}

static void
test_no_way_round (void)
{
  g_autoptr (GHashTable) brought_cards = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint64 seed = 1; seed <= N_GAMES; seed++)
    play_at_random (seed, brought_cards);

  /* Each honest way was taken, and no other. */
  g_assert_true (g_hash_table_contains (brought_cards, "pp_step_open_sealed"));
  g_assert_true (g_hash_table_contains (brought_cards, "pp_step_craft"));
  g_assert_true (g_hash_table_contains (brought_cards, "pp_step_trade"));
  g_assert_cmpuint (g_hash_table_size (brought_cards), ==, 3);
}

static void
test_handing (void)
{
  PpCardSet *set;
  g_autoptr (PpParty) party = create_class (&set);
  g_autoptr (GArray) two = list_players (party, 2);
  g_autoptr (PpStep) undo = pp_step_copy (
      play_step (party, PP_STEP (give_packs, .set = set, .players = two, .number = 3), NULL, NULL)
          ->undo);
  g_autoptr (PpSetDraft) edit = pp_card_set_to_draft (set);
  g_autoptr (GArray) sheet = NULL;
  PpPlayer *bo = party->players->pdata[1];

  g_assert_null (play_step (party, PP_STEP (give_packs, .set = set, .players = two, .number = -1),
                            NULL, NULL));
  g_assert_null (play_step (
      party, PP_STEP (give_packs, .set = pp_neta_get_set (), .players = two, .number = 1), NULL,
      NULL));

  set = play_save_set (party, edit, NULL);
  g_assert_nonnull (play_step (
      party, PP_STEP (open_sealed, bo->id, .pack = pp_pack_booster (), .set = set, .number = 1),
      NULL, NULL));
  sheet = pp_class_sheet_new (party, set);
  g_assert_true (g_array_index (sheet, PpSheetLine, 0).player == bo);
  g_assert_cmpint (g_array_index (sheet, PpSheetLine, 0).sealed, ==, 2);
  g_assert_cmpint (g_array_index (sheet, PpSheetLine, 0).opened, ==, 1);

  play_step (party, undo, NULL, NULL);
  g_assert_cmpint (take_stock (party, set).handed, ==, 0);
  g_assert_cmpint (take_stock (party, set).cards, ==, 5);

  pp_lost_albums_add (bo, pp_card_set_get_id (set), NULL)->handed = 4;
  pp_lost_albums_return (party, set);
  g_assert_cmpint (pp_player_count_handed (bo, set), ==, 4);

  play_step (party, PP_STEP (mark_earned, .set = set), NULL, NULL);
  g_assert_false (pp_card_set_is_earned (pp_party_get_active_set (party)));
  g_assert_cmpint (pp_player_count_handed (bo, NULL), ==, 4);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/earned/handing", test_handing);
  g_test_add_func ("/earned/no-way-round", test_no_way_round);

  return g_test_run ();
}
