/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>

#include "../play.h"
#include "core/economy/pp-opening.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-binder.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"
#include "io/pp-file.h"
#include "io/save/pp-blob.h"
#include "io/save/pp-history.h"
#include "io/save/pp-save-archive.h"
#include "save-fixture.h"

static const struct
{
  const char *old;
  const char *replacement;
  const char *place;
} edits[] = {
  { "\"version\": 2", "\"version\": \"1\"", "version: " },
  { "\"version\": 2", "\"version\": 0", "version: " },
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
  { "\"binder\": [", "\"binder\": 1, \"was\": [", "players[0].binder: " },
  { "\"binder\": [", "\"binder\": [{\"pocket\": 7, \"island\": 0}, ",
    "players[0].binder[1].pocket: " },
  { "\"pocket\": 7", "\"pocket\": 360", "players[0].binder[0].pocket: " },
  { "\"card\": \"", "\"name\": \"", "players[0].binder[0].card: " },
  { "\"finish\": \"plain\"", "\"finish\": \"chrome\"", "players[0].binder[0].finish: " },
  { "\"island\": 0", "\"island\": -1", "players[1].binder[0].island: " },
  { "\"serve\"", "\"swap\"", "players[1].omakase.night.moves[1]: " },
  { "\"supply_grade\": 2", "\"supply_grade\": 9", "players[1].omakase.night.supply_grade: " },
  { "\"praise\": ", "\"praise\": -", "players[1].kitchen.praise: " },
  { "\"sansho\"", "\"ketchup\"", "players[1].kitchen.pantry[2]: " },
  { "\"house-kyuri\"", "\"fugu\"", "players[1].kitchen.recipes[0].topping: " },
  { "\"raw\"", "\"salt\"", "players[1].kitchen.recipes[0].prep: " },
  { "Green <Dragon>", " ", "players[1].kitchen.recipes[1].name: " },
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
  assert_recovers (party, "only zeros");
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
  files[0][strlen ("sets/") + 8] = '\0';
  assert_recovers (party, files[0]);
  aside = find_file ("", "sets.damaged-*");
  g_assert_cmpuint (count_files (aside, "*.json"), ==, 1);

  g_assert_no_errno (g_unlink (save_path (files[1])));
  assert_recovers (party, "is missing");
}

/* Returns: (transfer full): a game with pictures, of which the backup has missed the last step */
static PpParty *
save_ahead_of_backup (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpParty *party = pp_store_get_party (store);

  fill_party (party);
  add_set_with_pictures (party, "Photos");
  g_assert_true (pp_autosaver_flush (store, NULL));

  block_writes ("backup/save.json");
  pp_party_get_active_player (party)->coins = 999;
  play_touch (party);
  g_assert_true (pp_autosaver_flush (store, NULL));
  unblock_writes ("backup/save.json");

  return pp_party_copy (party);
}

static void
test_blob_is_mended (gconstpointer folder)
{
  g_autoptr (PpParty) party = save_ahead_of_backup ();
  g_auto (GStrv) files = list_files (folder, "*");
  g_autofree char *pattern = g_strconcat (folder, ".damaged-*", NULL);
  g_autofree char *aside = NULL;
  g_autofree char *kept = NULL;
  g_autofree char *text = NULL;

  write_file (files[0], "torn", -1);
  assert_recovers (party, "nothing is lost");

  aside = find_file ("", pattern);
  kept = find_file (aside, "*");
  text = read_file (kept);
  g_assert_cmpstr (text, ==, "torn");
}

static void
test_mending_on_a_full_disk (void)
{
  g_autoptr (PpParty) party = save_ahead_of_backup ();
  g_auto (GStrv) pictures = list_files ("pictures", "*");
  PpStore *store;

  write_file (pictures[0], "torn", -1);
  limit_file_size (0);
  store = open_store (PP_STORE_READ_WRITE);
  lift_file_size_limit ();
  assert_contains (pp_autosaver_get_failure (store)->message, "Could not write");
  g_object_unref (store);

  assert_recovers (party, "nothing is lost");
}

static void
test_backup_is_mended_from_save (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_auto (GStrv) sets = list_files ("backup/sets", "*");

  write_file ("save.json", "", 0);
  write_file (sets[0], "", 0);
  assert_recovers (party, "loaded from the backup");
}

