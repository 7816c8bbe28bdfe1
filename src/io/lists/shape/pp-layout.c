/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/shape/pp-layout.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-lexicon.h"
#include "io/lists/pp-cell.h"
#include "io/lists/shape/pp-typed.h"

#define MAX_FOOTER_ROWS 8
#define MAX_LABEL_ROWS 5
#define ROWS_TO_COMPARE 50
#define FEWEST_TO_COMPARE 3

enum
{
  WORD_TOTAL = 1,
  WORD_SUM,
  WORD_OF_LABEL
};

static const PpLexiconEntry entries[] = {
  { WORD_TOTAL,
    "total|totals|subtotal|grand total|total general|total "
    "geral|totaux|gesamt|insgesamt|summe|gesamtsumme|totale|totaal|razem|łącznie|celkem|totalt|"
    "yhteensä|összesen|toplam|итого|всего|разом|合計|小計|総計|合计|总计|總計|小计|합계|총계" },
  /* These are names too. */
  { WORD_SUM, "sum|count|average|suma|soma|somme|summa|anzahl|計" },
  { WORD_OF_LABEL, "points|possible|maximum|max|weight|date|due|mean|median|puntos|punkte|fecha|"
                   "datum|配点|満点|平均" },
};

static PpLexicon layout_words = PP_LEXICON_INIT (entries);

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
    if (!g_ascii_isdigit (**at) && g_utf8_strlen (*at, -1) > 2 && !pp_header_has_title_word (*at))
      return 0;

  return first;
}

static gboolean
has_cell (const PpRow *row, gboolean (*is_such) (const char *cell))
{
  for (char **cell = row->cells; *cell != NULL; cell++)
    if (is_such (*cell))
      return TRUE;

  return FALSE;
}

static gboolean
is_total (const PpTable *table, guint index)
{
  const PpRow *row = pp_table_get_row (table, index);
  const char *text = pp_row_get_first_filled (row);
  int word = read_total (text);
  gboolean is_at_end = index + MAX_FOOTER_ROWS / 2 >= table->rows->len;

  if (word == 0 || has_cell (row, pp_cell_may_be_rarity))
    return FALSE;
  if (word == WORD_TOTAL)
    return is_at_end || has_cell (row, pp_cell_is_number);

  return is_at_end && (strchr (text, ':') != NULL || row->follows_gap);
}

/* “* Estimated”, “[1] See…”, “Source: the club”, or a sentence. */
static gboolean
is_note (const PpTable *table, guint index)
{
  const PpRow *row = pp_table_get_row (table, index);
  const char *text = pp_row_get_first_filled (row);

  return pp_header_is_prose (table, index) ||
         (pp_row_count_filled (row) == 1 &&
          (pp_cell_is_sentence (text) ||
           g_regex_match_simple ("^([*†‡※©¹²³]|[[(]\\d\\d?[])] |\\pL+( \\pL+)?: )", text, 0, 0)));
}

/* Whether few of the rows from @start to @end are like notes, so that one which is stands out. */
static gboolean
has_few_notes (const PpTable *table, guint start, guint end)
{
  guint n_notes = 0;

  end = MIN (end, start + ROWS_TO_COMPARE);
  for (guint row = start; row < end; row++)
    n_notes += is_note (table, row);

  return n_notes * 5 < end - start;
}

/* Returns: the first of the rows at the end that are notes, such as “Printed on…” */
static guint
find_footnotes (const PpTable *table, guint start, guint width)
{
  guint end = table->rows->len;
  guint first = end;
  gboolean are_all_notes = TRUE;

  for (guint note = end - 1; note > start && note < end && end - note <= MAX_FOOTER_ROWS; note--)
    {
      const PpRow *row = pp_table_get_row (table, note);
      gboolean is_lone = pp_row_count_filled (row) == 1;

      are_all_notes &= is_note (table, note);
      if (!is_lone && !is_note (table, note))
        break;
      /* A name alone in the last row is a card, unless it stands apart from a table. */
      if ((width > 1 && is_total (table, note - 1)) || (width > 2 && row->follows_gap) ||
          (are_all_notes && (row->follows_gap || (width > 1 && is_lone)) &&
           has_few_notes (table, start, note)))
        first = note;
    }

  return first;
}

static gboolean
has_label_word (const char *text)
{
  g_auto (GStrv) words = pp_lexicon_split (text);

  for (char **at = words; *at != NULL;)
    if (pp_lexicon_take (&layout_words, &at) != 0)
      return TRUE;

  return FALSE;
}

