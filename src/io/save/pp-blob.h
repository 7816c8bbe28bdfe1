/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pp-content.h"

G_BEGIN_DECLS

#define PP_BLOB_HASH_LENGTH 64

/* In the game's folder. */
#define PP_HISTORY_FOLDER "history"
#define PP_ASIDE_MARK ".damaged-"

/* Each is a row of the table in pp-blob.c. Saving, backup, clean-up and zips follow from that. */
typedef enum
{
  PP_BLOB_SET,
  PP_BLOB_PICTURE,
  PP_BLOB_ISLAND,
  PP_BLOB_ATLAS,
  PP_N_BLOB_KINDS, /* that a save names; only the history has those below */
  PP_BLOB_SAVE = PP_N_BLOB_KINDS,
  PP_BLOB_DRAFT,
  PP_N_HISTORY_BLOB_KINDS,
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
  PpContent *content;
  char *path; /* as in `sets/HASH.json` */
} PpBlob;

PpBlob *pp_blob_new (PpBlobKind kind, GBytes *bytes);
PpBlob *pp_blob_new_for_content (PpBlobKind kind, PpContent *content);

/* The same, but %NULL with a %PP_ERROR unless there is @content and it has the hash @hash. */
PpBlob *pp_blob_new_checked (PpBlobKind kind, const char *hash, PpContent *content, GError **error);

PpBlob *pp_blob_ref (PpBlob *self);
void pp_blob_unref (PpBlob *self);

/* Reads it from the copy of the game at @copy. One that is missing or altered is a %PP_ERROR. */
PpBlob *pp_blob_load (const char *copy, PpBlobKind kind, const char *hash, GError **error);

/* The same from anywhere in the game's @folder: the save, the backup, the history, and whatever was
 * set aside. */
PpBlob *pp_blob_salvage (const char *folder, PpBlobKind kind, const char *hash, GError **error);

/* Says that it is in the game's @folder. A picture then leaves memory, and is read when needed. */
void pp_blob_settle (PpBlob *self, const char *folder);

/* Returns: (transfer full): a picture or an island that is taken to be in the game's @folder, a
 *   GRefString. It is read only when needed, from any sound copy, so its size is left at 0. */
PpContent *pp_blob_defer (char *folder, PpBlobKind kind, const char *hash);
gboolean pp_blob_is_deferred (const PpContent *content);

/* Has @deferred keep the bytes of @found, which is the same file. */
void pp_blob_hold (PpContent *deferred, const PpBlob *found);

/* Whether the copy of the game at @copy has it, byte for byte. */
gboolean pp_blob_is_in (const PpBlob *self, const char *copy);

/* Writes it into the copy of the game at @copy, durably. */
gboolean pp_blob_write (const PpBlob *self, const char *copy, GError **error);

/* Whether @text starts with a hash. Nothing else may become part of a path. */
gboolean pp_blob_starts_with_hash (const char *text);

/* Returns: (transfer full) */
char *pp_blob_build_path (PpBlobKind kind, const char *hash);

/* An island's file that nothing names. */
typedef struct
{
  char hash[PP_BLOB_HASH_LENGTH + 1];
  gint64 written_at; /* Unix time, in microseconds */
} PpStray;

/* Where a save's blobs come from. */
typedef struct PpBlobSource PpBlobSource;
struct PpBlobSource
{
  /* Returns: (transfer full) (nullable). By default it is pp_blob_salvage() of the folder. */
  PpBlob *(*fetch) (PpBlobSource *self, PpBlobKind kind, const char *hash, GError **error);
  gpointer data;
  const char *folder; /* nullable: the game's, in which its pictures stay */

  /* Nullable, and (transfer full): gives a picture or an island without reading it. */
  PpContent *(*defer) (PpBlobSource *self, PpBlobKind kind, const char *hash);

  /* Whether to go on without a blob that is missing or damaged, and to count it. */
  gboolean is_lenient;
  guint n_lost[PP_N_BLOB_KINDS];
  /* Nullable, of PpStray, oldest first. A lost atlas takes its islands from the start. */
  GArray *strays;
  /* Set if the party is more than the save was, as when a lost set has turned up. */
  gboolean has_changed;
};

guint pp_blob_source_count_lost (const PpBlobSource *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpBlob, pp_blob_unref)

G_END_DECLS