static void
test_pictures_and_islands_lost_in_both (void)
{
  static const char *const folders[] = { "pictures", "islands", "backup/pictures",
                                         "backup/islands" };
  g_autoptr (PpParty) before = save_ahead_of_backup ();
  g_autoptr (PpStore) store = NULL;
  const PpPlayer *player;
  PpCardSet *photos;

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_auto (GStrv) files = list_files (folders[i], "*");

      g_assert_no_errno (g_unlink (save_path (files[0])));
    }

  store = open_store (PP_STORE_READ_WRITE);
  player = pp_party_get_active_player (pp_store_get_party (store));
  photos = pp_party_find_set_by_name (pp_store_get_party (store), "Photos", NULL);
  assert_contains (pp_store_get_notice (store), "2 pictures or islands are lost");
  g_assert_cmpint (player->coins, ==, 999);
  g_assert_cmpint (pp_player_count_cards (player).unique, ==, 2);
  g_assert_cmpuint (pp_card_set_get_size (photos), ==, PP_N_RARITIES);
  g_assert_cmpuint (count_files ("pictures", "*"), ==, PP_N_RARITIES - 1);
  g_assert_cmpuint (count_files ("", "save.json.damaged-*"), ==, 1);
  assert_saved (pp_store_get_party (store));
}

/* Returns: (transfer full): a game with cards and pearls of "Photos", whose file is now @name */
static PpParty *
lose_set (const char *name)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpParty *party = pp_store_get_party (store);
  PpRandom random = pp_random_from_seed (1);
  g_autofree char *file = NULL;
  g_autofree char *twin = NULL;

  pp_opening_unref (
      play_buy_packs (party, pp_pack_booster (), party->sets->pdata[0], 3, &random, NULL));
  pp_opening_unref (play_buy_packs (party, pp_pack_booster (),
                                    add_set_with_pictures (party, "Photos"), 9, &random, NULL));
  g_assert_true (pp_autosaver_flush (store, NULL));

  file = find_file ("sets", "*");
  twin = find_file ("backup/sets", "*");
  g_assert_no_errno (g_rename (save_path (file), save_path (name)));
  g_assert_no_errno (g_unlink (save_path (twin)));

  return pp_party_copy (party);
}

static void
play_without_set (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpPlayer *player = pp_party_get_active_player (pp_store_get_party (store));

  assert_contains (pp_store_get_notice (store), "1 set is lost");
  g_assert_cmpint (pp_player_count_cards (player).total, ==, 15);
  g_assert_cmpint (player->packs_opened, ==, 12);
  assert_saved (pp_store_get_party (store));
}

static void
test_lost_set_turns_up (void)
{
  g_autoptr (PpParty) before = lose_set ("../set");
  g_autoptr (GBytes) bytes = pp_file_read (save_path ("../set"), G_MAXINT, NULL);
  g_autoptr (PpBlob) blob = pp_blob_new (PP_BLOB_SET, bytes);

  play_without_set ();
  g_assert_true (pp_blob_write (blob, save_path (""), NULL));
  g_object_unref (open_store (PP_STORE_READ_WRITE));
  assert_saved (before);
  g_assert_cmpuint (count_files ("backup/pictures", "*"), ==, PP_N_RARITIES);
}

static void
test_lost_set_is_imported (void)
{
  g_autoptr (PpParty) before = lose_set ("../set");
  g_autoptr (PpStore) store = NULL;
  PpParty *party;

  play_without_set ();
  store = open_store (PP_STORE_READ_WRITE);
  party = pp_store_get_party (store);

  /* Another set of that name gets none of the cards. */
  g_assert_true (play_erase_set (party, add_set (party, "Photos"), NULL));
  g_assert_cmpuint (pp_party_get_active_player (party)->lost_albums->len, ==, 1);

  add_set_with_pictures (party, "Photos");
  assert_same_party (party, before);
}

static void
test_damaged_backup_is_mended (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  g_auto (GStrv) files = list_files ("backup/sets", "*");

  replace_in_file (files[0], "Zoë", "Zoé");
  play_touch (pp_store_get_party (store));
  g_assert_true (pp_autosaver_flush (store, NULL));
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
  g_assert_true (pp_autosaver_flush (store, NULL));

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
  static const char newer[] = "{\"version\": 99, \"players\": \"elsewhere\"}";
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

/* Returns: (transfer full): a game that opens unchecked. One island, in its atlas and its binder,
 *   has a file of its own. */
static PpParty *
save_large_party (char **island_path)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpParty *party = pp_store_get_party (store);
  PpPlayer *player = pp_party_get_active_player (party);
  PpIsland *island;

  add_rocks (player, "100% Zoë's\nown", 1);
  add_rocks (player, "Rock", 251);
  island = player->islands->pdata[0];
  pp_pockets_put (player->binder, 3, &island->card);
  add_set_with_pictures (party, "Photos");
  g_assert_true (pp_autosaver_flush (store, NULL));
  *island_path = pp_blob_build_path (PP_BLOB_ISLAND, island->file->hash);

  return pp_party_copy (party);
}

