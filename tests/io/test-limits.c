/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Each limit that docs/ states, passed under a cap on memory. The log has each refusal's time. */

#include <glib/gstdio.h>
#include <locale.h>
#include <sys/resource.h>
#include <time.h>

#include "../play.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-error.h"
#include "io/lists/formats/pp-formats.h"
#include "io/lists/pp-list-draft.h"
#include "io/lists/pp-list.h"
#include "io/pictures/pp-picture-batch.h"
#include "io/pictures/pp-picture-import.h"
#include "io/save/pp-save-archive.h"
#include "io/save/pp-save-folder.h"
#include "io/share/pp-export.h"
#include "io/share/pp-packset.h"
#include "io/worlds/pp-world-file.h"
#include "oversized.h"
#include "save-fixture.h"

/* Of address space, for the whole process. */
#define MEMORY_CAP (512 * MIB)

#define HASH "0000000000000000000000000000000000000000000000000000000000000000"
#define SAVE "{\"version\": 1, \"active_player\": 1, "
#define PLAYER "\"players\": [{\"id\": 1, \"name\": \"A\""
#define SET "{\"version\": 1, \"id\": \"s\", \"name\": \"S\", \"cards\": ["
#define CARD "{\"id\": \"#\", \"name\": \"A\", \"rarity\": \"rare\"},"
#define LAST_CARD "{\"id\": \"z\", \"name\": \"Z\", \"rarity\": \"rare\""
#define ODS_ROW "<spreadsheet><table><table-row number-rows-repeated="
#define ODS_END "</p></table-cell></table-row></table></spreadsheet>"

typedef void (*Reader) (GFile *file, GError **error);

static void
read_backup (GFile *file, GError **error)
{
  g_assert_null (pp_game_file_read (g_file_peek_path (file), NULL, error));
}

static void
read_save (GFile *file, GError **error)
{
  g_autoptr (PpSaveFolder) folder = pp_save_folder_new (save_path (""), NULL);

  g_assert_null (pp_save_folder_read (folder, FALSE, &(PpBlobSource){ NULL }, error));
}

static void
read_list (GFile *file, GError **error)
{
  g_autoptr (GBytes) bytes = pp_formats_load_file (file, error);
  g_autoptr (PpList) list =
      bytes != NULL ? pp_list_read (bytes, (PpListSource){ NULL }, error) : NULL;

  g_assert_null (list != NULL ? pp_list_to_draft (list, NULL, error) : NULL);
}

static void
read_packset (GFile *file, GError **error)
{
  g_assert_null (pp_packset_read (file, NULL, error));
}

static void
read_world (GFile *file, GError **error)
{
  g_assert_null (pp_world_file_read (g_file_peek_path (file), error));
}

static void
read_pictures (GFile *file, GError **error)
{
  g_autoptr (GListStore) files = g_list_store_new (G_TYPE_FILE);
  g_autoptr (PpPictureBatch) batch = NULL;

  g_list_store_append (files, file);
  batch = pp_picture_batch_new (G_LIST_MODEL (files));
  if (pp_picture_batch_run (batch, NULL, error))
    *error = g_steal_pointer (&((PpBatchItem *) batch->items->pdata[0])->error);
}

static void
check_refusal (Reader read, const char *name, const char *reason)
{
  g_autoptr (GFile) file = g_file_new_for_path (save_path (name));
  g_autoptr (GError) error = NULL;
  struct rlimit usual;
  clock_t start = clock ();

  g_assert_no_errno (getrlimit (RLIMIT_AS, &usual));
  g_assert_no_errno (
      setrlimit (RLIMIT_AS, &(struct rlimit){ MIN (MEMORY_CAP, usual.rlim_max), usual.rlim_max }));
  read (file, &error);
  g_assert_no_errno (setrlimit (RLIMIT_AS, &usual));

  g_assert_nonnull (error);
  g_test_message ("%4.0f ms: %s", (double) (clock () - start) * 1000 / CLOCKS_PER_SEC,
                  error->message);
  assert_contains (error->message, reason);
}

