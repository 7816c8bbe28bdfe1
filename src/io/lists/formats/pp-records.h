/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/formats/pp-builder.h"

G_BEGIN_DECLS

/* Texts with a `key: value` a line. These return whether @text is of their format. */

/* The file `set` of Magic Set Editor. @parts (nullable) are the other files of its zip, as GBytes
 * by their names in lower case, and give the document its pictures. */
gboolean pp_records_read_mse (PpBuilder *builder, const char *text, GHashTable *parts);

/* “Name: Newt”, “Rarity: rare”, and then the same keys again. */
gboolean pp_records_read (PpBuilder *builder, const char *text);

G_END_DECLS
