/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cli-runner.h"

static void
test_score (void)
{
  g_autofree char *score =
      run_for_text ("echo '{\"cells\": [[0, 0, \"sand\", \"cow\"], [1, 0, \"sand\", \"house\"]]}' "
                    "> w.json; cli island score w.json");

  g_assert_cmpstr (score, ==,
                   "{\"raw_yield\": 9, \"buildings\": 8, \"rarity\": \"common\", \"label\": "
                   "\"Common - Raw Yield 9\", \"fish\": 0}\n");
  assert_fails ("echo '{\"cells\": [7]}' > w.json; cli island score w.json", 1, "cells[0]");
}

static void
test_generate (void)
{
  g_autofree char *text = run_for_text ("cli island generate a é a");
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);
  g_autoptr (JsonObject) score =
      run_for_json ("cli island generate é > w.json; cli island score w.json");

  g_assert_cmpuint (g_strv_length (lines), ==, 4);
  g_assert_cmpstr (lines[0], ==, lines[2]);
  g_assert_cmpstr (lines[0], !=, lines[1]);
  g_assert_cmpint (json_object_get_int_member (score, "raw_yield"), >, 0);
  assert_fails ("cli island generate", 2, "SEED");
  assert_fails ("cli island generate a ''", 1, "seed");
}

static void
test_score_from_pipe (void)
{
  g_autofree char *piped = run_for_text ("cli island generate a | cli island score /dev/stdin");
  g_autofree char *filed = run_for_text ("cli island generate a > w.json; cli island score w.json");

  g_assert_cmpstr (piped, ==, filed);
  assert_fails ("cli island score /dev/zero", 1, "larger than the limit");
}

static void
test_drafts_travel (void)
{
  g_autofree char *kept =
      run_for_text ("mkdir -p pack-party/worlds; w=pack-party/worlds; "
                    "echo lost > $w/a.json; echo old > $w/b.json; echo same > $w/save.json; "
                    "cli export-save game.zip > out; "
                    "rm $w/a.json; echo edited > $w/b.json; echo new > $w/c.json; "
                    "cli import-save game.zip > out; cli import-save game.zip > out; "
                    "cat $w/b.json; sort $w/*");

  g_assert_cmpstr (kept, ==, "edited\nedited\nlost\nnew\nold\nsame\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/island/score", test_score);
  g_test_add_func ("/island/score-from-pipe", test_score_from_pipe);
  g_test_add_func ("/island/generate", test_generate);
  g_test_add_func ("/island/drafts-travel", test_drafts_travel);

  return g_test_run ();
}
