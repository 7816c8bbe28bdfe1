/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <string.h>

#include "core/pp-lexicon.h"
#include "io/lists/pp-heading.h"
#include "io/lists/pp-list-private.h"

#define MAX_FOOTER_ROWS 4
#define ROWS_TO_COMPARE 50

/* One sure heading, or two that might be. */
#define HEADER_SCORE 2

enum
{
  WORD_TOTAL = 1,
  WORD_SUM,
  WORD_OF_TITLE
};

static const PpLexiconEntry entries[] = {
  { WORD_TOTAL,
    "total|totals|subtotal|grand total|total general|total "
    "geral|totaux|gesamt|insgesamt|summe|gesamtsumme|totale|totaal|razem|łącznie|celkem|totalt|"
    "yhteensä|összesen|toplam|итого|всего|разом|合計|小計|総計|合计|总计|總計|小计|합계|총계" },
  /* These are names too. */
  { WORD_SUM, "sum|count|average|suma|soma|somme|summa|anzahl|計" },
  { WORD_OF_TITLE, "list|checklist|roster|set|cards|class|team|collection|students|pupils|players|"
                   "lista|liste|lijst|clase|classe|klasse|klas|klasa|turma|"
                   "cartas|cartes|karten|alumnos|alunos|élèves|список|класс" },
};

static PpLexicon layout_words = PP_LEXICON_INIT (entries);

static char **
get_row (PpList *self, guint row)
{
  return self->table->rows->pdata[row];
}

static const char *
get_first_filled (char **cells)
{
  while (**cells == '\0' && cells[1] != NULL)
    cells++;

  return *cells;
}

static gboolean
is_rarity (const char *cell)
{
  return g_str_equal (cell, PP_EVERY_TIER_WORD) || pp_rarity_get_look (cell) >= PP_RARITY_LOOK_CODE;
}

static gboolean
has_rarity (char **cells)
{
  for (; *cells != NULL; cells++)
    if (is_rarity (*cells))
      return TRUE;

  return FALSE;
}

static guint
get_end_of_comparison (PpList *self, guint row)
{
  return MIN (self->table->rows->len, row + 1 + ROWS_TO_COMPARE);
}

static gboolean
rows_are_equal (PpList *self, guint row, guint other)
{
  return g_strv_equal ((const char *const *) get_row (self, row),
                       (const char *const *) get_row (self, other));
}

/* “Student” is no heading in a column of students and teachers. */
static gboolean
recurs_below (PpList *self, guint row, int column)
{
  for (guint other = row + 1; other < get_end_of_comparison (self, row); other++)
    if (g_str_equal (pp_list_get_cell (self, other, column), get_row (self, row)[column]) &&
        !rows_are_equal (self, row, other))
      return TRUE;

  return FALSE;
}

static gboolean
heads_numbers (PpList *self, guint row, int column)
{
  guint end = get_end_of_comparison (self, row);

  for (guint other = row + 1; other < end; other++)
    if (!pp_cell_is_number (pp_list_get_cell (self, other, column)))
      return FALSE;

  return end - row > 3;
}

/* As “Normal” and “Holo” do in a checklist, above ticks or counts. */
static gboolean
heads_no_rarities (PpList *self, guint row, int column)
{
  guint end = get_end_of_comparison (self, row);
  gboolean is_filled = FALSE;

  for (guint other = row + 1; other < end; other++)
    {
      const char *cell = pp_list_get_cell (self, other, column);

      if (is_rarity (cell))
        return FALSE;
      is_filled |= *cell != '\0';
    }

  return is_filled && end - row > PP_MIN_CARDS;
}

static int
score_cell (PpList *self, guint row, int column)
{
  const char *cell = get_row (self, row)[column];
  PpHeading heading = pp_heading_read (cell);

  if (*cell == '\0')
    return 0;
  if (pp_cell_is_number (cell) || strchr (cell, '@') != NULL)
    return -1;
  if (heading.kind != PP_HEADING_UNKNOWN && recurs_below (self, row, column))
    return 0;
  if (heading.kind == PP_HEADING_CERTAIN ||
      (heading.kind == PP_HEADING_LIKELY && heading.role <= PP_ROLE_RARITY))
    return HEADER_SCORE;
  if (is_rarity (cell))
    return heads_no_rarities (self, row, column) ? 0 : -1;
  if (g_utf8_strlen (cell, -1) > 1 && heads_numbers (self, row, column))
    return HEADER_SCORE;

  return heading.kind != PP_HEADING_UNKNOWN;
}

static int
score_header (PpList *self, guint row)
{
  int score = 0;

  for (int column = 0; get_row (self, row)[column] != NULL; column++)
    score += score_cell (self, row, column);

  return score;
}

/* The usual number of filled cells in the rows below @row. */
static guint
get_width_below (PpList *self, guint row)
{
  guint end = get_end_of_comparison (self, row);
  guint n_rows = end - row - 1;
  guint n_cells = 0;

  for (guint other = row + 1; other < end; other++)
    n_cells += pp_table_count_filled (get_row (self, other));

  return n_rows > 0 ? (n_cells + n_rows / 2) / n_rows : 0;
}

static gboolean
follows_gap (PpList *self, guint row)
{
  return row > 0 && row < self->table->rows->len &&
         pp_list_get_line (self, row) > pp_list_get_line (self, row - 1) + 1;
}

static gboolean
has_title_word (const char *text)
{
  g_auto (GStrv) words = pp_lexicon_split (text);

  for (char **at = words; *at != NULL;)
    if (pp_lexicon_take (&layout_words, &at) == WORD_OF_TITLE)
      return TRUE;

  return FALSE;
}

