/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/lists/shape/pp-header.h"

#include <string.h>

#include "core/pp-lexicon.h"
#include "io/lists/pp-cell.h"
#include "io/lists/pp-heading.h"

#define ROWS_TO_COMPARE 50
#define FEWEST_TO_COMPARE 4
#define WORDS_OF_PROSE 7

/* One sure heading, two that might be, or two columns whose first cell is unlike the rest. */
#define HEADER_SCORE 2

static const PpLexiconEntry entries[] = {
  { 1, "list|checklist|roster|set|cards|class|team|collection|students|pupils|players|"
       "lista|liste|lijst|clase|classe|klasse|klas|klasa|turma|"
       "cartas|cartes|karten|alumnos|alunos|élèves|список|класс" },
};

static PpLexicon title_words = PP_LEXICON_INIT (entries);

static char **
get_row (const PpTable *table, guint row)
{
  return pp_table_get_row (table, row)->cells;
}

static guint
get_end_of_comparison (const PpTable *table, guint row)
{
  return MIN (table->rows->len, row + 1 + ROWS_TO_COMPARE);
}

static gboolean
follows_gap (const PpTable *table, guint row)
{
  return row < table->rows->len && pp_table_get_row (table, row)->follows_gap;
}

guint
pp_header_measure_width_below (const PpTable *table, guint row)
{
  guint end = get_end_of_comparison (table, row);
  guint n_rows = end - row - 1;
  guint n_cells = 0;

  for (guint other = row + 1; other < end; other++)
    n_cells += pp_row_count_filled (pp_table_get_row (table, other));

  return n_rows > 0 ? (n_cells + n_rows / 2) / n_rows : 0;
}

/* “Student” is no heading in a column of students and teachers, nor “French” in one of languages.
 */
static gboolean
is_like_those_below (const PpTable *table, guint row, int column, PpHeadingKind kind)
{
  guint end = get_end_of_comparison (table, row);
  guint n_topics = 0;

  for (guint other = row + 1; other < end; other++)
    {
      const char *cell = pp_table_get_cell (table, other, column);

      if (g_str_equal (cell, get_row (table, row)[column]) &&
          !g_strv_equal ((const char *const *) get_row (table, row),
                         (const char *const *) get_row (table, other)))
        return TRUE;
      n_topics += kind == PP_HEADING_TOPIC && pp_heading_read (cell).kind == kind;
    }

  return n_topics * 3 > end - row;
}

static gboolean
heads_numbers (const PpTable *table, guint row, int column)
{
  guint end = get_end_of_comparison (table, row);

  for (guint other = row + 1; other < end; other++)
    if (!pp_cell_is_number (pp_table_get_cell (table, other, column)))
      return FALSE;

  return end - row > 3;
}

/* As “Normal” and “Holo” do in a checklist, above ticks or counts. */
static gboolean
heads_no_rarities (const PpTable *table, guint row, int column)
{
  guint end = get_end_of_comparison (table, row);
  gboolean is_filled = FALSE;

  for (guint other = row + 1; other < end; other++)
    {
      const char *cell = pp_table_get_cell (table, other, column);

      if (pp_cell_may_be_rarity (cell))
        return FALSE;
      is_filled |= *cell != '\0';
    }

  return is_filled && end - row > PP_MIN_CARDS;
}

static int
score_cell (const PpTable *table, guint row, int column)
{
  const char *cell = get_row (table, row)[column];
  PpHeading heading = pp_heading_read (cell);

  if (*cell == '\0')
    return 0;
  if (pp_cell_is_number (cell) || strchr (cell, '@') != NULL)
    return -1;
  if (heading.kind != PP_HEADING_UNKNOWN && is_like_those_below (table, row, column, heading.kind))
    return 0;
  if (heading.kind == PP_HEADING_CERTAIN ||
      (heading.kind == PP_HEADING_LIKELY && heading.role <= PP_ROLE_RARITY))
    return HEADER_SCORE;
  if (pp_cell_may_be_rarity (cell))
    return heads_no_rarities (table, row, column) ? 0 : -1;
  if (g_utf8_strlen (cell, -1) > 1 && heads_numbers (table, row, column))
    return HEADER_SCORE;

  return heading.kind != PP_HEADING_UNKNOWN;
}

