/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/pp-zip.h"
#include "io/share/pp-packset.h"

G_BEGIN_DECLS

/* The game's zips are files. These turn them into bytes and back. */

/* @entries are GBytes by name. */
GBytes *zip_pack (GHashTable *entries);
GBytes *packset_pack (const PpSetDraft *draft, gboolean with_pictures);
PpSetDraft *packset_unpack (GBytes *zip, GError **error);

G_END_DECLS
