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
  g_test_add_func ("/export-set/refusals", test_refusals);

  return g_test_run ();
}
