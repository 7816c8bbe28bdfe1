/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-workbook.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"

#define MAX_FORMAT_LENGTH 255

typedef enum
{
  CELL_NUMBER,
  CELL_SHARED,
  CELL_BOOLEAN,
  CELL_TEXT
} CellType;

typedef struct
{
  PpWorkbook *workbook;
  GHashTable *targets; /* entry names by relationship id */
  GPtrArray *sheets;   /* a name, then a relationship id, for each */
  char *strings_entry;
  GPtrArray *strings;
  GHashTable *formats; /* the workbook's own number formats, by id */
  GArray *styles;      /* of PpDateParts */
  gboolean is_in_styles;
  gboolean is_from_1904;
  GString *text;
  gboolean is_in_text;
  gboolean is_in_reading; /* the pronunciation of Japanese text */
  CellType type;
  PpDateParts date_parts;
  guint row;
  gsize column;
} Reader;

static void
open_index (gpointer data, const char *element, const PpXmlAttributes *attributes)
{
  Reader *self = data;

  if (g_str_equal (element, "Relationship"))
    {
      const char *target = pp_xml_get (attributes, "Target");
      char *entry = *target == '/' ? g_strdup (target + 1) : g_strconcat ("xl/", target, NULL);

      if (g_str_has_suffix (pp_xml_get (attributes, "Type"), "/sharedStrings"))
        g_set_str (&self->strings_entry, entry);
      g_hash_table_insert (self->targets, g_strdup (pp_xml_get (attributes, "Id")), entry);
    }
  else if (g_str_equal (element, "workbookPr") && *pp_xml_get (attributes, "date1904") != '\0')
    self->is_from_1904 = strchr ("1t", *pp_xml_get (attributes, "date1904")) != NULL;
  else if (g_str_equal (element, "sheet") &&
           strstr (pp_xml_get (attributes, "state"), "idden") == NULL)
    {
      g_ptr_array_add (self->sheets, g_strdup (pp_xml_get (attributes, "name")));
      g_ptr_array_add (self->sheets, g_strdup (pp_xml_get (attributes, "id")));
    }
}

static void
open_style (gpointer data, const char *element, const PpXmlAttributes *attributes)
{
  Reader *self = data;
  const char *id = pp_xml_get (attributes, "numFmtId");

  if (g_str_equal (element, "numFmt"))
    g_hash_table_insert (self->formats, g_strdup (id),
                         g_strndup (pp_xml_get (attributes, "formatCode"), MAX_FORMAT_LENGTH));
  else if (g_str_has_suffix (element, "Xfs"))
    self->is_in_styles = g_str_equal (element, "cellXfs");
  else if (self->is_in_styles && g_str_equal (element, "xf"))
    {
      PpDateParts parts = pp_workbook_find_date_parts (g_ascii_strtoull (id, NULL, 10),
                                                       g_hash_table_lookup (self->formats, id));

      g_array_append_val (self->styles, parts);
    }
}

static void
open_cell (Reader *self, const PpXmlAttributes *attributes)
{
  guint64 style = g_ascii_strtoull (pp_xml_get (attributes, "s"), NULL, 10);
  const char *type = pp_xml_get (attributes, "t");
  gsize column = 0;

  for (const char *at = pp_xml_get (attributes, "r");
       g_ascii_isalpha (*at) && column <= PP_TABLE_MAX_COLUMNS; at++)
    column = column * 26 + (g_ascii_toupper (*at) - 'A' + 1);
  if (column > 0)
    self->column = column - 1;

  self->date_parts =
      style < self->styles->len ? g_array_index (self->styles, PpDateParts, style) : PP_DATE_NONE;
  if (g_str_equal (type, "s"))
    self->type = CELL_SHARED;
  else if (g_str_equal (type, "b"))
    self->type = CELL_BOOLEAN;
  else
    self->type = *type == '\0' || g_str_equal (type, "n") ? CELL_NUMBER : CELL_TEXT;
}

static void
open_content (gpointer data, const char *element, const PpXmlAttributes *attributes)
{
  Reader *self = data;

  if (g_str_equal (element, "c"))
    open_cell (self, attributes);
  else if (g_str_equal (element, "v") || g_str_equal (element, "t"))
    self->is_in_text = !self->is_in_reading;
  else if (g_str_equal (element, "rPh"))
    self->is_in_reading = TRUE;
  else if (g_str_equal (element, "row"))
    {
      guint row = (guint) g_ascii_strtoull (pp_xml_get (attributes, "r"), NULL, 10);

      self->row = row > 0 ? row : self->row + 1;
      self->column = 0;
    }
}

