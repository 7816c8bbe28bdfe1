/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/pp-content.h"

G_BEGIN_DECLS

/* Zips. An entry's name is only ever a key, so none can lead to a file. */

typedef struct
{
  guint max_entries;
  guint64 max_unpacked_size; /* of all the entries that are wanted */

  /* Returns: the most that the entry @name may unpack to, or 0 to pass over it */
  gsize (*get_max_size) (const char *name);
} PpZipLimits;

/* These return empty tables by name, of GBytes and of PpContent, which own both. */
GHashTable *pp_zip_entries_new (void);
GHashTable *pp_zip_contents_new (void);

gboolean pp_zip_has_signature (GBytes *bytes);
gboolean pp_zip_file_has_signature (int fd);

/* Whether @name is among the first @max_entries entries. Nothing is unpacked. */
gboolean pp_zip_file_contains (int fd, const char *name, guint max_entries);

/* Returns: (transfer full) (nullable): the wanted entries as GBytes, checksums verified */
GHashTable *pp_zip_unpack (GBytes *zip, const PpZipLimits *limits, GError **error);

/* The same as PpContent, from a #PpSpool. */
GHashTable *pp_zip_unpack_file (int fd, const PpZipLimits *limits, GError **error);

/* Exports @contents, with one in memory at a time. */
gboolean
pp_zip_write (GHashTable *contents, const char *path, GCancellable *cancellable, GError **error);

G_END_DECLS
