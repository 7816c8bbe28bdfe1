/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/shape/pp-markup.h"

#include <glib/gi18n.h>
#include <string.h>

#define MAX_CELL_LENGTH 10000

/* So many cells make a habit, however long the column is. */
#define HABIT 10

#define MARKUP                                                                                     \
  "<rt>.*?</rt>|</"                                                                                \
  "?(?<tag>a|b|big|br|center|code|div|em|font|h\\d|hr|i|img|li|ol|p|rb|rp|ruby|s|small|span|"      \
  "strong|sub|sup|u|ul)(\\s[^<>]*)?/"                                                              \
  "?>|\\[sound:[^]]*\\]|\\{\\{c\\d+::(?<cloze>.*?)(::.*?)?\\}\\}|"                                 \
  "&(?<entity>nbsp|amp|lt|gt|quot|apos|#\\d{1,7}|#x[[:xdigit:]]{1,6});"

static gboolean
is_error (const char *cell)
{
  static const char *const errors[] = { "#N/A",   "#REF!",   "#VALUE!", "#DIV/0!",
                                        "#NAME?", "#NUM!",   "#NULL!",  "#SPILL!",
                                        "#CALC!", "#ERROR!", NULL };

  return *cell == '#' && g_strv_contains (errors, cell);
}

static gunichar
decode_entity (const char *name)
{
  static const char *const named[] = { " nbsp", "&amp", "<lt", ">gt", "\"quot", "'apos" };
  gunichar letter =
      (gunichar) (g_ascii_tolower (name[1]) == 'x' ? g_ascii_strtoull (name + 2, NULL, 16)
                                                   : g_ascii_strtoull (name + 1, NULL, 10));

  for (guint i = 0; i < G_N_ELEMENTS (named); i++)
    if (g_ascii_strcasecmp (name, named[i] + 1) == 0)
      return (gunichar) *named[i];

  return letter > ' ' && letter != 0xa0 && g_unichar_validate (letter) ? letter : ' ';
}

static gboolean
replace (const GMatchInfo *match, GString *text, gpointer unused)
{
  static const char *const breaks[] = { "br", "div", "hr", "li", "p", NULL };
  g_autofree char *tag = g_match_info_fetch_named (match, "tag");
  g_autofree char *cloze = g_match_info_fetch_named (match, "cloze");
  g_autofree char *entity = g_match_info_fetch_named (match, "entity");
  g_autofree char *element = g_ascii_strdown (tag != NULL ? tag : "", -1);

  if (entity != NULL && *entity != '\0')
    g_string_append_unichar (text, decode_entity (entity));
  else if (cloze != NULL && *cloze != '\0')
    g_string_append (text, cloze);
  else if (g_strv_contains (breaks, element) && text->len > 0 && text->str[text->len - 1] != ' ')
    g_string_append_c (text, ' ');

  return FALSE;
}

static gboolean
has_markup (GRegex *markup, const char *cell)
{
  return strpbrk (cell, "<[{&") != NULL && strlen (cell) < MAX_CELL_LENGTH &&
         g_regex_match (markup, cell, 0, NULL);
}

typedef struct
{
  guint n_filled;
  guint n_marked;
} Tally;

/* Returns: whether any cell has markup or an error */
static gboolean
count_markup (PpTable *table, GRegex *markup, Tally *columns)
{
  gboolean has_any = FALSE;

  for (guint row = 0; row < table->rows->len; row++)
    {
      GStrv cells = pp_table_get_row (table, row)->cells;

      for (guint i = 0; cells[i] != NULL; i++)
        {
          gboolean is_marked = has_markup (markup, cells[i]);

          columns[i].n_filled += *cells[i] != '\0';
          columns[i].n_marked += is_marked;
          table->has_markup |= is_marked && strstr (cells[i], "[sound:") != NULL;
          has_any |= is_marked || is_error (cells[i]);
        }
    }

  return has_any;
}

static gboolean
is_habit (Tally column)
{
  return column.n_marked >= HABIT ||
         (column.n_marked >= 2 && column.n_marked * 2 >= column.n_filled);
}

void
pp_markup_clean (PpTable *table)
{
  g_autoptr (GRegex) markup = g_regex_new (MARKUP, G_REGEX_CASELESS, 0, NULL);
  g_autofree Tally *columns = g_new0 (Tally, PP_TABLE_MAX_COLUMNS);
  g_autoptr (GArray) rows = NULL;
  g_auto (PpExamples) errors = { 0 };
  g_auto (PpExamples) cleaned = { 0 };
  g_auto (PpExamples) kept = { 0 };

  if (!count_markup (table, markup, columns))
    return;

  rows = pp_table_take_rows (table);
  for (guint row = 0; row < rows->len; row++)
    {
      PpRow *origin = &g_array_index (rows, PpRow, row);
      GStrv cells = origin->cells;

      for (guint i = 0; cells[i] != NULL; i++)
        if (is_error (cells[i]))
          {
            pp_examples_add_line (&errors, origin->line, cells[i], -1);
            *cells[i] = '\0';
          }
        else if (has_markup (markup, cells[i]))
          {
            char *plain =
                table->has_markup || is_habit (columns[i])
                    ? g_regex_replace_eval (markup, cells[i], -1, 0, 0, replace, NULL, NULL)
                    : NULL;

            pp_examples_add_line (plain != NULL ? &cleaned : &kept, origin->line, cells[i], -1);
            if (plain != NULL)
              {
                g_free (cells[i]);
                cells[i] = g_strstrip (plain);
              }
          }
      pp_table_add_row (table, (const char *const *) cells, g_strv_length (cells), origin);
    }

  pp_examples_tell (&errors, table->notices,
                    /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
                    _ ("A spreadsheet’s error was read as an empty cell: %s."));
  pp_examples_tell (&cleaned, table->notices,
                    /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
                    _ ("HTML and sounds were taken out of the text: %s."));
  pp_examples_tell (&kept, table->notices,
                    /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
                    _ ("This looks like HTML, but was kept as it is written: %s."));
}
