/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-game-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <string.h>

#include "core/pp-error.h"
#include "io/pp-file.h"
#include "io/pp-zip.h"
#include "io/save/pp-save.h"
#include "io/worlds/pp-draft-folder.h"
#include "io/worlds/pp-drafts.h"
#include "io/worlds/pp-world-file.h"

PpGameCopy *
pp_game_copy_new (void)
{
  PpGameCopy *self = g_new0 (PpGameCopy, 1);

  self->drafts = pp_zip_entries_new ();

  return self;
}

void
pp_game_copy_free (PpGameCopy *self)
{
  g_clear_object (&self->party);
  g_hash_table_unref (self->drafts);
  g_free (self);
}

static gboolean
is_another (gpointer id, gpointer bytes, gpointer wanted_id)
{
  return !g_str_equal (id, wanted_id);
}

void
pp_game_copy_keep_only_draft (PpGameCopy *self, const char *id)
{
  g_clear_object (&self->party);
  g_hash_table_foreach_remove (self->drafts, is_another, (gpointer) id);
}

char *
pp_game_copy_describe_losses (const PpGameCopy *self)
{
  if (self->n_lost == 0)
    return NULL;

  /* Translators: %u is a number of sets, pictures and worlds. */
  return g_strdup_printf (ngettext ("%u of its files is lost. The rest is whole.",
                                    "%u of its files are lost. The rest is whole.", self->n_lost),
                          self->n_lost);
}

static void
add_blob (gpointer path, gpointer blob, gpointer contents)
{
  g_hash_table_insert (contents, g_strdup (path), pp_content_ref (((PpBlob *) blob)->content));
}

static void
add_draft (gpointer id, gpointer bytes, gpointer contents)
{
  g_autofree char *name = g_filename_display_name (id);

  g_hash_table_insert (contents, pp_draft_folder_build_path ("", name), pp_content_new (bytes));
}

gboolean
pp_game_file_write (PpParty *party, GHashTable *drafts, const char *path, GError **error)
{
  g_autoptr (PpSave) save = pp_save_encode (party, error);
  g_autoptr (GHashTable) blobs = save != NULL ? pp_save_list_blobs (save) : NULL;
  g_autoptr (GHashTable) contents = pp_zip_contents_new ();

  if (save == NULL)
    return FALSE;

  g_hash_table_insert (contents, g_strdup (PP_SAVE_NAME), pp_content_new (save->json));
  g_hash_table_foreach (blobs, add_blob, contents);
  if (drafts != NULL)
    g_hash_table_foreach (drafts, add_draft, contents);

  return pp_zip_write (contents, path, NULL, error);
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
  GHashTable *contents;
  const char *prefix;
} Unpacked;

static PpBlob *
fetch_from_zip (PpBlobSource *source, PpBlobKind kind, const char *hash, GError **error)
{
  Unpacked *unpacked = source->data;
  g_autofree char *path = pp_blob_build_path (kind, hash);
  g_autofree char *name = g_strconcat (unpacked->prefix, path, NULL);

  return pp_blob_new_checked (kind, hash, g_hash_table_lookup (unpacked->contents, name), error);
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

static gboolean
find_drafts (const Unpacked *unpacked, GHashTable *drafts, GError **error)
{
  g_autofree char *folder = g_strconcat (unpacked->prefix, PP_DRAFTS_FOLDER "/", NULL);
  GHashTableIter iter;
  gpointer name, content;

  g_hash_table_iter_init (&iter, unpacked->contents);
  while (g_hash_table_iter_next (&iter, &name, &content))
    {
      g_autofree char *id = g_str_has_prefix (name, folder)
                                ? pp_draft_folder_dup_id ((char *) name + strlen (folder))
                                : NULL;
      GBytes *bytes = id != NULL ? pp_content_load (content, error) : NULL;

      if (bytes != NULL)
        g_hash_table_insert (drafts, g_steal_pointer (&id), bytes);
      else if (id != NULL)
        return FALSE;
    }

  return TRUE;
}

/* Only the disk limits a zip, so that whatever game was backed up can be restored. */
static void
read_zip (PpGameCopy *game, int zip, GError **error)
{
  static const PpZipLimits limits = { G_MAXUINT, G_MAXINT64, get_entry_max_size };
  g_autoptr (GHashTable) contents = pp_zip_unpack_file (zip, &limits, error);
  const char *name = contents != NULL ? find_save (contents) : NULL;
  g_autofree char *prefix = NULL;
  g_autoptr (GBytes) json = NULL;
  Unpacked unpacked = { contents };

  if (contents != NULL && name == NULL)
    g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("The zip has no save.json in it"));
  if (name == NULL)
    return;

  prefix = g_strndup (name, strlen (name) - strlen (PP_SAVE_NAME));
  unpacked.prefix = prefix;
  json = pp_content_load (g_hash_table_lookup (contents, name), error);
  if (json != NULL && find_drafts (&unpacked, game->drafts, error))
    game->party = pp_save_decode (json, &(PpBlobSource){ fetch_from_zip, &unpacked }, error);
}

static PpBlob *
fetch_from_folders (PpBlobSource *source, PpBlobKind kind, const char *hash, GError **error)
{
  for (char **folder = source->data; *folder != NULL; folder++)
    {
      PpBlob *blob = pp_blob_salvage (*folder, kind, hash, NULL);

      if (blob != NULL)
        {
          pp_blob_settle (blob, *folder);
          return blob;
        }
    }

  return pp_blob_new_checked (kind, hash, NULL, error);
}

static void
read_bare (PpGameCopy *game, const char *path, const char *store_folder, GError **error)
{
  g_autoptr (GBytes) json = pp_file_read (path, PP_SAVE_MAX_SIZE, error);
  g_autofree char *absolute = g_canonicalize_filename (path, NULL);
  g_autofree char *beside = g_path_get_dirname (absolute);
  const char *folders[] = { beside, store_folder, NULL };
  /* Of a save that was set aside, whatever is left is welcome. */
  PpBlobSource source = { fetch_from_folders, folders,
                          .is_lenient = strstr (path, PP_SAVE_NAME PP_ASIDE_MARK) != NULL };

  if (json != NULL)
    game->party = pp_save_decode (json, &source, error);
  game->n_lost = pp_blob_source_count_lost (&source);
}

PpGameCopy *
pp_game_file_read (const char *path, const char *store_folder, GError **error)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (PpGameCopy) game = pp_game_copy_new ();
  g_autofd int fd = pp_file_open (file, error);

  if (fd >= 0 && pp_zip_file_has_signature (fd))
    read_zip (game, fd, error);
  else if (fd >= 0)
    read_bare (game, path, store_folder, error);

  return game->party != NULL ? g_steal_pointer (&game) : NULL;
}