/* Takes @bytes. */
static void
put (const char *name, GBytes *bytes)
{
  write_file (name, g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
  g_bytes_unref (bytes);
}

static void
put_sparse (const char *name, const char *start, gsize size)
{
  write_file (name, start, -1);
  g_assert_no_errno (truncate (save_path (name), (off_t) size));
}

static void
refuse (Reader read, GBytes *bytes, const char *reason)
{
  put ("save.json", bytes);
  check_refusal (read, "save.json", reason);
}

static void
refuse_size (Reader read, gsize limit, const char *reason)
{
  put_sparse ("save.json", "PK", limit + 1);
  check_refusal (read, "save.json", reason);
}

/* Takes @set, and makes it a file of a save that is only just whole. */
static GBytes *
save_with_set (GBytes *set)
{
  g_autoptr (PpBlob) blob = pp_blob_new (PP_BLOB_SET, set);

  put (blob->path, set);

  return repeat (SAVE PLAYER "}], \"sets\": [\"", blob->content->hash, 1, "\"]}");
}

static void
test_save (void)
{
  refuse_size (read_save, 64 * MIB, "limit of 64.0");
  refuse (read_save, repeat ("", "[", 65, ""), "deeper than the limit of 64");
  refuse (read_save, repeat ("[", "0,", 2000000, "0]"), "more values than the limit");
  refuse (read_save, repeat (SAVE "\"players\": [", "{},", 10000, "{}]}"),
          "players: The list is longer than the limit of 10000");
  refuse (read_save, repeat (SAVE "\"sets\": [", "0,", 10000, "0]}"),
          "sets: The list is longer than the limit of 10000");
  refuse (read_save, repeat (SAVE PLAYER "}], \"rooms\": [", "{},", 10000, "{}]}"),
          "rooms: The list is longer than the limit of 10000");
  refuse (read_save, repeat (SAVE PLAYER ", \"islands\": [", "{},", 10000, "{}]}]}"),
          "islands: The list is longer than the limit of 10000");
}

static void
test_save_files (void)
{
  put_sparse ("sets/" HASH ".json", "", 128 * MIB + 1);
  refuse (read_save, text_of (SAVE "\"sets\": [\"" HASH "\"]}"), "limit of 128.0");

  put_sparse ("islands/" HASH ".json", "", MIB + 1);
  refuse (read_save, text_of (SAVE PLAYER ", \"islands\": [{\"world\": \"" HASH "\"}]}]}"),
          "limit of 1.0");

  put_sparse ("pictures/" HASH, "", 16 * MIB + 1);
  refuse (read_save, save_with_set (text_of (SET LAST_CARD ", \"picture\": \"" HASH "\"}]}")),
          "limit of 16.0");

  refuse (read_save, save_with_set (repeat (SET, CARD, 100000, LAST_CARD "}]}")),
          "limit of 100000");
}

static void
test_backup (void)
{
  refuse (read_backup, ZIP ({ "save.json", zeros (1), .stated_size = 64 * MIB + 1 }),
          "“save.json” unpacks to more than the 64.0");
  refuse (read_backup, ZIP ({ "save.json", zeros (4 * MIB), .stated_size = 100 }), "damaged");
  refuse (read_backup, ZIP ({ "#/sets/" HASH, zeros (1), 500000, 128 * MIB }),
          "the disk has no room");

  /* A file that may be a backup is not read before it turns out to be too large for a save. */
  put_sparse ("save.json", "{", 500 * MIB);
  check_refusal (read_backup, "save.json", "limit of 64.0");
}

static void
test_list (void)
{
  refuse_size (read_list, 64 * MIB, "limit of 64.0");
  refuse (read_list, repeat ("", "a\t", 1025, "\n"), "limit of 1024 columns");
  refuse (read_list, repeat ("", "Card #\n", 100001, ""), "cards at most");
  refuse (read_list, repeat ("", "a", 201, "\nb\nc\nd\ne"), "200 characters");
  refuse (read_list, repeat ("", "[", 65, ""), "deeper than the limit of 64");
  refuse (read_list, repeat ("[", "[0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,0],", 100000, "0]"),
          "more values than the limit");
  refuse (read_list, repeat ("[{", "\"#\": null,", 1025, "}]"), "limit of 1024 columns");
}

static GBytes *
repeat_full_rows (const char *cell, guint n_rows)
{
  g_autoptr (GString) row = g_string_new (NULL);

  for (guint i = 0; i < 1000; i++)
    g_string_append (row, cell);

  return repeat ("", g_string_append_c (row, '\n')->str, n_rows, "");
}

static void
test_cells (void)
{
  refuse (read_list, repeat_full_rows ("a,", 5001), "limit of 5,000,000 cells");
}

/* As far past each limit as the limits on size and on values let an input go. */
static void
test_farthest (void)
{
  if (!g_test_thorough ())
    {
      g_test_skip ("Needs -m thorough");
      return;
    }

  refuse (read_list, repeat_full_rows ("a,", 33000), "cells");
  refuse (read_list, repeat_full_rows ("a|b,c;d\n", 8000), "cards");
  refuse (read_list, repeat_full_rows ("a\n", 33000), "cards");
  refuse (read_list, repeat_full_rows ("\xe9\n", 33000), "cards");
  refuse (read_list, repeat ("[", "{},", 999000, "{}]"), "cards");
  refuse (read_list, repeat ("[", "\"a\",", 1999000, "0]"), "cards");
  refuse (read_list,
          ZIP ({ "content.xml", repeat ("<spreadsheet><table>",
                                        "<table-row><table-cell><p>a</p></table-cell></table-row>",
                                        1100000, "") }),
          "cards");
  refuse (read_save, repeat (SAVE "\"players\": [", "{},", 999000, "{}]}"), "limit of 10000");
  refuse (read_save, save_with_set (repeat (SET, CARD, 499000, LAST_CARD "}]}")),
          "limit of 100000");
  refuse (read_packset, ZIP ({ "set.json", repeat (SET, CARD, 499000, LAST_CARD "}]}") }),
          "limit of 100000");
  refuse (read_world, repeat ("{\"cells\": [", "[0,0,\"sand\"],", 499000, "0]}"), "limit of 20000");
}

static void
test_workbook (void)
{
  refuse (read_list, ZIP ({ "xl/sheet#.xml", zeros (4 * MIB), 17 }), "limit of 64.0");
  refuse (read_list, ZIP ({ "#", zeros (1), 50001 }), "more files than the limit of 50000");
  refuse (read_list, ZIP ({ "content.xml", repeat ("", "<a>", 65, "") }),
          "deeper than the limit of 64");
  refuse (read_list,
          ZIP ({ "content.xml", text_of (ODS_ROW "'2000000000'><table-cell><p>a" ODS_END) }),
          "cards");
  refuse (
      read_list,
      ZIP ({ "content.xml",
             text_of (ODS_ROW "'9999'><table-cell number-columns-repeated='1000'><p>a" ODS_END) }),
      "cells");
  refuse (read_list,
          ZIP ({ "content.xml", repeat (ODS_ROW "'9999'><table-cell><p>", "a", 10000, ODS_END) }),
          "more text than the limit of 64.0");
}

static void
test_other_tools (void)
{
  refuse (read_list,
          repeat ("<cockatrice_carddatabase><cards>", "<card><name>#</name></card>", 100200,
                  "</cards></cockatrice_carddatabase>"),
          "cards");
  refuse (read_list, repeat ("<cockatrice_carddatabase>", "<a>", 65, ""),
          "deeper than the limit of 64");
  refuse (read_list, repeat ("mse version: 2\n", "card:\n\tname: a\n", 100200, ""), "cards");
  refuse (read_list,
          ZIP ({ "set", text_of ("mse version: 2\n") }, { "image#", zeros (1), 9, 60 * MIB }),
          "limit of 512.0");
  refuse (read_list,
          ZIP ({ "content.xml",
                 repeat ("<spreadsheet>",
                         "<table><table-row><table-cell><p>a</p></table-cell></table-row></table>",
                         1001, "</spreadsheet>") }),
          "limit of 1000 sheets");
}

static GBytes *
index_with_picture (void)
{
  return repeat (SET, CARD, 4, LAST_CARD ", \"picture\": \"pictures/0\"}]}");
}

static void
test_packset (void)
{
  refuse (read_packset, ZIP ({ "#", zeros (1), 100101 }), "more files than the limit of 100100");
  refuse (read_packset, ZIP ({ "set.json", zeros (1), .stated_size = 130 * MIB + 1 }),
          "“set.json” unpacks to more than the 130.0");
  refuse (read_packset, ZIP ({ "set.json", repeat ("", "[", 65, "") }), "limit of 64");
  refuse (read_packset, ZIP ({ "set.json", repeat (SET, CARD, 100000, LAST_CARD "}]}") }),
          "cards: The list is longer than the limit of 100000");
  refuse (read_packset, ZIP ({ "set.json", repeat (SET, CARD, 3, LAST_CARD "}]}") }), "five cards");
  refuse (read_packset,
          ZIP ({ "set.json", repeat (SET LAST_CARD ", \"text\": \"", "a", 201, "\"}]}") }),
          "text: The text is longer than the limit of 200");
  refuse (read_packset,
          ZIP ({ "set.json", index_with_picture () }, { "pictures/0", zeros (16 * MIB + 1) }),
          "unpacks to more than the 16.0");
  refuse (read_packset,
          ZIP ({ "set.json", index_with_picture () }, { "pictures/#", zeros (4 * MIB), 300 }),
          "The zip unpacks to more than the limit of");
  refuse (read_packset,
          ZIP ({ "set.json", index_with_picture () },
               { "pictures/0", make_inflated_picture ("png", 2049) }),
          "limit of 2048 pixels");
  refuse (read_packset,
          ZIP ({ "set.json", index_with_picture () },
               { "pictures/0", make_inflated_picture ("jpeg", 65000) }),
          "limit of 2048 pixels");
}

static void
test_world (void)
{
  refuse_size (read_world, 8 * MIB, "limit of 8.0");
  refuse (read_world, repeat ("", "[", 65, ""), "deeper than the limit of 64");
  refuse (read_world, repeat ("{\"cells\": [", "[0, 0, \"sand\"],", 20000, "0]}"),
          "cells: The list is longer than the limit of 20000");
  refuse (read_world, text_of ("{\"gridSize\": 65, \"cells\": []}"), "from 1 to 64");
  refuse (read_world, text_of ("{\"cells\": [[0, -1025, \"sand\"]]}"), "from -1024 to 1024");
  refuse (read_world, repeat ("{\"cells\": [], \"seed\": \"", "a", 2001, "\"}"),
          "seed: The text is longer than the limit of 2000");
}

static void
test_pictures (void)
{
  refuse_size (read_pictures, 512 * MIB, "limit of 512.0");
  refuse (read_pictures, make_inflated_picture ("png", 10001), "100 megapixels");
  refuse (read_pictures, make_inflated_picture ("png", 65000), "100 megapixels");
  refuse (read_pictures, make_inflated_picture ("jpeg", 65000), "100 megapixels");

  write_file ("1/2/3/4/5/6/7/8/9/a.png", "", 0);
  check_refusal (read_pictures, "1", "more than 8 deep");

  for (guint i = 0; i <= 10000; i++)
    {
      g_autofree char *name = g_strdup_printf ("many/%u.png", i);

      write_file (name, "", 0);
    }
  check_refusal (read_pictures, "many", "pictures can be added at once");
}

/* A photo follows from its number, and so need not be in memory. */
static GBytes *
make_photo (const PpContent *content, gpointer number, GError **error)
{
  return make_noise_picture (GPOINTER_TO_UINT (number));
}

static void
keep_number (gpointer number)
{
}

static PpSetDraft *
make_album (guint n_photos)
{
  PpSetDraft *draft = pp_set_draft_new (NULL, "Album");

  for (guint i = 0; i < n_photos; i++)
    {
      g_autoptr (GBytes) bytes = make_noise_picture (i);
      PpPicture *picture = pp_picture_new (bytes);

      pp_content_move (picture, make_photo, GUINT_TO_POINTER (i), keep_number);
      pp_set_draft_add (draft, NULL, "Photo", PP_RARITY_COMMON)->picture = picture;
    }
  pp_set_draft_fill_ids (draft, NULL);

  return draft;
}

static gsize
measure_peak_memory (void)
{
  struct rusage usage;

  g_assert_no_errno (getrusage (RUSAGE_SELF, &usage));

  return usage.ru_maxrss * (gsize) 1024;
}

/* With -m thorough the set is larger than a backup once could be. */
static void
test_large_game_streams (void)
{
  guint n_photos = g_test_thorough () ? 540 : 60;
  g_autoptr (PpSetDraft) made = make_album (n_photos);
  g_autoptr (GFile) packset = g_file_new_for_path (save_path ("../album.packset"));
  g_autoptr (PpStore) store = open_store (PP_STORE_READ_WRITE);
  PpParty *party = pp_store_get_party (store);
  g_autoptr (PpSetDraft) draft = NULL;
  gsize memory = measure_peak_memory ();

  g_assert_true (pp_packset_write (made, TRUE, g_file_peek_path (packset), NULL, NULL));
  draft = pp_packset_read (packset, NULL, NULL);
  g_assert_nonnull (play_save_set (party, draft, NULL));
  g_assert_true (pp_autosaver_flush (store, NULL));

  g_assert_true (pp_save_archive_export (store, save_path ("../game.zip"), NULL));
  g_assert_true (pp_save_archive_import (store, save_path ("../game.zip"), NULL));
  g_assert_true (pp_export_set (pp_party_get_active_set (party), PP_EXPORT_PACKSET, TRUE,
                                g_file_peek_path (packset), NULL, NULL));
  assert_saved (party);

  g_assert_cmpuint (count_files ("pictures", "*"), ==, n_photos);
  g_test_message ("%u MiB of photos: %zu MiB at most", n_photos, measure_peak_memory () / MIB);
  g_assert_cmpuint (measure_peak_memory () - memory, <, 30 * MIB);
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "C.UTF-8");
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  /* First, while the peak of memory is its own. */
  g_test_add_func ("/limits/large-game-streams", test_large_game_streams);
  g_test_add_func ("/limits/save", test_save);
  g_test_add_func ("/limits/save-files", test_save_files);
  g_test_add_func ("/limits/backup", test_backup);
  g_test_add_func ("/limits/list", test_list);
  g_test_add_func ("/limits/cells", test_cells);
  g_test_add_func ("/limits/workbook", test_workbook);
  g_test_add_func ("/limits/other-tools", test_other_tools);
  g_test_add_func ("/limits/packset", test_packset);
  g_test_add_func ("/limits/world", test_world);
  g_test_add_func ("/limits/pictures", test_pictures);
  g_test_add_func ("/limits/farthest", test_farthest);

  return g_test_run ();
}
