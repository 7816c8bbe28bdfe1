/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli-runner.h"
#include "save-fixture.h"

#define WRITE_POND "printf 'Newt|R\\nToad|C\\nEel|C\\nAnt|C\\nBee|C\\n' >Pond.txt; "

static void
assert_prints_part (const char *script, const char *part)
{
  g_autofree char *text = run_for_text (script);

  assert_contains (text, part);
}

static void
test_check (void)
{
  g_autoptr (JsonObject) set = run_for_json (WRITE_POND "cli check-set Pond.txt");
  JsonObject *card = json_array_get_object_element (json_object_get_array_member (set, "cards"), 0);

  g_assert_cmpstr (json_object_get_string_member (set, "name"), ==, "Pond");
  g_assert_cmpstr (json_object_get_string_member (card, "name"), ==, "Newt");
  g_assert_cmpstr (json_object_get_string_member (card, "rarity"), ==, "rare");
  g_assert_cmpstr (json_object_get_string_member (card, "source_rarity"), ==, "R");
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (set, "notices")), ==, 1);

  assert_prints_part ("printf '\\377\\n' >one; cli check-set one --every-tier --encoding CP1251",
                      "\"я\"");
  assert_fails ("echo Ada >one; cli check-set one", 1, "--every-tier");
  assert_fails ("cli check-set absent.csv", 1, "absent.csv");
  g_assert_false (file_exists (""));
}

static void
test_sheets_and_header (void)
{
  g_free (run_for_text (
      "echo '{\"a\": [\"Ant\", \"Bee\", \"Cod\"], \"b\": [\"Dab\", \"Eel\", \"Fox\"]}' >two"));
  assert_prints_part ("cli check-set two", "Eel");
  assert_prints_part ("cli check-set two --sheet b --every-tier | grep -c rarity", "18");
  assert_fails ("cli check-set two --sheet c", 1, "“a”, “b”");

  g_free (run_for_text (
      "printf 'Beast,Haunt\\nAnt,Hill\\nBee,Hive\\nCod,Sea\\nDab,Bay\\nEel,Mud\\n' >pairs"));
  assert_prints_part ("cli check-set pairs", "may be a header");
  assert_prints_part ("cli check-set pairs --header | grep -c source_rarity", "5");
}

static void
test_update (void)
{
  g_autofree char *before = run_for_text (
      WRITE_POND
      "{ cli import-set Pond.txt && cli open pro --count 20 --seed 1; } >log && cli state");
  g_autofree char *after = NULL;

  assert_contains (before, "Toad");
  assert_prints_part (
      "printf 'Fly\\nBee\\nAnt\\nEel\\nToad\\nNewt\\n' >new; cli import-set new --name pond",
      "\"unchanged\": 5");
  assert_prints_part ("cli export-set Pond a.packset >log && cli import-set a.packset",
                      "\"unchanged\": 6");
  assert_fails ("cli import-set new --name 'crypto creatures'", 1, "built in");
  assert_fails ("cli import-set new --name Neta", 1, "built in");
  assert_fails ("cli import-set new --name ' '", 1, "name is needed");
  assert_fails ("echo Ada >one; cli import-set one --name Pond", 1, "five cards");

  after = run_for_text ("cli import-set Pond.txt >log && cli state");
  g_assert_cmpstr (after, ==, before);
}

static void
test_stranger_and_history (void)
{
  g_autofree char *before = run_for_text (
      WRITE_POND "{ cli import-set Pond.txt && cli open pro --count 20; } >log && cli state");
  g_autofree char *after = NULL;

  assert_prints_part ("cli history", "[]");
  assert_fails ("printf 'A\\nB\\nC\\nD\\nE\\n' >other; cli import-set other --name Pond", 1,
                "no card in common");
  assert_prints_part (
      "cli import-set other --name Pond --replace >log && cli history",
      "\"reason\": \"update-set\", \"subject\": \"Pond\", \"players\": 1, \"cards\": 20");
  assert_prints_part ("cli open pro >log && cli restore 1", "{\"restored\": 1}");
  assert_prints_part ("cli history | grep -m1 id", "\"id\": 2");
  assert_fails ("cli restore 3", 1, "no restore point 3");
  assert_fails ("cli restore ../save", 1, "not the id");

  after = run_for_text ("cli state");
  g_assert_cmpstr (after, ==, before);
}

static void
test_fields (void)
{
  g_free (run_for_text ("{ echo 'Name;Rarity;Mass (kg);Home, usual;Qty;Grade;A;B;C;D;E;F;G';"
                        "for n in Ant Bee Cod Dab; do echo \"$n;Bronze;1,5;Pond;3;secret\"; done;"
                        "echo 'Eel;Gold;12'; } >Pond.csv"));
  assert_prints_part ("cli check-set Pond.csv | grep -c '\"fields\": {}'", "5");
  assert_prints_part ("cli import-set Pond.csv --fields 'mass,Home, usual' --copies Qty",
                      "\"Mass (kg)\": \"1,5\"");
  assert_prints_part ("cli export-set Pond a.txt >log && cli check-set a.txt",
                      "\"Home, usual\": \"Pond\"");
  assert_prints_part ("cli export-set Pond a.csv >log && cli check-set a.csv",
                      "\"epic\": \"Gold\"");
  assert_prints_part ("cli import-set Pond.csv", "\"unchanged\": 5");
  assert_prints_part ("cli import-set Pond.csv", "\"copies\": 3");
  assert_prints_part ("grep -rl secret . | wc -l", "1");

  assert_fails ("cli check-set Pond.csv --fields Mass,Speed", 1, "no column “Speed”");
  assert_fails ("cli check-set Pond.csv --fields Mass,Qty,A,B,C,D,E,F,G", 1, "8 fields at most");
  assert_fails ("cli import-set Pond.csv --fields A,B,C,D,E,F,G", 1, "no room for: G");
}

/* The questions come through a .packset and the save. */
static void
test_quiz (void)
{
  g_autoptr (JsonObject) question =
      run_for_json ("{ echo Question,Answer,Wrong,Why; for n in 1 2 3 4 5; do echo Riddle "
                    "$n,Owl,Cod,Wings; done; } >Q.csv; "
                    "{ cli import-set Q.csv && cli export-set Q Q.packset && cli import-set "
                    "Q.packset --name R; } >/dev/null && "
                    "cli quiz --set R --count 1 --seed 1");

  g_assert_cmpstr (json_object_get_string_member (question, "kind"), ==, "own");
  g_assert_true (g_str_has_prefix (json_object_get_string_member (question, "prompt"), "Riddle"));
  g_assert_cmpuint (json_array_get_length (json_object_get_array_member (question, "choices")), ==,
                    2);
  g_assert_cmpstr (json_object_get_string_member (question, "answer"), ==, "Owl");
  g_assert_cmpstr (json_object_get_string_member (question, "explanation"), ==, "Wings");
  assert_fails ("cli quiz --count many", 2, "whole number");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/import/check", test_check);
  g_test_add_func ("/import/sheets-and-header", test_sheets_and_header);
  g_test_add_func ("/import/fields", test_fields);
  g_test_add_func ("/import/update", test_update);
  g_test_add_func ("/import/stranger-and-history", test_stranger_and_history);
  g_test_add_func ("/cli/quiz", test_quiz);

  return g_test_run ();
}
