/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-table-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"
#include "core/pp-number.h"

void
pp_table_builder_init (PpTableBuilder *self)
{
  *self = (PpTableBuilder){ .table = pp_table_new (),
                            .cells = g_ptr_array_new_null_terminated (0, g_free, TRUE) };
}

void
pp_table_builder_clear (PpTableBuilder *self)
{
  g_clear_pointer (&self->table, pp_table_free);
  g_clear_pointer (&self->cells, g_ptr_array_unref);
  g_clear_error (&self->error);
}

void
pp_table_builder_fail (PpTableBuilder *self, int code, const char *format, ...)
{
  va_list arguments;

  if (self->error != NULL)
    return;

  va_start (arguments, format);
  self->error = g_error_new_valist (PP_ERROR, code, format, arguments);
  va_end (arguments);
}

void
pp_table_builder_fail_on_rows (PpTableBuilder *self)
{
  g_autofree char *limit = pp_number_format (PP_MAX_CARDS);

  /* Translators: %s is the limit, a large number. */
  pp_table_builder_fail (self, PP_ERROR_LIMIT, _ ("The list has more than the limit of %s cards"),
                         limit);
}

void
pp_table_builder_fail_on_cells (PpTableBuilder *self)
{
  g_autofree char *limit = pp_number_format (PP_TABLE_MAX_CELLS);

  /* Translators: %s is the limit, a large number. */
  pp_table_builder_fail (self, PP_ERROR_LIMIT, _ ("The list has more than the limit of %s cells"),
                         limit);
}

void
pp_table_builder_note (PpTableBuilder *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_ptr_array_add (self->table->notices, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

void
pp_table_builder_take_title (PpTableBuilder *self, const char *title)
{
  g_set_str (&self->table->title, title);
  /* Translators: %s is a name or a heading from a list. */
  pp_table_builder_note (self, _ ("“%s”, above the list, was taken as the title."), title);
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

gboolean
pp_table_builder_check_room (PpTableBuilder *self, gsize column)
{
  g_autofree char *limit = NULL;

  if (column >= PP_TABLE_MAX_COLUMNS)
    pp_table_builder_fail (self, PP_ERROR_LIMIT,
                           /* Translators: %d is the limit. */
                           _ ("The list has more than the limit of %d columns"),
                           PP_TABLE_MAX_COLUMNS);
  else if (self->n_cells > PP_TABLE_MAX_CELLS)
    pp_table_builder_fail_on_cells (self);
  else if (self->size > PP_TABLE_MAX_SIZE)
    {
      limit = g_format_size_full (PP_TABLE_MAX_SIZE, G_FORMAT_SIZE_IEC_UNITS);
      pp_table_builder_fail (self, PP_ERROR_LIMIT,
                             /* Translators: %s is a size, such as "20 MB". */
                             _ ("The list holds more text than the limit of %s"), limit);
    }

  return self->error == NULL;
}

void
pp_table_builder_put (PpTableBuilder *self, gsize column, const char *text, gssize length)
{
  const char *end;

  if (self->error != NULL)
    return;

  end = text + (length < 0 ? strlen (text) : (gsize) length);
  self->size += end - text;
  while (text < end && is_blank (text))
    text = g_utf8_next_char (text);
  while (text < end && is_blank (g_utf8_prev_char (end)))
    end = g_utf8_prev_char (end);

  if (!pp_table_builder_check_room (self, text < end ? column : 0) || text == end)
    return;

  for (; self->cells->len <= column; self->n_cells++)
    g_ptr_array_add (self->cells, self->cells->len < column ? g_strdup ("") : NULL);

  g_free (self->cells->pdata[column]);
  self->cells->pdata[column] = g_strndup (text, end - text);
}

void
pp_table_builder_end_rows (PpTableBuilder *self, guint line, guint count)
{
  GPtrArray *rows = self->table->rows;
  GStrv cells;

  if (self->cells->len == 0 || self->error != NULL)
    return;

  if ((gsize) rows->len + count > PP_TABLE_MAX_ROWS)
    {
      pp_table_builder_fail_on_rows (self);
      return;
    }

  /* The copies are counted before any is made. */
  self->n_cells += (guint64) self->cells->len * (count - 1);
  for (guint i = 0; count > 1 && i < self->cells->len; i++)
    self->size += (guint64) strlen (self->cells->pdata[i]) * (count - 1);
  if (!pp_table_builder_check_room (self, 0))
    return;

  cells = (GStrv) g_ptr_array_steal (self->cells, NULL);
  for (guint i = 0; i < count; i++, line++)
    {
      g_ptr_array_add (rows, i == 0 ? cells : g_strdupv (cells));
      g_array_append_val (self->table->lines, line);
    }
}

void
pp_table_builder_end_row (PpTableBuilder *self, guint line)
{
  pp_table_builder_end_rows (self, line, 1);
}

void
pp_table_builder_name_columns (PpTableBuilder *self)
{
  const char *names[] = { "Name", "Rarity", NULL };
  guint line = 0;

  g_ptr_array_insert (self->table->rows, 0, g_strdupv ((GStrv) names));
  g_array_prepend_val (self->table->lines, line);
  self->table->has_header = TRUE;
}