/* What XML cannot hold is written as in `_x000D_`. */
static void
add_text (gpointer data, const char *text, gsize length)
{
  Reader *self = data;

  for (gsize i = 0; i < length && self->is_in_text; i++)
    if (text[i] == '_' && i + 6 < length && text[i + 1] == 'x' && text[i + 6] == '_' &&
        strspn (text + i + 2, "0123456789abcdefABCDEF") == 4)
      {
        gunichar letter = (gunichar) g_ascii_strtoull (text + i + 2, NULL, 16);

        if (letter != 0 && letter != '\r' && g_unichar_validate (letter))
          g_string_append_unichar (self->text, letter);
        i += 6;
      }
    else
      g_string_append_c (self->text, text[i]);
}

static void
close_cell (Reader *self)
{
  const char *text = self->text->str;
  char buffer[G_ASCII_DTOSTR_BUF_SIZE];
  g_autofree char *date = NULL;
  char *end;
  double number = g_ascii_strtod (text, &end);

  if (*text == '\0')
    return;

  if (self->type == CELL_SHARED && number >= 0 && number < self->strings->len)
    text = self->strings->pdata[(guint) number];
  else if (self->type == CELL_SHARED)
    pp_table_builder_fail (
        self->workbook->builder, PP_ERROR_INVALID,
        _ ("The workbook is damaged. Open it in a spreadsheet and save it again."));
  else if (self->type == CELL_BOOLEAN)
    text = number != 0 ? "TRUE" : "FALSE";
  else if (self->type == CELL_NUMBER && *end == '\0')
    {
      date = pp_workbook_format_date (number, self->date_parts, self->is_from_1904);
      text = date != NULL ? date : g_ascii_formatd (buffer, sizeof buffer, "%.15g", number);
    }

  pp_workbook_put (self->workbook, self->column, text);
}

static void
close_content (gpointer data, const char *element)
{
  Reader *self = data;

  self->is_in_text = FALSE;
  if (g_str_equal (element, "c"))
    {
      close_cell (self);
      self->column++;
      g_string_truncate (self->text, 0);
    }
  else if (g_str_equal (element, "si"))
    {
      if (self->strings->len < PP_TABLE_MAX_CELLS)
        g_ptr_array_add (self->strings, g_strdup (self->text->str));
      g_string_truncate (self->text, 0);
    }
  else if (g_str_equal (element, "rPh"))
    self->is_in_reading = FALSE;
  else if (g_str_equal (element, "row"))
    pp_table_builder_end_row (self->workbook->builder, self->row);
}

void
pp_workbook_read_xlsx (PpWorkbook *workbook)
{
  static const PpXmlHandler index = { .open = open_index };
  static const PpXmlHandler style = { .open = open_style };
  static const PpXmlHandler content = { open_content, close_content, add_text };
  g_autoptr (GHashTable) targets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) formats = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GArray) styles = g_array_new (FALSE, FALSE, sizeof (PpDateParts));
  g_autoptr (GString) text = g_string_new (NULL);
  Reader self = { .workbook = workbook,
                  .targets = targets,
                  .sheets = sheets,
                  .strings_entry = g_strdup ("xl/sharedStrings.xml"),
                  .strings = strings,
                  .formats = formats,
                  .styles = styles,
                  .text = text };

  pp_workbook_parse (workbook, "xl/_rels/workbook.xml.rels", &index, &self);
  pp_workbook_parse (workbook, "xl/workbook.xml", &index, &self);
  pp_workbook_parse (workbook, "xl/styles.xml", &style, &self);
  pp_workbook_parse (workbook, self.strings_entry, &content, &self);
  g_free (self.strings_entry);

  for (guint i = 0; i < sheets->len && workbook->builder->error == NULL; i += 2)
    {
      const char *entry = g_hash_table_lookup (targets, sheets->pdata[i + 1]);

      self.row = 0;
      if (entry != NULL && pp_workbook_parse (workbook, entry, &content, &self))
        pp_workbook_end_sheet (workbook, sheets->pdata[i]);
    }
}
