/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "../play.h"
#include "core/islands/pp-island.h"
#include "core/party/pp-party-players.h"
#include "io/save/pp-save-archive.h"
#include "save-fixture.h"

static PpParty *
save_islands (guint n_islands)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpParty *party = pp_store_get_party (store);
  PpRandom random = pp_random_from_seed (1);

  for (guint i = 0; i < n_islands; i++)
    g_object_unref (play_buy_island (party, &random, 1000 + i, NULL));
  g_assert_true (pp_autosaver_flush (store, NULL));

  return pp_party_copy (party);
}

static void
test_saved_whole (void)
{
  g_autoptr (PpParty) party = save_islands (5);

  g_assert_cmpuint (count_files ("islands", "*.json"), ==, 5);
  g_assert_cmpuint (count_files ("backup/islands", "*.json"), ==, 5);
  assert_saved (party);
}

/* Neither the generator nor the writer would give this file. */
static void
test_keeps_its_bytes (void)
{
  const char *text = "{ \"seed\": \"1\",\n  \"name\": \"Old Rock\", \"v\": 4, \"gridSize\": 8, "
                     "\"cells\": [[0, 0, \"grass\", \"cow\"]] }";
  g_autofree char *hash = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);
  g_autofree char *path = g_strdup_printf ("islands/%s.json", hash);
  g_autofree char *backup = g_strconcat ("backup/", path, NULL);
  g_autofree char *save =
      g_strdup_printf ("{ \"version\": 1, \"active_player\": 1, \"players\": [{ \"id\": 1, "
                       "\"name\": \"\u3164\", \"islands\": [{ \"world\": \"%s\" }] }] }",
                       hash);
  g_autoptr (PpParty) party = NULL;
  g_autofree char *kept = NULL;
  PpIsland *island;

  write_file (path, text, -1);
  write_file ("save.json", save, -1);
  party = save_islands (1);
  island = pp_party_get_active_player (party)->islands->pdata[0];
  kept = read_file (backup);

  /* Version 1 let an invisible name through. */
  g_assert_cmpstr (pp_party_get_active_player (party)->name, ==, "Player 1");
  g_assert_cmpstr (island->name, ==, "Old Rock");
  g_assert_cmpuint (island->yield.total, ==, 9);
  g_assert_cmpstr (kept, ==, text);
  g_assert_true (file_exists (path));
  g_assert_cmpuint (count_files ("islands", "*"), ==, 2);
}

static void
test_damaged (void)
{
  g_autoptr (PpParty) party = save_islands (1);
  g_autofree char *path = find_file ("islands", "*.json");
  g_autoptr (PpStore) store = NULL;

  replace_in_file (path, "grass", "water");
  store = open_store (PP_STORE_READ_WRITE);

  path[strlen ("islands/") + 8] = '\0';
  assert_contains (pp_store_get_notice (store), path);
  assert_same_party (pp_store_get_party (store), party);
}

static void
test_goes_with_its_player (void)
{
  g_autoptr (PpParty) before = save_islands (2);
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpParty *party = pp_store_get_party (store);
  PpPlayer *owner = pp_party_get_active_player (party);
  g_autofree char *zip = g_build_filename (g_get_user_data_dir (), "game.zip", NULL);

  g_assert_true (pp_save_archive_export (store, zip, NULL));
  play_add_player (party, "Zoë", NULL);
  g_assert_true (play_delete_player (party, owner, NULL));
  g_assert_true (pp_autosaver_flush (store, NULL));
  g_assert_cmpuint (count_files ("islands", "*"), ==, 0);

  g_assert_true (pp_save_archive_import (store, zip, NULL));
  assert_saved (before);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/saved-islands/saved-whole", test_saved_whole);
  g_test_add_func ("/saved-islands/keeps-its-bytes", test_keeps_its_bytes);
  g_test_add_func ("/saved-islands/damaged", test_damaged);
  g_test_add_func ("/saved-islands/goes-with-its-player", test_goes_with_its_player);

  return g_test_run ();
}
