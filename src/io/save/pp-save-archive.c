/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-save-archive.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "core/pp-error.h"
#include "io/pp-file.h"
#include "io/pp-zip.h"
#include "io/save/pp-save-folder.h"
#include "io/worlds/pp-draft-folder.h"
#include "io/worlds/pp-drafts.h"
#include "io/worlds/pp-world-file.h"

static void
add_drafts (GHashTable *drafts, GHashTable *entries, gsize *size)
{
  GHashTableIter iter;
  gpointer id, bytes;

  g_hash_table_iter_init (&iter, drafts);
  while (g_hash_table_iter_next (&iter, &id, &bytes))
    {
      g_autofree char *name = g_filename_display_name (id);

      g_hash_table_insert (entries, pp_draft_folder_build_path ("", name), g_bytes_ref (bytes));
      *size += g_bytes_get_size (bytes);
    }
}

static GBytes *
pack (PpParty *party, GHashTable *drafts, GError **error)
{
  g_autoptr (PpSave) save = pp_save_encode (party, error);
  g_autoptr (GHashTable) entries = pp_zip_entries_new ();
  g_autoptr (GList) blobs = NULL;
  g_autofree char *limit = NULL;
  gsize size;

  if (save == NULL)
    return NULL;

  g_hash_table_insert (entries, g_strdup (PP_SAVE_NAME), g_bytes_ref (save->json));
  size = g_bytes_get_size (save->json);

  blobs = g_hash_table_get_values (save->blobs);
  for (GList *link = blobs; link != NULL; link = link->next)
    {
      PpBlob *blob = link->data;

      g_hash_table_insert (entries, g_strdup (blob->path), g_bytes_ref (blob->bytes));
      size += g_bytes_get_size (blob->bytes);
    }

  if (drafts != NULL)
    add_drafts (drafts, entries, &size);

  if (size <= PP_SAVE_ARCHIVE_MAX_SIZE && g_hash_table_size (entries) <= PP_SAVE_ARCHIVE_MAX_FILES)
    return pp_zip_pack (entries, error);

  limit = g_format_size_full (PP_SAVE_ARCHIVE_MAX_SIZE, G_FORMAT_SIZE_IEC_UNITS);
  g_set_error (error, PP_ERROR, PP_ERROR_LIMIT,
               /* Translators: a size such as "20 MB", then a number. */
               _ ("The game does not fit in a zip, whose limits are %s and %u files"), limit,
               PP_SAVE_ARCHIVE_MAX_FILES);

  return NULL;
}

static gboolean
is_part_of_save (const char *folder, const char *path)
{
  g_autofree char *save = g_build_filename (folder, PP_SAVE_NAME, NULL);
  g_autofree char *backup = g_build_filename (folder, PP_BACKUP_FOLDER, PP_SAVE_NAME, NULL);

  return pp_file_is_same (path, save) || pp_file_is_same (path, backup);
}

gboolean
pp_save_archive_check_export (PpStore *store, const char *path, GError **error)
{
  const char *folder = pp_store_get_folder (store);

  if (folder != NULL && is_part_of_save (folder, path))
    {
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_ALLOWED,
                   _ ("That file is the save itself. Export to another."));
      return FALSE;
    }

  /* Or a new game would pass for a copy of the lost one, and might be written over a real copy. */
  if (pp_store_is_blank (store) && pp_store_get_notice (store) != NULL)
    {
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND,
                   _ ("The save could not be loaded, so there is no game to export"));
      return FALSE;
    }

  return TRUE;
}

gboolean
pp_save_archive_write (PpParty *party, GHashTable *drafts, const char *path, GError **error)
{
  g_autoptr (GBytes) zip = pack (party, drafts, error);

  return zip != NULL && pp_file_export (path, zip, error);
}

gboolean
pp_save_archive_export (PpStore *store, const char *path, GError **error)
{
  g_autoptr (GHashTable) drafts = pp_draft_folder_read_all (pp_store_get_folder (store), error);

  return drafts != NULL && pp_save_archive_check_export (store, path, error) &&
         pp_save_archive_write (pp_store_get_party (store), drafts, path, error);
}

