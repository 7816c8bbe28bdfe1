/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/wait.h>

#include "../play.h"
#include "core/pp-error.h"
#include "io/pp-file-export.h"
#include "io/pp-file.h"
#include "io/pp-zip.h"
#include "io/save/pp-history.h"
#include "io/save/pp-save-archive.h"
#include "save-fixture.h"
#include "zips.h"

static void
start_over (PpStore *store)
{
  g_autoptr (PpParty) fresh = pp_party_new ();

  pp_party_assign (pp_store_get_party (store), fresh);
  play_touch (pp_store_get_party (store));
  g_assert_true (pp_autosaver_flush (store, NULL));
}

static void
import (PpStore *store, const char *name)
{
  g_autoptr (GError) error = NULL;

  pp_save_archive_import (store, save_path (name), &error);
  g_assert_no_error (error);
}

static void
assert_refused (PpStore *store, const char *name, const char *reason)
{
  g_autoptr (PpParty) before = pp_party_copy (pp_store_get_party (store));
  g_autoptr (GError) error = NULL;

  g_assert_false (pp_save_archive_import (store, save_path (name), &error));
  assert_contains (error->message, reason);
  assert_same_party (pp_store_get_party (store), before);
  assert_saved (before);
}

static void
add_entry (GHashTable *entries, const char *prefix, const char *name)
{
  g_hash_table_insert (entries, g_strconcat (prefix, name, NULL),
                       pp_file_read (save_path (name), G_MAXINT, NULL));
}

static void
write_zip (const char *name, GHashTable *entries)
{
  g_autoptr (GBytes) zip = zip_pack (entries);

  g_assert_true (pp_file_export (save_path (name), zip, NULL));
}

static void
restore_point (PpStore *store, guint id)
{
  g_autoptr (PpGameCopy) game = pp_history_read (save_path (""), id, NULL);

  g_assert_true (pp_save_archive_install (store, game, NULL, NULL));
}

static void
test_round_trip_and_back (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_autoptr (PpParty) fresh = pp_party_new ();
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);

  g_assert_true (pp_save_archive_export (store, save_path ("out.zip"), NULL));
  start_over (store);
  import (store, "out.zip");
  import (store, "out.zip");
  assert_saved (party);

  block_writes ("save.json");
  assert_refused (store, "out.zip", "Could not write");
  unblock_writes ("save.json");

  restore_point (store, 1);
  assert_saved (fresh);
  restore_point (store, 3);
  assert_saved (party);
}

static void
test_bare_save (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  g_autofree char *text = read_file ("save.json");

  write_file ("../alone/save.json", text, -1);
  import (store, "../alone/save.json");
  assert_saved (party);

  g_assert_no_errno (g_rename (save_path ("backup"), save_path ("../copy")));
  pp_history_withdraw (save_path (""), 1);
  start_over (store);
  assert_refused (store, "../alone/save.json", "is missing");
  import (store, "../copy/save.json");
  assert_saved (party);
}

static void
test_mended_save (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_autoptr (PpStore) store = NULL;
  g_autofree char *aside = NULL;

  replace_in_file ("save.json", "12345", "oops");
  write_file ("backup/save.json", "", 0);
  store = open_store (PP_STORE_READ_WRITE);
  g_assert_false (pp_save_archive_export (store, save_path ("out.zip"), NULL));

  aside = find_file ("", "save.json.damaged-*");
  replace_in_file (aside, "oops", "12345");
  import (store, aside);
  assert_saved (party);
  g_assert_false (file_exists ("history"));
}

static void
test_zip_of_folder (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  g_autoptr (GHashTable) entries = pp_zip_entries_new ();
  g_auto (GStrv) sets = list_files ("sets", "*");
  g_autofree char *island = find_file ("islands", "*");

  add_entry (entries, "pack-party/", "save.json");
  add_entry (entries, "pack-party/", "backup/save.json");
  add_entry (entries, "pack-party/", island);
  add_entry (entries, "pack-party/", sets[0]);
  write_zip ("in.zip", entries);
  assert_refused (store, "in.zip", "is missing");

  add_entry (entries, "pack-party/", sets[1]);
  g_hash_table_insert (entries, g_strdup ("../stray"), g_bytes_new ("x", 1));
  write_zip ("in.zip", entries);
  start_over (store);
  import (store, "in.zip");
  assert_saved (party);
  g_assert_false (file_exists ("../stray"));
}

static void
test_bad_files (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  g_autoptr (GHashTable) entries = pp_zip_entries_new ();
  g_autofree char *zip = NULL;
  gsize size;

  assert_refused (store, "absent.zip", "Could not read");
  assert_refused (store, "sets", "not a regular file");
  write_file ("in", "", 0);
  assert_refused (store, "in", "empty");
  g_assert_no_errno (truncate (save_path ("in"), G_MAXINT));
  assert_refused (store, "in", "larger than the limit");
  write_file ("in", "{\"version\": 99}", -1);
  assert_refused (store, "in", "newer");

  g_hash_table_insert (entries, g_strdup ("notes.txt"), g_bytes_new ("x", 1));
  write_zip ("in", entries);
  assert_refused (store, "in", "no save.json");

  g_assert_true (pp_save_archive_export (store, save_path ("in"), NULL));
  g_assert_true (g_file_get_contents (save_path ("in"), &zip, &size, NULL));
  write_file ("in", zip, (gssize) size / 2);
  assert_refused (store, "in", "damaged");
  zip[200] ^= 1;
  write_file ("in", zip, (gssize) size);
  assert_refused (store, "in", "damaged");

  g_assert_false (file_exists ("history"));
}

static gsize
get_ten (const char *name)
{
  return 10;
}

