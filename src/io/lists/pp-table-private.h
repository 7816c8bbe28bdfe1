/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <string.h>

#include "core/cards/pp-set-draft.h"
#include "io/lists/pp-table.h"

G_BEGIN_DECLS

/* With room for titles and a header. No guess at a format needs to look at more. */
#define PP_TABLE_MAX_ROWS (PP_MAX_CARDS + 100)

/* No heading or name is longer, and the bound keeps the patterns quick. */
#define PP_TABLE_MAX_LINE 1000

/* Fills a table within the limits. The first fault is kept, and later cells are ignored. */
typedef struct
{
  PpTable *table;
  GPtrArray *cells;
  guint64 n_cells;
  guint64 size;
  GError *error;
} PpTableBuilder;

void pp_table_builder_init (PpTableBuilder *self);
void pp_table_builder_clear (PpTableBuilder *self);

/* Sets a cell of the current row, if @text is not blank. @length may be -1. */
void pp_table_builder_put (PpTableBuilder *self, gsize column, const char *text, gssize length);
void pp_table_builder_end_row (PpTableBuilder *self, guint line);

/* Ends the row as @count rows alike, from @line on. */
void pp_table_builder_end_rows (PpTableBuilder *self, guint line, guint count);

/* Fails @self if it is past a limit, or would be with a cell in @column. */
gboolean pp_table_builder_check_room (PpTableBuilder *self, gsize column);
void pp_table_builder_fail (PpTableBuilder *self, int code, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void pp_table_builder_fail_on_rows (PpTableBuilder *self);
void pp_table_builder_fail_on_cells (PpTableBuilder *self);
void pp_table_builder_note (PpTableBuilder *self, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* Names the set, and says so. */
void pp_table_builder_take_title (PpTableBuilder *self, const char *title);

/* Adds the header of a format that has only names and rarities. */
void pp_table_builder_name_columns (PpTableBuilder *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PpTableBuilder, pp_table_builder_clear)

PpTable *pp_table_new (void);

gboolean pp_table_is_rarity (const char *text, gssize length);

/* Stricter, for where nothing else marks a heading: Green and White are names too. */
gboolean pp_table_is_tier_heading (const char *text);

/* Fails @builder, saying what to do, if @bytes are a well-known kind of file that is no list. */
gboolean pp_table_refuse_foreign (PpTableBuilder *builder, GBytes *bytes);

/* Takes out the colour codes of a terminal. @text ends in a NUL. Returns: its new length */
gsize pp_table_strip_terminal_codes (char *text, gsize length);

/* Returns: (nullable): UTF-8 whose lines end in a line feed */
char *pp_table_decode (PpTableBuilder *builder, GBytes *bytes, const char *encoding);

/* Returns: (transfer full): strict JSON for @text, which may have comments, spare commas, single
 * quotes, bare keys and several documents. A list that is too long fails @builder. */
GBytes *pp_table_tighten_json (PpTableBuilder *builder, const char *text);

/* These return whether @text is of their format; if not, they have done nothing. */
gboolean pp_table_read_export (PpTableBuilder *builder, const char *text);
gboolean pp_table_read_pairs (PpTableBuilder *builder, const char *text);
gboolean pp_table_read_json (PpTableBuilder *builder, const char *text);
gboolean pp_table_read_headings (PpTableBuilder *builder, const char *text);

/* Takes any other text, and may change it. */
void pp_table_read_separated (PpTableBuilder *builder, char *text);

/* Blanks out the bullets or numbering of @text, if most lines have them. */
void pp_table_strip_markers (PpTableBuilder *builder, char *text);

/* Takes counts and set codes off a column of names, and finds rarities written after them. */
void pp_table_tidy_names (PpTableBuilder *builder);

/* Returns: whether columns are lined up with spaces; each gap then gets a tab */
gboolean pp_table_tab_aligned_columns (char *text);

/* Returns: the length of the bullet or number that @line starts with */
gsize pp_table_measure_marker (const char *line);

/* Leaves only the name of “4 Lantern Moth (ABC) 12”. */
void pp_table_strip_counts (PpTableBuilder *builder);

void pp_table_read_workbook (PpTableBuilder *builder, GBytes *zip);

/* Gives each card a row, where the names are all in one row or in a column for each tier. */
void pp_table_unfold (PpTableBuilder *builder);

/* Whether only spaces are left of the line. */
static inline gboolean
pp_table_is_line_end (const char *at)
{
  at += strspn (at, " \t");

  return *at == '\n' || *at == '\0';
}

static inline const char *
pp_table_next_line (const char *line)
{
  line += strcspn (line, "\n");

  return *line != '\0' ? line + 1 : line;
}

/* g_str_has_prefix() measures all of @text, which here is the rest of the file. */
static inline gboolean
pp_table_starts_with (const char *text, const char *prefix)
{
  return strncmp (text, prefix, strlen (prefix)) == 0;
}

G_END_DECLS
