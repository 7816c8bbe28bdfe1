/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "../play.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-binder.h"
#include "core/party/pp-book.h"
#include "core/party/pp-lost-albums.h"
#include "sets.h"

static const PpCard *
give (PpPlayer *player, PpCardSet *set, guint index, PpFinish finish)
{
  const PpCard *card = pp_card_in_finish (pp_card_set_get_card (set, index), finish);

  pp_album_add (pp_player_ensure_album (player, set), card, 1);

  return card;
}

static gboolean
fill (PpParty *party, guint pocket, const PpCard *card)
{
  return play_step (party, PP_STEP (fill_pocket, .pocket = pocket, .card = card), NULL, NULL) !=
         NULL;
}

static gboolean
swap (PpParty *party, guint pocket, guint other)
{
  return play_step (party, PP_STEP (swap_pockets, .pocket = pocket, .other_pocket = other), NULL,
                    NULL) != NULL;
}

static void
test_arranging (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  const PpCard *ink = give (player, add_set (party, "Kept", "curel"), 0, PP_FINISH_INK);
  g_autoptr (PpIsland) island = play_buy_island (party, NULL, 5, NULL);
  g_autoptr (GPtrArray) choice = pp_binder_find_cards (party, player, NULL);
  g_autoptr (PpPlayer) earlier = NULL;

  g_assert_cmpuint (choice->len, ==, 2);
  g_assert_false (fill (party, 0, pp_card_in_finish (ink, PP_FINISH_PLAIN)));
  g_assert_false (fill (party, PP_BINDER_POCKETS, ink));
  g_assert_false (swap (party, 0, PP_BINDER_POCKETS));
  g_assert_true (fill (party, 0, ink));
  g_assert_true (pp_outcome_find (play_get_outcome (party), PP_NEWS_POCKET_FILLED).card == ink);
  g_assert_true (fill (party, 4, &island->card));
  earlier = pp_player_copy (player);

  g_assert_true (swap (party, 4, 0));
  g_assert_true (swap (party, 4, PP_BINDER_POCKETS - 1));
  g_assert_true (swap (party, 0, 0));
  g_assert_true (pp_binder_get_card (player, 0) == &island->card);
  g_assert_null (pp_binder_get_card (player, 4));
  g_assert_true (pp_binder_get_card (player, PP_BINDER_POCKETS - 1) == ink);

  g_assert_true (fill (party, 0, NULL));
  g_assert_cmpuint (play_get_outcome (party)->news->len, ==, 0);
  g_assert_null (pp_binder_get_card (player, 0));
  g_assert_true (pp_binder_get_card (earlier, 0) == ink);
  g_assert_false (pp_binder_takes (play_add_player (party, "Bob", NULL), &island->card));
}

static void
test_edits (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  PpCardSet *set = add_set (party, "Class", "curelmc");
  g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (set);
  g_autoptr (GHashTable) erased = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  PpCardRow *renamed = draft->rows->pdata[0];

  for (guint i = 0; i < 3; i++)
    g_assert_true (fill (party, i, give (player, set, i, PP_FINISH_RETRO)));

  g_set_str (&renamed->name, "Renamed");
  renamed->rarity = PP_RARITY_EPIC;
  g_hash_table_add (erased, g_strdup (pp_card_set_get_card (set, 2)->id));
  g_ptr_array_remove_range (draft->rows, 1, 2);
  set = play_save_set_erasing (party, draft, erased, NULL);
  g_assert_cmpstr (pp_binder_get_card (player, 0)->name, ==, "Renamed");
  g_assert_cmpint (pp_binder_get_card (player, 0)->finish, ==, PP_FINISH_RETRO);
  g_assert_true (pp_binder_get_card (player, 1)->retired);
  g_assert_null (pp_binder_get_kept (player, 2));

  g_assert_true (play_erase_set (party, set, NULL));
  g_assert_null (pp_binder_get_kept (player, 0));
  g_assert_null (pp_binder_get_kept (player, 1));
}

