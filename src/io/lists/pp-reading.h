/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "io/lists/pp-list.h"

G_BEGIN_DECLS

/* What came of reading a file or pasted text: exactly one of a list, a set and a refusal. */
typedef struct
{
  PpList *list;
  PpSetDraft *set;
  GError *refusal;
  gboolean has_encoding; /* whether it is a text file, which another encoding might read better */
} PpReading;

/* Reads @file, or else @text, on a worker. A %NULL @encoding or @sheet is decided by the content.
 */
void pp_reading_start (GFile *file,
                       const char *text,
                       const char *encoding,
                       const char *sheet,
                       GCancellable *cancellable,
                       GAsyncReadyCallback callback,
                       gpointer data);

/* Returns: (transfer full) (nullable): %NULL only if it was cancelled */
PpReading *pp_reading_finish (GAsyncResult *result);
void pp_reading_free (PpReading *self);

/* Both go by the name alone, and touch no file. */
char *pp_file_dup_display_name (GFile *file);
gboolean pp_file_looks_like_picture (GFile *file);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpReading, pp_reading_free)

G_END_DECLS
