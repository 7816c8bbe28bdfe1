/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/formats/pp-builder.h"

G_BEGIN_DECLS

/* These two return whether @text is of their format; if not, they have done nothing. */
gboolean pp_separated_read_export (PpBuilder *builder, const char *text);
gboolean pp_separated_read_pairs (PpBuilder *builder, const char *text);

/* Takes any text, and may change it. */
void pp_separated_read (PpBuilder *builder, char *text);

/* Reads the rows of @text, whose first line is number @line. */
void pp_separated_read_rows (PpBuilder *builder, const char *text, char separator, guint line);

G_END_DECLS
