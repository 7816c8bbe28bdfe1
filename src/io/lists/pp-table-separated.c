/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-table-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "io/share/pp-list-export.h"

/* In the order that settles a tie: names hold commas more often than tabs. */
#define SEPARATORS "\t|;,"
#define NO_SEPARATOR '\n'
/* Enough rows to tell whether a column holds rarities. */
#define MAX_TAILS 200
/* Enough of the text to tell its separator. */
#define MAX_SURVEY_SIZE ((gsize) 1024 * 1024)

typedef struct
{
  const char *start; /* inside the quotes, if it has them */
  const char *end;
  const char *stop; /* the separator, line end or NUL after it */
  gboolean is_quoted;
  gboolean has_stray_quote; /* it opens with a quote that does not enclose it */
} Field;

/* What the text looks like when it is split by one separator. */
typedef struct
{
  char separator;
  guint n_rows;
  guint n_split; /* rows of several fields */
  guint n_firm;  /* rows with a separator that does not look like punctuation */
  guint n_misquoted;
  guint n_quoted_tails;
  guint n_tails; /* the last fields that were sampled */
  guint n_rarity_tails;
  guint n_distinct_tails;
  guint width; /* the most usual number of fields, above one */
  guint n_at_width;
  gboolean has_heading; /* the first row starts like a header */
} Survey;

static const char *
skip_spaces (const char *at)
{
  while (*at == ' ')
    at++;

  return at;
}

static Field
scan_field (const char *at, char separator)
{
  const char *open = skip_spaces (at);
  const char *end = at;

  if (*open == '"')
    {
      const char *close = strchr (open + 1, '"');
      const char *stop;

      while (close != NULL && close[1] == '"')
        close = strchr (close + 2, '"');

      stop = close != NULL ? skip_spaces (close + 1) : NULL;
      if (stop != NULL && (*stop == separator || *stop == '\n' || *stop == '\0'))
        return (Field){ open + 1, close, stop, .is_quoted = TRUE };
    }

  while (*end != separator && *end != '\n' && *end != '\0')
    end++;

  return (Field){ at, end, end, .has_stray_quote = *open == '"' };
}

static gboolean
ends_row (const Field *field)
{
  return *field->stop == '\n' || *field->stop == '\0';
}

static const char *
skip_stop (const char *stop)
{
  return *stop != '\0' ? stop + 1 : stop;
}

/* Punctuation is as in “Smith, Jo” and “10,000 Needles”. */
static gboolean
has_firm_stop (const Field *field)
{
  const char *stop = field->stop;

  if (ends_row (field))
    return FALSE;
  if (field->is_quoted || field->start == stop || *stop == '\t' || *stop == '|')
    return TRUE;
  if (*stop == ',' && g_ascii_isdigit (stop[-1]) && g_ascii_isdigit (stop[1]))
    return FALSE;

  return stop[1] != ' ' || stop[2] == '"';
}

static void
survey_tail (Survey *self, const Field *tail, GHashTable *tails)
{
  self->n_quoted_tails += tail->is_quoted;
  if (self->n_tails >= MAX_TAILS)
    return;

  self->n_tails++;
  self->n_rarity_tails += pp_table_is_rarity (tail->start, tail->end - tail->start);
  self->n_distinct_tails +=
      g_hash_table_add (tails, g_strndup (tail->start, tail->end - tail->start));
}

static gboolean
has_lone_quote (const Field *field)
{
  gboolean is_odd = FALSE;

  for (const char *at = field->start; !field->is_quoted && at < field->end; at++)
    is_odd ^= *at == '"';

  return is_odd;
}

static Survey
survey_text (const char *text, char separator)
{
  g_autoptr (GHashTable) tails = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint widths[PP_TABLE_MAX_COLUMNS + 1] = { 0 };
  Survey self = { .separator = separator };
  const char *limit = text + strnlen (text, MAX_SURVEY_SIZE);

  for (const char *at = text; (at += strspn (at, " \n")) < limit;)
    {
      guint width = 0;
      gboolean is_firm = FALSE;
      gboolean is_misquoted = FALSE;
      guint n_lone_quotes = 0;
      Field field;

      if (self.n_rows++ == 0)
        self.has_heading =
            g_ascii_strncasecmp (at, "name", 4) == 0 && *skip_spaces (at + 4) == separator;

      do
        {
          field = scan_field (at, separator);
          is_firm |= has_firm_stop (&field);
          n_lone_quotes += has_lone_quote (&field);
          is_misquoted |= field.has_stray_quote ||
                          (!field.is_quoted && field.end > field.start && field.end[-1] == '"');
          width = MIN (width + 1, PP_TABLE_MAX_COLUMNS);
          at = skip_stop (field.stop);
        }
      while (!ends_row (&field) && at < limit);

      if (width == 1)
        continue;

      self.n_split++;
      self.n_firm += is_firm;
      self.n_misquoted += is_misquoted || n_lone_quotes > 1;
      survey_tail (&self, &field, tails);
      if (++widths[width] > self.n_at_width)
        {
          self.width = width;
          self.n_at_width = widths[width];
        }
    }

  return self;
}

