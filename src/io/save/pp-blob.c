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
} kinds[PP_N_BLOB_KINDS] = {
  [PP_BLOB_SET] = { "sets", ".json", 128 << 20 },
  [PP_BLOB_PICTURE] = { "pictures", "", 16 << 20 },
  [PP_BLOB_ISLAND] = { "islands", ".json", 1 << 20 },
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
pp_blob_new_with_hash (PpBlobKind kind, GBytes *bytes, const char *hash)
{
  PpBlob *self = g_atomic_rc_box_new0 (PpBlob);

  self->kind = kind;
  self->bytes = g_bytes_ref (bytes);
  self->hash = g_strdup (hash);
  self->path = pp_blob_build_path (kind, self->hash);

  return self;
}

PpBlob *
pp_blob_new (PpBlobKind kind, GBytes *bytes)
{
  g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, bytes);

  return pp_blob_new_with_hash (kind, bytes, hash);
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

  g_bytes_unref (self->bytes);
  g_free (self->hash);
  g_free (self->path);
}

void
pp_blob_unref (PpBlob *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

PpBlob *
pp_blob_new_checked (PpBlobKind kind, const char *hash, GBytes *bytes, GError **error)
{
  g_autoptr (PpBlob) self = pp_blob_new (kind, bytes);
  g_autofree char *path = pp_blob_build_path (kind, hash);

  if (g_str_equal (self->hash, hash))
    return g_steal_pointer (&self);

  /* Translators: %s is a file name. */
  g_set_error (error, PP_ERROR, PP_ERROR_INVALID, _ ("The file “%s” is damaged"), path);

  return NULL;
}

PpBlob *
pp_blob_fail_missing (PpBlobKind kind, const char *hash, GError **error)
{
  g_autofree char *path = pp_blob_build_path (kind, hash);

  /* Translators: %s is a file name. */
  g_set_error (error, PP_ERROR, PP_ERROR_NOT_FOUND, _ ("The file “%s” is missing"), path);

  return NULL;
}

PpBlob *
pp_blob_load (const char *folder, PpBlobKind kind, const char *hash, GError **error)
{
  g_autofree char *path = g_strconcat (folder, "/", hash, kinds[kind].suffix, NULL);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GBytes) bytes = pp_file_read (path, kinds[kind].max_size, &cause);

  if (bytes != NULL)
    return pp_blob_new_checked (kind, hash, bytes, error);
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return pp_blob_fail_missing (kind, hash, error);

  g_propagate_error (error, g_steal_pointer (&cause));

  return NULL;
}