static void
test_lost_set (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  const PpCard *card = pp_card_set_get_card (add_set (party, "Lost", "curel"), 3);
  GList ids = { (gpointer) card->id };
  PpAlbum *lost = pp_lost_albums_add (player, pp_card_set_get_id (card->set), &ids);

  pp_album_add (lost, pp_card_set_get_card (lost->set, 0), 1);
  pp_pockets_put (player->binder, 2, card);
  pp_binder_tidy (player);
  g_assert_null (pp_binder_get_card (player, 2));

  pp_lost_albums_return (party, card->set);
  g_assert_true (pp_binder_get_card (player, 2) == card);
}

static void
test_traded_away (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *ann = pp_party_get_active_player (party);
  PpPlayer *bob = play_add_player (party, "Bob", NULL);
  g_autoptr (PpTrade) trade = pp_trade_new (ann->id, bob->id);
  PpCardSet *set = add_set (party, "Kept", "curel");
  const PpCard *gilded = give (ann, set, 0, PP_FINISH_GILDED);

  g_assert_true (fill (party, 0, gilded));
  g_assert_true (fill (party, 1, give (ann, set, 0, PP_FINISH_PLAIN)));
  play_join_room (party, bob, play_create_room (party, ann, NULL));
  pp_trade_offer (trade, party, PP_TRADE_FIRST, gilded, 1);
  pp_trade_set_confirmed (trade, PP_TRADE_FIRST, TRUE);
  pp_trade_set_confirmed (trade, PP_TRADE_SECOND, TRUE);
  g_assert_true (play_trade (party, trade, NULL));

  give (ann, set, 0, PP_FINISH_GILDED);
  g_assert_null (pp_binder_get_card (ann, 0));
  g_assert_nonnull (pp_binder_get_card (ann, 1));
}

static void
test_book_by_finish (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  PpCardSet *set = add_set (party, "Kept", "curel");
  const PpCard *ink = give (player, set, 0, PP_FINISH_INK);
  const PpCard *gilded = give (player, set, 0, PP_FINISH_GILDED);
  PpBookQuery query = { pp_card_set_get_id (set), .show = PP_BOOK_MISSING,
                        .finish = PP_FINISH_INK };
  g_autoptr (GPtrArray) missing = pp_book_find_cards (party, player, &query);
  PpBookProgress finishes = pp_book_summarize (party, player, query.set_id).finishes;

  g_assert_cmpuint (missing->len, ==, 4);
  g_assert_false (g_ptr_array_find (missing, ink, NULL));
  g_assert_cmpint (finishes.found, ==, 2);
  g_assert_cmpint (finishes.size, ==, 25);
  g_assert_true (pp_book_get_shown (player, pp_card_set_get_card (set, 0)) == gilded);
  g_assert_cmpuint (pp_book_get_finishes (player, ink), ==,
                    1 << PP_FINISH_INK | 1 << PP_FINISH_GILDED);

  pp_player_find_album (player, set)->pearls = G_MAXINT64;
  g_assert_false (pp_book_can_buy (player, missing->pdata[0]));

  /* With every card found, it is the finishes that are missing. */
  query.finish = PP_FINISH_PLAIN;
  for (guint i = 1; i < pp_card_set_get_size (set); i++)
    {
      g_ptr_array_unref (missing);
      missing = pp_book_find_cards (party, player, &query);
      g_assert_cmpuint (missing->len, ==, 5 - i);
      give (player, set, i, PP_FINISH_PLAIN);
    }
  g_ptr_array_unref (missing);
  missing = pp_book_find_cards (party, player, &query);
  g_assert_cmpuint (missing->len, ==, 23);
  g_assert_false (g_ptr_array_find (missing, gilded, NULL));
  g_assert_true (g_ptr_array_find (missing, pp_card_in_finish (gilded, PP_FINISH_RETRO), NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/binder/arranging", test_arranging);
  g_test_add_func ("/binder/edits", test_edits);
  g_test_add_func ("/binder/lost-set", test_lost_set);
  g_test_add_func ("/binder/traded-away", test_traded_away);
  g_test_add_func ("/binder/book-by-finish", test_book_by_finish);

  return g_test_run ();
}
