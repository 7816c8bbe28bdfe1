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
  guint n_filled = 0;

  for (; *cells != NULL; cells++)
    if (**cells != '\0')
      {
        if (!could_be_name (*cells) || pp_heading_read (*cells).kind == PP_HEADING_CERTAIN)
          return FALSE;
        n_filled++;
      }

  return n_filled >= FEWEST_NAMES_IN_ROW;
}

static gboolean
is_row_of_tiers (char **cells)
{
  guint n_filled = 0;

  for (; *cells != NULL; cells++)
    if (**cells != '\0')
      {
        if (!pp_table_is_tier_heading (*cells) ||
            g_strv_contains ((const char *const *) cells + 1, *cells))
          return FALSE;
        n_filled++;
      }

  return n_filled >= 2;
}

/* Whether the rows below @header hold names, and nothing where it has no tier. */
static gboolean
has_names_under_tiers (const GPtrArray *rows, guint header)
{
  char **tiers = rows->pdata[header];
  guint width = g_strv_length (tiers);
  guint n_sampled = 0;
  guint n_names = 0;

  if (!is_row_of_tiers (tiers))
    return FALSE;

  for (guint row = header + 1; row < rows->len; row++)
    {
      char **cells = rows->pdata[row];

      for (guint column = 0; cells[column] != NULL; column++)
        {
          if (*cells[column] == '\0')
            continue;
          if (column >= width || *tiers[column] == '\0')
            return FALSE;

          n_sampled += row < ROWS_TO_SAMPLE;
          n_names += row < ROWS_TO_SAMPLE && could_be_name (cells[column]);
        }
    }

  return n_names * 4 > n_sampled * 3;
}

/* Makes a row of each cell from row @first on, a column at a time. @tiers: (nullable) */
static void
list_cells (PpTableBuilder *builder, guint first, char **tiers)
{
  g_autoptr (GPtrArray) rows = builder->table->rows;
  g_autoptr (GArray) lines = builder->table->lines;
  g_autofree guint *widths = g_new (guint, rows->len);
  guint width = 0;

  for (guint row = first; row < rows->len; row++)
    {
      widths[row] = g_strv_length (rows->pdata[row]);
      width = MAX (width, widths[row]);
    }

  builder->table->rows = g_ptr_array_new_with_free_func ((GDestroyNotify) g_strfreev);
  builder->table->lines = g_array_new (FALSE, FALSE, sizeof (guint));

  for (guint column = 0; column < width; column++)
    for (guint row = first; row < rows->len && builder->error == NULL; row++)
      if (column < widths[row] && *((GStrv) rows->pdata[row])[column] != '\0')
        {
          pp_table_builder_put (builder, 0, ((GStrv) rows->pdata[row])[column], -1);
          if (tiers != NULL)
            pp_table_builder_put (builder, 1, tiers[column], -1);
          pp_table_builder_end_row (builder, g_array_index (lines, guint, row));
        }
}

static void
unfold_tiers (PpTableBuilder *builder, guint header)
{
  list_cells (builder, header + 1, builder->table->rows->pdata[header]);
  pp_table_builder_name_columns (builder);
  pp_table_builder_note (builder, _ ("Each column was read as the cards of one rarity."));
}

void
pp_table_unfold (PpTableBuilder *builder)
{
  GPtrArray *rows = builder->table->rows;

  if (builder->error != NULL || builder->table->has_header || rows->len == 0)
    return;

  if (rows->len == 1 && is_row_of_names (rows->pdata[0]))
    {
      list_cells (builder, 0, NULL);
      pp_table_builder_note (builder, _ ("Each name on the list’s one line was read as a card."));
    }
  else if (has_names_under_tiers (rows, 0))
    unfold_tiers (builder, 0);
  else if (rows->len > 2 && g_strv_length (rows->pdata[0]) == 1 && has_names_under_tiers (rows, 1))
    {
      pp_table_builder_take_title (builder, *(GStrv) rows->pdata[0]);
      unfold_tiers (builder, 1);
    }
}
