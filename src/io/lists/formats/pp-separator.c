/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/lists/formats/pp-separator.h"

#include "io/lists/formats/pp-lines.h"
#include "io/lists/pp-cell.h"

/* In the order that settles a tie: names hold commas more often than tabs. */
#define SEPARATORS "\t|;,"
/* Enough of the text to tell its separator. */
#define MAX_SURVEY_SIZE ((gsize) 1024 * 1024)

const char *
pp_field_skip_spaces (const char *at)
{
  while (*at == ' ')
    at++;

  return at;
}

PpField
pp_field_scan (const char *at, char separator)
{
  const char *open = pp_field_skip_spaces (at);
  const char *end = at;

  if (*open == '"')
    {
      const char *close = strchr (open + 1, '"');
      const char *stop;

      while (close != NULL && close[1] == '"')
        close = strchr (close + 2, '"');

      stop = close != NULL ? pp_field_skip_spaces (close + 1) : NULL;
      if (stop != NULL && (*stop == separator || *stop == '\n' || *stop == '\0'))
        return (PpField){ open + 1, close, stop, .is_quoted = TRUE };
    }

  while (*end != separator && *end != '\n' && *end != '\0')
    end++;

  return (PpField){ at, end, end, .has_stray_quote = *open == '"' };
}

gboolean
pp_field_ends_row (const PpField *field)
{
  return *field->stop == '\n' || *field->stop == '\0';
}

const char *
pp_field_skip_stop (const char *stop)
{
  return *stop != '\0' ? stop + 1 : stop;
}

/* Punctuation is as in “Smith, Jo” and “10,000 Needles”. */
static gboolean
has_firm_stop (const PpField *field)
{
  const char *stop = field->stop;

  if (pp_field_ends_row (field))
    return FALSE;
  if (field->is_quoted || field->start == stop || *stop == '\t' || *stop == '|')
    return TRUE;
  if (*stop == ',' && g_ascii_isdigit (stop[-1]) && g_ascii_isdigit (stop[1]))
    return FALSE;

  return stop[1] != ' ' || stop[2] == '"';
}

static void
survey_tail (PpSurvey *self, const PpField *tail, GHashTable *tails)
{
  self->n_quoted_tails += tail->is_quoted;
  if (self->n_tails >= PP_SURVEY_MAX_TAILS)
    return;

  self->n_tails++;
  self->n_rarity_tails += pp_cell_is_rarity (tail->start, tail->end - tail->start);
  self->n_distinct_tails +=
      g_hash_table_add (tails, g_strndup (tail->start, tail->end - tail->start));
}

static gboolean
has_lone_quote (const PpField *field)
{
  gboolean is_odd = FALSE;

  for (const char *at = field->start; !field->is_quoted && at < field->end; at++)
    is_odd ^= *at == '"';

  return is_odd;
}

PpSurvey
pp_survey_text (const char *text, char separator)
{
  g_autoptr (GHashTable) tails = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  guint widths[PP_TABLE_MAX_COLUMNS + 1] = { 0 };
  PpSurvey self = { .separator = separator };
  gboolean has_comments = pp_lines_have_comments (text);
  const char *limit = text + strnlen (text, MAX_SURVEY_SIZE);

  for (const char *at = text; (at += strspn (at, " \n")) < limit;)
    {
      guint width = 0;
      gboolean is_firm = FALSE;
      gboolean is_misquoted = FALSE;
      guint n_lone_quotes = 0;
      PpField field;

      if (has_comments && pp_line_is_comment (at))
        {
          at = pp_line_next (at);
          continue;
        }
      if (self.n_rows++ == 0)
        self.has_heading =
            g_ascii_strncasecmp (at, "name", 4) == 0 && *pp_field_skip_spaces (at + 4) == separator;

      do
        {
          field = pp_field_scan (at, separator);
          is_firm |= has_firm_stop (&field);
          n_lone_quotes += has_lone_quote (&field);
          is_misquoted |= field.has_stray_quote ||
                          (!field.is_quoted && field.end > field.start && field.end[-1] == '"');
          width = MIN (width + 1, PP_TABLE_MAX_COLUMNS);
          at = pp_field_skip_stop (field.stop);
        }
      while (!pp_field_ends_row (&field) && at < limit);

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
ends_in_rarities (const PpSurvey *self)
{
  return self->n_rarity_tails > 0 && self->n_rarity_tails * 2 >= self->n_tails;
}

/* Returns: how well the separator explains the text, or 0 if it is only a part of some names */
static double
rate (const PpSurvey *self)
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

PpSurvey
pp_survey_choose_separator (const char *text)
{
  PpSurvey best = { .separator = PP_NO_SEPARATOR };

  for (const char *separator = SEPARATORS; *separator != '\0'; separator++)
    if (strchr (text, *separator) != NULL)
      {
        PpSurvey survey = pp_survey_text (text, *separator);

        if (rate (&survey) > rate (&best))
          best = survey;
      }

  return best;
}