static gboolean
ends_in_rarities (const Survey *self)
{
  return self->n_rarity_tails > 0 && self->n_rarity_tails * 2 >= self->n_tails;
}

/* Returns: how well the separator explains the text, or 0 if it is only a part of some names */
static double
rate (const Survey *self)
{
  gboolean is_firm = self->n_firm * 2 > self->n_split;
  gboolean is_usual = self->n_split * 2 > self->n_rows;
  gboolean is_regular = self->n_at_width * 5 >= self->n_rows * 4 &&
                        (self->width > 2 || self->n_distinct_tails * 2 <= self->n_tails);
  gboolean is_telling = self->separator == '\t' || self->has_heading || ends_in_rarities (self);
  gboolean is_table = is_firm && (is_usual || (self->width > 2 && self->n_at_width > 1));
  double agreement;

  if (self->n_split == 0 || !(is_telling || is_table || is_regular))
    return 0;

  agreement = (self->n_split + self->n_at_width - self->n_misquoted * 0.5) / self->n_rows;

  /* Not if it cuts through quoted cells, as a pipe does in `"Cat|rare",rare`. */
  if (ends_in_rarities (self) && self->n_misquoted * 2 <= self->n_split)
    agreement *= 1.5;

  return is_firm ? agreement + MIN (self->width, 10) * 0.001 : agreement * 0.4;
}

static Survey
choose_separator (const char *text)
{
  Survey best = { .separator = NO_SEPARATOR };

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    if (strchr (text, *separator) != NULL)
      {
        Survey survey = survey_text (text, *separator);

        if (rate (&survey) > rate (&best))
          best = survey;
      }

  return best;
}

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
put_field (PpTableBuilder *builder, gsize column, const Field *field, GString *scratch)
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
      Field field = scan_field (at, separator);

      n_cells += skip_spaces (field.start) < field.end;
      n_rows += ends_row (&field);
      at = skip_stop (field.stop);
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
      Field field;

      if (is_rule (at))
        {
          at = skip_stop (at + strcspn (at, "\n"));
          continue;
        }

      do
        {
          field = scan_field (at, separator);
          if (field.has_stray_quote && unclosed_line == 0 &&
              memchr (skip_spaces (at) + 1, '"', field.end - skip_spaces (at) - 1) == NULL)
            unclosed_line = line;
          line += put_field (builder, column++, &field, scratch);
          at = skip_stop (field.stop);
        }
      while (!ends_row (&field) && builder->error == NULL);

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
      Field name = scan_field (at, '|');
      const char *end = name.stop + strcspn (name.stop, "\n");
      const char *pipe = g_strrstr_len (name.stop, end - name.stop, "|");
      const char *stop = pipe != NULL ? pipe : end;
      guint first_line = line;

      if (name.stop != stop)
        name = (Field){ .start = at, .end = stop };

      if (!is_rule (at))
        {
          line += put_field (builder, 0, &name, scratch);
          if (pipe != NULL)
            put_unguarded (builder, 1, pipe + 1, end);
          pp_table_builder_end_row (builder, first_line);
        }
      at = skip_stop (end);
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
  return *start == '"' && scan_field (start, '|').stop == stop;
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

      if (pipe == NULL || (n_lines < MAX_TAILS && !is_pair_tail (pipe + 1, end)))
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
  Survey survey;

  if (declared != '\0')
    {
      read_rows (builder, skip_stop (text + strcspn (text, "\n")), declared, 2);
      return;
    }

  pp_table_strip_markers (builder, text);
  survey = choose_separator (text);

  if (survey.separator == '|' && survey.width == 2 && survey.n_quoted_tails == 0)
    read_pairs (builder, text);
  else
    read_rows (builder, text, survey.separator, 1);

  if (survey.separator != NO_SEPARATOR)
    return;

  pp_table_tidy_names (builder);
  survey = survey_text (text, ',');
  if (survey.n_split * 2 > survey.n_rows)
    pp_table_builder_note (builder, _ ("The commas were read as part of the names. If they "
                                       "separate columns, put “sep=,” on a line above the list."));
}