static void
keep_notice (char **kept, const char *notice)
{
  g_set_str (kept, notice);
}

/* Returns: (transfer full) (nullable): the notice */
static char *
audit (PpStore *store)
{
  char *notice = NULL;
  gulong handler = g_signal_connect_swapped (store, "mended", G_CALLBACK (keep_notice), &notice);

  pp_store_begin_audit (store);
  while (pp_store_is_auditing (store))
    g_main_context_iteration (NULL, TRUE);
  g_assert_true (pp_autosaver_flush (store, NULL));
  g_signal_handler_disconnect (store, handler);

  return notice;
}

static void
assert_whole (const char *copy, PpParty *party)
{
  g_autoptr (PpStore) store = pp_store_open (save_path (copy), PP_STORE_READ_ALL, NULL);

  g_assert_cmpstr (pp_store_get_notice (store), ==, NULL);
  assert_same_party (pp_store_get_party (store), party);
}

static void
test_large_is_mended_later (void)
{
  g_autofree char *island = NULL;
  g_autoptr (PpParty) party = save_large_party (&island);
  g_auto (GStrv) pictures = list_files ("pictures", "*");
  g_auto (GStrv) spares = list_files ("backup/pictures", "*");
  g_autoptr (PpStore) store = NULL;
  g_autofree char *notice = NULL;
  g_autofree char *aside = NULL;

  replace_in_file (island, "100", "999");
  g_assert_no_errno (g_unlink (save_path (pictures[0])));
  replace_in_file (spares[1], "P", "Q");
  store = open_store (PP_STORE_READ_WRITE);
  g_assert_cmpstr (pp_store_get_notice (store), ==, NULL);
  assert_same_party (pp_store_get_party (store), party);

  notice = audit (store);
  assert_contains (notice, "nothing is lost");
  aside = find_file ("", "islands.damaged-*");
  g_assert_cmpuint (count_files (aside, "*"), ==, 1);
  assert_whole ("", party);
  assert_whole (PP_BACKUP_FOLDER, party);
}

/* All this happens before any audit. */
static void
test_large_spreads_no_damage (void)
{
  g_autofree char *island = NULL;
  g_autoptr (PpParty) before = save_large_party (&island);
  g_auto (GStrv) pictures = list_files ("pictures", "*");
  g_autoptr (PpStore) store = NULL;
  g_autoptr (PpGameCopy) exported = NULL;
  g_autoptr (PpGameCopy) point = NULL;
  g_autofree char *notice = NULL;
  PpParty *party;

  replace_in_file (pictures[0], "P", "Q");
  replace_in_file (island, "100", "999");
  store = open_store (PP_STORE_READ_WRITE);
  party = pp_store_get_party (store);
  g_signal_connect_swapped (store, "mended", G_CALLBACK (keep_notice), &notice);

  g_assert_true (pp_save_archive_export (store, save_path ("../game.zip"), NULL));
  exported = pp_game_file_read (save_path ("../game.zip"), NULL, NULL);
  assert_same_party (exported->party, before);

  add_rocks (pp_party_get_active_player (party), "New", 1);
  play_touch (party);
  g_assert_true (pp_autosaver_flush (store, NULL));
  assert_whole (PP_BACKUP_FOLDER, party);

  attach_store (store, TRUE);
  g_assert_true (play_delete_set (party, pp_party_get_active_set (party), NULL));
  assert_contains (notice, "nothing is lost");
  g_assert_cmpuint (count_files ("backup/pictures", "*"), ==, 0);
  point = pp_history_read (save_path (""), play_get_outcome (party)->upkeep.point, NULL);
  g_assert_cmpuint (point->n_lost, ==, 0);
  assert_whole ("", party);
}

