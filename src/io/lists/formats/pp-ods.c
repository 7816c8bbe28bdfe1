/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/formats/pp-ods.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"
#include "io/lists/formats/pp-xml.h"

/* A longer run of spaces tells no more. */
#define MAX_SPACES 16

typedef struct
{
  PpBuilder *builder;
  GHashTable *hidden_styles;
  GString *style; /* the one that is being defined */
  gboolean is_locked;
  gboolean is_error;
  gboolean is_row_hidden;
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
open_in_preamble (Reader *self, const char *element, const PpXmlAttributes *attributes)
{
  self->is_spreadsheet = g_str_equal (element, "spreadsheet");
  self->is_locked |= g_str_equal (element, "encryption-data");
  if (g_str_equal (element, "style"))
    g_string_assign (self->style, pp_xml_get (attributes, "name"));
  else if (g_str_equal (element, "table-properties") &&
           g_str_equal (pp_xml_get (attributes, "display"), "false"))
    g_hash_table_add (self->hidden_styles, g_strdup (self->style->str));
}

/* Its text is in the language of whoever saved it. */
static gboolean
is_error_cell (const PpXmlAttributes *attributes)
{
  for (guint i = 0; attributes->names[i] != NULL; i++)
    if (g_str_has_suffix (attributes->names[i], "value-type") &&
        g_str_equal (attributes->values[i], "error"))
      return TRUE;

  return FALSE;
}

static void
open_element (gpointer data, const char *element, const PpXmlAttributes *attributes)
{
  static const char *const ignored[] = { "annotation",   "frame",           "shapes",
                                         "custom-shape", "tracked-changes", NULL };
  Reader *self = data;

  if (!self->is_spreadsheet)
    open_in_preamble (self, element, attributes);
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
      self->is_error = is_error_cell (attributes);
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
      self->is_row_hidden = strpbrk (pp_xml_get (attributes, "visibility"), "cf") != NULL;
    }
  else if (g_str_equal (element, "table"))
    {
      g_string_assign (self->name, pp_xml_get (attributes, "name"));
      self->row = 1;
      self->builder->table->is_hidden =
          g_hash_table_contains (self->hidden_styles, pp_xml_get (attributes, "style-name"));
    }
}

static void
close_cell (Reader *self)
{
  const char *text = self->is_error        ? "#N/A"
                     : self->text->len > 0 ? self->text->str
                                           : self->value->str;

  pp_builder_put (self->builder, self->column, text, -1);

  /* Blank cells are repeated to the edge of the sheet, and must cost nothing. */
  if (self->builder->cells->len > self->column)
    for (guint i = 1; i < self->n_columns && pp_builder_is_open (self->builder); i++)
      pp_builder_put (self->builder, self->column + i, text, -1);
  self->column += self->n_columns;
}

static void
close_row (Reader *self)
{
  pp_builder_end_rows (self->builder, self->row, MAX (self->n_rows, 1), self->is_row_hidden);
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
    pp_builder_end_table (self->builder, self->name->str);
}

static void
add_text (gpointer data, const char *text, gsize length)
{
  Reader *self = data;

  if (self->is_in_paragraph && self->ignored_depth == 0)
    g_string_append_len (self->text, text, (gssize) length);
}

gboolean
pp_ods_read (PpBuilder *builder, GHashTable *parts)
{
  static const PpXmlHandler handler = { open_element, close_element, add_text };
  g_autoptr (GHashTable) hidden_styles =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GString) style = g_string_new (NULL);
  g_autoptr (GString) name = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GString) value = g_string_new (NULL);
  Reader self = { builder, hidden_styles, style, .name = name, .text = text, .value = value };
  GBytes *manifest = g_hash_table_lookup (parts, "meta-inf/manifest.xml");
  GBytes *content = g_hash_table_lookup (parts, "content.xml");

  if (manifest != NULL)
    pp_xml_parse (builder, manifest, &handler, &self);
  if (self.is_locked)
    pp_builder_fail (
        builder, PP_ERROR_INVALID,
        _ ("This workbook has a password. Save a copy with no password, and choose that."));
  if (content != NULL)
    pp_xml_parse (builder, content, &handler, &self);

  return self.is_spreadsheet;
}
