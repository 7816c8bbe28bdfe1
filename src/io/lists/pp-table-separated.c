/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-table-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "io/lists/pp-separator.h"
#include "io/share/pp-list-export.h"

/* An export guards what a spreadsheet would take for a formula with one more apostrophe. */
static void
put_unguarded (PpTableBuilder *builder, gsize column, const char *start, const char *end)
{
  const char *sign = start;

  while (sign < end && *sign == '\'')
    sign++;
  if (sign > start && sign < end && strchr ("=+-@", *sign) != NULL)
    start++;

  pp_table_builder_put (builder, column, start, end - start);
}

/* Returns: the number of line breaks inside @field */
static guint
put_field (PpTableBuilder *builder, gsize column, const PpField *field, GString *scratch)
{
  guint n_breaks = 0;

  if (!field->is_quoted)
    {
      put_unguarded (builder, column, field->start, field->end);
      return 0;
    }

  g_string_truncate (scratch, 0);
  for (const char *at = field->start; at < field->end; at += *at == '"' ? 2 : 1)
    {
      g_string_append_c (scratch, *at);
      n_breaks += *at == '\n';
    }
  put_unguarded (builder, column, scratch->str, scratch->str + scratch->len);

  return n_breaks;
}

/* The rule under the header of a Markdown table, the frame of a drawn one, or a title's underline.
 */
static gboolean
is_rule (const char *line)
{
  gsize length = strspn (line, "|+-:= ");

  return (line[length] == '\n' || line[length] == '\0') &&
         (g_strstr_len (line, (gssize) length, "--") != NULL || pp_table_starts_with (line, "==="));
}

/* Storing millions of cells only to refuse them takes far longer than counting them. */
static void
check_cell_count (PpTableBuilder *builder, const char *at, char separator)
{
  guint n_rows = 0;
  guint n_cells = 0;

  while (*at != '\0' && n_rows < PP_TABLE_MAX_ROWS && n_cells <= PP_TABLE_MAX_CELLS)
    {
      PpField field = pp_field_scan (at, separator);

      n_cells += pp_field_skip_spaces (field.start) < field.end;
      n_rows += pp_field_ends_row (&field);
      at = pp_field_skip_stop (field.stop);
    }

  if (n_cells > PP_TABLE_MAX_CELLS)
    pp_table_builder_fail_on_cells (builder);
}

static void
read_rows (PpTableBuilder *builder, const char *at, char separator, guint line)
{
  g_autoptr (GString) scratch = g_string_new (NULL);
  guint unclosed_line = 0;

  if (strlen (at) > PP_TABLE_MAX_CELLS)
    check_cell_count (builder, at, separator);

  for (; *at != '\0' && builder->error == NULL; line++)
    {
      guint first_line = line;
      gsize column = 0;
      PpField field;

      if (is_rule (at))
        {
          at = pp_field_skip_stop (at + strcspn (at, "\n"));
          continue;
        }

      do
        {
          field = pp_field_scan (at, separator);
          if (field.has_stray_quote && unclosed_line == 0 &&
              memchr (pp_field_skip_spaces (at) + 1, '"',
                      field.end - pp_field_skip_spaces (at) - 1) == NULL)
            unclosed_line = line;
          line += put_field (builder, column++, &field, scratch);
          at = pp_field_skip_stop (field.stop);
        }
      while (!pp_field_ends_row (&field) && builder->error == NULL);

      pp_table_builder_end_row (builder, first_line);
    }

  if (unclosed_line > 0)
    pp_table_builder_note (
        /* Translators: %u is a line number. */
        builder, _ ("A quotation mark on line %u is never closed, so it was kept as text."),
        unclosed_line);
}

