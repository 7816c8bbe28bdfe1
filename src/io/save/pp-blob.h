/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define PP_BLOB_HASH_LENGTH 64

/* Each is a row of the table in pp-blob.c. Saving, backup, clean-up and zips follow from that. */
typedef enum
{
  PP_BLOB_SET,
  PP_BLOB_PICTURE,
  PP_BLOB_ISLAND,
  PP_N_BLOB_KINDS,
} PpBlobKind;

const char *pp_blob_kind_get_folder (PpBlobKind kind);
gsize pp_blob_kind_get_max_size (PpBlobKind kind);

/**
 * PpBlob:
 *
 * Something bulky that a save names by its SHA-256. It never changes, so threads can share it.
 */
typedef struct
{
  PpBlobKind kind;
  GBytes *bytes;
  char *hash;
  char *path; /* as in `sets/HASH.json` */
} PpBlob;

PpBlob *pp_blob_new (PpBlobKind kind, GBytes *bytes);

/* For bytes whose hash is known. */
PpBlob *pp_blob_new_with_hash (PpBlobKind kind, GBytes *bytes, const char *hash);

PpBlob *pp_blob_ref (PpBlob *self);
void pp_blob_unref (PpBlob *self);

/* Like pp_blob_new(), but %NULL unless @bytes have the hash @hash. */
PpBlob *pp_blob_new_checked (PpBlobKind kind, const char *hash, GBytes *bytes, GError **error);

/* Reads it from @folder, the one for its kind. One that is missing or altered is a %PP_ERROR. */
PpBlob *pp_blob_load (const char *folder, PpBlobKind kind, const char *hash, GError **error);

/* Whether @text starts with a hash. Nothing else may become part of a path. */
gboolean pp_blob_starts_with_hash (const char *text);

/* Returns: (transfer full) */
char *pp_blob_build_path (PpBlobKind kind, const char *hash);

/* Returns: (nullable): always %NULL, having said in @error that the blob is missing */
PpBlob *pp_blob_fail_missing (PpBlobKind kind, const char *hash, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpBlob, pp_blob_unref)

G_END_DECLS
