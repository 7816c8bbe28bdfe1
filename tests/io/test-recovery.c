/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"
#include "save-fixture.h"

static const struct
{
  const char *old;
  const char *replacement;
  const char *place;
} edits[] = {
  { "\"version\": 1", "\"version\": \"1\"", "version: " },
  { "\"version\": 1", "\"version\": 0", "version: " },
  { "\"coins\": 12345", "\"coins\": \"12345\"", "players[1].coins: " },
  { "\"coins\": 12345", "\"coins\": -1", "players[1].coins: " },
  { "\"coins\": 12345", "\"coins\": 1.5", "players[1].coins: " },
  { "\"coins\": 12345", "\"coins\": 9223372036854775808", "players[1].coins: " },
  { "\"name\": \"Zoë\"", "\"name\": \" \"", "players[1].name: " },
  { "\"id\": 2", "\"id\": 1", "players[1].id: " },
  { "\"players\": [", "\"players\": [7, ", "players[0]: " },
  { "\"players\"", "\"people\"", "players: " },
  { "\"active_player\": 2", "\"active_player\": 3", "active_player: " },
  { "\"last_player_id\": 3", "\"last_player_id\": 1", "last_player_id: " },
  { "\"set\": \"crypto-creatures\"", "\"set\": \"lost\"", "players[0].albums[0].set: " },
  { "byte-bunny", "no-bunny", "players[0].albums[0].owned.no-bunny: " },
  { "\"rooms\"", "\"halls\"", "players[0].room: " },
  { "\"rooms\": [", "\"rooms\": {}, \"halls\": [", "rooms: " },
  { "\"host\": 1", "\"host\": 9", "rooms[0].host: " },
  { "\"player\": 2", "\"player\": 9", "rooms[0].seats[1].player: " },
  { "\"latest_player\": 2", "\"latest_player\": 9", "rooms[0].latest_player: " },
  { "\"tournament\": {", "\"tournament\": 1, \"was\": {", "rooms[0].tournament: " },
  { "\"events\"", "\"games\"", "rooms[0].tournament.events: " },
  { "\"pack-battle\"", "\"chess\"", "rooms[0].tournament.events[1]: " },
  { "\"n_rounds\": 3", "\"n_rounds\": 13", "rooms[0].tournament.n_rounds: " },
  { "\"round\": 1", "\"round\": 3", "rooms[0].tournament.round: " },
  { "\"playing\"", "\"resting\"", "rooms[0].tournament.phase: " },
  { "\"playing\"", "\"podium\"", "rooms[0].tournament.entrants[0].scores: " },
  { "[4321]", "[4321, 1, 2]", "rooms[0].tournament.entrants[0].scores: " },
  { "[4321]", "[-1]", "rooms[0].tournament.entrants[0].scores[0]: " },
  { "\"entrants\"", "\"guests\"", "rooms[0].tournament.entrants: " },
  { "\"entrants\": [", "\"entrants\": [{\"player\": 9}, ",
    "rooms[0].tournament.entrants[0].player: " },
  { "\"entrants\": [", "\"entrants\": [{\"player\": 1, \"scores\": [1]}, ",
    "rooms[0].tournament.entrants[1].player: " },
  { "\"sets\": [", "\"sets\": [\"../save\", ", "sets[0]: " },
};

/* The save has just been damaged. Both kinds of store must get @party back, and lose nothing. */
static void
assert_recovers (PpParty *party, const char *reason)
{
  g_autofree char *damaged = read_file ("save.json");
  guint n_aside = count_files ("", "save.json.damaged-*");
  g_autoptr (PpStore) reader = open_store (PP_STORE_READ_ONLY);
  g_autoptr (PpStore) writer = NULL;
  g_auto (GStrv) pieces = NULL;
  g_autofree char *kept = NULL;

  assert_same_party (pp_store_get_party (reader), party);
  assert_contains (pp_store_get_notice (reader), reason);
  g_assert_cmpuint (count_files ("", "save.json.damaged-*"), ==, n_aside);

  writer = open_store (PP_STORE_READ_WRITE);
  assert_same_party (pp_store_get_party (writer), party);
  assert_saved (party);
  g_assert_cmpuint (count_files ("", "save.json.damaged-*"), ==, n_aside + 1);

  pieces =
      g_regex_split_simple ("(save\\.json\\.damaged-[0-9-]+)", pp_store_get_notice (writer), 0, 0);
  kept = read_file (pieces[1]);
  g_assert_cmpstr (kept, ==, damaged);
}

static void
test_unreadable_text (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_autofree char *text = read_file ("save.json");
  static const char zeros[4096];

  write_file ("save.json", "", 0);
  assert_recovers (party, "empty");
  write_file ("save.json", zeros, sizeof zeros);
  assert_recovers (party, "not UTF-8");
  write_file ("save.json", text, (gssize) strlen (text) / 2);
  assert_recovers (party, "cut short");
  write_file ("save.json", "[]", -1);
  assert_recovers (party, "object");
}

static void
test_wrong_values (void)
{
  g_autoptr (PpParty) party = save_filled_party ();

  for (guint i = 0; i < G_N_ELEMENTS (edits); i++)
    {
      replace_in_file ("save.json", edits[i].old, edits[i].replacement);
      assert_recovers (party, edits[i].place);
    }
}