/* Whether each of the rows from @start to @end has a cell of its own in @column, as with ids. */
static gboolean
is_key_column (const PpTable *table, guint start, guint end, int column)
{
  g_autoptr (GHashTable) cells = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint row = start; row < end; row++)
    g_hash_table_add (cells, (char *) pp_table_get_cell (table, row, column));

  return !g_hash_table_contains (cells, "") && g_hash_table_size (cells) * 10 >= (end - start) * 8;
}

/* A gradebook's “Points Possible” has a label and marks, but not what tells one pupil from another.
 * The rows from @start to @end are cards. */
static gboolean
is_label_row (const PpTable *table, guint index, guint start, guint end)
{
  const PpRow *row = pp_table_get_row (table, index);
  guint n_keys = 0;
  int column = 1;

  if (end < start + FEWEST_TO_COMPARE || has_cell (row, pp_cell_may_be_rarity))
    return FALSE;

  for (; row->cells[column] != NULL && *row->cells[column] == '\0'; column++)
    n_keys += is_key_column (table, start, end, column);

  return row->cells[column] != NULL && n_keys >= (has_label_word (row->cells[0]) ? 1 : 2);
}

static gboolean
is_skipped (const PpLayout *self, guint index, guint start, guint end, guint width)
{
  const PpTable *table = self->table;
  const PpRow *row = pp_table_get_row (table, index);
  guint margin = MIN (MAX_LABEL_ROWS, (end - start) / 3);

  if (index >= end || is_total (table, index))
    return TRUE;
  if (width > 1 && pp_row_count_filled (row) == 1 &&
      pp_typed_looks_like_section (pp_row_get_first_filled (row)))
    return TRUE;
  if (!self->top.is_header)
    return FALSE;

  return g_strv_equal ((const char *const *) row->cells,
                       (const char *const *) pp_table_get_row (table, self->top.row)->cells) ||
         (index < start + margin &&
          is_label_row (table, index, start + margin, MIN (end - 1, start + ROWS_TO_COMPARE))) ||
         (index + margin >= end && has_label_word (row->cells[0]) &&
          is_label_row (table, index, start + margin, MIN (end - margin, start + ROWS_TO_COMPARE)));
}

PpLayout
pp_layout_new (const PpTable *table, PpTop top)
{
  PpLayout self = { table, pp_table_count_columns (table), top,
                    g_array_new (FALSE, FALSE, sizeof (guint)),
                    g_array_new (FALSE, FALSE, sizeof (guint)) };
  guint start = top.row + (top.is_header ? 1 : 0);
  gboolean is_all_cards = table->header != PP_HEADER_UNKNOWN || start >= table->rows->len;
  guint width = is_all_cards ? 0 : pp_header_measure_width_below (table, top.row);
  guint end = is_all_cards ? table->rows->len : find_footnotes (table, start, width);

  for (guint row = start; row < table->rows->len; row++)
    g_array_append_val (!is_all_cards && is_skipped (&self, row, start, end, width) ? self.skipped
                                                                                    : self.body,
                        row);

  return self;
}

void
pp_layout_clear (PpLayout *self)
{
  g_clear_pointer (&self->body, g_array_unref);
  g_clear_pointer (&self->skipped, g_array_unref);
}

const char *
pp_layout_get_cell (const PpLayout *self, guint index, int column)
{
  return pp_table_get_cell (self->table, g_array_index (self->body, guint, index), column);
}

const char *
pp_layout_get_heading (const PpLayout *self, int column)
{
  return self->top.is_header ? pp_table_get_cell (self->table, self->top.row, column) : "";
}

const char *
pp_layout_get_sample (const PpLayout *self, int column)
{
  for (guint i = 0; i < self->body->len; i++)
    if (*pp_layout_get_cell (self, i, column) != '\0')
      return pp_layout_get_cell (self, i, column);

  return "";
}

void
pp_layout_tell (const PpLayout *self, GPtrArray *notices)
{
  g_auto (PpExamples) titles = { 0 };
  g_auto (PpExamples) skipped = { 0 };

  for (guint row = 0; row < self->top.row; row++)
    pp_row_quote (pp_table_get_row (self->table, row), &titles);
  for (guint i = 0; i < self->skipped->len; i++)
    pp_row_quote (pp_table_get_row (self->table, g_array_index (self->skipped, guint, i)),
                  &skipped);

  /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
  pp_examples_tell (&titles, notices, _ ("Read as a title, not as a card: %s."));
  /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
  pp_examples_tell (&skipped, notices, _ ("Left out as a total, a note or a heading: %s."));
}
