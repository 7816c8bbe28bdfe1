/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "../play.h"
#include "save-fixture.h"

static void
test_erased_card_leaves_nothing (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpParty *party = pp_store_get_party (store);
  PpCardSet *set = add_set (party, "Class");
  const PpCard *card = pp_card_set_get_card (set, 1);
  g_autofree char *id = g_strdup (card->id);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  pp_album_add (pp_player_ensure_album (pp_party_get_active_player (party), set), card, 1);
  g_assert_nonnull (play_step (party, PP_STEP (fill_pocket, .card = card), NULL, NULL));
  g_assert_true (pp_autosaver_flush (store, NULL));
  before = read_file ("save.json");
  assert_contains (before, "\"pocket\"");

  g_assert_true (play_erase_set (party, set, NULL));
  g_assert_true (pp_autosaver_flush (store, NULL));
  after = read_file ("save.json");
  g_assert_null (strstr (after, id));
  assert_saved (party);
}

static void
test_what_is_not_owned_is_left_out (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_autoptr (PpStore) store = NULL;

  replace_in_file ("save.json", "\"binder\": [",
                   "\"binder\": [{\"pocket\": 0, \"island\": 5}, "
                   "{\"pocket\": 1, \"set\": \"neta\", \"card\": \"ika\"}, "
                   "{\"pocket\": 2, \"set\": \"crypto-creatures\", \"card\": \"none\"}, "
                   "{\"pocket\": 3, \"set\": \"crypto-creatures\", \"card\": \"cache-cat\"}, ");
  store = open_store (PP_STORE_READ_ONLY);

  g_assert_cmpstr (pp_store_get_notice (store), ==, NULL);
  assert_same_party (pp_store_get_party (store), party);
}

static void
test_island_moves_down (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_autoptr (PpStore) store = NULL;

  replace_in_file ("save.json", "\"island\": 0", "\"island\": 2");
  store = open_store (PP_STORE_READ_ONLY);

  assert_same_party (pp_store_get_party (store), party);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/saved-binder/erased-card-leaves-nothing", test_erased_card_leaves_nothing);
  g_test_add_func ("/saved-binder/not-owned-is-left-out", test_what_is_not_owned_is_left_out);
  g_test_add_func ("/saved-binder/island-moves-down", test_island_moves_down);

  return g_test_run ();
}
