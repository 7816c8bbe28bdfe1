/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "cli-runner.h"

static void
assert_prints (const char *script, const char *expected)
{
  g_autofree char *text = run_for_text (script);

  g_assert_cmpstr (g_strstrip (text), ==, expected);
}

static void
test_formats (void)
{
  g_autoptr (JsonObject) summary = run_for_json ("cli export-set 'crypto creatures' a.TXT");
  g_autofree char *count =
      g_strdup_printf ("%d", (int) json_object_get_int_member (summary, "cards"));

  g_assert_cmpstr (json_object_get_string_member (summary, "name"), ==, "Crypto Creatures");
  assert_prints ("grep -c '|' a.TXT", count);
  assert_prints ("cli export-set 'Crypto Creatures' a.csv >out && grep -c ,name,rarity, a.csv",
                 "1");
  assert_prints (
      "cli export-set 'Crypto Creatures' a.packset --no-pictures >out && head -c 2 a.packset",
      "PK");
  assert_prints ("cli export-set 'Crypto Creatures' a.pdf >out && head -c 4 a.pdf && ls a.pdf*",
                 "%PDFa.pdf");
}

static void
import_pond (void)
{
  assert_prints ("printf '%s\\n' '../N[e]wt|rare' Frog Toad Carp Reed >Pond.txt && "
                 "cli import-set Pond.txt >out",
                 "");
}

static void
test_pages (void)
{
  import_pond ();
  assert_prints ("cli export-set Pond p.pdf --backs duplex --times 3 --tiers common "
                 "--paper letter "
                 "| grep -o '[0-9]*}' && pdfinfo p.pdf | grep -c 'Pages: *4$\\|letter'",
                 "12}\n2");
  assert_prints ("cli export-set Pond p.pdf --boosters 3 --seed 1 >out && "
                 "pdftotext -f 4 p.pdf - | grep -c 'Booster 3'",
                 "1");
  assert_fails ("cli export-set Pond p.pdf --backs both", 2, "none|duplex|fold");
  assert_fails ("cli export-set Pond p.pdf --bleed nan", 2, "3 mm");
  assert_fails ("cli export-set Pond p.pdf --boosters 2 --owned", 2, "--boosters");
  assert_fails ("cli export-set Pond p.csv --backs fold", 2, ".pdf");
  assert_fails ("cli export-set Pond p.pdf --owned", 1, "own none");
}

static void
test_folders (void)
{
  import_pond ();
  assert_prints ("cli export-set Pond shop/ --as shop --tiers rare --times 2 >out && ls shop",
                 "0001 _N[e]wt x2.png\nback.png");
  /* 825 by 1125, in bytes. */
  assert_prints ("od -An -tu1 -j16 -N8 shop/back.png | xargs", "0 0 3 57 0 0 4 101");
  assert_fails ("cli export-set Pond shop --as tabletop", 1, "already there");
  assert_fails ("ulimit -f 8 && cli export-set Pond cut --as shop", 1, "too large");
  assert_prints ("ls -A | grep -c 'cut\\|pack-party-' || true", "0");
}

static void
test_tabletop (void)
{
  /* The suppression of gdk-pixbuf's own leak needs true stacks. */
  g_autoptr (JsonObject) saved =
      run_for_json ("seq -f 'Newt [no. %g]|rare' 70 >Many.txt && cli import-set Many.txt >out && "
                    "export ASAN_OPTIONS=fast_unwind_on_malloc=0:malloc_context_size=12 && "
                    "cli export-set Many deck --as tabletop --times 2 >out && cat deck/Many.json");
  JsonObject *deck =
      json_array_get_object_element (json_object_get_array_member (saved, "ObjectStates"), 0);
  JsonArray *ids = json_object_get_array_member (deck, "DeckIDs");
  JsonObject *last =
      json_array_get_object_element (json_object_get_array_member (deck, "ContainedObjects"), 139);
  JsonObject *sheet =
      json_object_get_object_member (json_object_get_object_member (deck, "CustomDeck"), "2");

  assert_prints ("LC_ALL=C ls deck | xargs", "Many.json back.jpg sheet-1.jpg sheet-2.jpg");
  g_assert_cmpint (json_array_get_int_element (ids, 1), ==, 100);
  g_assert_cmpint (json_array_get_int_element (ids, 137), ==, 168);
  g_assert_cmpint (json_array_get_int_element (ids, 139), ==, 200);
  g_assert_cmpint (json_object_get_int_member (last, "CardID"), ==, 200);
  g_assert_cmpstr (json_object_get_string_member (last, "Nickname"), ==, "Newt (no. 70)");
  g_assert_true (g_pattern_match_simple ("file:///*/deck/sheet-2.jpg",
                                         json_object_get_string_member (sheet, "FaceURL")));
}

static void
test_refusals (void)
{
  assert_fails ("cli export-set 'Crypto Creatures' a.doc", 1, "must end in .packset, .csv");
  assert_fails ("cli export-set Neta a.pdf", 1, "sushi bar");
  assert_fails ("cli export-set Nothing a.csv", 1, "no set called");
  assert_fails ("cli export-set 'Crypto Creatures' missing/a.pdf", 1, "missing/a.pdf");
  assert_fails ("mkdir b.pdf && cli export-set 'Crypto Creatures' b.pdf", 1, "not a regular file");
  assert_fails ("cli export-set Neta", 2, "FILE");
  assert_prints ("find . -name 'a.*'", "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/export-set/formats", test_formats);
  g_test_add_func ("/export-set/pages", test_pages);
  g_test_add_func ("/export-set/folders", test_folders);
  g_test_add_func ("/export-set/tabletop", test_tabletop);
  g_test_add_func ("/export-set/refusals", test_refusals);

  return g_test_run ();
}
