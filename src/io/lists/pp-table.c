/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-table.h"

#include <glib/gi18n.h>

static void
row_clear (gpointer row)
{
  g_strfreev (((PpRow *) row)->cells);
}

static GArray *
create_rows (void)
{
  GArray *rows = g_array_new (FALSE, FALSE, sizeof (PpRow));

  g_array_set_clear_func (rows, row_clear);

  return rows;
}

PpTable *
pp_table_new (void)
{
  PpTable *self = g_new0 (PpTable, 1);

  self->rows = create_rows ();
  self->notices = g_ptr_array_new_with_free_func (g_free);

  return self;
}

void
pp_table_free (PpTable *self)
{
  if (self == NULL)
    return;

  g_array_unref (self->rows);
  g_ptr_array_unref (self->notices);
  g_free (self->name);
  g_free (self->title);
  g_free (self);
}

const char *
pp_table_get_cell (const PpTable *self, guint row, int column)
{
  for (char **cell = pp_table_get_row (self, row)->cells; *cell != NULL && column >= 0; cell++)
    if (column-- == 0)
      return *cell;

  return "";
}

guint
pp_table_count_columns (const PpTable *self)
{
  guint count = 0;

  for (guint row = 0; row < self->rows->len; row++)
    {
      guint n_cells = g_strv_length (pp_table_get_row (self, row)->cells);

      count = MAX (count, n_cells);
    }

  return count;
}

guint
pp_row_count_filled (const PpRow *self)
{
  guint count = 0;

  for (char **cell = self->cells; *cell != NULL; cell++)
    count += **cell != '\0';

  return count;
}

const char *
pp_row_get_first_filled (const PpRow *self)
{
  char **cell = self->cells;

  while (**cell == '\0' && cell[1] != NULL)
    cell++;

  return *cell;
}

void
pp_row_quote (const PpRow *self, PpExamples *examples)
{
  pp_examples_add_line (examples, self->line, pp_row_get_first_filled (self), -1);
}

GArray *
pp_table_take_rows (PpTable *self)
{
  GArray *rows = self->rows;

  self->rows = create_rows ();

  return rows;
}

void
pp_table_add_row (PpTable *self, const char *const *cells, guint n_cells, const PpRow *origin)
{
  PpRow row = *origin;

  while (n_cells > 0 && *cells[n_cells - 1] == '\0')
    n_cells--;
  self->is_too_long |= n_cells > 0 && self->rows->len >= PP_TABLE_MAX_ROWS;
  if (n_cells == 0 || self->is_too_long)
    return;

  row.cells = g_new0 (char *, n_cells + 1);
  for (guint i = 0; i < n_cells; i++)
    row.cells[i] = g_strdup (cells[i]);
  g_array_append_val (self->rows, row);
}

void
pp_table_give_header (PpTable *self, const char *const *headings)
{
  PpRow row = { g_strdupv ((GStrv) headings) };

  g_array_prepend_val (self->rows, row);
  self->header = PP_HEADER_GIVEN;
}

void
pp_table_take_title (PpTable *self, const char *title)
{
  g_set_str (&self->title, title);
  /* Translators: %s is a name or a heading from a list. */
  pp_notices_add (self->notices, _ ("“%s”, above the list, was taken as the title."), title);
}

PpDocument *
pp_document_new (void)
{
  PpDocument *self = g_new0 (PpDocument, 1);

  self->tables = g_ptr_array_new_with_free_func ((GDestroyNotify) pp_table_free);
  self->notices = g_ptr_array_new_with_free_func (g_free);
  self->pictures =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) pp_picture_unref);

  return self;
}

void
pp_document_free (PpDocument *self)
{
  g_ptr_array_unref (self->tables);
  g_ptr_array_unref (self->notices);
  g_hash_table_unref (self->pictures);
  g_free (self->encoding);
  g_free (self);
}
