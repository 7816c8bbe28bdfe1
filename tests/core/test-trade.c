/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/cards/pp-neta.h"
#include "core/party/pp-party-players.h"
#include "core/party/pp-party-rooms.h"
#include "core/party/pp-party-trade.h"
#include "core/pp-error.h"
#include "sets.h"

enum
{
  ANN = 1,
  BOB,
  CAT,
  OUTSIDER,
};

static PpParty *
create_party (void)
{
  PpParty *party = pp_party_new ();
  PpRandom random = pp_random_from_seed (1);
  PpRoom *room = play_create_room (party, pp_party_get_active_player (party), &random);

  play_join_room (party, play_add_player (party, "Bob", NULL), room);
  play_join_room (party, play_add_player (party, "Cat", NULL), room);
  play_add_player (party, "Outsider", NULL);

  return party;
}

static void
give (PpParty *party, PpPlayerId player, const PpCard *card, gint64 copies)
{
  pp_album_add (pp_player_ensure_album (pp_party_find_player (party, player), card->set), card,
                MAX (copies, -pp_player_count_copies (pp_party_find_player (party, player), card)));
}

static gint64
owned (PpParty *party, PpPlayerId player, const PpCard *card)
{
  return pp_player_count_copies (pp_party_find_player (party, player), card);
}

static void
agree (PpTrade *trade)
{
  pp_trade_set_confirmed (trade, PP_TRADE_FIRST, TRUE);
  pp_trade_set_confirmed (trade, PP_TRADE_SECOND, TRUE);
}

/* Checks one album against what it was before @trade, which is %NULL if it was refused. */
static void
check_album (PpParty *before, PpParty *after, PpPlayerId id, PpCardSet *set, PpTrade *trade)
{
  const PpAlbum *old = pp_player_ensure_album (pp_party_find_player (before, id), set);
  g_autoptr (PpAlbum) blank = pp_album_new (set);
  const PpAlbum *album = pp_player_find_album (pp_party_find_player (after, id), set);
  guint unique[PP_N_RARITIES] = { 0 };

  album = album != NULL ? album : blank;
  for (guint i = 0; i < pp_card_set_get_size (set) * PP_N_FINISHES; i++)
    {
      const PpCard *card =
          pp_card_in_finish (pp_card_set_get_card (set, i / PP_N_FINISHES), i % PP_N_FINISHES);
      guint64 lost = 0; /* by everyone together; it may wrap on the way */
      gint64 gain = 0;

      for (PpTradeSide side = 0; trade != NULL && side < PP_TRADE_N_SIDES; side++)
        if (pp_trade_get_player (trade, side) == id)
          gain = pp_trade_get_copies (trade, pp_trade_side_other (side), card) -
                 pp_trade_get_copies (trade, side, card);
      for (PpPlayerId anyone = ANN; anyone <= OUTSIDER; anyone++)
        lost += (guint64) (owned (before, anyone, card) - owned (after, anyone, card));

      g_assert_cmpuint (lost, ==, 0);
      g_assert_cmpint (pp_album_count_copies (album, card), >=, 0);
      g_assert_cmpint (pp_album_count_copies (album, card) - pp_album_count_copies (old, card), ==,
                       pp_card_set_allows (card->set, PP_USE_TRADE) ? gain : 0);
      unique[card->rarity] +=
          card->finish == PP_FINISH_PLAIN && album->owned[card->index] > 0 && !card->retired;
    }

  g_assert_cmpmem (album->unique_in_tier, sizeof unique, unique, sizeof unique);
  g_assert_cmpint (album->pearls, ==, old->pearls);
  g_assert_cmpint (album->boosters, ==, old->boosters);
  g_assert_cmpint (album->since_epic, ==, old->since_epic);
  g_assert_cmpint (album->since_legendary, ==, old->since_legendary);
}

static void
check_party (PpParty *before, PpParty *after, PpTrade *trade)
{
  g_assert_cmpuint (after->active_player, ==, before->active_player);
  g_assert_cmpuint (after->sets->len, ==, before->sets->len);

  for (PpPlayerId id = ANN; id <= OUTSIDER; id++)
    {
      const PpPlayer *old = pp_party_find_player (before, id);
      const PpPlayer *player = pp_party_find_player (after, id);

      g_assert_cmpint (player->coins, ==, old->coins);
      g_assert_cmpint (player->tickets, ==, old->tickets);
      g_assert_cmpint (player->packs_opened, ==, old->packs_opened);
      g_assert_cmpstr (player->room_code, ==, old->room_code);
      for (guint i = 0; i < after->sets->len; i++)
        check_album (before, after, id, after->sets->pdata[i], trade);
    }
}

