/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/formats/pp-builder.h"

G_BEGIN_DECLS

/* Makes a table of each list in @text, at any depth. Returns: whether @text is meant as JSON */
gboolean pp_json_lists_read (PpBuilder *builder, const char *text);

G_END_DECLS
