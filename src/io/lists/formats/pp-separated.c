/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/formats/pp-separated.h"

#include <glib/gi18n.h>

#include "io/lists/formats/pp-lines.h"
#include "io/lists/formats/pp-separator.h"
#include "io/lists/pp-cell.h"
#include "io/lists/pp-heading.h"
#include "io/share/pp-list-export.h"

#define MAX_TITLE_WORDS 6

/* An export guards what a spreadsheet would take for a formula with one more apostrophe. */
static void
put_unguarded (PpBuilder *builder, gsize column, const char *start, const char *end)
{
  const char *sign = start;

  while (sign < end && *sign == '\'')
    sign++;
  if (sign > start && sign < end && strchr ("=+-@", *sign) != NULL)
    start++;

  pp_builder_put (builder, column, start, end - start);
}

/* Returns: the number of line breaks inside @field */
static guint
put_field (PpBuilder *builder, gsize column, const PpField *field, GString *scratch)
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
         (g_strstr_len (line, (gssize) length, "--") != NULL || pp_line_starts_with (line, "==="));
}

/* Storing millions of cells only to refuse them takes far longer than counting them. */
static void
check_cell_count (PpBuilder *builder, const char *at, char separator)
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
    pp_builder_fail_on_cells (builder);
}

static guint
count_fields (const char *at, char separator)
{
  guint count = 1;

  for (; *at != '\n' && *at != '\0'; at++)
    count += *at == separator;

  return count;
}

/* As in “# name,rarity”, just above a row that is as wide. */
static gboolean
is_commented_header (const char *at, char separator)
{
  const char *start = at + strspn (at, "#/ ");
  g_autofree char *first = g_strndup (start, pp_field_scan (start, separator).end - start);
  guint width = count_fields (at, separator);

  return width > 1 && width == count_fields (pp_line_next (at), separator) &&
         pp_heading_read (first).kind != PP_HEADING_UNKNOWN;
}

/* A short “# Pond life” that stands apart at the top. */
static void
offer_title (PpTable *table, const char *at)
{
  g_autofree char *words =
      g_strstrip (g_strdelimit (g_strndup (at, strcspn (at, "\n")), "#=*", ' '));

  if (table->title == NULL && pp_line_starts_with (at, "# ") && *words != '\0' &&
      strpbrk (words, ":,") == NULL && pp_cell_count_words (words) <= MAX_TITLE_WORDS &&
      !g_str_has_suffix (words, ".") && !pp_line_is_comment (words) && strspn (words, "-") == 0)
    table->title = g_steal_pointer (&words);
}

typedef struct
{
  PpBuilder *builder;
  char separator;
  gboolean has_comments;
  PpExamples comments;
} Skipper;

/* Moves @at past a line that is no row. Returns: whether it has */
static gboolean
skip_line (Skipper *self, const char **at, guint line)
{
  gboolean is_at_top = self->builder->table->rows->len == 0;
  gboolean is_comment = self->has_comments && pp_line_is_comment (*at);

  if (is_comment && is_at_top && is_commented_header (*at, self->separator))
    {
      *at += strspn (*at, "#/ ");
      return FALSE;
    }
  if (!is_comment && !is_rule (*at))
    return FALSE;

  if (is_comment)
    {
      if (is_at_top)
        offer_title (self->builder->table, *at);
      pp_examples_add_line (&self->comments, line, *at, (gssize) strcspn (*at, "\n"));
      pp_builder_pass_lines (self->builder, 1);
    }
  *at = pp_line_next (*at);

  return TRUE;
}

/* In `Name|rarity` only the last pipe of a line separates, so a name needs no quotes. */
static const char *
put_pair (PpBuilder *builder, const char *at, GString *scratch, guint *n_breaks)
{
  PpField name = pp_field_scan (at, '|');
  const char *end = name.stop + strcspn (name.stop, "\n");
  const char *pipe = g_strrstr_len (name.stop, end - name.stop, "|");
  const char *stop = pipe != NULL ? pipe : end;

  if (name.stop != stop)
    name = (PpField){ .start = at, .end = stop };
  *n_breaks += put_field (builder, 0, &name, scratch);
  if (pipe != NULL)
    put_unguarded (builder, 1, pipe + 1, end);

  return pp_field_skip_stop (end);
}

