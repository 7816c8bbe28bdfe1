/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Runs each fuzz target on its seeds and its corpus, without libFuzzer. */

#include "fuzz.h"

#include <locale.h>

static void
test_seeds (gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autoptr (GPtrArray) seeds = fuzz_make_seeds (target);

  for (guint i = 0; i < seeds->len; i++)
    {
      gsize size = g_bytes_get_size (seeds->pdata[i]);

      g_assert_true (target->run (seeds->pdata[i]));

      /* Cut short, it may be taken or refused, but breaks no invariant. */
      for (gsize length = 0; length < size; length += size / 4 + 1)
        {
          g_autoptr (GBytes) start = g_bytes_new_from_bytes (seeds->pdata[i], 0, length);

          target->run (start);
        }
    }
}

/* A file is taken unless its name starts with "bad-". */
static void
test_corpus (gconstpointer data)
{
  const FuzzTarget *target = data;
  g_autofree char *folder =
      g_test_build_filename (G_TEST_DIST, "fuzz", "corpus", target->name, NULL);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  g_assert_nonnull (listing);
  while ((name = g_dir_read_name (listing)) != NULL)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (folder, name, NULL);
      g_autoptr (GBytes) input = g_file_load_bytes (file, NULL, NULL, NULL);

      g_test_message ("%s", name);
      g_assert_cmpint (target->run (input), ==, !g_str_has_prefix (name, "bad-"));
    }
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "C.UTF-8");
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);

  for (const FuzzTarget *const *target = fuzz_targets; *target != NULL; target++)
    {
      g_autofree char *seeds = g_strdup_printf ("/fuzz/%s/seeds", (*target)->name);
      g_autofree char *corpus = g_strdup_printf ("/fuzz/%s/corpus", (*target)->name);

      if ((*target)->add_seeds != NULL)
        g_test_add_data_func (seeds, *target, test_seeds);
      g_test_add_data_func (corpus, *target, test_corpus);
    }

  return g_test_run ();
}
