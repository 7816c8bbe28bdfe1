/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "../play.h"
#include "core/economy/pp-opening.h"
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

static PpStep
get_purchase (PpStore *store)
{
  return *PP_STEP (buy_packs, .pack = pp_pack_standard (0),
                   .set = pp_party_get_active_set (pp_store_get_party (store)), .number = 1);
}

static gboolean
buy (PpStore *store, GError **error)
{
  PpStep step = get_purchase (store);
  g_autoptr (PpOutcome) outcome = pp_store_run_sync (store, &step, error);

  return outcome != NULL;
}

static void
rename_player (PpStore *store, const char *name)
{
  pp_store_run (store, PP_STEP (rename_player, .text = name), NULL, NULL);
}

static PpPlayer *
get_player (PpStore *store)
{
  return pp_party_get_active_player (pp_store_get_party (store));
}

static void
on_done (gpointer place, PpOutcome *outcome)
{
  *(Outcome *) place = outcome->happened ? SAVED : UNDONE;
}

static void
buy_async (PpStore *store, Outcome *outcome)
{
  PpStep step = get_purchase (store);

  *outcome = PENDING;
  pp_store_run (store, &step, on_done, outcome);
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
  while ((pp_autosaver_get_failure (store) != NULL) != failing)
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
  fill_chase (pp_store_get_party (store), pp_store_get_party (store)->sets->pdata[1]);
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

  g_signal_connect_swapped (store, "failure-changed", G_CALLBACK (count), &n_notifies);
  block_writes ("save.json");
  rename_player (store, "Changed");
  await_failure (store, TRUE);
  assert_contains (pp_autosaver_get_failure (store)->message, "save.json");
  g_assert_false (pp_autosaver_flush (store, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  assert_saved (before);

  unblock_writes ("save.json");
  await_failure (store, FALSE);
  assert_saved (pp_store_get_party (store));
  g_assert_cmpuint (n_notifies, ==, 2);
}

static void
note_step (GString *log, PpOutcome *outcome)
{
  g_string_append (log, outcome->step->text != NULL ? outcome->step->text
                        : outcome->was_undone       ? "(undone)"
                                                    : "(pack)");
}

/* A write lasts until the main loop hears of its end, and so as long as a test likes. */
static void
test_steps_wait_their_turn (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  g_autoptr (GString) log = g_string_new (NULL);
  Outcome first, second;

  g_signal_connect_swapped (store, "stepped::play", G_CALLBACK (note_step), log);
  buy_async (store, &first);
  rename_player (store, "Ann");
  buy_async (store, &second);
  rename_player (store, "Bo");
  g_assert_cmpstr (log->str, ==, "");
  g_assert_cmpstr (get_player (store)->name, ==, "Player");

  g_assert_cmpint (await (&second), ==, SAVED);
  g_assert_cmpstr (log->str, ==, "(pack)Ann(pack)Bo");
  g_assert_cmpint (get_player (store)->packs_opened, ==, 2);
  g_assert_true (pp_autosaver_flush (store, NULL));
  assert_saved (pp_store_get_party (store));
}

static void
test_news (void)
{
  g_autoptr (PpStore) store = pp_store_new_scratch ();
  PpStep step = get_purchase (store);
  g_autoptr (PpOutcome) outcome = NULL;
  gint64 copies = 0;
  gint64 n_new = 0;

  step.number = 500;
  outcome = pp_store_run_sync (store, &step, NULL);
  for (guint i = 1; i < outcome->news->len; i++)
    {
      PpNews news = g_array_index (outcome->news, PpNews, i);

      if (news.kind != PP_NEWS_CARD_GAINED)
        continue;
      g_assert_cmpint (news.amount, ==, pp_player_count_owned (get_player (store), news.card));
      copies += news.amount;
      n_new += news.is_first;
    }
  g_assert_cmpint (pp_outcome_find (outcome, PP_NEWS_PACKS_OPENED).amount, ==, 500);
  g_assert_cmpint (copies, ==, 500);
  g_assert_cmpint (n_new, ==, pp_player_count_cards (get_player (store)).unique);
}

static void
mend_disk (gpointer place, PpOutcome *outcome)
{
  on_done (place, outcome);
  unblock_writes ("save.json");
}

static void
test_failed_write_undoes_its_own_step (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpStep step = get_purchase (store);
  Outcome first, second;

  block_writes ("save.json");
  pp_store_run (store, PP_STEP (add_player, .text = "Before"), NULL, NULL);
  pp_store_run (store, &step, mend_disk, &first);
  rename_player (store, "Meanwhile");
  buy_async (store, &second);

  g_assert_cmpint (await (&second), ==, SAVED);
  g_assert_cmpint (first, ==, UNDONE);
  g_assert_cmpuint (pp_store_get_party (store)->players->len, ==, 2);
  g_assert_cmpstr (get_player (store)->name, ==, "Meanwhile");
  g_assert_cmpint (pp_player_count_cards (get_player (store)).total, ==, 1);
  assert_saved (pp_store_get_party (store));
}

static void
test_blocking_commit (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  g_autoptr (PpParty) second = NULL;
  g_autoptr (GError) error = NULL;
  Outcome earlier;

  buy_async (store, &earlier);
  g_assert_true (buy (store, NULL));
  assert_saved (pp_store_get_party (store));
  g_assert_cmpint (await (&earlier), ==, SAVED);

  block_writes ("save.json");
  second = pp_party_copy (pp_store_get_party (store));
  g_assert_false (buy (store, &error));
  g_assert_nonnull (error);
  assert_same_party (pp_store_get_party (store), second);
  assert_saved (second);
}

static void
test_failed_backup_keeps_purchase (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);

  block_writes ("backup/save.json");
  g_assert_true (buy (store, NULL));
  assert_contains (pp_autosaver_get_failure (store)->message, "backup");
  assert_saved (pp_store_get_party (store));

  unblock_writes ("backup/save.json");
  g_assert_true (pp_autosaver_flush (store, NULL));
  g_assert_null (pp_autosaver_get_failure (store));
  assert_backup_is_current ();
}

static void
test_lock (void)
{
  g_autoptr (PpStore) writer = open_store (PP_STORE_READ_WRITE);
  g_autoptr (PpStore) reader = open_store (PP_STORE_READ_ONLY);
  g_autoptr (PpParty) checkpoint = pp_party_copy (pp_store_get_party (reader));
  g_autoptr (GError) error = NULL;

  g_assert_null (pp_store_open (NULL, PP_STORE_READ_WRITE, &error));
  g_assert_error (error, PP_ERROR, PP_ERROR_BUSY);
  g_assert_false (buy (reader, NULL));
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
  g_assert_true (pp_autosaver_flush (store, NULL));
  g_assert_no_errno (g_rename (pp_store_get_folder (store), moved));

  rename_player (store, "Changed");
  g_assert_true (pp_autosaver_flush (store, NULL));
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
      rename_player (store, "Changed");
      g_assert_false (pp_autosaver_flush (store, &error));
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
  g_assert_true (pp_autosaver_flush (scratch, NULL));
  g_assert_true (pp_autosaver_flush (reader, NULL));
  g_assert_false (file_exists (""));
}

static void
test_set_files (void)
{
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpParty *party = pp_store_get_party (store);
  PpCardSet *set = add_set (party, "寿司");
  g_autofree char *file = NULL;

  g_assert_true (pp_autosaver_flush (store, NULL));
  file = find_file ("sets", "*.json");
  write_file ("sets/notes.txt", "mine", -1);

  block_writes (file);
  g_assert_true (buy (store, NULL));
  g_assert_true (pp_autosaver_flush (store, NULL));
  unblock_writes (file);

  g_assert_true (play_delete_set (party, set, NULL));
  g_assert_true (pp_autosaver_flush (store, NULL));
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
  g_assert_false (pp_autosaver_flush (store, NULL));
  g_assert_false (file_exists ("save.json"));
}

static void
test_failed_import_frees_its_room (void)
{
  g_autoptr (PpParty) before = save_filled_party ();
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  g_autoptr (PpParty) other = pp_party_new ();
  g_autoptr (PpSetDraft) draft = pp_card_set_to_template (add_set_with_pictures (other, "Photos"));
  gboolean is_saved;

  attach_store (store, TRUE);
  block_writes ("save.json");
  g_assert_null (play_save_set (pp_store_get_party (store), draft, NULL));
  unblock_writes ("save.json");
  g_assert_cmpuint (count_files ("pictures", "*"), ==, 0);
  g_assert_cmpuint (count_files ("sets", "*"), ==, 2);

  limit_file_size (5500);
  is_saved = play_save_set (pp_store_get_party (store), draft, NULL) != NULL;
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

      g_assert_true (pp_autosaver_flush (store, NULL));
      g_assert_true (play_delete_set (pp_store_get_party (store), set, NULL));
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
  g_test_add_func ("/store/steps-wait-their-turn", test_steps_wait_their_turn);
  g_test_add_func ("/store/news", test_news);
  g_test_add_func ("/store/failed-write-undoes-its-own-step",
                   test_failed_write_undoes_its_own_step);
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
