/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/formats/pp-builder.h"

G_BEGIN_DECLS

/* Reads cards that stand under headings, which give them their rarity. Returns: whether @text has
 * such headings; if not, it has done nothing */
gboolean pp_sections_read (PpBuilder *builder, const char *text);

G_END_DECLS
