/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/formats/pp-builder.h"

G_BEGIN_DECLS

/* Reads notes that start with Anki's `#key:value` settings. Returns: whether @text has those */
gboolean pp_anki_read (PpBuilder *builder, const char *text);

G_END_DECLS