static void
test_large_lost_in_both (void)
{
  g_autofree char *island = NULL;
  g_autoptr (PpParty) before = save_large_party (&island);
  g_autofree char *twin = g_build_filename (PP_BACKUP_FOLDER, island, NULL);
  g_auto (GStrv) pictures = list_files ("pictures", "*");
  g_auto (GStrv) spares = list_files ("backup/pictures", "*");
  const char *const paths[] = { island, twin, pictures[0], spares[0] };
  g_autoptr (PpStore) store = NULL;
  g_autofree char *notice = NULL;
  const PpPlayer *player;

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    write_file (paths[i], "torn", -1);
  store = open_store (PP_STORE_READ_WRITE);
  notice = audit (store);
  player = pp_party_get_active_player (pp_store_get_party (store));

  assert_contains (notice, "2 pictures or islands are lost");
  g_assert_cmpuint (player->islands->len, ==, 251);
  g_assert_null (pp_binder_get_card (player, 3));
  g_assert_cmpuint (count_files ("pictures", "*"), ==, PP_N_RARITIES - 1);
  g_assert_cmpuint (count_files ("atlases", "*"), ==, 1);
  assert_whole ("", pp_store_get_party (store));
  assert_whole (PP_BACKUP_FOLDER, pp_store_get_party (store));
}

static void
test_damaged_atlas (void)
{
  g_autofree char *island = NULL;
  g_autoptr (PpParty) party = save_large_party (&island);
  g_autofree char *atlas = find_file ("atlases", "*");

  replace_in_file (atlas, "Rock", "Rack");
  assert_recovers (party, "nothing is lost");
}

static void
test_lost_atlas (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpPlayer *player = pp_party_get_active_player (pp_store_get_party (store));
  g_autoptr (GHashTable) names = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *atlas = NULL;
  g_autofree char *twin = NULL;
  g_autofree char *gone = NULL;
  g_autofree char *gone_twin = NULL;

  for (guint i = 0; i < 252; i++)
    {
      char *name = g_strdup_printf ("Rock %u", i);

      add_rocks (player, name, 1);
      g_hash_table_add (names, name);
    }
  add_set_with_pictures (pp_store_get_party (store), "Photos");
  g_assert_true (pp_autosaver_flush (store, NULL));
  gone = pp_blob_build_path (PP_BLOB_ISLAND, ((PpIsland *) player->islands->pdata[7])->file->hash);
  gone_twin = g_build_filename (PP_BACKUP_FOLDER, gone, NULL);
  g_clear_object (&store);

  atlas = find_file ("atlases", "*");
  twin = find_file ("backup/atlases", "*");
  write_file (atlas, "torn", -1);
  write_file (twin, "torn", -1);
  write_file (gone, "torn", -1);
  write_file (gone_twin, "torn", -1);
  store = open_store (PP_STORE_READ_WRITE);
  player = pp_party_get_active_player (pp_store_get_party (store));

  assert_contains (pp_store_get_notice (store), "made again from their files");
  assert_contains (pp_store_get_notice (store), "1 picture or island is lost");
  for (guint i = 0; i < player->islands->len; i++)
    g_assert_true (g_hash_table_remove (names, ((PpIsland *) player->islands->pdata[i])->name));
  g_assert_cmpuint (g_hash_table_size (names), ==, 1);
  g_assert_true (g_hash_table_contains (names, "Rock 7"));
  g_assert_cmpstr (((PpIsland *) player->islands->pdata[250])->name, ==, "Rock 251");

  g_assert_true (pp_autosaver_flush (store, NULL));
  assert_whole ("", pp_store_get_party (store));
  assert_whole (PP_BACKUP_FOLDER, pp_store_get_party (store));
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
  g_test_add_data_func ("/recovery/mended/set", "sets", test_blob_is_mended);
  g_test_add_data_func ("/recovery/mended/picture", "pictures", test_blob_is_mended);
  g_test_add_data_func ("/recovery/mended/island", "islands", test_blob_is_mended);
  g_test_add_func ("/recovery/mended/on-a-full-disk", test_mending_on_a_full_disk);
  g_test_add_func ("/recovery/mended/backup", test_backup_is_mended_from_save);
  g_test_add_func ("/recovery/lost-set/turns-up", test_lost_set_turns_up);
  g_test_add_func ("/recovery/lost-set/is-imported", test_lost_set_is_imported);
  g_test_add_func ("/recovery/large/is-mended-later", test_large_is_mended_later);
  g_test_add_func ("/recovery/large/spreads-no-damage", test_large_spreads_no_damage);
  g_test_add_func ("/recovery/large/lost-in-both", test_large_lost_in_both);
  g_test_add_func ("/recovery/large/damaged-atlas", test_damaged_atlas);
  g_test_add_func ("/recovery/large/lost-atlas", test_lost_atlas);
  g_test_add_func ("/recovery/lost-in-both", test_pictures_and_islands_lost_in_both);

  return g_test_run ();
}