/* Whether enough rows follow @row to show a habit, all with @width cells or more, and no gap. */
static gboolean
heads_even_block (PpList *self, guint row, guint width)
{
  guint end = get_end_of_comparison (self, row);

  for (guint other = row + 1; other < end; other++)
    if (pp_table_count_filled (get_row (self, other)) < width ||
        (other > row + 1 && follows_gap (self, other)))
      return FALSE;

  return end - row > PP_MIN_CARDS;
}

/* With no header below it, a lone cell may as well be a card that lacks its rarity. */
static gboolean
is_title (PpList *self, guint row)
{
  const char *text = get_first_filled (get_row (self, row));
  guint width = get_width_below (self, row);
  gboolean stands_apart = follows_gap (self, row + 1) && !follows_gap (self, row + 2);

  if (pp_table_count_filled (get_row (self, row)) > 1 || width == 0)
    return FALSE;
  if (width > 2 || g_str_has_prefix (text, "# ") || g_str_has_suffix (text, ":"))
    return TRUE;
  if (row == 0 && (width == 2 || stands_apart) && heads_even_block (self, row, width))
    return TRUE;

  return width == 2 ? stands_apart || has_title_word (text) : stands_apart && has_title_word (text);
}

/* Below other rows, a header must be plain to see, or else be wider than all of them. */
static gboolean
may_be_header (PpList *self, guint row, int score, guint widest_above)
{
  char **cells = get_row (self, row);
  guint width = pp_table_count_filled (cells);
  PpHeading lone = pp_heading_read (get_first_filled (cells));

  if (score < HEADER_SCORE)
    return FALSE;
  if (width > 1)
    return width > widest_above || score > HEADER_SCORE;
  if (lone.kind < PP_HEADING_LIKELY || lone.role > PP_ROLE_SURNAME)
    return FALSE;
  if (get_width_below (self, row) > 1 || widest_above > 1)
    return row == 0 && lone.kind == PP_HEADING_CERTAIN;
  if (lone.kind == PP_HEADING_CERTAIN)
    return row <= 2;

  return row == 0 || (row == 1 && is_title (self, 0));
}

void
pp_list_find_header (PpList *self)
{
  guint end = MIN (self->table->rows->len, PP_TABLE_MAX_TITLE_ROWS);
  guint widest_above = 0;
  int best_score = 0;

  self->has_header = self->table->has_header && end > 0;
  if (self->has_header)
    return;

  for (guint row = 0; row < end; row++)
    {
      int score = score_header (self, row);

      if (score > best_score && may_be_header (self, row, score, widest_above))
        {
          best_score = score;
          self->first_row = row;
          self->has_header = TRUE;
        }
      widest_above = MAX (widest_above, pp_table_count_filled (get_row (self, row)));
    }

  while (!self->has_header && self->first_row < end && is_title (self, self->first_row))
    self->first_row++;
}

/* “Total”, “Total: 30” and “Total cards”, but not “Total Eclipse”. */
static int
read_total (const char *text)
{
  g_auto (GStrv) words = pp_lexicon_split (text);
  char **at = words;
  int first = *at != NULL ? pp_lexicon_take (&layout_words, &at) : 0;

  if (first != WORD_TOTAL && first != WORD_SUM)
    return 0;

  for (; *at != NULL; at++)
    if (!g_ascii_isdigit (**at) && g_utf8_strlen (*at, -1) > 2 && !has_title_word (*at))
      return 0;

  return first;
}

static gboolean
has_number (char **cells)
{
  for (; *cells != NULL; cells++)
    if (pp_cell_is_number (*cells))
      return TRUE;

  return FALSE;
}

static gboolean
is_total (PpList *self, guint row)
{
  char **cells = get_row (self, row);
  const char *text = get_first_filled (cells);
  int word = read_total (text);
  gboolean is_at_end = row + MAX_FOOTER_ROWS >= self->table->rows->len;

  if (word == 0 || has_rarity (cells))
    return FALSE;
  if (word == WORD_TOTAL)
    return is_at_end || has_number (cells);

  return is_at_end && (strchr (text, ':') != NULL || follows_gap (self, row));
}

/* Lone cells at the end, after a total or after an empty row, are notes such as “Printed on…”. */
static guint
find_footnotes (PpList *self, guint start)
{
  guint end = self->table->rows->len;
  guint width = get_width_below (self, self->first_row);

  for (guint row = end; row > start + 1 && end - row < MAX_FOOTER_ROWS; row--)
    {
      guint note = row - 1;

      if (pp_table_count_filled (get_row (self, note)) > 1)
        break;
      if (width > 1 && is_total (self, note - 1))
        return note;
      if (width > 2 && follows_gap (self, note))
        return note;
    }

  return end;
}

void
pp_list_find_body (PpList *self)
{
  guint start = self->first_row + (self->has_header ? 1 : 0);
  /* A format that names its own columns has nothing but cards below them. */
  gboolean is_bare = self->table->has_header;
  guint end = is_bare ? self->table->rows->len : find_footnotes (self, start);

  g_array_set_size (self->body, 0);
  g_array_set_size (self->skipped, 0);
  for (guint row = start; row < self->table->rows->len; row++)
    {
      gboolean repeats_header = self->has_header && rows_are_equal (self, row, self->first_row);
      gboolean is_skipped = !is_bare && (row >= end || repeats_header || is_total (self, row));

      g_array_append_val (is_skipped ? self->skipped : self->body, row);
    }
}
