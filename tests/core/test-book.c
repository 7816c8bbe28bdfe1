/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/cards/pp-card-list.h"
#include "core/cards/pp-neta.h"
#include "core/economy/pp-booster.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-book.h"
#include "sets.h"

static void
give (PpParty *party, PpCardSet *set, guint index, gint64 copies)
{
  pp_album_add (pp_player_ensure_album (pp_party_get_active_player (party), set),
                pp_card_set_get_card (set, index), copies);
}

static void
assert_finds (PpParty *party, PpBookQuery query, const char *expected)
{
  g_autoptr (GPtrArray) cards =
      pp_book_find_cards (party, pp_party_get_active_player (party), &query);
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < cards->len; i++)
    g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", ((PpCard *) cards->pdata[i])->name);
  g_assert_cmpstr (names->str, ==, expected);
}

static void
test_filters (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpCardSet *set = add_set (party, "Mine", "cmrcl");
  const char *id = pp_card_set_get_id (set);
  const PpPlayer *player = pp_party_get_active_player (party);
  PpBookSummary summary;

  give (party, set, 0, 3);
  give (party, set, 1, 1);
  give (party, pp_neta_get_set (), 0, 1);

  assert_finds (party, (PpBookQuery){ id, .show = PP_BOOK_ALL },
                "Card 1, Card 4, Card 2, Card 0, Card 3");
  assert_finds (party, (PpBookQuery){ id, .show = PP_BOOK_OWNED }, "Card 1, Card 0");
  assert_finds (party, (PpBookQuery){ id, .show = PP_BOOK_MISSING }, "Card 4, Card 2, Card 3");
  assert_finds (party,
                (PpBookQuery){ id, .tiers = 1U << PP_RARITY_COMMON | 1U << PP_RARITY_RARE,
                               .show = PP_BOOK_ALL },
                "Card 2, Card 0, Card 3");
  assert_finds (party, (PpBookQuery){ .words = "card" }, "Card 1, Card 0");

  summary = pp_book_summarize (party, player, id);
  g_assert_cmpint (summary.counts.total, ==, 4);
  g_assert_cmpint (summary.progress.found, ==, 2);
  g_assert_cmpint (summary.progress.size, ==, 5);
  g_assert_cmpint (summary.tiers[PP_RARITY_COMMON].found, ==, 1);
  g_assert_cmpint (summary.tiers[PP_RARITY_COMMON].size, ==, 2);
  g_assert_cmpint (summary.tiers[PP_RARITY_EPIC].size, ==, 0);
  g_assert_cmpint (pp_book_summarize (party, player, NULL).counts.unique, ==, 3);
}

static void
test_search (void)
{
  static const char *const names[] = { "Zoë Ångström", "Łukasz Søren", "Straße",    "寿司",
                                       "ガ",           "カ",           "Salt & <b>" };
  static const struct
  {
    const char *words;
    const char *found;
  } searches[] = {
    { "ZOE", "Zoë Ångström" },
    { " angstrom  zoe\u0308 ", "Zoë Ångström" },
    { "lukasz soren", "Łukasz Søren" },
    { "strasse", "Straße" },
    { "司", "寿司" },
    { "ガ", "ガ" },
    { "& <b", "Salt & <b>" },
    { "zoe soren", "" },
    { "\xff", "" },
  };
  g_autoptr (PpParty) party = pp_party_new ();
  g_autoptr (PpSetDraft) draft = pp_set_draft_new (NULL, "Names");

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    pp_set_draft_add (draft, NULL, names[i], PP_RARITY_COMMON);
  g_assert_nonnull (play_save_set (party, draft, NULL));

  for (guint i = 0; i < G_N_ELEMENTS (searches); i++)
    assert_finds (party, (PpBookQuery){ draft->id, searches[i].words, .show = PP_BOOK_ALL },
                  searches[i].found);
}