static gsize
get_entry_max_size (const char *name)
{
  g_autofree char *base = g_path_get_basename (name);
  g_autofree char *parent = g_path_get_dirname (name);
  g_autofree char *folder = g_path_get_basename (parent);

  if (g_str_equal (folder, PP_DRAFTS_FOLDER) && g_str_has_suffix (base, PP_DRAFT_ENDING))
    return PP_DRAFT_MAX_SIZE;
  if (g_str_equal (base, PP_SAVE_NAME))
    return PP_SAVE_MAX_SIZE;

  for (PpBlobKind kind = 0; kind < PP_N_BLOB_KINDS; kind++)
    if (g_str_equal (folder, pp_blob_kind_get_folder (kind)) && pp_blob_starts_with_hash (base))
      return pp_blob_kind_get_max_size (kind);

  return 0;
}

typedef struct
{
  GHashTable *entries;
  const char *prefix;
} Unpacked;

static PpBlob *
fetch_from_zip (PpBlobKind kind, const char *hash, gpointer data, GError **error)
{
  Unpacked *unpacked = data;
  g_autofree char *path = pp_blob_build_path (kind, hash);
  g_autofree char *name = g_strconcat (unpacked->prefix, path, NULL);
  GBytes *bytes = g_hash_table_lookup (unpacked->entries, name);

  return bytes != NULL ? pp_blob_new_checked (kind, hash, bytes, error)
                       : pp_blob_fail_missing (kind, hash, error);
}

/* The one nearest the top, so that a zip of the whole save folder works too. */
static const char *
find_save (GHashTable *entries)
{
  g_autoptr (GList) names = g_hash_table_get_keys (entries);
  const char *nearest = NULL;

  for (GList *name = names; name != NULL; name = name->next)
    if (g_str_has_suffix (name->data, PP_SAVE_NAME) &&
        (nearest == NULL || strlen (name->data) < strlen (nearest)))
      nearest = name->data;

  return nearest;
}

static void
find_drafts (GHashTable *entries, const char *prefix, GHashTable *drafts)
{
  g_autofree char *folder = g_strconcat (prefix, PP_DRAFTS_FOLDER "/", NULL);
  GHashTableIter iter;
  gpointer name, bytes;

  g_hash_table_iter_init (&iter, entries);
  while (g_hash_table_iter_next (&iter, &name, &bytes))
    {
      char *id = g_str_has_prefix (name, folder)
                     ? pp_draft_folder_dup_id ((char *) name + strlen (folder))
                     : NULL;

      if (id != NULL)
        g_hash_table_insert (drafts, id, g_bytes_ref (bytes));
    }
}

static PpParty *
read_zip (GBytes *zip, GHashTable *drafts, GError **error)
{
  static const PpZipLimits limits = { PP_SAVE_ARCHIVE_MAX_FILES, PP_SAVE_ARCHIVE_MAX_SIZE,
                                      get_entry_max_size };
  g_autoptr (GHashTable) entries = pp_zip_unpack (zip, &limits, error);
  g_autofree char *prefix = NULL;
  const char *name;

  if (entries == NULL)
    return NULL;

  name = find_save (entries);
  if (name == NULL)
    {
      g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("The zip has no save.json in it"));
      return NULL;
    }

  prefix = g_strndup (name, strlen (name) - strlen (PP_SAVE_NAME));
  find_drafts (entries, prefix, drafts);

  return pp_save_decode (g_hash_table_lookup (entries, name), fetch_from_zip,
                         &(Unpacked){ entries, prefix }, error);
}

static PpBlob *
fetch_from_folders (PpBlobKind kind, const char *hash, gpointer folders, GError **error)
{
  for (char **folder = folders; *folder != NULL; folder++)
    {
      PpBlob *blob = pp_save_folder_salvage_blob (*folder, kind, hash);

      if (blob != NULL)
        return blob;
    }

  return pp_blob_fail_missing (kind, hash, error);
}

