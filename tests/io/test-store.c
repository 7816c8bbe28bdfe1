/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "core/economy/pp-purchase.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"
#include "save-fixture.h"

#define NOBODY 65534

typedef enum
{
  PENDING,
  SAVED,
  UNDONE
} Outcome;

/* Returns: (transfer full): the checkpoint */
static PpParty *
buy (PpStore *store)
{
  PpParty *party = pp_store_get_party (store);
  PpParty *checkpoint = pp_party_copy (party);
  PpRandom random = pp_random_from_seed (1);
  g_autoptr (PpOpening) opening = pp_purchase_packs (
      party, pp_pack_standard (0), pp_party_get_active_set (party), 1, &random, NULL);

  g_assert_nonnull (opening);

  return checkpoint;
}

static void
on_committed (GObject *store, GAsyncResult *result, gpointer outcome)
{
  *(Outcome *) outcome = pp_store_commit_finish (PP_STORE (store), result, NULL) ? SAVED : UNDONE;
}

static void
buy_async (PpStore *store, Outcome *outcome)
{
  g_autoptr (PpParty) checkpoint = buy (store);

  *outcome = PENDING;
  pp_store_commit_async (store, checkpoint, on_committed, outcome);
}

static Outcome
await (const Outcome *outcome)
{
  while (*outcome == PENDING)
    g_main_context_iteration (NULL, TRUE);

  return *outcome;
}

static void
await_failure (PpStore *store, gboolean failing)
{
  while ((pp_store_get_failure (store) != NULL) != failing)
    g_main_context_iteration (NULL, TRUE);
}

static void
assert_backup_is_current (void)
{
  g_autofree char *save = read_file ("save.json");
  g_autofree char *backup = read_file ("backup/save.json");

  g_assert_cmpstr (save, ==, backup);
}

static void
test_round_trip (void)
{
  g_autoptr (PpParty) party = save_filled_party ();

  assert_saved (party);
  assert_backup_is_current ();
}

static void
test_autosave (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);

  fill_party (pp_store_get_party (store));
  g_assert_false (file_exists ("save.json"));

  while (!file_exists ("save.json"))
    g_main_context_iteration (NULL, TRUE);
  assert_saved (pp_store_get_party (store));
}

static void
count (guint *counter)
{
  (*counter)++;
}

