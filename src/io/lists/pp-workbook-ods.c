/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-workbook.h"

/* A longer run of spaces tells no more. */
#define MAX_SPACES 16

typedef struct
{
  PpWorkbook *workbook;
  gboolean is_spreadsheet;
  GString *name;
  GString *text;
  GString *value;      /* shown by a cell that has no paragraph */
  guint ignored_depth; /* inside a comment, a drawing or a covered cell */
  gboolean is_in_paragraph;
  guint row;
  guint n_rows;
  gsize column;
  guint n_columns;
} Reader;

static guint
get_count (const PpXmlAttributes *attributes, const char *name)
{
  guint64 count = g_ascii_strtoull (pp_xml_get (attributes, name), NULL, 10);

  return (guint) CLAMP (count, 1, G_MAXINT);
}

static void
open_in_paragraph (Reader *self, const char *element, const PpXmlAttributes *attributes)
{
  if (g_str_equal (element, "s"))
    g_string_append_printf (self->text, "%*s", (int) MIN (get_count (attributes, "c"), MAX_SPACES),
                            "");
  else if (g_str_equal (element, "tab"))
    g_string_append_c (self->text, '\t');
  else if (g_str_equal (element, "line-break"))
    g_string_append_c (self->text, '\n');
}

static void
open_element (gpointer data, const char *element, const PpXmlAttributes *attributes)
{
  static const char *const ignored[] = { "annotation",   "frame",           "shapes",
                                         "custom-shape", "tracked-changes", NULL };
  Reader *self = data;

  if (!self->is_spreadsheet)
    self->is_spreadsheet = g_str_equal (element, "spreadsheet");
  else if (self->ignored_depth > 0 || g_strv_contains (ignored, element))
    self->ignored_depth++;
  else if (self->is_in_paragraph)
    open_in_paragraph (self, element, attributes);
  else if (g_str_equal (element, "p"))
    {
      self->is_in_paragraph = TRUE;
      if (self->text->len > 0)
        g_string_append_c (self->text, '\n');
    }
  else if (g_str_equal (element, "table-cell"))
    {
      self->n_columns = get_count (attributes, "number-columns-repeated");
      g_string_assign (self->value, pp_xml_get (attributes, "value"));
      g_string_truncate (self->text, 0);
    }
  else if (g_str_equal (element, "covered-table-cell"))
    {
      self->column += get_count (attributes, "number-columns-repeated");
      self->ignored_depth++;
    }
  else if (g_str_equal (element, "table-row"))
    {
      self->n_rows = get_count (attributes, "number-rows-repeated");
      self->column = 0;
    }
  else if (g_str_equal (element, "table"))
    {
      g_string_assign (self->name, pp_xml_get (attributes, "name"));
      self->row = 1;
    }
}

static void
close_cell (Reader *self)
{
  const char *text = self->text->len > 0 ? self->text->str : self->value->str;
  PpWorkbook *workbook = self->workbook;

  pp_workbook_put (workbook, self->column, text);

  /* Blank cells are repeated to the edge of the sheet, and must cost nothing. */
  if (workbook->builder->cells->len > self->column)
    for (guint i = 1; i < self->n_columns && pp_workbook_is_open (workbook); i++)
      pp_workbook_put (workbook, self->column + i, text);
  self->column += self->n_columns;
}

static void
close_row (Reader *self)
{
  pp_table_builder_end_rows (self->workbook->builder, self->row, MAX (self->n_rows, 1));
  self->row += self->n_rows;
}

static void
close_element (gpointer data, const char *element)
{
  Reader *self = data;

  if (!self->is_spreadsheet)
    return;

  if (self->ignored_depth > 0)
    self->ignored_depth--;
  else if (g_str_equal (element, "p"))
    self->is_in_paragraph = FALSE;
  else if (g_str_equal (element, "table-cell"))
    close_cell (self);
  else if (g_str_equal (element, "table-row"))
    close_row (self);
  else if (g_str_equal (element, "table"))
    pp_workbook_end_sheet (self->workbook, self->name->str);
}

static void
add_text (gpointer data, const char *text, gsize length)
{
  Reader *self = data;

  if (self->is_in_paragraph && self->ignored_depth == 0)
    g_string_append_len (self->text, text, (gssize) length);
}

void
pp_workbook_read_ods (PpWorkbook *workbook)
{
  static const PpXmlHandler handler = { open_element, close_element, add_text };
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  Reader self = { .workbook = workbook, .name = name, .text = text, .value = value };

  pp_workbook_parse (workbook, "content.xml", &handler, &self);
}
