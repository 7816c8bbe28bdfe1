/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "core/party/pp-erasure.h"

G_BEGIN_DECLS

/**
 * pp_leftovers_erase:
 *
 * Takes what @erasure covers out of the damaged files that were set aside in the game's @folder.
 * They cannot be rewritten, so a set's file goes whole unless it is sound and has none of the
 * names, and a picture stays only if a set that stays shows whose it is.
 */
gboolean pp_leftovers_erase (const char *folder, const PpErasure *erasure, GError **error);

G_END_DECLS