static PpParty *
read_bare (GBytes *json, const char *path, const char *store_folder, GError **error)
{
  g_autofree char *beside = g_path_get_dirname (path);
  g_autofree char *backup =
      store_folder != NULL ? g_build_filename (store_folder, PP_BACKUP_FOLDER, NULL) : NULL;
  const char *folders[] = { beside, store_folder, backup, NULL };

  return pp_save_decode (json, fetch_from_folders, folders, error);
}

PpParty *
pp_save_archive_read (const char *path,
                      const char *store_folder,
                      GHashTable *drafts,
                      GError **error)
{
  gsize max_size = pp_zip_file_has_signature (path) ? PP_SAVE_ARCHIVE_MAX_SIZE : PP_SAVE_MAX_SIZE;
  g_autoptr (GBytes) bytes = pp_file_read (path, max_size, error);

  if (bytes == NULL)
    return NULL;

  return pp_zip_has_signature (bytes) ? read_zip (bytes, drafts, error)
                                      : read_bare (bytes, path, store_folder, error);
}

struct _PpSaveHandover
{
  char *kept;
  char *pending; /* the replaced game, until it takes the name above; nullable */
  GPtrArray *added_drafts;
};

static gboolean
keep_replaced (
    PpSaveHandover *self, const char *folder, PpParty *replaced, PpParty *imported, GError **error)
{
  g_autoptr (GBytes) zip = pack (replaced, NULL, error);

  if (zip == NULL)
    return FALSE;

  self->kept = pp_replaced_game_build_path (folder);
  self->pending = pp_replaced_game_build_pending_path (folder, imported, error);

  return self->pending != NULL && pp_file_replace (self->pending, zip, error);
}

PpSaveHandover *
pp_save_handover_begin (
    const char *folder, PpParty *replaced, PpParty *imported, GHashTable *drafts, GError **error)
{
  PpSaveHandover *self = g_new0 (PpSaveHandover, 1);

  if (folder == NULL)
    return self;

  self->added_drafts = pp_draft_folder_merge (folder, drafts, error);
  if (self->added_drafts != NULL &&
      (replaced == NULL || keep_replaced (self, folder, replaced, imported, error)))
    return self;

  pp_save_handover_end (self, FALSE);

  return NULL;
}

void
pp_save_handover_end (PpSaveHandover *self, gboolean is_imported)
{
  /* The import stands even if this fails. */
  if (self->pending != NULL && is_imported)
    pp_file_move (self->pending, self->kept, NULL);
  else if (self->pending != NULL)
    g_unlink (self->pending);

  if (self->added_drafts != NULL && !is_imported)
    pp_draft_folder_unmerge (self->added_drafts);

  g_clear_pointer (&self->added_drafts, g_ptr_array_unref);
  g_free (self->pending);
  g_free (self->kept);
  g_free (self);
}

gboolean
pp_save_archive_install (PpStore *store, PpParty *imported, GHashTable *drafts, GError **error)
{
  PpParty *party = pp_store_get_party (store);
  g_autoptr (PpParty) checkpoint = pp_party_copy (party);
  gboolean writes = pp_store_get_access (store) == PP_STORE_READ_WRITE;
  PpSaveHandover *handover = pp_save_handover_begin (writes ? pp_store_get_folder (store) : NULL,
                                                     pp_store_is_blank (store) ? NULL : checkpoint,
                                                     imported, drafts, error);
  gboolean is_imported;

  if (handover == NULL)
    return FALSE;

  pp_party_restore (party, imported);
  is_imported = pp_store_commit (store, checkpoint, error);
  pp_save_handover_end (handover, is_imported);

  return is_imported;
}

gboolean
pp_save_archive_import (PpStore *store, const char *path, GError **error)
{
  g_autoptr (GHashTable) drafts = pp_zip_entries_new ();
  g_autofree char *name = g_filename_display_name (path);
  GError *fault = NULL;
  g_autoptr (PpParty) imported =
      pp_save_archive_read (path, pp_store_get_folder (store), drafts, &fault);

  if (imported != NULL)
    return pp_save_archive_install (store, imported, drafts, error);

  if (fault->domain == PP_ERROR)
    /* Translators: the reason follows. */
    g_prefix_error (&fault, _ ("“%s” cannot be imported: "), name);
  g_propagate_error (error, fault);

  return FALSE;
}
