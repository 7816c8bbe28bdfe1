/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/lists/pp-table.h"

G_BEGIN_DECLS

/* Fills the tables of a document within the limits. The first fault is kept, and later cells are
 * ignored. */
typedef struct
{
  PpDocument *document;
  PpTable *table; /* the one that is being filled */
  GPtrArray *cells;
  guint next_line;
  GHashTable *columns; /* from a key to its column, plus one */
  GPtrArray *keys;
  PpExamples hidden_rows;
  guint64 n_cells;
  guint64 size;
  GError *error;
} PpBuilder;

void pp_builder_init (PpBuilder *self);
void pp_builder_clear (PpBuilder *self);

/* Sets a cell of the current row, if @text is not blank. @length may be -1. */
void pp_builder_put (PpBuilder *self, gsize column, const char *text, gssize length);

/* For a format of records: the column of @key, which becomes its heading. */
gsize pp_builder_find_column (PpBuilder *self, const char *key);
void pp_builder_put_field (PpBuilder *self, const char *key, const char *text);

/* Ends the row that began at @line. */
void pp_builder_end_row (PpBuilder *self, guint line);

/* Ends the row as @count rows alike, from @line on. */
void pp_builder_end_rows (PpBuilder *self, guint line, guint count, gboolean is_hidden);

/* Says that @count lines which make no row, such as a comment, are no gap either. */
void pp_builder_pass_lines (PpBuilder *self, guint count);

/* Adds the table to the document under @name (nullable), unless it is empty, and starts another. */
void pp_builder_end_table (PpBuilder *self, const char *name);

/* Whether more cells are of any use. */
gboolean pp_builder_is_open (const PpBuilder *self);

void pp_builder_fail (PpBuilder *self, int code, const char *format, ...) G_GNUC_PRINTF (3, 4);
void pp_builder_fail_on_cells (PpBuilder *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PpBuilder, pp_builder_clear)

G_END_DECLS
