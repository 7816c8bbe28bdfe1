/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-save-folder.h"

#include <glib/gstdio.h>

#include "io/pp-file.h"

#define ASIDE_MARK ".damaged-"
#define MAX_READS 20

struct PpSaveFolder
{
  char *path;
  char *save_path;
  char *aside_suffix; /* while a damaged save waits to be set aside */
  GHashTable *sound;  /* paths of the blobs that were read or written here, and are whole */
};

PpSaveFolder *
pp_save_folder_new (const char *path)
{
  PpSaveFolder *self = g_new0 (PpSaveFolder, 1);

  self->path = g_strdup (path);
  self->save_path = g_build_filename (path, PP_SAVE_NAME, NULL);
  self->sound = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  return self;
}

void
pp_save_folder_free (PpSaveFolder *self)
{
  g_free (self->path);
  g_free (self->save_path);
  g_free (self->aside_suffix);
  g_hash_table_unref (self->sound);
  g_free (self);
}

const char *
pp_save_folder_get_path (PpSaveFolder *self)
{
  return self->path;
}

static char *
build_blob_folder (PpSaveFolder *self, PpBlobKind kind)
{
  return g_build_filename (self->path, pp_blob_kind_get_folder (kind), NULL);
}

static PpBlob *
fetch_blob (PpBlobKind kind, const char *hash, gpointer data, GError **error)
{
  PpSaveFolder *self = data;
  g_autofree char *folder = build_blob_folder (self, kind);
  PpBlob *blob = pp_blob_load (folder, kind, hash, error);

  if (blob != NULL)
    g_hash_table_add (self->sound, g_strdup (blob->path));

  return blob;
}

static gboolean
was_replaced (PpSaveFolder *self, GBytes *json)
{
  g_autoptr (GBytes) now = pp_file_read (self->save_path, PP_SAVE_MAX_SIZE, NULL);

  return now != NULL && !g_bytes_equal (now, json);
}

PpParty *
pp_save_folder_read (PpSaveFolder *self, GError **error)
{
  for (guint reads = 1;; reads++)
    {
      g_autoptr (GBytes) json = pp_file_read (self->save_path, PP_SAVE_MAX_SIZE, error);
      g_autoptr (GError) fault = NULL;
      PpParty *party = json != NULL ? pp_save_decode (json, fetch_blob, self, &fault) : NULL;

      if (fault == NULL)
        return party;

      /* A writer may have moved on, and removed a blob that this reader had yet to get to. */
      if (reads == MAX_READS || !was_replaced (self, json))
        {
          g_propagate_error (error, g_steal_pointer (&fault));
          return NULL;
        }
    }
}

static gboolean
write_blob (PpSaveFolder *self, const PpBlob *blob, GError **error)
{
  g_autofree char *folder = build_blob_folder (self, blob->kind);
  g_autofree char *path = g_build_filename (self->path, blob->path, NULL);
  gsize size = g_bytes_get_size (blob->bytes);
  GStatBuf info;

  if (g_stat (path, &info) == 0 && (gsize) info.st_size == size)
    {
      g_autoptr (GBytes) there = NULL;

      if (g_hash_table_contains (self->sound, blob->path))
        return TRUE;

      there = pp_file_read (path, size, NULL);
      if (there != NULL && g_bytes_equal (there, blob->bytes))
        {
          g_hash_table_add (self->sound, g_strdup (blob->path));
          return TRUE;
        }
    }

  if (!pp_file_make_folder (folder, error) || !pp_file_replace (path, blob->bytes, error))
    return FALSE;

  g_hash_table_add (self->sound, g_strdup (blob->path));

  return TRUE;
}

static void
collect_blobs (PpSaveFolder *self, PpBlobKind kind, const PpSave *save)
{
  g_autofree char *folder = build_blob_folder (self, kind);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *key = g_build_filename (pp_blob_kind_get_folder (kind), name, NULL);
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (pp_blob_starts_with_hash (name) && !g_hash_table_contains (save->blobs, key))
        {
          g_hash_table_remove (self->sound, key);
          g_unlink (path);
        }
    }
}

