/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/shape/pp-unfold.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/cards/pp-rarity-guess.h"
#include "io/lists/pp-cell.h"
#include "io/lists/pp-heading.h"

/* Two cells may be a first name and a surname. */
#define FEWEST_NAMES_IN_ROW 3

/* Enough rows to tell whether the cells under a heading are names. */
#define ROWS_TO_SAMPLE 200

static gboolean
could_be_name (const char *cell)
{
  return cell[strspn (cell, "0123456789.,/- ")] != '\0' && strchr (cell, '@') == NULL &&
         pp_rarity_get_look (cell) < PP_RARITY_LOOK_CODE;
}

static gboolean
is_row_of_names (const PpRow *row)
{
  for (char **cell = row->cells; *cell != NULL; cell++)
    if (**cell != '\0' &&
        (!could_be_name (*cell) || pp_heading_read (*cell).kind == PP_HEADING_CERTAIN))
      return FALSE;

  return pp_row_count_filled (row) >= FEWEST_NAMES_IN_ROW;
}

/* A checklist's “Name, Normal, Holo” is no such row. */
static gboolean
is_row_of_tiers (const PpRow *row)
{
  char **cells = row->cells;
  guint n_filled = pp_row_count_filled (row);
  guint n_tiers = 0;

  for (; *cells != NULL; cells++)
    {
      PpHeading heading = pp_heading_read (*cells);

      if (heading.kind >= PP_HEADING_LIKELY && heading.role <= PP_ROLE_RARITY)
        return FALSE;

      n_tiers += pp_cell_is_tier_heading (*cells) &&
                 !g_strv_contains ((const char *const *) cells + 1, *cells);
    }

  return n_tiers >= 2 && n_tiers * 2 > n_filled;
}

static gboolean
has_names_under_tiers (const PpTable *table, guint header)
{
  char **tiers = pp_table_get_row (table, header)->cells;
  guint end = MIN (table->rows->len, header + ROWS_TO_SAMPLE);
  guint n_sampled = 0;
  guint n_names = 0;

  for (guint row = header + 1; row < end; row++)
    {
      char **cells = pp_table_get_row (table, row)->cells;

      for (guint column = 0; cells[column] != NULL && tiers[column] != NULL; column++)
        if (*cells[column] != '\0' && pp_cell_is_tier_heading (tiers[column]))
          {
            n_sampled++;
            n_names += could_be_name (cells[column]);
          }
    }

  return n_names * 4 > n_sampled * 3;
}

/* Only narrower rows, such as a title, may stand above it. */
static gboolean
find_row_of_tiers (const PpTable *table, guint *header)
{
  guint widest_above = 0;

  for (*header = 0; *header < MIN (table->rows->len, PP_TABLE_MAX_TITLE_ROWS); (*header)++)
    {
      const PpRow *row = pp_table_get_row (table, *header);

      if (pp_row_count_filled (row) > widest_above && is_row_of_tiers (row))
        return has_names_under_tiers (table, *header);
      widest_above = MAX (widest_above, pp_row_count_filled (row));
    }

  return FALSE;
}

/* Adds the @width cells from @column on of each of @rows from @first on, and then any @tier. */
static void
add_block (PpTable *table, GArray *rows, guint first, guint column, guint width, const char *tier)
{
  for (guint i = first; i < rows->len; i++)
    {
      PpRow row = g_array_index (rows, PpRow, i);
      guint n_cells = g_strv_length (row.cells);

      row.follows_gap &= column == 0;
      if (column < n_cells && tier == NULL)
        pp_table_add_row (table, (const char *const *) row.cells + column,
                          MIN (width, n_cells - column), &row);
      else if (column < n_cells && *row.cells[column] != '\0')
        pp_table_add_row (table, (const char *[]){ row.cells[column], tier }, 2, &row);
    }
}

static void
unfold_row (PpTable *table)
{
  g_autoptr (GArray) rows = pp_table_take_rows (table);

  for (guint column = 0; g_array_index (rows, PpRow, 0).cells[column] != NULL; column++)
    add_block (table, rows, 0, column, 1, NULL);
  pp_notices_add (table->notices, _ ("Each name on the list’s one line was read as a card."));
}

static void
unfold_tiers (PpTable *table, guint header)
{
  g_autoptr (GArray) rows = pp_table_take_rows (table);
  GStrv top = g_array_index (rows, PpRow, 0).cells;
  GStrv tiers = g_array_index (rows, PpRow, header).cells;

  if (top[1] == NULL)
    pp_table_take_title (table, *top);
  for (guint column = 0; tiers[column] != NULL; column++)
    if (pp_cell_is_tier_heading (tiers[column]))
      add_block (table, rows, header + 1, column, 1, tiers[column]);

  pp_table_give_header (table, (const char *[]){ "Name", "Rarity", NULL });
  pp_notices_add (table->notices, _ ("Each cell under a rarity was read as a card of that rarity. "
                                     "Any other cell was left out."));
}