static const PpCard *
roll_card (PpParty *party, PpRandom *random)
{
  PpCardSet *set = party->sets->pdata[pp_random_below (random, party->sets->len)];
  const PpCard *card = pp_card_set_get_card (set, pp_random_below (random, 3));

  return pp_card_in_finish (card, pp_random_below (random, PP_N_FINISHES));
}

static gint64
roll_copies (PpRandom *random)
{
  return pp_random_below (random, 8) == 0 ? G_MAXINT64 - pp_random_below (random, 3)
                                          : pp_random_between (random, -1, 4);
}

static PpTrade *
roll_trade (PpParty *party, PpRandom *random)
{
  PpPlayerId first = pp_random_between (random, ANN, CAT);
  PpTrade *trade = pp_trade_new (first, pp_random_between (random, ANN, OUTSIDER));

  for (guint left = pp_random_below (random, 10); left > 0; left--)
    {
      PpTradeSide side = pp_random_below (random, PP_TRADE_N_SIDES);
      const PpCard *card = roll_card (party, random);

      give (party, pp_trade_get_player (trade, side), card, roll_copies (random));
      pp_trade_offer (trade, party, side, card, roll_copies (random));
      if (pp_random_below (random, 20) == 0)
        give (party, pp_trade_get_player (trade, side), card, -G_MAXINT64);
    }

  for (PpTradeSide side = 0; side < PP_TRADE_N_SIDES; side++)
    pp_trade_set_confirmed (trade, side, pp_random_below (random, 10) > 0);

  return trade;
}

static void
test_conserves_cards (void)
{
  guint refusals[PP_ERROR_BUSY + 1] = { 0 };
  guint n_done = 0;

  for (guint seed = 0; seed < 40; seed++)
    {
      g_autoptr (PpParty) party = create_party ();
      PpRandom random = pp_random_from_seed (seed);
      PpCardSet *gone = add_set (party, "Gone", "curel");
      guint changes = 0;

      for (guint i = 0; i < 3; i++)
        give (party, ANN + i, pp_card_set_get_card (gone, i), 2);
      g_assert_true (play_delete_set (party, gone, NULL));
      add_set (party, "Kept", "curelm");
      play_count_steps (party, &changes);

      for (guint round = 0; round < 25; round++)
        {
          g_autoptr (PpTrade) trade = roll_trade (party, &random);
          g_autoptr (PpParty) before = pp_party_copy (party);
          g_autoptr (GError) error = NULL;
          gboolean done;

          changes = 0;
          done = play_trade (party, trade, &error);
          g_assert_cmpuint (changes, ==, done);
          check_party (before, party, done ? trade : NULL);
          n_done += done;
          if (!done)
            refusals[error->code]++;
        }
    }

  g_assert_cmpuint (n_done, >, 100);
  g_assert_cmpuint (refusals[PP_ERROR_NOT_ALLOWED], >, 0);
  g_assert_cmpuint (refusals[PP_ERROR_FUNDS], >, 0);
  g_assert_cmpuint (refusals[PP_ERROR_LIMIT], >, 0);
}

static void
test_terms (void)
{
  g_autoptr (PpParty) party = create_party ();
  g_autoptr (PpTrade) trade = pp_trade_new (ANN, BOB);
  const PpCard *card = pp_card_set_get_card (add_set (party, "Kept", "curel"), 0);
  const PpCard *sushi = pp_card_set_get_card (pp_neta_get_set (), 0);

  give (party, ANN, card, 3);
  give (party, ANN, sushi, 3);
  pp_trade_offer (trade, party, PP_TRADE_FIRST, sushi, 1);
  agree (trade);
  g_assert_true (pp_trade_is_empty (trade));
  g_assert_false (play_trade (party, trade, NULL));

  pp_trade_offer (trade, party, PP_TRADE_FIRST, card, 9);
  g_assert_true (pp_trade_get_stock (trade, party, PP_TRADE_FIRST, card).gives_last);
  agree (trade);
  pp_trade_offer (trade, party, PP_TRADE_FIRST, card, 2);
  g_assert_false (pp_trade_is_confirmed (trade, PP_TRADE_FIRST));
  g_assert_false (pp_trade_is_confirmed (trade, PP_TRADE_SECOND));
  pp_trade_set_confirmed (trade, PP_TRADE_FIRST, TRUE);
  g_assert_false (play_trade (party, trade, NULL));

  pp_trade_set_player (trade, PP_TRADE_SECOND, OUTSIDER);
  g_assert_false (pp_trade_is_confirmed (trade, PP_TRADE_FIRST));
  agree (trade);
  g_assert_false (play_trade (party, trade, NULL));

  pp_trade_set_player (trade, PP_TRADE_SECOND, CAT);
  agree (trade);
  g_assert_true (play_trade (party, trade, NULL));
  g_assert_cmpint (owned (party, ANN, card), ==, 1);
  g_assert_cmpint (owned (party, CAT, card), ==, 2);
}

