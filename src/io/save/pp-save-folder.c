/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-save-folder.h"

#include <glib/gstdio.h>

#include "core/pp-error.h"
#include "io/pp-file.h"

#define MAX_READS 20

struct PpSaveFolder
{
  char *folder; /* the game's; a GRefString */
  char *path;
  char *save_path;
  char *aside_suffix; /* while a damaged save waits to be set aside */
  GHashTable *sound;  /* paths of the blobs that were read or written here, and are whole */
  GHashTable *mended; /* nullable: paths of those that a save was read in spite of */

  GPtrArray
      *deferred; /* of PpBlob: the first that a reading left unread, up to one more than few */
  gboolean is_trusted;
  gboolean is_doubted; /* until a write works */
  gboolean is_audited;
};

PpSaveFolder *
pp_save_folder_new (const char *folder, const char *copy)
{
  PpSaveFolder *self = g_new0 (PpSaveFolder, 1);

  self->folder = g_ref_string_new (folder);
  self->path = g_build_filename (folder, copy, NULL);
  self->save_path = g_build_filename (self->path, PP_SAVE_NAME, NULL);
  self->sound = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  self->deferred = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_blob_unref);

  return self;
}

void
pp_save_folder_free (PpSaveFolder *self)
{
  g_ref_string_release (self->folder);
  g_free (self->path);
  g_free (self->save_path);
  g_free (self->aside_suffix);
  g_hash_table_unref (self->sound);
  g_clear_pointer (&self->mended, g_hash_table_unref);
  g_ptr_array_unref (self->deferred);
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
fetch_blob (PpBlobSource *source, PpBlobKind kind, const char *hash, GError **error)
{
  PpSaveFolder *self = source->data;
  g_autoptr (GError) fault = NULL;
  PpBlob *blob = pp_blob_load (self->path, kind, hash, &fault);

  if (blob != NULL)
    g_hash_table_add (self->sound, g_strdup (blob->path));
  else if (self->mended != NULL && pp_error_is_damage (fault))
    {
      g_hash_table_add (self->mended, pp_blob_build_path (kind, hash));
      blob = pp_blob_salvage (self->folder, kind, hash, error);
    }
  else
    g_propagate_error (error, g_steal_pointer (&fault));

  return blob;
}

gboolean
pp_save_folder_is_large (PpSaveFolder *self)
{
  return self->deferred->len > PP_SAVE_FEW_FILES;
}

static PpContent *
defer_blob (PpBlobSource *source, PpBlobKind kind, const char *hash)
{
  PpSaveFolder *self = source->data;
  PpContent *content = pp_blob_defer (self->folder, kind, hash);

  if (!pp_save_folder_is_large (self))
    g_ptr_array_add (self->deferred, pp_blob_new_for_content (kind, content));

  return content;
}

static PpParty *
decode (PpSaveFolder *self, GBytes *json, gboolean reads_all, PpBlobSource *source, GError **error)
{
  g_autoptr (PpParty) party = NULL;

  *source = (PpBlobSource){ fetch_blob,
                            self,
                            self->folder,
                            reads_all ? NULL : defer_blob,
                            .is_lenient = self->mended != NULL,
                            .strays = source->strays };
  g_ptr_array_set_size (self->deferred, 0);
  party = json != NULL ? pp_save_decode (json, source, error) : NULL;

  for (guint i = 0; party != NULL && !pp_save_folder_is_large (self) && i < self->deferred->len;
       i++)
    {
      const PpBlob *wanted = self->deferred->pdata[i];
      g_autoptr (PpBlob) found = fetch_blob (source, wanted->kind, wanted->content->hash, error);

      if (found == NULL)
        return NULL;
      /* They are small, and can then be written again even if the whole folder goes. */
      if (found->kind == PP_BLOB_ISLAND)
        pp_blob_hold (wanted->content, found);
    }

  return g_steal_pointer (&party);
}

static gboolean
was_replaced (PpSaveFolder *self, GBytes *json)
{
  g_autoptr (GBytes) now = pp_file_read (self->save_path, PP_SAVE_MAX_SIZE, NULL);

  return now != NULL && !g_bytes_equal (now, json);
}

PpParty *
pp_save_folder_read (PpSaveFolder *self, gboolean reads_all, PpBlobSource *source, GError **error)
{
  for (guint reads = 1;; reads++)
    {
      g_autoptr (GBytes) json = pp_file_read (self->save_path, PP_SAVE_MAX_SIZE, error);
      g_autoptr (GError) fault = NULL;
      PpParty *party = decode (self, json, reads_all, source, &fault);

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

static int
compare_ages (gconstpointer a, gconstpointer b)
{
  gint64 first = ((const PpStray *) a)->written_at, second = ((const PpStray *) b)->written_at;

  return (first > second) - (first < second);
}

/* Returns: (transfer full) (element-type PpStray): the files that the last reading did not name */
static GArray *
list_strays (PpSaveFolder *self, PpBlobKind kind)
{
  g_autofree char *folder = build_blob_folder (self, kind);
  g_autoptr (GPtrArray) paths = pp_file_list (folder, "*");
  GArray *strays = g_array_new (FALSE, FALSE, sizeof (PpStray));

  for (guint i = 0; i < paths->len; i++)
    {
      g_autofree char *name = g_path_get_basename (paths->pdata[i]);
      g_autofree char *key = NULL;
      PpStray stray;
      GStatBuf info;

      g_strlcpy (stray.hash, name, sizeof stray.hash);
      key = pp_blob_build_path (kind, stray.hash);
      if (!pp_blob_starts_with_hash (name) || !g_str_has_suffix (paths->pdata[i], key) ||
          g_hash_table_contains (self->sound, key) || g_hash_table_contains (self->mended, key) ||
          g_stat (paths->pdata[i], &info) != 0)
        continue;

      stray.written_at =
          MAX (info.st_mtim.tv_sec, 0) * G_USEC_PER_SEC + info.st_mtim.tv_nsec / 1000;
      g_array_append_val (strays, stray);
    }
  g_array_sort (strays, compare_ages);

  return strays;
}

/* Only a lost set or atlas can tell which files are its own, so all that no other names are kept.
 */
static void
keep_strays (PpSaveFolder *self, PpBlobKind kind)
{
  g_autoptr (GArray) strays = list_strays (self, kind);

  for (guint i = 0; i < strays->len; i++)
    g_hash_table_add (self->mended,
                      pp_blob_build_path (kind, g_array_index (strays, PpStray, i).hash));
}

PpParty *
pp_save_folder_read_mending (PpSaveFolder *self, PpBlobSource *source)
{
  g_autoptr (GBytes) json = pp_file_read (self->save_path, PP_SAVE_MAX_SIZE, NULL);
  PpParty *party;

  g_return_val_if_fail (self->mended == NULL, NULL);

  self->mended = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  party = decode (self, json, TRUE, source, NULL);

  /* Which islands a lost atlas listed shows only once all the others have been read. */
  if (party != NULL && source->n_lost[PP_BLOB_ATLAS] > 0)
    {
      g_object_unref (party);
      source->strays = list_strays (self, PP_BLOB_ISLAND);
      party = decode (self, json, TRUE, source, NULL);
      g_clear_pointer (&source->strays, g_array_unref);
    }

  if (party == NULL)
    {
      g_clear_pointer (&self->mended, g_hash_table_unref);
      *source = (PpBlobSource){ NULL };
    }
  if (source->n_lost[PP_BLOB_SET] > 0)
    keep_strays (self, PP_BLOB_PICTURE);
  if (source->n_lost[PP_BLOB_ATLAS] > 0)
    keep_strays (self, PP_BLOB_ISLAND);

  return party;
}

void
pp_save_folder_trust (PpSaveFolder *self)
{
  self->is_trusted = TRUE;
}

void
pp_save_folder_doubt (PpSaveFolder *self)
{
  self->is_doubted = TRUE;
}

static gboolean
take_path (gpointer path, gpointer unused, gpointer sound)
{
  g_hash_table_add (sound, path);

  return TRUE;
}

void
pp_save_folder_take_sound (PpSaveFolder *self, GHashTable *paths)
{
  g_hash_table_foreach_steal (paths, take_path, self->sound);
  self->is_audited = self->is_doubted = TRUE;
}

static gboolean
check_file (PpSaveFolder *self,
            PpBlobKind kind,
            PpContent *content,
            GHashTable *lost,
            GError **fault,
            GError **error)
{
  g_autofree char *path = pp_blob_build_path (kind, content->hash);
  g_autoptr (GError) cause = NULL;
  g_autoptr (PpBlob) blob = NULL;

  if (!pp_blob_is_deferred (content) || g_hash_table_contains (self->sound, path))
    return TRUE;

  blob = pp_blob_load (self->path, kind, content->hash, &cause);
  if (blob != NULL)
    {
      g_hash_table_add (self->sound, g_steal_pointer (&path));
      return TRUE;
    }
  if (!pp_error_is_damage (cause))
    {
      g_propagate_error (error, g_steal_pointer (&cause));
      return FALSE;
    }

  if (self->mended == NULL)
    self->mended = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_hash_table_add (self->mended, g_steal_pointer (&path));
  if (*fault == NULL)
    *fault = g_steal_pointer (&cause);

  blob = pp_blob_salvage (self->folder, kind, content->hash, NULL);
  if (blob == NULL)
    g_hash_table_add (lost, pp_content_ref (content));

  return TRUE;
}

gboolean
pp_save_folder_check (
    PpSaveFolder *self, const PpSave *save, GHashTable *lost, GError **fault, GError **error)
{
  gboolean is_read = TRUE;

  for (PpBlobKind kind = 0; kind < PP_N_BLOB_KINDS; kind++)
    for (guint i = 0; i < save->files[kind]->len; i++)
      is_read &=
          check_file (self, kind, save->files[kind]->pdata[i], lost, fault, is_read ? error : NULL);

  return is_read;
}

static gboolean
is_whole (PpSaveFolder *self, const PpBlob *blob, gsize size_on_disk)
{
  gboolean is_deferred = pp_blob_is_deferred (blob->content);

  return (is_deferred || size_on_disk == blob->content->size) &&
         (g_hash_table_contains (self->sound, blob->path) || pp_blob_is_in (blob, self->path));
}

/* @added gains its path if there was no such file. */
static gboolean
write_blob (PpSaveFolder *self, const PpBlob *blob, GPtrArray *added, GError **error)
{
  g_autofree char *path = g_build_filename (self->path, blob->path, NULL);
  GStatBuf info;
  gboolean exists = g_stat (path, &info) == 0;

  if (exists && pp_blob_is_deferred (blob->content) && self->is_trusted && !self->is_audited)
    return TRUE;

  if (!exists)
    g_ptr_array_add (added, g_strdup (path));
  if (!(exists && is_whole (self, blob, info.st_size)) && !pp_blob_write (blob, self->path, error))
    return FALSE;

  g_hash_table_add (self->sound, g_strdup (blob->path));

  return TRUE;
}

static void
collect_blobs (PpSaveFolder *self, PpBlobKind kind, GHashTable *named)
{
  g_autofree char *folder = build_blob_folder (self, kind);
  g_autoptr (GDir) listing = g_dir_open (folder, 0, NULL);
  const char *name;

  while (listing != NULL && (name = g_dir_read_name (listing)) != NULL)
    {
      g_autofree char *key = g_build_filename (pp_blob_kind_get_folder (kind), name, NULL);
      g_autofree char *path = g_build_filename (folder, name, NULL);

      if (pp_blob_starts_with_hash (name) && !g_hash_table_contains (named, key))
        {
          g_hash_table_remove (self->sound, key);
          g_unlink (path);
        }
    }
}

static gboolean
is_not_in (gpointer hash, gpointer unused, gpointer hashes)
{
  return !g_hash_table_contains (hashes, hash);
}

/* Whether the save on disk names just the files that @save does. Those were written before it. */
static gboolean
names_same_files (PpSaveFolder *self, const PpSave *save)
{
  g_autoptr (GBytes) json = pp_file_read (self->save_path, PP_SAVE_MAX_SIZE, NULL);
  g_autoptr (GHashTable) before = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) after = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  if (json == NULL)
    return FALSE;

  pp_save_find_hashes (json, before);
  pp_save_find_hashes (save->json, after);

  return g_hash_table_size (before) == g_hash_table_size (after) &&
         g_hash_table_find (before, is_not_in, after) == NULL;
}

/* Returns: (transfer full) (element-type PpBlob) */
static GPtrArray *
list_files (const PpSave *save, gboolean with_deferred)
{
  GPtrArray *blobs = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_blob_unref);

  for (PpBlobKind kind = 0; kind < PP_N_BLOB_KINDS; kind++)
    for (guint i = 0; i < save->files[kind]->len; i++)
      if (with_deferred || !pp_blob_is_deferred (save->files[kind]->pdata[i]))
        g_ptr_array_add (blobs, pp_blob_new_for_content (kind, save->files[kind]->pdata[i]));

  return blobs;
}

static gboolean
write_files (PpSaveFolder *self, GPtrArray *blobs, GBytes *json, GError **error)
{
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_free);
  gboolean done = TRUE;

  for (guint i = 0; i < blobs->len && done; i++)
    done = write_blob (self, blobs->pdata[i], added, error);
  if (done && pp_file_replace (self->save_path, json, error))
    return TRUE;

  /* Or the half of an import that filled the disk would leave no room for any later save. */
  for (guint i = 0; i < added->len; i++)
    g_unlink (added->pdata[i]);

  return FALSE;
}