static void
test_retired_and_deleted (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpCardSet *set = add_set (party, "Mine", "mrcccc");
  g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (set);
  PpPlayer *player = pp_party_get_active_player (party);
  g_autoptr (PpPlayer) other = pp_player_new (99, "Other");
  g_autoptr (GPtrArray) mine = NULL;
  g_autoptr (GPtrArray) theirs = NULL;
  g_autofree char *gone = g_strdup (pp_card_set_get_card (set, 0)->id);
  PpBookQuery all = { draft->id, .show = PP_BOOK_ALL };

  give (party, set, 0, 1);
  pp_player_find_album (player, set)->pearls = G_MAXINT;
  g_ptr_array_remove_index (draft->rows, 0);
  set = play_save_set (party, draft, NULL);
  assert_finds (party, all, "Card 0, Card 1, Card 2, Card 3, Card 4, Card 5");
  g_assert_cmpint (pp_book_summarize (party, player, draft->id).progress.size, ==, 5);
  g_assert_cmpint (pp_book_summarize (party, player, draft->id).progress.found, ==, 0);
  g_assert_false (pp_book_can_buy (player, pp_card_set_find (set, gone)));
  g_assert_true (pp_book_can_buy (player, pp_card_set_get_of_tier (set, PP_RARITY_RARE, 0)));
  g_assert_false (pp_book_can_buy (other, pp_card_set_get_of_tier (set, PP_RARITY_RARE, 0)));

  g_assert_true (play_delete_set (party, set, NULL));
  assert_finds (party, all, "Card 0");
  mine = pp_book_list_sets (party, player);
  theirs = pp_book_list_sets (party, other);
  g_assert_cmpuint (mine->len, ==, theirs->len + 1);
}

static void
on_items_changed (GListModel *list, guint position, guint removed, guint added, GString *log)
{
  g_string_append_printf (log, "%u-%u+%u ", position, removed, added);
}

static void
test_list_keeps_its_place (void)
{
  g_autoptr (PpCardList) list = pp_card_list_new ();
  g_autoptr (PpCardList) copy = NULL;
  g_autoptr (GPtrArray) cards = g_ptr_array_new ();
  g_autoptr (GString) log = g_string_new (NULL);

  g_signal_connect (list, "items-changed", G_CALLBACK (on_items_changed), log);
  for (guint i = 0; i < 5; i++)
    g_ptr_array_add (cards, (gpointer) pp_card_set_get_card (pp_neta_get_set (), i));

  pp_card_list_set_cards (list, cards);
  pp_card_list_set_cards (list, cards);
  copy = pp_card_list_copy (list);
  g_ptr_array_remove_index (cards, 2);
  pp_card_list_set_cards (list, cards);
  g_ptr_array_add (cards, (gpointer) pp_card_set_get_card (pp_neta_get_set (), 9));
  pp_card_list_set_cards (list, cards);

  g_assert_cmpstr (log->str, ==, "0-0+5 2-1+0 4-0+1 ");
  g_assert_cmpuint (pp_card_list_get_card (copy, 2)->index, ==, 2);
}

static void
test_islands (void)
{
  g_autoptr (PpParty) party = pp_party_new ();
  PpPlayer *player = pp_party_get_active_player (party);
  PpRandom random = pp_random_from_seed (1);
  g_autoptr (GPtrArray) all = NULL;
  g_autoptr (GPtrArray) named = NULL;
  g_autoptr (GPtrArray) common = NULL;
  PpCardCounts counts;
  const PpCard *last;

  player->tickets = 100000;
  for (guint i = 0; i < 12; i++)
    g_object_unref (play_buy_island (party, &random, i, NULL));

  counts = pp_book_summarize_islands (player).counts;
  all = pp_book_find_islands (player, &(PpBookQuery){ 0 });
  g_assert_cmpint (counts.unique, ==, 12);
  g_assert_cmpuint (all->len, ==, 12);
  for (guint i = 1; i < all->len; i++)
    g_assert_cmpuint (((PpCard *) all->pdata[i - 1])->island->yield.total, >=,
                      ((PpCard *) all->pdata[i])->island->yield.total);

  last = all->pdata[11];
  named = pp_book_find_islands (player, &(PpBookQuery){ .words = last->name });
  g_assert_cmpuint (named->len, ==, 1);
  g_assert_true (((PpCard *) named->pdata[0])->island == last->island);

  common = pp_book_find_islands (player, &(PpBookQuery){ .tiers = 1U << PP_RARITY_COMMON });
  g_assert_cmpuint (common->len, <, 12);
  g_assert_cmpint (common->len, ==, counts.by_tier[PP_RARITY_COMMON]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/book/filters", test_filters);
  g_test_add_func ("/book/search", test_search);
  g_test_add_func ("/book/islands", test_islands);
  g_test_add_func ("/book/retired-and-deleted", test_retired_and_deleted);
  g_test_add_func ("/book/list-keeps-its-place", test_list_keeps_its_place);

  return g_test_run ();
}