static int
score_header (const PpTable *table, guint row)
{
  int score = 0;

  for (int column = 0; get_row (table, row)[column] != NULL; column++)
    score += score_cell (table, row, column);

  return score;
}

/* Each is a way in which the cells of a column may all be alike. */
typedef enum
{
  TRAIT_CASE,
  TRAIT_SCRIPT,
  TRAIT_DIGITS,
  TRAIT_WORDS,
  N_TRAITS
} Trait;

static void
find_traits (const char *cell, int traits[N_TRAITS])
{
  const char *at = cell;
  gunichar letter;
  GUnicodeScript script;

  while (*at != '\0' && !g_unichar_isalpha (g_utf8_get_char (at)))
    at = g_utf8_next_char (at);
  letter = g_utf8_get_char (at);
  script = g_unichar_get_script (letter);

  traits[TRAIT_CASE] = g_unichar_islower (letter) ? 1 : g_unichar_isupper (letter) ? 2 : 0;
  traits[TRAIT_SCRIPT] = script == G_UNICODE_SCRIPT_HIRAGANA || script == G_UNICODE_SCRIPT_KATAKANA
                             ? G_UNICODE_SCRIPT_HAN
                             : script;
  traits[TRAIT_DIGITS] = strpbrk (cell, G_CSET_DIGITS "@") != NULL;
  traits[TRAIT_WORDS] = pp_cell_count_words (cell) > 2;
}

/* Whether the cell at @row lacks something that nearly all those below it have in common. */
static gboolean
stands_out (const PpTable *table, guint row, int column)
{
  g_autoptr (GHashTable) distinct = g_hash_table_new (g_str_hash, g_str_equal);
  const char *top = get_row (table, row)[column];
  int own[N_TRAITS];
  guint n_unlike[N_TRAITS] = { 0 };
  guint n_filled = 0;

  find_traits (top, own);
  for (guint other = row + 1; other < get_end_of_comparison (table, row); other++)
    {
      const char *cell = pp_table_get_cell (table, other, column);
      int traits[N_TRAITS];

      if (*cell == '\0')
        continue;

      n_filled++;
      g_hash_table_add (distinct, (char *) cell);
      find_traits (cell, traits);
      for (Trait trait = 0; trait < N_TRAITS; trait++)
        n_unlike[trait] += traits[trait] != own[trait];
    }

  if (*top == '\0' || own[TRAIT_DIGITS] || n_filled < FEWEST_TO_COMPARE ||
      g_hash_table_contains (distinct, top))
    return FALSE;

  for (Trait trait = 0; trait < N_TRAITS; trait++)
    if (n_unlike[trait] * 10 >= n_filled * 9 && !(trait == TRAIT_WORDS && own[trait]))
      return TRUE;

  /* The others share a few values. */
  return g_hash_table_size (distinct) * 4 <= n_filled;
}

/* For a first row whose words do not show it to be a header. */
static PpTop
judge_by_shape (const PpTable *table, guint row)
{
  GStrv cells = get_row (table, row);
  guint width = pp_row_count_filled (pp_table_get_row (table, row));
  int score = 0;

  for (int column = 0; cells[column] != NULL; column++)
    {
      int by_words = score_cell (table, row, column);

      /* It has a number or a rarity where a card would. */
      if (by_words < 0)
        return (PpTop){ row, FALSE, TRUE };
      score += by_words > 0 || stands_out (table, row, column);
    }

  if (width == 1)
    return (PpTop){ row, FALSE, score == 0 || !stands_out (table, row, 0) };

  return (PpTop){ row, score >= HEADER_SCORE, table->rows->len - row <= 2 };
}

gboolean
pp_header_is_prose (const PpTable *table, guint row)
{
  GStrv cells = get_row (table, row);
  g_autofree char *line = g_strjoinv (", ", cells);

  for (int column = 0; cells[column] != NULL; column++)
    if (pp_cell_is_number (cells[column]) ||
        (pp_cell_may_be_rarity (cells[column]) && !heads_no_rarities (table, row, column)))
      return FALSE;

  return pp_cell_count_words (line) >= WORDS_OF_PROSE && pp_cell_is_sentence (line);
}