gboolean
pp_save_folder_write (PpSaveFolder *self, const PpSave *save, GError **error)
{
  g_autoptr (GHashTable) named = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) blobs = NULL;
  gboolean sweeps;

  if (!pp_file_make_folder (self->path, error) || !pp_save_folder_set_aside (self, error))
    return FALSE;

  sweeps = !self->is_trusted || self->is_doubted || !names_same_files (self, save);
  blobs = list_files (save, sweeps);
  if (!write_files (self, blobs, save->json, error))
    return FALSE;

  for (guint i = 0; i < blobs->len; i++)
    {
      pp_blob_settle (blobs->pdata[i], self->folder);
      g_hash_table_add (named, ((PpBlob *) blobs->pdata[i])->path);
    }
  for (PpBlobKind kind = 0; kind < PP_N_BLOB_KINDS && sweeps; kind++)
    collect_blobs (self, kind, named);
  self->is_doubted = FALSE;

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
  g_autofree char *suffix = g_date_time_format (now, PP_ASIDE_MARK "%Y%m%d-%H%M%S");

  g_set_str (&self->aside_suffix, suffix);
  for (guint serial = 2; is_suffix_taken (self); serial++)
    {
      g_free (self->aside_suffix);
      self->aside_suffix = g_strdup_printf ("%s-%u", suffix, serial);
    }

  return g_strconcat (self->save_path, self->aside_suffix, NULL);
}

