/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Zips in memory. An entry's name is only ever a key, so none can lead to a file. */

typedef struct
{
  guint max_entries;
  gsize max_unpacked_size; /* of all the entries that are wanted */
  /* Returns: the most that the entry @name may unpack to, or 0 to pass over it */
  gsize (*get_max_size) (const char *name);
} PpZipLimits;

/* Returns: (transfer full): an empty table of GBytes by name, which owns both */
GHashTable *pp_zip_entries_new (void);

gboolean pp_zip_has_signature (GBytes *bytes);
gboolean pp_zip_file_has_signature (const char *path);

/* Whether @name is among the first @max_entries entries. Nothing is unpacked. */
gboolean pp_zip_contains (GBytes *zip, const char *name, guint max_entries);

/* Returns: (transfer full) (nullable): the wanted entries, with their checksums verified */
GHashTable *pp_zip_unpack (GBytes *zip, const PpZipLimits *limits, GError **error);

GBytes *pp_zip_pack (GHashTable *entries, GError **error);

G_END_DECLS