/* A sentence above the list, as opposed to a row of a list of sentences. */
static gboolean
is_preamble (const PpTable *table, guint row)
{
  guint end = get_end_of_comparison (table, row);
  guint n_prose = 0;

  if (row + 1 == end || !pp_header_is_prose (table, row))
    return FALSE;

  for (guint other = row + 1; other < end; other++)
    n_prose += pp_header_is_prose (table, other);

  return n_prose * 4 < end - row && (follows_gap (table, row + 1) || follows_gap (table, row + 2) ||
                                     pp_header_is_prose (table, row + 1) ||
                                     pp_header_measure_width_below (table, row) !=
                                         pp_row_count_filled (pp_table_get_row (table, row)) ||
                                     get_row (table, row)[1] == NULL);
}

gboolean
pp_header_has_title_word (const char *text)
{
  g_auto (GStrv) words = pp_lexicon_split (text);

  for (char **at = words; *at != NULL;)
    if (pp_lexicon_take (&title_words, &at) != 0)
      return TRUE;

  return FALSE;
}

/* Whether enough rows follow @row to show a habit, all with @width cells or more, and no gap. */
static gboolean
heads_even_block (const PpTable *table, guint row, guint width)
{
  guint end = get_end_of_comparison (table, row);

  for (guint other = row + 1; other < end; other++)
    if (pp_row_count_filled (pp_table_get_row (table, other)) < width ||
        (other > row + 1 && follows_gap (table, other)))
      return FALSE;

  return end - row > PP_MIN_CARDS;
}

/* With no header below it, a lone cell may as well be a card that lacks its rarity. */
static gboolean
is_title (const PpTable *table, guint row)
{
  const char *text = pp_row_get_first_filled (pp_table_get_row (table, row));
  guint width = pp_header_measure_width_below (table, row);
  gboolean stands_apart = follows_gap (table, row + 1) && !follows_gap (table, row + 2);

  if (is_preamble (table, row))
    return TRUE;
  if (pp_row_count_filled (pp_table_get_row (table, row)) > 1 || width == 0)
    return FALSE;
  if (width > 2 || g_str_has_prefix (text, "# ") || g_str_has_suffix (text, ":"))
    return TRUE;
  if (row == 0 && (width == 2 || stands_apart) && heads_even_block (table, row, width))
    return TRUE;

  return width == 2 ? stands_apart || pp_header_has_title_word (text)
                    : stands_apart && pp_header_has_title_word (text);
}

/* Below other rows, a header must be plain to see, or else be wider than all of them. */
static gboolean
may_be_header (const PpTable *table, guint row, int score, guint widest_above)
{
  const PpRow *cells = pp_table_get_row (table, row);
  guint width = pp_row_count_filled (cells);
  PpHeading lone = pp_heading_read (pp_row_get_first_filled (cells));

  if (score < HEADER_SCORE || is_preamble (table, row))
    return FALSE;
  if (width > 1)
    return width > widest_above || score > HEADER_SCORE;
  if (lone.kind < PP_HEADING_LIKELY || lone.role > PP_ROLE_SURNAME)
    return FALSE;
  if (pp_header_measure_width_below (table, row) > 1 || widest_above > 1)
    return row == 0 && lone.kind == PP_HEADING_CERTAIN;
  if (lone.kind == PP_HEADING_CERTAIN)
    return row <= 2;

  return row == 0 || (row == 1 && is_title (table, 0));
}

PpTop
pp_header_find (const PpTable *table)
{
  guint end = MIN (table->rows->len, PP_TABLE_MAX_TITLE_ROWS);
  PpTop top = { 0, table->header == PP_HEADER_GIVEN && end > 0, TRUE };
  guint widest_above = 0;
  int best_score = 0;

  if (table->header != PP_HEADER_UNKNOWN)
    return top;

  for (guint row = 0; row < end; row++)
    {
      int score = score_header (table, row);

      if (score > best_score && may_be_header (table, row, score, widest_above))
        {
          best_score = score;
          top = (PpTop){ row, TRUE, TRUE };
        }
      if (!is_preamble (table, row))
        widest_above = MAX (widest_above, pp_row_count_filled (pp_table_get_row (table, row)));
    }

  while (!top.is_header && top.row < end && is_title (table, top.row))
    top.row++;

  return top.is_header || top.row == table->rows->len || table->is_literal
             ? top
             : judge_by_shape (table, top.row);
}
