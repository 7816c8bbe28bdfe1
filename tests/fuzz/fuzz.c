/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "fuzz.h"

#include "io/pp-zip.h"
#include "zips.h"

#define MARKER "\n--- "

const FuzzTarget *const fuzz_targets[] = { &fuzz_list,     &fuzz_packset, &fuzz_save,
                                           &fuzz_workbook, &fuzz_world,   NULL };

GPtrArray *
fuzz_make_seeds (const FuzzTarget *target)
{
  GPtrArray *seeds = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);

  if (target->add_seeds != NULL)
    target->add_seeds (seeds);

  return seeds;
}

/* Unlike strstr(), it goes past a NUL. Returns: @end if there is none */
static const char *
find (const char *at, const char *end, const char *text)
{
  for (; (at = memchr (at, *text, end - at)) != NULL; at++)
    if ((gsize) (end - at) >= strlen (text) && memcmp (at, text, strlen (text)) == 0)
      return at;

  return end;
}

GHashTable *
bundle_split (GBytes *bundle)
{
  GHashTable *files = pp_zip_entries_new ();
  const char *start = g_bytes_get_data (bundle, NULL);
  const char *end;

  if (start == NULL)
    return files;

  end = start + g_bytes_get_size (bundle);
  for (const char *at = find (start, end, MARKER); at < end;)
    {
      const char *name = at + strlen (MARKER);
      const char *name_end = find (name, end, "\n");

      if (name_end == end)
        break;

      /* A copy, so that a sanitizer sees a read past its end. */
      at = find (name_end + 1, end, MARKER);
      g_hash_table_insert (files, g_strndup (name, name_end - name),
                           g_bytes_new (name_end + 1, at - name_end - 1));
    }

  return files;
}

GBytes *
bundle_join (GHashTable *files)
{
  g_autoptr (GList) names = g_list_sort (g_hash_table_get_keys (files), (GCompareFunc) strcmp);
  GString *bundle = g_string_new (NULL);

  for (GList *name = names; name != NULL; name = name->next)
    {
      GBytes *file = g_hash_table_lookup (files, name->data);

      g_string_append_printf (bundle, MARKER "%s\n", (char *) name->data);
      g_string_append_len (bundle, g_bytes_get_data (file, NULL), (gssize) g_bytes_get_size (file));
    }

  return g_string_free_to_bytes (bundle);
}

GBytes *
bundle_to_zip (GBytes *input)
{
  g_autoptr (GHashTable) files = pp_zip_has_signature (input) ? NULL : bundle_split (input);
  GBytes *zip = files != NULL ? zip_pack (files) : NULL;

  return zip != NULL ? zip : g_bytes_ref (input);
}