/* “Name”, “Name 2” and “Name.1” are one heading. */
static gboolean
is_same_heading (const char *a, const char *b)
{
  gsize length = strcspn (a, G_CSET_DIGITS "._(");
  gsize other = strcspn (b, G_CSET_DIGITS "._(");

  length -= length > 0 && a[length - 1] == ' ';
  other -= other > 0 && b[other - 1] == ' ';

  return length == other && g_ascii_strncasecmp (a, b, length) == 0;
}

/* Cells of blocks with no header are alike if both are names, numbers, rarities or empty. */
static gboolean
is_same_kind (const char *a, const char *b)
{
  return (*a == '\0') == (*b == '\0') && pp_cell_is_number (a) == pp_cell_is_number (b) &&
         pp_cell_may_be_rarity (a) == pp_cell_may_be_rarity (b);
}

static gboolean
repeats_every (GStrv cells, guint period, gboolean (*is_same) (const char *a, const char *b))
{
  guint n_cells = g_strv_length (cells);

  for (guint i = period; i < n_cells; i++)
    if (!is_same (cells[i], cells[i - period]))
      return FALSE;

  /* The last block lacks only the empty columns that part it from the next. */
  for (guint i = n_cells; i % period != 0; i++)
    if (*cells[i % period] != '\0')
      return FALSE;

  return TRUE;
}

static gboolean
is_empty_column (const PpTable *table, guint first_row, guint column)
{
  for (guint row = first_row; row < MIN (table->rows->len, ROWS_TO_SAMPLE); row++)
    if (*pp_table_get_cell (table, row, (int) column) != '\0')
      return FALSE;

  return TRUE;
}

/* Returns: the width of the blocks that @row shows, or 0. It heads them, or is their first. */
static guint
find_period (const PpTable *table, guint row, gboolean *is_header)
{
  GStrv cells = pp_table_get_row (table, row)->cells;
  guint n_cells = g_strv_length (cells);
  guint n_filled = 0;
  guint n_headings = 0;
  gboolean has_name = FALSE;

  for (guint period = 1; period < n_cells; period++)
    {
      const char *last = cells[period - 1];
      gboolean is_parted;

      n_filled += *last != '\0';
      n_headings += pp_heading_read (last).kind != PP_HEADING_UNKNOWN;
      has_name |= could_be_name (last);
      is_parted = (*last == '\0' || *cells[0] == '\0') &&
                  is_empty_column (table, row, *last == '\0' ? period - 1 : period);

      *is_header = has_name && period > 1 && (n_headings > 0 || is_parted) &&
                   repeats_every (cells, period, is_same_heading);
      if (*is_header || (has_name && is_parted && n_filled > 1 && n_headings == 0 &&
                         repeats_every (cells, period, is_same_kind)))
        return period;
    }

  return 0;
}

static void
unfold_blocks (PpTable *table)
{
  guint n_columns = pp_table_count_columns (table);
  g_autoptr (GArray) rows = NULL;
  gboolean is_header = FALSE;
  guint period = 0;
  guint top = 0;

  /* Only the first row that is as wide as the table can show them. */
  while (top + 1 < MIN (table->rows->len, PP_TABLE_MAX_TITLE_ROWS) &&
         g_strv_length (pp_table_get_row (table, top)->cells) < n_columns)
    top++;
  if (top + 1 < table->rows->len)
    period = find_period (table, top, &is_header);
  if (period == 0)
    return;

  rows = pp_table_take_rows (table);
  for (guint column = 0; column < n_columns; column += period)
    add_block (table, rows, column == 0 ? 0 : top + is_header, column, period, NULL);
  pp_notices_add (
      table->notices,
      /* Translators: %u is a number of blocks of columns. */
      _ ("The list stands in %u blocks side by side, which were read one after another."),
      (n_columns + period - 1) / period);
}

void
pp_unfold (PpTable *table)
{
  guint header;

  if (table->header != PP_HEADER_UNKNOWN || table->rows->len == 0)
    return;

  if (table->rows->len == 1 && is_row_of_names (pp_table_get_row (table, 0)))
    unfold_row (table);
  else if (find_row_of_tiers (table, &header))
    unfold_tiers (table, header);
  else
    unfold_blocks (table);
}
