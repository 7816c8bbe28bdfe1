/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <string.h>

#include "io/lists/pp-table.h"

G_BEGIN_DECLS

/* The lines of a text, each of which runs to a line feed or the end. */

/* Whether only spaces are left of the line. */
static inline gboolean
pp_line_is_blank (const char *at)
{
  at += strspn (at, " \t");

  return *at == '\n' || *at == '\0';
}

static inline const char *
pp_line_next (const char *line)
{
  line += strcspn (line, "\n");

  return *line != '\0' ? line + 1 : line;
}

/* g_str_has_prefix() measures all of @text, which here is the rest of the file. */
static inline gboolean
pp_line_starts_with (const char *text, const char *prefix)
{
  return strncmp (text, prefix, strlen (prefix)) == 0;
}

/* Returns: the length of the bullet or number that @line starts with */
gsize pp_line_measure_marker (const char *line);

/* Whether it starts with `#` or `//`, and is no cell that does, such as `#12` or `#N/A`. */
gboolean pp_line_is_comment (const char *line);

/* Whether @text has comments, as opposed to none or a list of hashtags. */
gboolean pp_lines_have_comments (const char *text);

/* Blanks out the bullets or numbering of @text, if most lines have them, and tells @table. */
void pp_lines_strip_markers (PpTable *table, char *text);

/* Returns: whether columns are lined up with spaces; each gap then gets a tab */
gboolean pp_lines_tab_aligned_columns (char *text);

G_END_DECLS