static gboolean
move_all_aside (PpSaveFolder *self, GError **error)
{
  g_auto (GStrv) parts = list_parts (self);

  /* The save goes last: after a crash it is found damaged again, and its blobs are not collected.
   */
  for (guint left = g_strv_length (parts); left > 0; left--)
    {
      const char *part = parts[left - 1];
      g_autofree char *aside = g_strconcat (part, self->aside_suffix, NULL);

      if (g_file_test (part, G_FILE_TEST_EXISTS) && !pp_file_move (part, aside, error))
        return FALSE;
    }

  return TRUE;
}

static gboolean
move_blob_aside (PpSaveFolder *self, const char *blob_path, GError **error)
{
  g_autofree char *path = g_build_filename (self->path, blob_path, NULL);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *aside_folder = g_strconcat (folder, self->aside_suffix, NULL);
  g_autofree char *aside = g_build_filename (aside_folder, name, NULL);

  return !g_file_test (path, G_FILE_TEST_EXISTS) ||
         (pp_file_make_folder (aside_folder, error) && pp_file_move (path, aside, error));
}

/* The save stays, so that it can be mended again if no write follows. */
static gboolean
move_mended_aside (PpSaveFolder *self, GError **error)
{
  g_autoptr (GBytes) json = pp_file_read (self->save_path, PP_SAVE_MAX_SIZE, NULL);
  g_autofree char *aside = g_strconcat (self->save_path, self->aside_suffix, NULL);
  GHashTableIter paths;
  gpointer path;

  if (json != NULL && !pp_file_replace (aside, json, error))
    return FALSE;

  g_hash_table_iter_init (&paths, self->mended);
  while (g_hash_table_iter_next (&paths, &path, NULL))
    if (!move_blob_aside (self, path, error))
      return FALSE;

  return TRUE;
}

gboolean
pp_save_folder_set_aside (PpSaveFolder *self, GError **error)
{
  if (self->aside_suffix == NULL)
    return TRUE;
  if (!(self->mended != NULL ? move_mended_aside (self, error) : move_all_aside (self, error)))
    return FALSE;

  if (self->mended == NULL)
    g_hash_table_remove_all (self->sound);
  g_clear_pointer (&self->mended, g_hash_table_unref);
  self->is_doubted = TRUE;
  g_clear_pointer (&self->aside_suffix, g_free);

  return TRUE;
}
