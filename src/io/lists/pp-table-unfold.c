/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

/* Tables that hold several cards in a row. */

#include "io/lists/pp-table-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/cards/pp-rarity-guess.h"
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
is_row_of_names (char **cells)
{
  for (char **cell = cells; *cell != NULL; cell++)
    if (**cell != '\0' &&
        (!could_be_name (*cell) || pp_heading_read (*cell).kind == PP_HEADING_CERTAIN))
      return FALSE;

  return pp_table_count_filled (cells) >= FEWEST_NAMES_IN_ROW;
}

/* A checklist's “Name, Normal, Holo” is no such row. */
static gboolean
is_row_of_tiers (char **cells)
{
  guint n_filled = pp_table_count_filled (cells);
  guint n_tiers = 0;

  for (; *cells != NULL; cells++)
    {
      PpHeading heading = pp_heading_read (*cells);

      if (heading.kind >= PP_HEADING_LIKELY && heading.role <= PP_ROLE_RARITY)
        return FALSE;

      n_tiers += pp_table_is_tier_heading (*cells) &&
                 !g_strv_contains ((const char *const *) cells + 1, *cells);
    }

  return n_tiers >= 2 && n_tiers * 2 > n_filled;
}

static gboolean
has_names_under_tiers (const GPtrArray *rows, guint header)
{
  char **tiers = rows->pdata[header];
  guint end = MIN (rows->len, header + ROWS_TO_SAMPLE);
  guint n_sampled = 0;
  guint n_names = 0;

  for (guint row = header + 1; row < end; row++)
    {
      char **cells = rows->pdata[row];

      for (guint column = 0; cells[column] != NULL && tiers[column] != NULL; column++)
        if (*cells[column] != '\0' && pp_table_is_tier_heading (tiers[column]))
          {
            n_sampled++;
            n_names += could_be_name (cells[column]);
          }
    }

  return n_names * 4 > n_sampled * 3;
}

/* Only narrower rows, such as a title, may stand above it. */
static gboolean
find_row_of_tiers (const GPtrArray *rows, guint *header)
{
  guint widest_above = 0;

  for (*header = 0; *header < MIN (rows->len, PP_TABLE_MAX_TITLE_ROWS); (*header)++)
    {
      char **cells = rows->pdata[*header];

      if (pp_table_count_filled (cells) > widest_above && is_row_of_tiers (cells))
        return has_names_under_tiers (rows, *header);

      widest_above = MAX (widest_above, pp_table_count_filled (cells));
    }

  return FALSE;
}

static void
list_column (
    PpTableBuilder *builder, const PpTable *folded, guint first_row, guint column, const char *tier)
{
  for (guint row = first_row; row < folded->rows->len && builder->error == NULL; row++)
    {
      char **cells = folded->rows->pdata[row];

      if (column >= g_strv_length (cells) || *cells[column] == '\0')
        continue;

      pp_table_builder_put (builder, 0, cells[column], -1);
      pp_table_builder_put (builder, 1, tier, -1);
      pp_table_builder_end_row (builder, g_array_index (folded->lines, guint, row));
    }
}

/* Returns: a table with the rows of @builder, which is left with none */
static PpTable *
take_rows (PpTableBuilder *builder)
{
  PpTable *taken = pp_table_new ();
  PpTable empty = *taken;

  taken->rows = builder->table->rows;
  taken->lines = builder->table->lines;
  builder->table->rows = empty.rows;
  builder->table->lines = empty.lines;

  return taken;
}

static void
unfold_row (PpTableBuilder *builder)
{
  g_autoptr (PpTable) folded = take_rows (builder);

  for (guint column = 0; ((GStrv) folded->rows->pdata[0])[column] != NULL; column++)
    list_column (builder, folded, 0, column, "");

  pp_table_builder_note (builder, _ ("Each name on the list’s one line was read as a card."));
}

static void
unfold_tiers (PpTableBuilder *builder, guint header)
{
  g_autoptr (PpTable) folded = take_rows (builder);
  char **tiers = folded->rows->pdata[header];

  if (g_strv_length (folded->rows->pdata[0]) == 1)
    pp_table_builder_take_title (builder, *(GStrv) folded->rows->pdata[0]);

  for (guint column = 0; tiers[column] != NULL; column++)
    if (pp_table_is_tier_heading (tiers[column]))
      list_column (builder, folded, header + 1, column, tiers[column]);

  pp_table_builder_name_columns (builder);
  pp_table_builder_note (builder, _ ("Each cell under a rarity was read as a card of that rarity. "
                                     "Any other cell was left out."));
}

void
pp_table_unfold (PpTableBuilder *builder)
{
  GPtrArray *rows = builder->table->rows;
  guint header;

  if (builder->error != NULL || builder->table->has_header)
    return;

  if (rows->len == 1 && is_row_of_names (rows->pdata[0]))
    unfold_row (builder);
  else if (find_row_of_tiers (rows, &header))
    unfold_tiers (builder, header);
}
