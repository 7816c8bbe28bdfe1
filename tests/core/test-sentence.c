/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/pp-sentence.h"

#define ISOLATED(text) "\xe2\x81\xa8" text "\xe2\x81\xa9"

static void
assert_takes (char *sentence, const char *expected)
{
  g_assert_cmpstr (sentence, ==, expected);
  g_free (sentence);
}

static void
test_plain (void)
{
  assert_takes (pp_sentence_new ("%s has %d", "Zoë 寿司", 5), "Zoë 寿司 has 5");
  assert_takes (pp_sentence_new ("%s", "علي"), "علي");
  assert_takes (pp_sentence_new ("“%s”", "\xd8"), "“\xd8”");
}

static void
test_isolated (void)
{
  assert_takes (pp_sentence_new ("%s, %s: %lld%%s", "علي", "שרה", 5LL),
                "\u200e" ISOLATED ("علي") ", " ISOLATED ("שרה") ": 5%s");
  assert_takes (pp_sentence_new ("%2$d für %1$s", "علي", 5), "\u200e"
                                                             "5 für " ISOLATED ("علي"));
  assert_takes (pp_sentence_new ("%s يفوز", "Ada"), "\u200f" ISOLATED ("Ada") " يفوز");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sentence/plain", test_plain);
  g_test_add_func ("/sentence/isolated", test_isolated);

  return g_test_run ();
}
