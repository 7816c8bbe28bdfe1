/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "core/cards/pp-set-draft.h"

G_BEGIN_DECLS

/* A set and its pictures in one zip. Any thread may call these. */

#define PP_PACKSET_VERSION 2

/* Whether @file is meant as one, even if it is damaged. Nothing is unpacked. */
gboolean pp_packset_sniff (GFile *file);

/* Returns: (transfer full) (nullable): a new set, whose rows have ids */
PpSetDraft *pp_packset_read (GFile *file, GCancellable *cancellable, GError **error);

/* Each row of @draft has an id, and none is retired. */
gboolean pp_packset_write (const PpSetDraft *draft,
                           gboolean with_pictures,
                           const char *path,
                           GCancellable *cancellable,
                           GError **error);

G_END_DECLS
