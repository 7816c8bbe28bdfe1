/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/formats/pp-builder.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"
#include "core/pp-number.h"

void
pp_builder_init (PpBuilder *self)
{
  *self = (PpBuilder){ .document = pp_document_new (),
                       .table = pp_table_new (),
                       .cells = g_ptr_array_new_null_terminated (0, g_free, TRUE),
                       .columns = g_hash_table_new (g_str_hash, g_str_equal),
                       .keys = g_ptr_array_new_null_terminated (0, g_free, TRUE) };
}

void
pp_builder_clear (PpBuilder *self)
{
  g_clear_pointer (&self->table, pp_table_free);
  g_clear_pointer (&self->cells, g_ptr_array_unref);
  g_clear_pointer (&self->document, pp_document_free);
  g_clear_pointer (&self->columns, g_hash_table_unref);
  g_clear_pointer (&self->keys, g_ptr_array_unref);
  pp_examples_clear (&self->hidden_rows);
  g_clear_error (&self->error);
}

void
pp_builder_fail (PpBuilder *self, int code, const char *format, ...)
{
  va_list arguments;

  if (self->error != NULL)
    return;

  va_start (arguments, format);
  self->error = g_error_new_valist (PP_ERROR, code, format, arguments);
  va_end (arguments);
}

void
pp_builder_fail_on_cells (PpBuilder *self)
{
  g_autofree char *limit = pp_number_format (PP_TABLE_MAX_CELLS);

  /* Translators: %s is the limit, a large number. */
  pp_builder_fail (self, PP_ERROR_LIMIT, _ ("The list has more than the limit of %s cells"), limit);
}

gboolean
pp_builder_is_open (const PpBuilder *self)
{
  return self->error == NULL && !self->table->is_too_long;
}

static gboolean
is_blank (const char *at)
{
  gunichar letter;

  if (g_ascii_isgraph (*at))
    return FALSE;

  letter = g_utf8_get_char (at);

  /* Pasting and joining files leave zero-width spaces and byte order marks about. */
  return g_unichar_isspace (letter) || letter == 0x200b || letter == 0xfeff;
}

static gboolean
check_room (PpBuilder *self, gsize column)
{
  g_autofree char *limit = NULL;

  if (column >= PP_TABLE_MAX_COLUMNS)
    pp_builder_fail (self, PP_ERROR_LIMIT,
                     /* Translators: %d is the limit. */
                     _ ("The list has more than the limit of %d columns"), PP_TABLE_MAX_COLUMNS);
  else if (self->n_cells > PP_TABLE_MAX_CELLS)
    pp_builder_fail_on_cells (self);
  else if (self->size > PP_TABLE_MAX_SIZE)
    {
      limit = g_format_size_full (PP_TABLE_MAX_SIZE, G_FORMAT_SIZE_IEC_UNITS);
      pp_builder_fail (self, PP_ERROR_LIMIT,
                       /* Translators: %s is a size, such as "20 MB". */
                       _ ("The list holds more text than the limit of %s"), limit);
    }

  return self->error == NULL;
}

void
pp_builder_put (PpBuilder *self, gsize column, const char *text, gssize length)
{
  const char *end;

  if (!pp_builder_is_open (self))
    return;

  end = text + (length < 0 ? strlen (text) : (gsize) length);
  self->size += end - text;
  while (text < end && is_blank (text))
    text = g_utf8_next_char (text);
  while (text < end && is_blank (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);

  if (!check_room (self, text < end ? column : 0) || text == end)
    return;

  for (; self->cells->len <= column; self->n_cells++)
    g_ptr_array_add (self->cells, self->cells->len < column ? g_strdup ("") : NULL);

  g_free (self->cells->pdata[column]);
  self->cells->pdata[column] = g_strndup (text, end - text);
}

gsize
pp_builder_find_column (PpBuilder *self, const char *key)
{
  gsize column = GPOINTER_TO_SIZE (g_hash_table_lookup (self->columns, key));

  if (column > 0)
    return column - 1;

  /* A column of nothing but nulls counts too. */
  if (!check_room (self, self->keys->len))
    return 0;

  g_ptr_array_add (self->keys, g_strdup (key));
  g_hash_table_insert (self->columns, self->keys->pdata[self->keys->len - 1],
                       GSIZE_TO_POINTER (self->keys->len));

  return self->keys->len - 1;
}

void
pp_builder_put_field (PpBuilder *self, const char *key, const char *text)
{
  pp_builder_put (self, pp_builder_find_column (self, key), text, -1);
}

void
pp_builder_end_rows (PpBuilder *self, guint line, guint count, gboolean is_hidden)
{
  GArray *rows = self->table->rows;
  PpRow row = { .line = line, .follows_gap = rows->len > 0 && line > self->next_line };

  self->table->is_too_long |= self->cells->len > 0 && (gsize) rows->len + count > PP_TABLE_MAX_ROWS;
  if (self->cells->len == 0 || !pp_builder_is_open (self))
    {
      g_ptr_array_set_size (self->cells, 0);
      return;
    }

  /* The copies are counted before any is made. */
  self->n_cells += (guint64) self->cells->len * (count - 1);
  for (guint i = 0; count > 1 && i < self->cells->len; i++)
    self->size += (guint64) strlen (self->cells->pdata[i]) * (count - 1);
  if (!check_room (self, 0))
    return;

  row.cells = (GStrv) g_ptr_array_steal (self->cells, NULL);
  g_array_append_val (rows, row);
  if (is_hidden)
    pp_row_quote (&row, &self->hidden_rows);
  for (guint i = 1; i < count; i++)
    {
      PpRow copy = { g_strdupv (row.cells), line + i };

      g_array_append_val (rows, copy);
    }
  self->next_line = line + count;
}

void
pp_builder_end_row (PpBuilder *self, guint line)
{
  pp_builder_end_rows (self, line, 1, FALSE);
}

void
pp_builder_pass_lines (PpBuilder *self, guint count)
{
  self->next_line += count;
}

void
pp_builder_end_table (PpBuilder *self, const char *name)
{
  g_autoptr (PpTable) table = self->table;

  if (self->keys->len > 0 && table->rows->len > 0)
    pp_table_give_header (table, (const char *const *) self->keys->pdata);
  table->name = g_strdup (name);
  pp_examples_tell (&self->hidden_rows, table->notices,
                    /* Translators: %s is a list such as: line 3 (“Ada”), line 8 (“Ben”). */
                    _ ("Hidden in the sheet, but read all the same: %s."));
  pp_examples_clear (&self->hidden_rows);
  if (table->rows->len > 0 || table->is_too_long)
    g_ptr_array_add (self->document->tables, g_steal_pointer (&table));
  if (self->document->tables->len > PP_MAX_TABLES)
    pp_builder_fail (self, PP_ERROR_LIMIT,
                     /* Translators: %d is the limit. */
                     _ ("The file has more than the limit of %d sheets or lists"), PP_MAX_TABLES);

  self->table = pp_table_new ();
  g_hash_table_remove_all (self->columns);
  g_ptr_array_set_size (self->keys, 0);
}