gboolean
pp_save_folder_write (PpSaveFolder *self, const PpSave *save, GError **error)
{
  GHashTableIter blobs;
  gpointer blob;

  if (!pp_file_make_folder (self->path, error) || !pp_save_folder_set_aside (self, error))
    return FALSE;

  g_hash_table_iter_init (&blobs, save->blobs);
  while (g_hash_table_iter_next (&blobs, NULL, &blob))
    if (!write_blob (self, blob, error))
      return FALSE;

  if (!pp_file_replace (self->save_path, save->json, error))
    return FALSE;

  for (PpBlobKind kind = 0; kind < PP_N_BLOB_KINDS; kind++)
    collect_blobs (self, kind, save);

  return TRUE;
}

/* Returns: (transfer full): the paths of the save and then of its blob folders */
static GStrv
list_parts (PpSaveFolder *self)
{
  GStrv parts = g_new0 (char *, PP_N_BLOB_KINDS + 2);

  parts[0] = g_strdup (self->save_path);
  for (PpBlobKind kind = 0; kind < PP_N_BLOB_KINDS; kind++)
    parts[kind + 1] = build_blob_folder (self, kind);

  return parts;
}

static gboolean
is_suffix_taken (PpSaveFolder *self)
{
  g_auto (GStrv) parts = list_parts (self);

  for (char **part = parts; *part != NULL; part++)
    {
      g_autofree char *aside = g_strconcat (*part, self->aside_suffix, NULL);

      if (g_file_test (aside, G_FILE_TEST_EXISTS))
        return TRUE;
    }

  return FALSE;
}

char *
pp_save_folder_condemn (PpSaveFolder *self)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autofree char *suffix = g_date_time_format (now, ASIDE_MARK "%Y%m%d-%H%M%S");

  g_set_str (&self->aside_suffix, suffix);
  for (guint serial = 2; is_suffix_taken (self); serial++)
    {
      g_free (self->aside_suffix);
      self->aside_suffix = g_strdup_printf ("%s-%u", suffix, serial);
    }

  return g_strconcat (self->save_path, self->aside_suffix, NULL);
}

gboolean
pp_save_folder_set_aside (PpSaveFolder *self, GError **error)
{
  g_auto (GStrv) parts = NULL;

  if (self->aside_suffix == NULL)
    return TRUE;

  /* The save goes last: after a crash it is found damaged again, and its blobs are not collected.
   */
  parts = list_parts (self);
  for (guint left = g_strv_length (parts); left > 0; left--)
    {
      const char *part = parts[left - 1];
      g_autofree char *aside = g_strconcat (part, self->aside_suffix, NULL);

      if (g_file_test (part, G_FILE_TEST_EXISTS) && !pp_file_move (part, aside, error))
        return FALSE;
    }

  g_hash_table_remove_all (self->sound);
  g_clear_pointer (&self->aside_suffix, g_free);

  return TRUE;
}

PpBlob *
pp_save_folder_salvage_blob (const char *path, PpBlobKind kind, const char *hash)
{
  g_autofree char *usual = g_build_filename (path, pp_blob_kind_get_folder (kind), NULL);
  g_autofree char *prefix = g_strconcat (pp_blob_kind_get_folder (kind), ASIDE_MARK, NULL);
  PpBlob *blob = pp_blob_load (usual, kind, hash, NULL);
  g_autoptr (GDir) listing = blob == NULL ? g_dir_open (path, 0, NULL) : NULL;
  const char *name;

  while (blob == NULL && listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    if (g_str_has_prefix (name, prefix))
      {
        g_autofree char *folder = g_build_filename (path, name, NULL);

        blob = pp_blob_load (folder, kind, hash, NULL);
      }

  return blob;
}
