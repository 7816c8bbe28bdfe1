/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/save/pp-blob.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"
#include "io/pp-file.h"

static const struct
{
  const char *folder;
  const char *suffix;
  gsize max_size;
} kinds[PP_N_HISTORY_BLOB_KINDS] = {
  [PP_BLOB_SET] = { "sets", ".json", 128 << 20 },
  [PP_BLOB_PICTURE] = { "pictures", "", 16 << 20 },
  [PP_BLOB_ISLAND] = { "islands", ".json", 1 << 20 },
  [PP_BLOB_ATLAS] = { "atlases", ".txt", 1 << 20 },
  [PP_BLOB_SAVE] = { "saves", ".json", 64 << 20 },
  [PP_BLOB_DRAFT] = { "drafts", ".json", 16 << 20 },
};

const char *
pp_blob_kind_get_folder (PpBlobKind kind)
{
  return kinds[kind].folder;
}

gsize
pp_blob_kind_get_max_size (PpBlobKind kind)
{
  return kinds[kind].max_size;
}

gboolean
pp_blob_starts_with_hash (const char *text)
{
  return strspn (text, "0123456789abcdef") == PP_BLOB_HASH_LENGTH;
}

char *
pp_blob_build_path (PpBlobKind kind, const char *hash)
{
  return g_strconcat (kinds[kind].folder, "/", hash, kinds[kind].suffix, NULL);
}

PpBlob *
pp_blob_new_for_content (PpBlobKind kind, PpContent *content)
{
  PpBlob *self = g_atomic_rc_box_new (PpBlob);

  *self = (PpBlob){ kind, pp_content_ref (content), pp_blob_build_path (kind, content->hash) };

  return self;
}

PpBlob *
pp_blob_new (PpBlobKind kind, GBytes *bytes)
{
  g_autoptr (PpContent) content = pp_content_new (bytes);

  return pp_blob_new_for_content (kind, content);
}

PpBlob *
pp_blob_ref (PpBlob *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  PpBlob *self = data;

  pp_content_unref (self->content);
  g_free (self->path);
}

void
pp_blob_unref (PpBlob *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

PpBlob *
pp_blob_new_checked (PpBlobKind kind, const char *hash, PpContent *content, GError **error)
{
  g_autofree char *path = pp_blob_build_path (kind, hash);

  if (content == NULL)
    /* Translators: %s is a file name. */
    g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("The file “%s” is missing"), path);
  else if (!g_str_equal (content->hash, hash))
    /* Translators: %s is a file name. */
    g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("The file “%s” is damaged"), path);
  else
    return pp_blob_new_for_content (kind, content);

  return NULL;
}

static PpBlob *
load_from (const char *kind_folder, PpBlobKind kind, const char *hash, GError **error)
{
  g_autofree char *path = g_strconcat (kind_folder, "/", hash, kinds[kind].suffix, NULL);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = pp_file_read (path, kinds[kind].max_size, &cause);
  g_autoptr (PpContent) content = bytes != NULL ? pp_content_new (bytes) : NULL;

  if (bytes != NULL || g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return pp_blob_new_checked (kind, hash, content, error);

  g_propagate_error (error, g_steal_pointer (&cause));
  return NULL;
}

PpBlob *
pp_blob_load (const char *copy, PpBlobKind kind, const char *hash, GError **error)
{
  g_autofree char *folder = g_build_filename (copy, kinds[kind].folder, NULL);

  return load_from (folder, kind, hash, error);
}

static PpBlob *
load_from_aside (const char *copy, PpBlobKind kind, const char *hash)
{
  g_autofree char *pattern = g_strconcat (kinds[kind].folder, PP_ASIDE_MARK "*", NULL);
  g_autoptr (GPtrArray) folders = pp_file_list (copy, pattern);
  PpBlob *blob = NULL;

  for (guint i = 0; i < folders->len && blob == NULL; i++)
    blob = load_from (folders->pdata[i], kind, hash, NULL);

  return blob;
}

PpBlob *
pp_blob_salvage (const char *folder, PpBlobKind kind, const char *hash, GError **error)
{
  static const char *const copies[] = { "", PP_BACKUP_FOLDER, PP_HISTORY_FOLDER };

  for (guint i = 0; i < G_N_ELEMENTS (copies); i++)
    {
      g_autofree char *copy = g_build_filename (folder, copies[i], NULL);
      PpBlob *blob = pp_blob_load (copy, kind, hash, NULL);

      if (blob != NULL || (blob = load_from_aside (copy, kind, hash)) != NULL)
        return blob;
    }

  return pp_blob_load (folder, kind, hash, error);
}

static GBytes *
read_anywhere (const char *folder, PpBlobKind kind, const char *hash, GError **error)
{
  g_autoptr (PpBlob) blob = pp_blob_salvage (folder, kind, hash, error);

  return blob != NULL ? pp_content_load (blob->content, error) : NULL;
}

static GBytes *
read_picture (const PpContent *content, gpointer folder, GError **error)
{
  return read_anywhere (folder, PP_BLOB_PICTURE, content->hash, error);
}

static GBytes *
read_island (const PpContent *content, gpointer folder, GError **error)
{
  return read_anywhere (folder, PP_BLOB_ISLAND, content->hash, error);
}

void
pp_blob_settle (PpBlob *self, const char *folder)
{
  if (self->kind == PP_BLOB_PICTURE)
    pp_content_move (self->content, read_picture, g_ref_string_new_intern (folder),
                     (GDestroyNotify) g_ref_string_release);
}

PpContent *
pp_blob_defer (char *folder, PpBlobKind kind, const char *hash)
{
  return pp_content_new_elsewhere (hash, 0, kind == PP_BLOB_PICTURE ? read_picture : read_island,
                                   g_ref_string_acquire (folder),
                                   (GDestroyNotify) g_ref_string_release);
}

static GBytes *
read_held (const PpContent *content, gpointer held, GError **error)
{
  return pp_content_load (held, error);
}

void
pp_blob_hold (PpContent *deferred, const PpBlob *found)
{
  pp_content_move (deferred, read_held, pp_content_ref (found->content),
                   (GDestroyNotify) pp_content_unref);
}

gboolean
pp_blob_is_deferred (const PpContent *content)
{
  return content->size == 0;
}

gboolean
pp_blob_is_in (const PpBlob *self, const char *copy)
{
  g_autofree char *path = g_build_filename (copy, self->path, NULL);
  g_autoptr (GBytes) there = pp_file_read (path, kinds[self->kind].max_size, NULL);
  g_autoptr (GBytes) bytes = there != NULL ? pp_content_load (self->content, NULL) : NULL;

  return bytes != NULL && g_bytes_equal (there, bytes);
}

gboolean
pp_blob_write (const PpBlob *self, const char *copy, GError **error)
{
  g_autofree char *folder = g_build_filename (copy, kinds[self->kind].folder, NULL);
  g_autofree char *path = g_build_filename (copy, self->path, NULL);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = pp_content_load (self->content, &cause);

  if (bytes != NULL)
    return pp_file_make_folder (folder, error) && pp_file_replace (path, bytes, error);
  /* A file that has gone from every copy must not keep the rest from being saved. */
  if (pp_error_is_damage (cause))
    return TRUE;

  g_propagate_error (error, g_steal_pointer (&cause));
  return FALSE;
}

guint
pp_blob_source_count_lost (const PpBlobSource *self)
{
  guint count = 0;

  for (PpBlobKind kind = 0; kind < PP_N_BLOB_KINDS; kind++)
    count += self->n_lost[kind];

  return count;
}
