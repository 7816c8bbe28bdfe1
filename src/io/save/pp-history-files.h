/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/save/pp-save.h"

G_BEGIN_DECLS

/* The blobs that restore points share. @folder is the game's. */

gboolean pp_history_files_add (const char *folder, const PpBlob *blob, GError **error);

/* Adds the save of @party and all that it names. Returns: (nullable): the hash of the save */
char *pp_history_files_add_party (const char *folder, PpParty *party, GError **error);

GBytes *
pp_history_files_read (const char *folder, PpBlobKind kind, const char *hash, GError **error);

/* Removes those that no point leads to. */
gboolean pp_history_files_collect (const char *folder, GError **error);

G_END_DECLS
