/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* libFuzzer's way in. PP_FUZZ_TARGET names the target, and PP_FUZZ_SEEDS a folder for its seeds. */

#include "fuzz.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <locale.h>
#include <sanitizer/lsan_interface.h>

int LLVMFuzzerInitialize (int *argc, char ***argv);
int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);
size_t LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t max_size, guint seed);
size_t LLVMFuzzerMutate (guint8 *data, size_t size, size_t max_size);

static const FuzzTarget *target;

static void
write_seeds (const char *folder)
{
  g_autoptr (GPtrArray) seeds = fuzz_make_seeds (target);

  for (guint i = 0; i < seeds->len; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/seed-%u", folder, i);
      gsize size;
      const char *data = g_bytes_get_data (seeds->pdata[i], &size);

      g_assert_true (g_file_set_contents (path, data, (gssize) size, NULL));
    }
}

int
LLVMFuzzerInitialize (int *argc, char ***argv)
{
  setlocale (LC_ALL, "C.UTF-8");
  g_log_set_always_fatal (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL);

  /* It leaks once as it starts, and a suppression would need stack traces too slow for fuzzing. */
  __lsan_disable ();
  g_type_class_get (GDK_TYPE_PIXBUF);
  __lsan_enable ();

  for (guint i = 0; fuzz_targets[i] != NULL; i++)
    if (g_strcmp0 (fuzz_targets[i]->name, g_getenv ("PP_FUZZ_TARGET")) == 0)
      target = fuzz_targets[i];
  if (target == NULL)
    g_error ("PP_FUZZ_TARGET names no target");

  if (g_getenv ("PP_FUZZ_SEEDS") != NULL)
    write_seeds (g_getenv ("PP_FUZZ_SEEDS"));

  return 0;
}

size_t
LLVMFuzzerCustomMutator (guint8 *data, size_t size, size_t max_size, guint seed)
{
  g_autoptr (GString) text = g_string_new_len ((char *) data, (gssize) size);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);

  if (g_rand_boolean (random) || !mutate_json (text, random) || text->len > max_size)
    return LLVMFuzzerMutate (data, size, max_size);

  memcpy (data, text->str, text->len);

  return text->len;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autoptr (GBytes) input = g_bytes_new (data, size);

  target->run (input);

  return 0;
}