static void
test_damaged_set_file (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_auto (GStrv) files = list_files ("sets", "*");
  g_autofree char *aside = NULL;

  replace_in_file (files[0], "Zoë", "Zoé");
  assert_recovers (party, files[0]);
  aside = find_file ("", "sets.damaged-*");
  g_assert_cmpuint (count_files (aside, "*.json"), ==, 2);

  g_assert_no_errno (g_unlink (save_path (files[1])));
  assert_recovers (party, "is missing");
}

static void
test_damaged_backup_is_mended (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  g_auto (GStrv) files = list_files ("backup/sets", "*");

  replace_in_file (files[0], "Zoë", "Zoé");
  pp_party_emit_changed (pp_store_get_party (store));
  g_assert_true (pp_store_flush (store, NULL));
  g_clear_object (&store);

  write_file ("save.json", "", 0);
  assert_recovers (party, "empty");
}

static void
test_missing_save (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_autoptr (PpStore) store = NULL;

  g_assert_no_errno (g_unlink (save_path ("save.json")));
  store = open_store (PP_STORE_READ_WRITE);
  assert_contains (pp_store_get_notice (store), "missing");
  assert_saved (party);
}

static void
test_both_damaged (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_autoptr (PpParty) fresh = pp_party_new ();
  g_autoptr (PpStore) store = NULL;

  write_file ("save.json", "{", -1);
  write_file ("backup/save.json", "{", -1);
  store = open_store (PP_STORE_READ_WRITE);
  assert_contains (pp_store_get_notice (store), "new game");
  g_assert_true (pp_store_flush (store, NULL));

  assert_saved (fresh);
  g_assert_cmpuint (count_files ("", "*.damaged-*"), ==, 3);
  g_assert_cmpuint (count_files ("backup", "*.damaged-*"), ==, 3);
}

static void
assert_will_not_open (GQuark domain, int code)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (pp_store_open (NULL, PP_STORE_READ_WRITE, &error));
  g_assert_error (error, domain, code);
  g_assert_cmpuint (count_files ("", "*.damaged-*"), ==, 0);
}

static void
test_newer_save (void)
{
  static const char newer[] = "{\"version\": 2, \"players\": \"elsewhere\"}";
  g_autofree char *after = NULL;

  write_file ("backup/save.json", newer, -1);
  assert_will_not_open (PP_ERROR, PP_ERROR_NEWER_FORMAT);

  write_file ("save.json", newer, -1);
  assert_will_not_open (PP_ERROR, PP_ERROR_NEWER_FORMAT);
  after = read_file ("save.json");
  g_assert_cmpstr (after, ==, newer);
}

static void
test_io_error_is_not_damage (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_auto (GStrv) files = list_files ("sets", "*");
  const char *const names[] = { files[0], "save.json" };

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    {
      g_assert_no_errno (g_unlink (save_path (names[i])));
      g_assert_no_errno (symlink (save_path (names[i]), save_path (names[i])));
      assert_will_not_open (G_IO_ERROR, G_IO_ERROR_TOO_MANY_LINKS);
    }
}

static void
test_defaults (void)
{
  g_autoptr (PpParty) fresh = pp_party_new ();

  write_file (
      "save.json",
      "{\"version\": 1, \"active_player\": 1, \"players\": [{\"id\": 1, \"name\": \"Player\"}]}",
      -1);
  assert_saved (fresh);
}

/* A save as it was written by each version of the format, which must always open whole. */
static void
test_version_1 (void)
{
  g_autoptr (PpStore) store =
      pp_store_open (g_test_get_filename (G_TEST_DIST, "io", "saves", "version-1", NULL),
                     PP_STORE_READ_ONLY, NULL);
  PpParty *party = pp_store_get_party (store);
  PpPlayer *host = party->players->pdata[0];
  PpPlayer *guest = pp_party_get_active_player (party);
  PpCardSet *set = pp_party_get_active_set (party);

  g_assert_null (pp_store_get_notice (store));
  g_assert_cmpstr (host->name, ==, "Salt & Pepper <3");
  g_assert_cmpint (host->coins, ==, G_MAXINT64);
  g_assert_cmpint (host->tickets, ==, 77);
  g_assert_cmpint (pp_player_count_cards (host).total, ==, 5);
  g_assert_cmpstr (guest->name, ==, "Zoë");
  g_assert_cmpint (pp_player_get_best (guest, "coin-drop")->coins, ==, 250);
  g_assert_cmpstr (pp_card_set_get_name (set), ==, "寿司");
  g_assert_cmpint (pp_player_count_owned (guest, pp_card_set_get_card (set, 2)), ==, G_MAXINT64);
  g_assert_true (pp_card_set_get_card (set, 5)->retired);
  g_assert_cmpint (pp_room_find_seat (party->rooms->pdata[0], guest->id)->score, ==, 290);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/recovery/unreadable-text", test_unreadable_text);
  g_test_add_func ("/recovery/wrong-values", test_wrong_values);
  g_test_add_func ("/recovery/damaged-set-file", test_damaged_set_file);
  g_test_add_func ("/recovery/damaged-backup-is-mended", test_damaged_backup_is_mended);
  g_test_add_func ("/recovery/missing-save", test_missing_save);
  g_test_add_func ("/recovery/both-damaged", test_both_damaged);
  g_test_add_func ("/recovery/newer-save", test_newer_save);
  g_test_add_func ("/recovery/io-error-is-not-damage", test_io_error_is_not_damage);
  g_test_add_func ("/recovery/defaults", test_defaults);
  g_test_add_func ("/recovery/version-1", test_version_1);

  return g_test_run ();
}
