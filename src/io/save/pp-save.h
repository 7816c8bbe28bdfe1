/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-party.h"
#include "io/save/pp-blob.h"

G_BEGIN_DECLS

#define PP_SAVE_NAME "save.json"
#define PP_SAVE_VERSION 2
#define PP_SAVE_MAX_SIZE (64 << 20)

/* A party as the contents of files. */
typedef struct
{
  GBytes *json;
  GPtrArray *files[PP_N_BLOB_KINDS]; /* of PpContent; one may be listed twice */
} PpSave;

/* Fails if the party is past a limit of the format, and so could not be read back. */
PpSave *pp_save_encode (PpParty *party, GError **error);
void pp_save_free (PpSave *self);

/* Returns: (transfer full): each of its files once, as a PpBlob by its path */
GHashTable *pp_save_list_blobs (const PpSave *self);

/* Adds to @hashes every hash that @text holds, whether or not it is sound JSON. */
void pp_save_find_hashes (GBytes *text, GHashTable *hashes);

/* Returns: (transfer full) (nullable): the party, with every type, range and reference checked */
PpParty *pp_save_decode (GBytes *json, PpBlobSource *source, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpSave, pp_save_free)

G_END_DECLS
