/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/pp-table.h"

G_BEGIN_DECLS

/* Where a table's cards begin. */
typedef struct
{
  guint row; /* the header, or else the first card; above it are titles */
  gboolean is_header;
  gboolean is_sure; /* if not, a person should be asked */
} PpTop;

PpTop pp_header_find (const PpTable *table);

/* The usual number of filled cells in the rows below @row. */
guint pp_header_measure_width_below (const PpTable *table, guint row);

/* Whether @row is a sentence, which its commas may have cut into cells. */
gboolean pp_header_is_prose (const PpTable *table, guint row);

/* Whether a word of @text is one such as “list” or “cards”. */
gboolean pp_header_has_title_word (const char *text);

G_END_DECLS