static void
test_zip_limits (void)
{
  static const struct
  {
    gsize entry_size;
    PpZipLimits limits;
    gboolean fits;
  } cases[] = {
    { 10, { 2, 20, get_ten }, TRUE },
    { 11, { 2, 99, get_ten }, FALSE },
    { 10, { 2, 19, get_ten }, FALSE },
    { 10, { 1, 20, get_ten }, FALSE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GHashTable) entries = pp_zip_entries_new ();
      g_autoptr (GHashTable) unpacked = NULL;
      g_autoptr (GBytes) zip = NULL;
      g_autoptr (GError) error = NULL;

      g_hash_table_insert (entries, g_strdup ("a"),
                           g_bytes_new ("0123456789", cases[i].entry_size));
      g_hash_table_insert (entries, g_strdup ("b"),
                           g_bytes_new ("0123456789", cases[i].entry_size));
      zip = zip_pack (entries);
      unpacked = pp_zip_unpack (zip, &cases[i].limits, &error);

      if (cases[i].fits)
        g_assert_cmpuint (g_hash_table_size (unpacked), ==, 2);
      else
        g_assert_error (error, PP_ERROR, PP_ERROR_LIMIT);
    }
}

static void
test_export_spares_the_save (void)
{
  g_autoptr (PpParty) party = save_filled_party ();
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_ONLY);

  g_assert_false (pp_save_archive_export (store, save_path ("sets/../save.json"), NULL));
  g_assert_false (pp_save_archive_export (store, save_path ("backup/save.json"), NULL));
  g_assert_false (pp_save_archive_export (store, save_path ("sets"), NULL));
  assert_saved (party);
}

/* The first name leaves room for that of a temporary file, and the second is written in place. */
static void
test_failed_export_spares_the_file (void)
{
  g_autoptr (GBytes) large = g_bytes_new_take (g_strnfill (2000, 'x'), 2000);
  g_autoptr (GBytes) small = g_bytes_new_static ("new", 3);

  for (gsize length = 5; length <= 255; length += 250)
    {
      g_autofree char *name = g_strnfill (length, 'a');
      g_autofree char *expected =
          g_strdup_printf ("Could not write “%s”: %s", save_path (name), g_strerror (EFBIG));
      g_autoptr (GError) error = NULL;
      g_autofree char *spared = NULL;
      g_autofree char *replaced = NULL;

      write_file (name, "last week’s backup", -1);
      limit_file_size (1000);
      pp_file_export (save_path (name), large, &error);
      lift_file_size_limit ();
      spared = read_file (name);
      g_assert_cmpstr (error->message, ==, expected);
      g_assert_cmpstr (spared, ==, "last week’s backup");
      g_assert_cmpuint (count_files ("", "*"), ==, 1);

      g_assert_true (pp_file_export (save_path (name), small, NULL));
      replaced = read_file (name);
      g_assert_cmpstr (replaced, ==, "new");
      g_assert_no_errno (g_unlink (save_path (name)));
    }
}

static void
test_import_on_a_filling_disk (void)
{
  g_autoptr (PpParty) before = save_filled_party ();
  g_autoptr (PpGameCopy) game = pp_game_copy_new ();
  PpParty *other = game->party = pp_party_new ();
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  gboolean is_imported = FALSE;

  add_set_with_pictures (other, "Photos");
  g_hash_table_insert (game->drafts, g_strdup ("cove"), g_bytes_new_static ("{}", 2));

  for (gsize room = 0; !is_imported; room += 500)
    {
      limit_file_size (room);
      is_imported = pp_save_archive_install (store, game, NULL, NULL);
      lift_file_size_limit ();

      assert_same_party (pp_store_get_party (store), is_imported ? other : before);
      assert_saved (is_imported ? other : before);
      g_assert_cmpuint (count_files ("history", "*.json"), ==, is_imported);
      g_assert_cmpuint (count_files ("worlds", "*"), ==, is_imported);
      g_assert_cmpuint (room, <, 20000);
      g_assert_true (!is_imported || room >= 6000);
    }
}

static gboolean
fill_and_die (int fd, const char *path, gpointer data, GError **error)
{
  return write (fd, "half", 4) == 4 && raise (SIGKILL) == 0;
}

static void
test_killed_export_leaves_nothing (void)
{
  g_autofree char *kept = NULL;
  pid_t child;
  int status;

  write_file ("out/game.zip", "last week’s backup", -1);
  child = fork ();
  if (child == 0)
    _exit (pp_file_export_with (save_path ("out/game.zip"), fill_and_die, NULL, NULL));

  g_assert_cmpint (waitpid (child, &status, 0), ==, child);
  g_assert_true (WIFSIGNALED (status));
  g_assert_cmpuint (count_files ("out", "*"), ==, 1);
  kept = read_file ("out/game.zip");
  g_assert_cmpstr (kept, ==, "last week’s backup");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  g_test_add_func ("/archive/round-trip-and-back", test_round_trip_and_back);
  g_test_add_func ("/archive/bare-save", test_bare_save);
  g_test_add_func ("/archive/mended-save", test_mended_save);
  g_test_add_func ("/archive/zip-of-folder", test_zip_of_folder);
  g_test_add_func ("/archive/bad-files", test_bad_files);
  g_test_add_func ("/archive/zip-limits", test_zip_limits);
  g_test_add_func ("/archive/failed-export-spares-the-file", test_failed_export_spares_the_file);
  g_test_add_func ("/archive/import-on-a-filling-disk", test_import_on_a_filling_disk);
  g_test_add_func ("/archive/killed-export-leaves-nothing", test_killed_export_leaves_nothing);
  g_test_add_func ("/archive/export-spares-the-save", test_export_spares_the_save);

  return g_test_run ();
}
