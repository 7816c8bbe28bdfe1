/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/formats/pp-xlsx.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"
#include "io/lists/formats/pp-number-format.h"
#include "io/lists/formats/pp-xml.h"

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
  PpBuilder *builder;
  GHashTable *parts;

  char *folder;        /* of the part whose relationships are being read */
  GHashTable *targets; /* the names of parts, by the id of their relationship and by its type */
  GPtrArray *sheets;   /* a name, a relationship's id and a state, for each */
  GPtrArray *strings;
  GHashTable *formats; /* the workbook's own number formats, by id */
  GArray *styles;      /* of PpNumberFormat */
  gboolean is_in_styles;
  gboolean is_from_1904;
  GString *text;
  gboolean is_in_text;
  gboolean is_in_reading; /* the pronunciation of Japanese text */
  CellType type;
  PpNumberFormat format;
  gboolean is_row_hidden;
  guint row;
  gsize column;
} Reader;

static void
open_index (gpointer data, const char *element, const PpXmlAttributes *attributes)
{
  Reader *self = data;

  if (g_str_equal (element, "Relationship"))
    {
      g_autofree char *target = g_ascii_strdown (pp_xml_get (attributes, "Target"), -1);
      g_autofree char *path =
          g_canonicalize_filename (g_strdelimit (target, "\\", '/'), self->folder);

      g_hash_table_insert (self->targets, g_path_get_basename (pp_xml_get (attributes, "Type")),
                           g_strdup (path + 1));
      g_hash_table_insert (self->targets, g_strdup (pp_xml_get (attributes, "Id")),
                           g_strdup (path + 1));
    }
  else if (g_str_equal (element, "workbookPr") && *pp_xml_get (attributes, "date1904") != '\0')
    self->is_from_1904 = strchr ("1t", *pp_xml_get (attributes, "date1904")) != NULL;
  else if (g_str_equal (element, "sheet"))
    {
      g_ptr_array_add (self->sheets, g_strdup (pp_xml_get (attributes, "name")));
      g_ptr_array_add (self->sheets, g_strdup (pp_xml_get (attributes, "id")));
      g_ptr_array_add (self->sheets, g_strdup (pp_xml_get (attributes, "state")));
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
      PpNumberFormat format = pp_number_format_parse (g_ascii_strtoull (id, NULL, 10),
                                                      g_hash_table_lookup (self->formats, id));

      g_array_append_val (self->styles, format);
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

  self->format = style < self->styles->len ? g_array_index (self->styles, PpNumberFormat, style)
                                           : (PpNumberFormat){ 0 };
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
      self->is_row_hidden = strpbrk (pp_xml_get (attributes, "hidden"), "1t") != NULL;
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
  g_autofree char *shown = NULL;
  char *end;
  double number = g_ascii_strtod (text, &end);

  if (*text == '\0')
    return;

  if (self->type == CELL_SHARED && number >= 0 && number < self->strings->len)
    text = self->strings->pdata[(guint) number];
  else if (self->type == CELL_SHARED)
    pp_builder_fail (
        self->builder, PP_ERROR_INVALID,
        _ ("The file is damaged. Open it in the program that made it, and save it again."));
  else if (self->type == CELL_BOOLEAN)
    text = number != 0 ? "TRUE" : "FALSE";
  else if (self->type == CELL_NUMBER && *end == '\0')
    shown = pp_number_format_apply (self->format, number, self->is_from_1904);

  pp_builder_put (self->builder, self->column, shown != NULL ? shown : text, -1);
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
    pp_builder_end_rows (self->builder, self->row, 1, self->is_row_hidden);
}

/* A part is read once, however many sheets name it. */
static gboolean
parse_part (Reader *self, const char *name, const PpXmlHandler *handler)
{
  GBytes *bytes = name != NULL ? g_hash_table_lookup (self->parts, name) : NULL;

  if (bytes != NULL)
    pp_xml_parse (self->builder, bytes, handler, self);

  return bytes != NULL && g_hash_table_remove (self->parts, name);
}

static const char *
find_part (Reader *self, const char *type, const char *usual)
{
  const char *name = g_hash_table_lookup (self->targets, type);

  return name != NULL ? name : usual;
}

static gboolean
read_index (Reader *self)
{
  static const PpXmlHandler index = { .open = open_index };
  g_autofree char *book = NULL;
  g_autofree char *folder = NULL;
  g_autofree char *base = NULL;
  g_autofree char *relationships = NULL;

  self->folder = g_strdup ("/");
  parse_part (self, "_rels/.rels", &index);
  book = g_strdup (find_part (self, "officeDocument", "xl/workbook.xml"));

  folder = g_path_get_dirname (book);
  base = g_path_get_basename (book);
  g_free (self->folder);
  self->folder = g_canonicalize_filename (folder, "/");
  relationships =
      g_strconcat (self->folder, self->folder[1] != '\0' ? "/" : "", "_rels/", base, ".rels", NULL);
  parse_part (self, relationships + 1, &index);
  parse_part (self, book, &index);
  g_free (self->folder);

  return self->sheets->len > 0;
}

gboolean
pp_xlsx_read (PpBuilder *builder, GHashTable *parts)
{
  static const PpXmlHandler style = { .open = open_style };
  static const PpXmlHandler content = { open_content, close_content, add_text };
  g_autoptr (GHashTable) targets = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GPtrArray) sheets = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) formats = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  g_autoptr (GArray) styles = g_array_new (FALSE, FALSE, sizeof (PpNumberFormat));
  g_autoptr (GString) text = g_string_new (NULL);
  Reader self = { builder,
                  parts,
                  .targets = targets,
                  .sheets = sheets,
                  .strings = strings,
                  .formats = formats,
                  .styles = styles,
                  .text = text };

  if (!read_index (&self))
    return FALSE;

  parse_part (&self, find_part (&self, "styles", "xl/styles.xml"), &style);
  parse_part (&self, find_part (&self, "sharedStrings", "xl/sharedstrings.xml"), &content);
  for (guint i = 0; i < sheets->len && builder->error == NULL; i += 3)
    {
      self.row = 0;
      builder->table->is_hidden = strstr (sheets->pdata[i + 2], "idden") != NULL;
      parse_part (&self, g_hash_table_lookup (targets, sheets->pdata[i + 1]), &content);
      pp_builder_end_table (builder, sheets->pdata[i]);
    }

  return TRUE;
}