static void
test_failed_write_is_retried (void)
{
  g_autoptr (PpParty) before = save_filled_party ();
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  g_autoptr (GError) error = NULL;
  guint n_notifies = 0;

  g_signal_connect_swapped (store, "notify::failure", G_CALLBACK (count), &n_notifies);
  block_writes ("save.json");
  g_object_unref (buy (store));
  await_failure (store, TRUE);
  assert_contains (pp_store_get_failure (store), "save.json");
  g_assert_false (pp_store_flush (store, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  assert_saved (before);

  unblock_writes ("save.json");
  await_failure (store, FALSE);
  assert_saved (pp_store_get_party (store));
  g_assert_cmpuint (n_notifies, ==, 2);
}

static void
test_commits (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  Outcome outcomes[3];

  for (guint i = 0; i < G_N_ELEMENTS (outcomes); i++)
    buy_async (store, &outcomes[i]);
  for (guint i = 0; i < G_N_ELEMENTS (outcomes); i++)
    g_assert_cmpint (await (&outcomes[i]), ==, SAVED);

  g_assert_cmpint (pp_party_get_active_player (pp_store_get_party (store))->packs_opened, ==, 3);
  assert_saved (pp_store_get_party (store));
}

static void
test_failed_commits_are_undone (void)
{
  g_autoptr (PpParty) before = save_filled_party ();
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  Outcome first, second;

  block_writes ("save.json");
  buy_async (store, &first);
  buy_async (store, &second);
  g_assert_cmpint (await (&first), ==, UNDONE);
  unblock_writes ("save.json");
  g_assert_cmpint (await (&second), ==, UNDONE);
  assert_same_party (pp_store_get_party (store), before);
  assert_backup_is_current ();

  pp_store_retry (store);
  await_failure (store, FALSE);
  assert_saved (before);
}

static void
test_blocking_commit (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  g_autoptr (PpParty) first = NULL;
  g_autoptr (PpParty) second = NULL;
  g_autoptr (GError) error = NULL;
  Outcome earlier;

  buy_async (store, &earlier);
  first = buy (store);
  g_assert_true (pp_store_commit (store, first, NULL));
  assert_saved (pp_store_get_party (store));
  g_assert_cmpint (await (&earlier), ==, SAVED);

  block_writes ("save.json");
  second = buy (store);
  g_assert_false (pp_store_commit (store, second, &error));
  g_assert_nonnull (error);
  assert_same_party (pp_store_get_party (store), second);
  assert_saved (second);
}

static void
test_failed_backup_keeps_purchase (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  g_autoptr (PpParty) checkpoint = buy (store);

  block_writes ("backup/save.json");
  g_assert_true (pp_store_commit (store, checkpoint, NULL));
  assert_contains (pp_store_get_failure (store), "backup");
  assert_saved (pp_store_get_party (store));

  unblock_writes ("backup/save.json");
  g_assert_true (pp_store_flush (store, NULL));
  g_assert_null (pp_store_get_failure (store));
  assert_backup_is_current ();
}

static void
test_lock (void)
{
  g_autoptr (PpStore) writer = open_store (PP_STORE_READ_WRITE);
  g_autoptr (PpStore) reader = open_store (PP_STORE_READ_ONLY);
  g_autoptr (PpParty) checkpoint = buy (reader);
  g_autoptr (GError) error = NULL;

  g_assert_null (pp_store_open (NULL, PP_STORE_READ_WRITE, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_BUSY);
  g_assert_false (pp_store_commit (reader, checkpoint, NULL));
  assert_same_party (pp_store_get_party (reader), checkpoint);

  g_clear_object (&writer);
  writer = open_store (PP_STORE_READ_WRITE);
}

static void
test_folder_removed_in_play (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  g_autofree char *moved = g_strconcat (pp_store_get_folder (store), "-moved", NULL);

  fill_party (pp_store_get_party (store));
  g_assert_true (pp_store_flush (store, NULL));
  g_assert_no_errno (g_rename (pp_store_get_folder (store), moved));

  g_object_unref (buy (store));
  g_assert_true (pp_store_flush (store, NULL));
  assert_saved (pp_store_get_party (store));
  g_assert_null (pp_store_open (NULL, PP_STORE_READ_WRITE, NULL));
}

static void
test_read_only_folder (void)
{
  g_autoptr (PpParty) before = save_filled_party ();
  g_auto (GStrv) sets = list_files ("sets", "*");
  g_autoptr (PpStore) store = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *island = find_file ("islands", "*");
  g_autofree char *folder = g_strdup (save_path (""));

  /* Root ignores permissions, so it plays as another user, who needs a way in. */
  while (g_str_has_prefix (folder, g_getenv ("G_TEST_TMPDIR")))
    {
      g_autofree char *child = folder;

      g_chmod (child, 0755);
      folder = g_path_get_dirname (child);
    }
  g_chmod (save_path (""), 0555);
  g_chmod (save_path ("sets"), 0755);
  g_chmod (save_path ("islands"), 0755);
  g_chmod (save_path (island), 0644);
  g_chmod (save_path ("save.json"), 0644);
  for (char **set = sets; *set != NULL; set++)
    g_chmod (save_path (*set), 0644);

  if ((geteuid () == 0 && seteuid (NOBODY) != 0) || !file_exists ("save.json"))
    g_test_skip ("There is no other user to play as");
  else
    {
      store = open_store (PP_STORE_READ_WRITE);
      assert_same_party (pp_store_get_party (store), before);
      g_object_unref (buy (store));
      g_assert_false (pp_store_flush (store, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED);
    }

  g_assert_no_errno (seteuid (getuid ()));
  g_chmod (save_path (""), 0755);
}

static void
test_scratch_and_reader_leave_no_trace (void)
{
  g_autoptr (PpStore) scratch = pp_store_new_scratch ();
  g_autoptr (PpStore) reader = open_store (PP_STORE_READ_ONLY);
  Outcome outcome;

  buy_async (scratch, &outcome);
  g_assert_cmpint (await (&outcome), ==, SAVED);
  g_assert_true (pp_store_flush (scratch, NULL));
  g_assert_true (pp_store_flush (reader, NULL));
  g_assert_false (file_exists (""));
}

static void
test_set_files (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpParty *party = pp_store_get_party (store);
  PpCardSet *set = add_set (party, "寿司");
  g_autofree char *file = NULL;

  g_assert_true (pp_store_flush (store, NULL));
  file = find_file ("sets", "*.json");
  write_file ("sets/notes.txt", "mine", -1);

  block_writes (file);
  g_object_unref (buy (store));
  g_assert_true (pp_store_flush (store, NULL));
  unblock_writes (file);

  g_assert_true (pp_party_delete_set (party, set, NULL));
  g_assert_true (pp_store_flush (store, NULL));
  g_assert_false (file_exists (file));
  g_assert_cmpuint (count_files ("sets", "*"), ==, 2);
  g_assert_cmpuint (count_files ("backup/sets", "*"), ==, 1);
}

static void
test_save_waits_for_its_sets (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);

  write_file ("sets", "in the way", -1);
  add_set (pp_store_get_party (store), "寿司");
  g_assert_false (pp_store_flush (store, NULL));
  g_assert_false (file_exists ("save.json"));
}

static void
test_failed_import_frees_its_room (void)
{
  g_autoptr (PpParty) before = save_filled_party ();
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  gboolean is_saved;

  add_set_with_pictures (pp_store_get_party (store), "Photos");
  block_writes ("save.json");
  g_assert_false (pp_store_commit (store, before, NULL));
  unblock_writes ("save.json");
  g_assert_cmpuint (count_files ("pictures", "*"), ==, 0);
  g_assert_cmpuint (count_files ("sets", "*"), ==, 2);

  add_set_with_pictures (pp_store_get_party (store), "Photos");
  limit_file_size (5500);
  is_saved = pp_store_commit (store, before, NULL);
  lift_file_size_limit ();
  g_assert_false (is_saved);
  g_assert_cmpuint (count_files ("pictures", "*"), ==, 0);
  assert_saved (before);
}

static gpointer
read_until_told (gpointer stop)
{
  while (!g_atomic_int_get ((int *) stop))
    {
      g_autoptr (PpStore) reader = open_store (PP_STORE_READ_ONLY);

      g_assert_cmpstr (pp_store_get_notice (reader), ==, NULL);
    }

  return NULL;
}

static void
test_reading_while_sets_come_and_go (void)
{
  g_autoptr (PpParty) before = save_filled_party ();
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  int stop = FALSE;
  GThread *reader = g_thread_new ("reader", read_until_told, &stop);

  for (guint i = 0; i < 40; i++)
    {
      g_autofree char *name = g_strdup_printf ("Set %u", i);
      PpCardSet *set = add_set (pp_store_get_party (store), name);

      g_assert_true (pp_store_flush (store, NULL));
      g_assert_true (pp_party_delete_set (pp_store_get_party (store), set, NULL));
    }

  g_atomic_int_set (&stop, TRUE);
  g_thread_join (reader);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/store/round-trip", test_round_trip);
  g_test_add_func ("/store/autosave", test_autosave);
  g_test_add_func ("/store/failed-write-is-retried", test_failed_write_is_retried);
  g_test_add_func ("/store/commits", test_commits);
  g_test_add_func ("/store/failed-commits-are-undone", test_failed_commits_are_undone);
  g_test_add_func ("/store/blocking-commit", test_blocking_commit);
  g_test_add_func ("/store/failed-backup-keeps-purchase", test_failed_backup_keeps_purchase);
  g_test_add_func ("/store/lock", test_lock);
  g_test_add_func ("/store/folder-removed-in-play", test_folder_removed_in_play);
  g_test_add_func ("/store/read-only-folder", test_read_only_folder);
  g_test_add_func ("/store/no-trace", test_scratch_and_reader_leave_no_trace);
  g_test_add_func ("/store/set-files", test_set_files);
  g_test_add_func ("/store/save-waits-for-its-sets", test_save_waits_for_its_sets);
  g_test_add_func ("/store/failed-import-frees-its-room", test_failed_import_frees_its_room);
  g_test_add_func ("/store/reading-while-sets-come-and-go", test_reading_while_sets_come_and_go);

  return g_test_run ();
}
