/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/formats/pp-xml.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"

#define MAX_DEPTH 64

typedef struct
{
  PpBuilder *builder;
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
    pp_builder_fail (parse->builder, PP_ERROR_LIMIT, _ ("It is nested deeper than the limit of %d"),
                     MAX_DEPTH);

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

void
pp_xml_parse (PpBuilder *builder, GBytes *bytes, const PpXmlHandler *handler, gpointer data)
{
  static const GMarkupParser parser = { .start_element = open_element,
                                        .end_element = close_element,
                                        .text = add_text };
  Parse parse = { builder, handler, data, 0 };
  g_autoptr (GMarkupParseContext) context =
      g_markup_parse_context_new (&parser, G_MARKUP_TREAT_CDATA_AS_TEXT, &parse, NULL);
  gsize size;
  const char *xml = g_bytes_get_data (bytes, &size);
  /* GMarkup takes no byte order mark. */
  const char *start = size > 0 ? memchr (xml, '<', size) : NULL;

  if (start == NULL || !g_utf8_validate_len (xml, size, NULL) ||
      !g_markup_parse_context_parse (context, start, xml + size - start, NULL) ||
      !g_markup_parse_context_end_parse (context, NULL))
    pp_builder_fail (
        builder, PP_ERROR_INVALID,
        _ ("The file is damaged. Open it in the program that made it, and save it again."));
}
