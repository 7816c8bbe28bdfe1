/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/save/pp-leftovers.h"

#include "core/pp-name.h"
#include "io/pp-file.h"
#include "io/save/pp-save.h"

/* Returns: (transfer full): the paths of the blobs of @kind that were set aside in either copy */
static GPtrArray *
list_aside (const char *folder, PpBlobKind kind)
{
  g_autofree char *pattern = g_strconcat (pp_blob_kind_get_folder (kind), PP_ASIDE_MARK "*", NULL);
  g_autofree char *backup = g_build_filename (folder, PP_BACKUP_FOLDER, NULL);
  g_autoptr (GPtrArray) folders = pp_file_list (folder, pattern);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  g_ptr_array_extend_and_steal (folders, pp_file_list (backup, pattern));
  for (guint i = 0; i < folders->len; i++)
    g_ptr_array_extend_and_steal (paths, pp_file_list (folders->pdata[i], "*"));

  return paths;
}

/* Returns: (transfer full) (nullable): the file, if it is whole, as its name is its hash */
static GBytes *
read_sound (const char *path)
{
  g_autofree char *name = g_path_get_basename (path);
  g_autoptr (GBytes) bytes = pp_file_read (path, G_MAXINT, NULL);
  g_autoptr (PpContent) content = bytes != NULL ? pp_content_new (bytes) : NULL;

  return content != NULL && g_str_has_prefix (name, content->hash) ? g_steal_pointer (&bytes)
                                                                   : NULL;
}

static gboolean
is_erased_text (const PpErasure *erasure, const char *text)
{
  g_autofree char *folded = pp_name_fold (text);

  return g_hash_table_contains (erasure->names, folded) ||
         g_hash_table_contains (erasure->pictures, text) ||
         (erasure->takes_set && pp_name_equal (text, pp_card_set_get_name (erasure->set)));
}

/* Returns: whether any string of the JSON @text was erased. Each that was is now empty. */
static gboolean
blank_strings (GString *text, const PpErasure *erasure, gboolean keys_only)
{
  g_autoptr (GString) kept = g_string_sized_new (text->len);
  gsize start = 0;
  gsize done = 0;

  for (gsize at = 0; at < text->len; at++)
    if (text->str[at] == '\\')
      at++;
    else if (text->str[at] == '\n' || (text->str[at] == '"' && start == 0))
      start = text->str[at] == '"' ? at + 1 : 0;
    else if (text->str[at] == '"')
      {
        g_autofree char *escaped = g_strndup (text->str + start, at - start);
        g_autofree char *string = g_strcompress (escaped);

        if ((!keys_only || text->str[at + 1] == ':') && is_erased_text (erasure, string))
          {
            g_string_append_len (kept, text->str + done, (gssize) (start - done));
            done = at;
          }
        start = 0;
      }

  g_string_append_len (kept, text->str + done, (gssize) (text->len - done));
  g_string_append_len (g_string_truncate (text, 0), kept->str, (gssize) kept->len);

  return done > 0;
}

static GString *
create_text (GBytes *bytes)
{
  return g_string_new_len (g_bytes_get_data (bytes, NULL), (gssize) g_bytes_get_size (bytes));
}

/* @kept gains the hashes of the pictures of the sets that stay. */
static gboolean
erase_sets (const char *folder, const PpErasure *erasure, GHashTable *kept, GError **error)
{
  g_autoptr (GPtrArray) paths = list_aside (folder, PP_BLOB_SET);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GBytes) bytes = read_sound (paths->pdata[i]);
      g_autoptr (GString) text = bytes != NULL ? create_text (bytes) : NULL;

      if (text != NULL && !blank_strings (text, erasure, FALSE))
        pp_save_find_hashes (bytes, kept);
      else if (!pp_file_remove (paths->pdata[i], error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
erase_pictures (const char *folder, GHashTable *kept, GError **error)
{
  g_autoptr (GPtrArray) paths = list_aside (folder, PP_BLOB_PICTURE);

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *hash = g_path_get_basename (paths->pdata[i]);

      if (!g_hash_table_contains (kept, hash) && !pp_file_remove (paths->pdata[i], error))
        return FALSE;
    }

  return TRUE;
}

/* A save has only the ids of cards, but a list may have given their names as those. */
static gboolean
erase_ids (const char *copy, const PpErasure *erasure, GError **error)
{
  g_autoptr (GPtrArray) paths = pp_file_list (copy, PP_SAVE_NAME PP_ASIDE_MARK "*");

  for (guint i = 0; i < paths->len; i++)
    {
      g_autoptr (GBytes) bytes = pp_file_read (paths->pdata[i], G_MAXINT, NULL);
      g_autoptr (GString) text = bytes != NULL ? create_text (bytes) : NULL;
      g_autoptr (GBytes) blanked = text != NULL && blank_strings (text, erasure, TRUE)
                                       ? g_bytes_new (text->str, text->len)
                                       : NULL;

      if (blanked != NULL && !pp_file_replace (paths->pdata[i], blanked, error))
        return FALSE;
    }

  return TRUE;
}

gboolean
pp_leftovers_erase (const char *folder, const PpErasure *erasure, GError **error)
{
  g_autofree char *backup = g_build_filename (folder, PP_BACKUP_FOLDER, NULL);
  g_autoptr (GHashTable) kept = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return erase_sets (folder, erasure, kept, error) && erase_pictures (folder, kept, error) &&
         erase_ids (folder, erasure, error) && erase_ids (backup, erasure, error);
}
