/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/save/pp-history-files.h"

#include <unistd.h>

#include "io/pp-file.h"

gboolean
pp_history_files_add (const char *folder, const PpBlob *blob, GError **error)
{
  g_autofree char *history = g_build_filename (folder, PP_HISTORY_FOLDER, NULL);
  g_autofree char *path = g_build_filename (history, blob->path, NULL);
  g_autofree char *parent = g_path_get_dirname (path);
  g_autofree char *saved = g_build_filename (folder, blob->path, NULL);
  g_autoptr (PpBlob) sound = NULL;

  /* The vault checks the save's own files before it leaves a point. Any other may be damaged. */
  if (pp_file_is_same (path, saved))
    return TRUE;

  sound = pp_blob_load (history, blob->kind, blob->content->hash, NULL);

  return sound != NULL || (pp_file_make_folder (parent, error) &&
                           (link (saved, path) == 0 || pp_blob_write (blob, history, error)));
}

char *
pp_history_files_add_party (const char *folder, PpParty *party, GError **error)
{
  g_autoptr (PpSave) save = pp_save_encode (party, error);
  g_autoptr (GHashTable) by_path = save != NULL ? pp_save_list_blobs (save) : NULL;
  g_autoptr (GList) blobs = by_path != NULL ? g_hash_table_get_values (by_path) : NULL;
  g_autoptr (PpBlob) json = save != NULL ? pp_blob_new (PP_BLOB_SAVE, save->json) : NULL;

  for (GList *link = blobs; link != NULL; link = link->next)
    if (!pp_history_files_add (folder, link->data, error))
      return NULL;

  /* Or a power cut could keep the removal from the save, and lose the link. */
  for (PpBlobKind kind = 0; kind < PP_N_BLOB_KINDS; kind++)
    {
      g_autofree char *path =
          g_build_filename (folder, PP_HISTORY_FOLDER, pp_blob_kind_get_folder (kind), NULL);

      pp_file_sync_folder (path);
    }

  return json != NULL && pp_history_files_add (folder, json, error) ? g_strdup (json->content->hash)
                                                                    : NULL;
}

GBytes *
pp_history_files_read (const char *folder, PpBlobKind kind, const char *hash, GError **error)
{
  g_autofree char *history = g_build_filename (folder, PP_HISTORY_FOLDER, NULL);
  g_autoptr (PpBlob) blob = pp_blob_load (history, kind, hash, error);

  return blob != NULL ? pp_content_load (blob->content, error) : NULL;
}

static gboolean
mark_file (const char *path, GHashTable *marked, GError **error)
{
  g_autoptr (GBytes) text = pp_file_read (path, G_MAXINT, error);

  if (text != NULL)
    pp_save_find_hashes (text, marked);

  return text != NULL;
}

static gboolean
sweep (const char *history, PpBlobKind kind, GHashTable *marked, GError **error)
{
  g_autofree char *folder = g_build_filename (history, pp_blob_kind_get_folder (kind), NULL);
  g_autoptr (GPtrArray) paths = pp_file_list (folder, "*");
  gboolean done = TRUE;

  for (guint i = 0; i < paths->len && done; i++)
    {
      g_autofree char *name = g_path_get_basename (paths->pdata[i]);
      g_autofree char *hash = g_strndup (name, PP_BLOB_HASH_LENGTH);

      if (!pp_blob_starts_with_hash (name))
        continue;
      if (!g_hash_table_contains (marked, hash) || g_str_has_suffix (name, PP_FILE_PART))
        done = pp_file_remove (paths->pdata[i], error);
      else if (kind == PP_BLOB_SAVE || kind == PP_BLOB_SET || kind == PP_BLOB_ATLAS)
        done = mark_file (paths->pdata[i], marked, error);
    }

  return done;
}

/* It goes by the hashes in each file, and so keeps what a damaged or newer point names too. */
gboolean
pp_history_files_collect (const char *folder, GError **error)
{
  /* Each is named only by those before it. */
  static const PpBlobKind order[] = { PP_BLOB_SAVE,    PP_BLOB_SET,    PP_BLOB_ATLAS,
                                      PP_BLOB_PICTURE, PP_BLOB_ISLAND, PP_BLOB_DRAFT };
  g_autofree char *history = g_build_filename (folder, PP_HISTORY_FOLDER, NULL);
  g_autoptr (GPtrArray) points = pp_file_list (history, "*.json");
  g_autoptr (GPtrArray) parts = pp_file_list (history, "*.json" PP_FILE_PART);
  g_autoptr (GHashTable) marked = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean done = TRUE;

  G_STATIC_ASSERT (G_N_ELEMENTS (order) == PP_N_HISTORY_BLOB_KINDS);

  for (guint i = 0; i < parts->len && done; i++)
    done = pp_file_remove (parts->pdata[i], error);
  for (guint i = 0; i < points->len && done; i++)
    done = mark_file (points->pdata[i], marked, error);
  for (guint i = 0; i < G_N_ELEMENTS (order) && done; i++)
    done = sweep (history, order[i], marked, error);

  return done;
}
