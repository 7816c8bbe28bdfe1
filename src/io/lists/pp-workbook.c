/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-workbook.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/cards/pp-set-draft.h"
#include "core/pp-error.h"
#include "io/pp-zip.h"

#define MAX_ENTRIES 50000
#define MAX_DEPTH 64

typedef struct
{
  PpTableBuilder *builder;
  const PpXmlHandler *handler;
  gpointer data;
  guint depth;
} Parse;

static const char *
strip_prefix (const char *name)
{
  const char *colon = strchr (name, ':');

  return colon != NULL ? colon + 1 : name;
}

const char *
pp_xml_get (const PpXmlAttributes *attributes, const char *name)
{
  for (gsize i = 0; attributes->names[i] != NULL; i++)
    if (g_str_equal (strip_prefix (attributes->names[i]), name))
      return attributes->values[i];

  return "";
}

static void
open_element (GMarkupParseContext *context,
              const char *name,
              const char **names,
              const char **values,
              gpointer data,
              GError **error)
{
  Parse *parse = data;

  if (++parse->depth > MAX_DEPTH)
    pp_table_builder_fail (parse->builder, PP_ERROR_LIMIT,
                           _ ("It is nested deeper than the limit of %d"), MAX_DEPTH);

  if (parse->builder->error != NULL)
    g_set_error_literal (error, G_MARKUP_ERROR, G_MARKUP_ERROR_INVALID_CONTENT, "Stopped");
  else
    parse->handler->open (parse->data, strip_prefix (name), &(PpXmlAttributes){ names, values });
}

static void
close_element (GMarkupParseContext *context, const char *name, gpointer data, GError **error)
{
  Parse *parse = data;

  parse->depth--;
  if (parse->handler->close != NULL)
    parse->handler->close (parse->data, strip_prefix (name));
}

static void
add_text (
    GMarkupParseContext *context, const char *text, gsize length, gpointer data, GError **error)
{
  Parse *parse = data;

  if (parse->handler->text != NULL)
    parse->handler->text (parse->data, text, length);
}

gboolean
pp_workbook_parse (PpWorkbook *self, const char *name, const PpXmlHandler *handler, gpointer data)
{
  static const GMarkupParser parser = { .start_element = open_element,
                                        .end_element = close_element,
                                        .text = add_text };
  Parse parse = { self->builder, handler, data, 0 };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &parse, NULL);
  GBytes *bytes = g_hash_table_lookup (self->entries, name);
  const char *xml;
  const char *start;
  gsize size;

  if (bytes == NULL)
    return FALSE;

  /* GMarkup takes no byte order mark. */
  xml = g_bytes_get_data (bytes, &size);
  start = size > 0 ? memchr (xml, '<', size) : NULL;
  if (start == NULL || !g_utf8_validate_len (xml, size, NULL) ||
      !g_markup_parse_context_parse (context, start, xml + size - start, NULL) ||
      !g_markup_parse_context_end_parse (context, NULL))
    pp_table_builder_fail (
        self->builder, PP_ERROR_INVALID,
        _ ("The workbook is damaged. Open it in a spreadsheet and save it again."));

  g_hash_table_remove (self->entries, name);

  return TRUE;
}

gboolean
pp_workbook_is_open (PpWorkbook *self)
{
  return self->builder->error == NULL &&
         (self->best == NULL || self->best->rows->len < PP_MIN_CARDS);
}

void
pp_workbook_put (PpWorkbook *self, gsize column, const char *text)
{
  self->is_filled |= *text != '\0';
  if (pp_workbook_is_open (self))
    pp_table_builder_put (self->builder, column, text, -1);
}

void
pp_workbook_end_sheet (PpWorkbook *self, const char *name)
{
  g_autoptr (PpTable) sheet = self->builder->table;

  self->builder->table = pp_table_new ();
  self->n_filled += self->is_filled;
  self->is_filled = FALSE;

  if (self->best == NULL || sheet->rows->len > self->best->rows->len)
    {
      pp_table_free (self->best);
      self->best = g_steal_pointer (&sheet);
      g_set_str (&self->best_name, name);
    }
}

static gsize
get_max_size (const char *name)
{
  gboolean is_excel = g_str_has_prefix (name, "xl/") &&
                      (strstr (name, "heet") != NULL || strstr (name, "workbook") != NULL ||
                       strstr (name, "trings") != NULL || strstr (name, "styles") != NULL) &&
                      (g_str_has_suffix (name, ".xml") || g_str_has_suffix (name, ".rels"));

  return is_excel || g_str_equal (name, "content.xml") ? PP_TABLE_MAX_SIZE : 0;
}

void
pp_table_read_workbook (PpTableBuilder *builder, GBytes *zip)
{
  static const PpZipLimits limits = { MAX_ENTRIES, PP_TABLE_MAX_SIZE, get_max_size };
  g_autoptr (GHashTable) entries = pp_zip_unpack (zip, &limits, &builder->error);
  PpWorkbook self = { .builder = builder, .entries = entries };

  if (entries == NULL)
    return;

  if (g_hash_table_contains (entries, "xl/workbook.xml"))
    pp_workbook_read_xlsx (&self);
  else
    pp_workbook_read_ods (&self);

  if (self.best == NULL)
    {
      pp_table_builder_fail (builder, PP_ERROR_INVALID,
                             _ ("This is a zip or a document, not an .xlsx or .ods workbook. "
                                "Unpack it, export it as .csv, or copy the list and paste it."));
      return;
    }

  pp_table_free (builder->table);
  builder->table = self.best;
  if (self.n_filled > 1)
    /* Translators: %s is the name of a sheet. */
    pp_table_builder_note (builder, _ ("The workbook has several sheets. Only “%s” was read."),
                           self.best_name);
  g_free (self.best_name);
}
