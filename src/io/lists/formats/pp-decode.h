/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/formats/pp-builder.h"

G_BEGIN_DECLS

/* Returns: (nullable): UTF-8 whose lines end in a line feed. ICU finds a %NULL @encoding. */
char *pp_decode (PpBuilder *builder, GBytes *bytes, const char *encoding);

/* Returns: the encodings to offer, ending in %NULL; any that ICU knows can be asked for */
const char *const *pp_decode_list_encodings (void);

/* Takes out the colour codes of a terminal. @text ends in a NUL. Returns: its new length */
gsize pp_decode_strip_terminal_codes (char *text, gsize length);

G_END_DECLS