/* In `Name|rarity` only the last pipe of a line separates, so a name needs no quotes. */
static void
read_pairs (PpTableBuilder *builder, const char *at)
{
  g_autoptr (GString) scratch = g_string_new (NULL);

  for (guint line = 1; *at != '\0' && builder->error == NULL; line++)
    {
      PpField name = pp_field_scan (at, '|');
      const char *end = name.stop + strcspn (name.stop, "\n");
      const char *pipe = g_strrstr_len (name.stop, end - name.stop, "|");
      const char *stop = pipe != NULL ? pipe : end;
      guint first_line = line;

      if (name.stop != stop)
        name = (PpField){ .start = at, .end = stop };

      if (!is_rule (at))
        {
          line += put_field (builder, 0, &name, scratch);
          if (pipe != NULL)
            put_unguarded (builder, 1, pipe + 1, end);
          pp_table_builder_end_row (builder, first_line);
        }
      at = pp_field_skip_stop (end);
    }
}

static gboolean
is_pair_tail (const char *start, const char *end)
{
  return (end - start == 3 && pp_table_starts_with (start, "all")) ||
         pp_table_is_rarity (start, end - start);
}

static gboolean
is_one_quoted_field (const char *start, const char *stop)
{
  return *start == '"' && pp_field_scan (start, '|').stop == stop;
}

/* Whether every line is a name, a pipe and a rarity, so that nothing in a name means anything. */
static gboolean
is_all_pairs (const char *at)
{
  guint n_lines = 0;
  guint n_plain = 0;

  for (; *(at += strspn (at, " \n")) != '\0' && n_lines <= PP_TABLE_MAX_ROWS; n_lines++)
    {
      const char *end = at + strcspn (at, "\n");
      const char *pipe = g_strrstr_len (at, end - at, "|");

      if (pipe == NULL || (n_lines < PP_SURVEY_MAX_TAILS && !is_pair_tail (pipe + 1, end)))
        return FALSE;

      /* A quoted rarity shows that the format has quoting. */
      n_plain += pipe[1] != '"' && (strchr (at, '|') == pipe || is_one_quoted_field (at, pipe));
      at = end;
    }

  return n_plain > 0;
}

gboolean
pp_table_read_pairs (PpTableBuilder *builder, const char *text)
{
  if (!is_all_pairs (text))
    return FALSE;

  read_pairs (builder, text);

  return TRUE;
}

gboolean
pp_table_read_export (PpTableBuilder *builder, const char *text)
{
  if (!pp_table_starts_with (text, PP_LIST_EXPORT_HEADER "\n"))
    return FALSE;

  read_rows (builder, text, ',', 1);

  return TRUE;
}

/* Returns: the separator that a first line such as `sep=;` names, or NUL */
static char
find_declared_separator (const char *text)
{
  const char *at = text + (*text == '"');

  if (g_ascii_strncasecmp (at, "sep=", 4) != 0 || !(g_ascii_ispunct (at[4]) || at[4] == '\t') ||
      at[4] == '"')
    return '\0';

  return at[4];
}

void
pp_table_read_separated (PpTableBuilder *builder, char *text)
{
  char declared = find_declared_separator (text);
  PpSurvey survey;

  if (declared != '\0')
    {
      read_rows (builder, pp_field_skip_stop (text + strcspn (text, "\n")), declared, 2);
      return;
    }

  pp_table_strip_markers (builder, text);
  survey = pp_survey_choose_separator (text);
  if (survey.separator == PP_NO_SEPARATOR && pp_table_tab_aligned_columns (text))
    survey.separator = '\t';

  if (survey.separator == '|' && survey.width == 2 && survey.n_quoted_tails == 0)
    read_pairs (builder, text);
  else
    read_rows (builder, text, survey.separator, 1);

  if (survey.separator != PP_NO_SEPARATOR)
    return;

  pp_table_tidy_names (builder);
  survey = pp_survey_text (text, ',');
  if (survey.n_split * 2 > survey.n_rows)
    pp_table_builder_note (builder, _ ("The commas were read as part of the names. If they "
                                       "separate columns, put “sep=,” on a line above the list."));
}
