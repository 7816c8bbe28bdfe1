/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "core/party/pp-guest-list.h"

#include <string.h>

#include "core/pp-name.h"

/* "- ", "• ", "[x] ", "1. ", "(2)", "3、" or a number in a column of its own, but not "50 Cent". */
#define MARKERS                                                                                    \
  "^(?:[\\s\\x{feff}]|[-–—•·◦▪●○‣・☐☑✓]|[*+>](?=\\s|$)|\\[[ xX]?\\]"       \
  "|[(（#]?\\d{1,3}(?:[.．:：)）](?!\\d)|[、\\t]|\\s+[-–—]\\s))+"
#define LINE_END "\\R"
#define SEPARATOR "[,;\\t，、；､،؛•]"
#define QUOTED "^\\s*[\"“„「]([^\"“”」]*)[\"”“」]\\s*$"

/* What columns are divided by. Tabs come from a spreadsheet; the others may as well be typed. */
#define TAB "\\t"
#define COMMA "[,;]"
#define LEAST_COMMA_ROWS 3

/* A number, a date, a class such as 4b, or an address. */
#define NOT_A_NAME "[\\d@]|^\\PL*$"

typedef enum
{
  COLUMN_FIRST_NAME,
  COLUMN_NAME, /* a whole one, or a part that stays where it is */
  COLUMN_SURNAME,
  COLUMN_OTHER,
} Column;

static const char *const headings[] = {
  [COLUMN_FIRST_NAME] = "^((first|given|fore)[ _-]?names?|first|vorname|nombres?|prénom)$",
  [COLUMN_NAME] = "^((middle|full|guest|student|pupil)?[ _-]?names?|[姓名]|氏名|名前|名字|苗字)$",
  [COLUMN_SURNAME] = "^((last|family|sur)[ _-]?names?|last|nachname|familienname|apellidos?|nom)$",
};

typedef struct
{
  GRegex *markers;
  GRegex *separator;
  GRegex *quoted;
  GRegex *not_a_name;
  GStrvBuilder *names;
} Splitter;

static char *
dup_unmarked (Splitter *self, const char *text)
{
  char *bare = g_regex_replace_literal (self->markers, text, -1, 0, "", 0, NULL);

  return bare != NULL ? bare : g_strdup (text);
}

/* Returns: (nullable): %NULL if nothing is left */
static char *
dup_name (Splitter *self, const char *item)
{
  g_autofree char *bare = dup_unmarked (self, item);
  g_autofree char *unquoted = g_regex_replace (self->quoted, bare, -1, 0, "\\1", 0, NULL);

  return pp_name_clean (unquoted != NULL ? unquoted : item, G_MAXINT, NULL);
}

static void
add_line (Splitter *self, const char *line)
{
  /* Before the line is cut, since a tab or a "、" may be part of its numbering. */
  g_autofree char *bare = dup_unmarked (self, line);
  g_auto (GStrv) items = g_regex_split (self->separator, bare, 0);

  for (guint i = 0; items != NULL && items[i] != NULL; i++)
    {
      char *name = dup_name (self, items[i]);

      if (name != NULL)
        g_strv_builder_take (self->names, name);
    }
}

/* Returns: (transfer full) (nullable): the cells of each line that is not blank, if most of them
 * have the same number of cells, and that is several */
static GPtrArray *
split_rows (Splitter *self, GStrv lines, const char *divider)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  g_autoptr (GRegex) regex = g_regex_new (divider, 0, 0, NULL);
  guint n_alike = 0;

  for (; *lines != NULL; lines++)
    {
      g_autofree char *content = dup_name (self, *lines);
      GStrv cells = content != NULL ? g_regex_split (regex, *lines, 0) : NULL;

      if (cells == NULL)
        continue;

      for (GStrv cell = cells; *cell != NULL; cell++)
        {
          g_autofree char *name = dup_name (self, *cell);

          g_set_str (cell, name != NULL ? name : "");
        }
      g_ptr_array_add (rows, cells);
      n_alike += g_strv_length (cells) == g_strv_length (rows->pdata[0]);
    }

  return rows->len > 1 && g_strv_length (rows->pdata[0]) > 1 && 2 * n_alike > rows->len
             ? g_steal_pointer (&rows)
             : NULL;
}

static const char *
get_cell (GPtrArray *rows, guint row, guint column)
{
  GStrv cells = rows->pdata[row];

  return column < g_strv_length (cells) ? cells[column] : "";
}