static gboolean
is_unclosed (const PpField *field)
{
  const char *open = pp_field_skip_spaces (field->start);

  return field->has_stray_quote && memchr (open + 1, '"', field->end - open - 1) == NULL;
}

static void
read_lines (PpBuilder *builder, const char *at, char separator, gboolean is_pairs, guint line)
{
  g_autoptr (GString) scratch = g_string_new (NULL);
  Skipper skipper = { builder, separator,
                      !builder->table->is_literal && pp_lines_have_comments (at) };
  guint unclosed_line = 0;

  if (strlen (at) > PP_TABLE_MAX_CELLS)
    check_cell_count (builder, at, separator);

  for (; *at != '\0' && pp_builder_is_open (builder); line++)
    {
      guint n_breaks = 0;
      PpField field = { .stop = &separator };

      if (skip_line (&skipper, &at, line))
        continue;

      if (is_pairs)
        at = put_pair (builder, at, scratch, &n_breaks);
      for (gsize column = 0; !is_pairs && (column == 0 || !pp_field_ends_row (&field)) &&
                             pp_builder_is_open (builder);
           column++)
        {
          field = pp_field_scan (at, separator);
          if (unclosed_line == 0 && is_unclosed (&field))
            unclosed_line = line + n_breaks;
          n_breaks += put_field (builder, column, &field, scratch);
          at = pp_field_skip_stop (field.stop);
        }
      pp_builder_end_row (builder, line);
      pp_builder_pass_lines (builder, n_breaks);
      line += n_breaks;
    }

  /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
  pp_examples_tell (&skipper.comments, builder->table->notices, _ ("Left out as a comment: %s."));
  pp_examples_clear (&skipper.comments);
  if (unclosed_line > 0)
    pp_notices_add (builder->table->notices,
                    /* Translators: %u is a line number. */
                    _ ("A quotation mark on line %u is never closed, so it was kept as text."),
                    unclosed_line);
}

void
pp_separated_read_rows (PpBuilder *builder, const char *text, char separator, guint line)
{
  read_lines (builder, text, separator, FALSE, line);
}

static gboolean
is_pair_tail (const char *start, const char *end)
{
  return (end - start == 3 && pp_line_starts_with (start, "all")) ||
         pp_cell_is_rarity (start, end - start);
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
pp_separated_read_pairs (PpBuilder *builder, const char *text)
{
  if (!is_all_pairs (text))
    return FALSE;

  builder->table->is_literal = TRUE;
  read_lines (builder, text, '|', TRUE, 1);

  return TRUE;
}

gboolean
pp_separated_read_export (PpBuilder *builder, const char *text)
{
  gboolean is_short = pp_line_starts_with (text, "name|rarity|");
  gboolean has_extras =
      (is_short || pp_line_starts_with (text, PP_LIST_EXPORT_HEADER ",")) &&
      g_strstr_len (text, (gssize) strcspn (text, "\n"), PP_LIST_EXPORT_COPIES) != NULL;

  if (!has_extras && !pp_line_starts_with (text, PP_LIST_EXPORT_HEADER "\n"))
    return FALSE;

  builder->table->is_literal = TRUE;
  if (has_extras)
    builder->table->header = PP_HEADER_GIVEN;
  read_lines (builder, text, is_short ? '|' : ',', FALSE, 1);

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
pp_separated_read (PpBuilder *builder, char *text)
{
  char declared = find_declared_separator (text);
  PpSurvey survey;

  if (declared != '\0')
    {
      read_lines (builder, pp_line_next (text), declared, FALSE, 2);
      return;
    }

  pp_lines_strip_markers (builder->table, text);
  survey = pp_survey_choose_separator (text);
  if (survey.separator == PP_NO_SEPARATOR && pp_lines_tab_aligned_columns (text))
    survey.separator = '\t';
  read_lines (builder, text, survey.separator,
              survey.separator == '|' && survey.width == 2 && survey.n_quoted_tails == 0, 1);

  builder->table->is_typed = survey.separator == PP_NO_SEPARATOR;
  if (!builder->table->is_typed)
    return;

  survey = pp_survey_text (text, ',');
  if (survey.n_split * 2 > survey.n_rows)
    pp_notices_add (builder->table->notices,
                    _ ("The commas were read as part of the names. If they "
                       "separate columns, put “sep=,” on a line above the list."));
}