static guint
count_news (PpParty *party, PpNewsKind kind, PpPlayerId player)
{
  GArray *all = play_get_outcome (party)->news;
  guint count = 0;

  for (guint i = 0; i < all->len; i++)
    count += g_array_index (all, PpNews, i).kind == kind &&
             g_array_index (all, PpNews, i).player == player;

  return count;
}

static void
test_finishes (void)
{
  g_autoptr (PpParty) party = create_party ();
  g_autoptr (PpTrade) trade = pp_trade_new (ANN, BOB);
  const PpCard *plain = pp_card_set_get_card (add_set (party, "Kept", "curel"), 0);
  const PpCard *ink = pp_card_in_finish (plain, PP_FINISH_INK);
  const PpCard *gilded = pp_card_in_finish (plain, PP_FINISH_GILDED);
  g_autoptr (GPtrArray) cards = NULL;

  give (party, ANN, ink, 2);
  give (party, ANN, gilded, 1);
  give (party, BOB, ink, 1);
  pp_trade_offer (trade, party, PP_TRADE_FIRST, plain, 1);
  g_assert_true (pp_trade_is_empty (trade));

  cards = pp_trade_find_cards (trade, party, PP_TRADE_FIRST, NULL, PP_TRADE_SHOW_ALL);
  g_assert_cmpuint (cards->len, ==, 2);
  pp_trade_offer_spares (trade, party, PP_TRADE_FIRST, cards);
  g_assert_cmpint (pp_trade_get_copies (trade, PP_TRADE_FIRST, ink), ==, 1);
  g_assert_cmpint (pp_trade_get_copies (trade, PP_TRADE_FIRST, gilded), ==, 0);

  pp_trade_offer (trade, party, PP_TRADE_FIRST, gilded, 1);
  pp_trade_offer (trade, party, PP_TRADE_SECOND, ink, 1);
  g_assert_false (pp_trade_update (trade, party));
  agree (trade);
  g_assert_true (play_trade (party, trade, NULL));
  g_assert_cmpuint (count_news (party, PP_NEWS_TRADED, ANN), ==, 1);
  g_assert_cmpuint (count_news (party, PP_NEWS_TRADED, BOB), ==, 1);
  g_assert_cmpuint (count_news (party, PP_NEWS_FINISH_FOUND, ANN), ==, 0);
  g_assert_cmpuint (count_news (party, PP_NEWS_FINISH_FOUND, BOB), ==, 1);
  g_assert_true (pp_outcome_find (play_get_outcome (party), PP_NEWS_FINISH_FOUND).card == gilded);
}

static void
test_deleted_set (void)
{
  g_autoptr (PpParty) party = create_party ();
  g_autoptr (PpTrade) trade = pp_trade_new (ANN, BOB);
  g_autoptr (PpCardSet) set = g_object_ref (add_set (party, "Gone", "curel"));
  g_autoptr (GError) error = NULL;
  const PpCard *card = pp_card_set_get_card (set, 4);

  give (party, ANN, card, 1);
  pp_trade_offer (trade, party, PP_TRADE_FIRST, card, 1);
  agree (trade);
  g_assert_false (pp_trade_update (trade, party));
  g_assert_true (play_delete_set (party, set, NULL));
  g_assert_false (play_trade (party, trade, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_NOT_FOUND);

  g_assert_true (pp_trade_update (trade, party));
  g_assert_false (pp_trade_is_agreed (trade));
  agree (trade);
  g_assert_true (play_trade (party, trade, NULL));
  g_assert_cmpint (owned (party, BOB, card), ==, 1);

  g_assert_true (pp_trade_update (trade, party));
  g_assert_true (pp_trade_is_empty (trade));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/trade/conserves-cards", test_conserves_cards);
  g_test_add_func ("/trade/terms", test_terms);
  g_test_add_func ("/trade/finishes", test_finishes);
  g_test_add_func ("/trade/deleted-set", test_deleted_set);

  return g_test_run ();
}
