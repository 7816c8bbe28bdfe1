/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/pp-content.h"

G_BEGIN_DECLS

/**
 * PpSpool:
 *
 * Holds contents that are on their way into the game: the first few megabytes in memory, and the
 * rest in a file with no name, which goes when the last of them does. It starts as all zeros.
 */
typedef struct
{
  gsize in_memory;
  int *file; /* a counted box, which the contents share */
  goffset file_size;
} PpSpool;

void pp_spool_clear (PpSpool *self);

/* Whether there is room for @size more. */
gboolean pp_spool_check_room (PpSpool *self, guint64 size, GError **error);

/* Returns: (transfer full) (nullable) */
PpContent *pp_spool_keep (PpSpool *self, GBytes *bytes, GError **error);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PpSpool, pp_spool_clear)

G_END_DECLS