/* Returns: whether the first row is of headings */
static gboolean
read_headings (GPtrArray *rows, Column *columns, guint n_columns)
{
  gboolean found = FALSE;

  for (guint i = 0; i < n_columns; i++)
    {
      columns[i] = COLUMN_FIRST_NAME;
      while (
          columns[i] < COLUMN_OTHER &&
          !g_regex_match_simple (headings[columns[i]], get_cell (rows, 0, i), G_REGEX_CASELESS, 0))
        columns[i]++;
      found |= columns[i] != COLUMN_OTHER;
    }

  return found;
}

/* Returns: how many columns hold names, or 0 if they are all of whole names, side by side */
static guint
guess_columns (Splitter *self, GPtrArray *rows, Column *columns, guint n_columns)
{
  gboolean has_lone_word = FALSE;
  guint n_found = 0;

  for (guint column = 0; column < n_columns; column++)
    {
      guint n_filled = 0, n_names = 0, n_lone_words = 0;

      for (guint row = 0; row < rows->len; row++)
        {
          const char *cell = get_cell (rows, row, column);
          gboolean is_name = !g_regex_match (self->not_a_name, cell, 0, NULL);

          n_filled += *cell != '\0';
          n_names += is_name;
          n_lone_words += is_name && strchr (cell, ' ') == NULL;
        }

      columns[column] = 2 * n_names > n_filled ? COLUMN_NAME : COLUMN_OTHER;
      n_found += columns[column] != COLUMN_OTHER;
      has_lone_word |= columns[column] != COLUMN_OTHER && n_lone_words > 0;
    }

  return has_lone_word || n_found == 1 ? n_found : 0;
}

static void
add_row (Splitter *self, GStrv cells, const Column *columns, guint n_columns)
{
  g_autoptr (GString) name = g_string_new (NULL);

  for (Column part = 0; part < COLUMN_OTHER; part++)
    for (guint i = 0; cells[i] != NULL; i++)
      if (*cells[i] != '\0' && (i < n_columns ? columns[i] : COLUMN_OTHER) == part)
        g_string_append_printf (name, "%s%s", name->len > 0 ? " " : "", cells[i]);

  if (name->len > 0)
    g_strv_builder_add (self->names, name->str);
}

/* Returns: whether @lines are columns, with one guest in each row */
static gboolean
add_columns (Splitter *self, GStrv lines, const char *divider)
{
  g_autoptr (GPtrArray) rows = split_rows (self, lines, divider);
  guint n_columns = 0;
  gboolean is_ragged = FALSE;
  g_autofree Column *columns = NULL;
  gboolean has_headings;

  if (rows == NULL)
    return FALSE;

  for (guint i = 0; i < rows->len; i++)
    {
      is_ragged |= g_strv_length (rows->pdata[i]) != g_strv_length (rows->pdata[0]);
      n_columns = MAX (n_columns, g_strv_length (rows->pdata[i]));
    }

  columns = g_new0 (Column, n_columns + 1);
  has_headings = read_headings (rows, columns, n_columns);
  if (!has_headings)
    {
      guint n_found = guess_columns (self, rows, columns, n_columns);
      gboolean looks_typed = is_ragged || rows->len < LEAST_COMMA_ROWS || n_found != 2;

      if (n_found == 0 || (looks_typed && g_str_equal (divider, COMMA)))
        return FALSE;
    }

  for (guint i = has_headings ? 1 : 0; i < rows->len; i++)
    add_row (self, rows->pdata[i], columns, n_columns);

  return TRUE;
}

GStrv
pp_guest_list_split (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_auto (GStrv) lines = g_regex_split_simple (LINE_END, valid, 0, 0);
  g_autoptr (GRegex) markers = g_regex_new (MARKERS, 0, 0, NULL);
  g_autoptr (GRegex) separator = g_regex_new (SEPARATOR, 0, 0, NULL);
  g_autoptr (GRegex) quoted = g_regex_new (QUOTED, 0, 0, NULL);
  g_autoptr (GRegex) not_a_name = g_regex_new (NOT_A_NAME, 0, 0, NULL);
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();
  Splitter splitter = { markers, separator, quoted, not_a_name, names };

  if (!add_columns (&splitter, lines, TAB) && !add_columns (&splitter, lines, COMMA))
    for (guint i = 0; lines[i] != NULL; i++)
      add_line (&splitter, lines[i]);

  return g_strv_builder_end (names);
}
