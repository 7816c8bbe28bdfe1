/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pp-json-writer.h"

#include <math.h>

PpJsonWriter
pp_json_writer_start (guint spread)
{
  return (PpJsonWriter){ .text = g_string_new (NULL), .spread = spread };
}

void
pp_json_writer_clear (PpJsonWriter *self)
{
  if (self->text != NULL)
    g_string_free (g_steal_pointer (&self->text), TRUE);
}

GBytes *
pp_json_writer_finish (PpJsonWriter *self)
{
  return g_string_free_to_bytes (g_steal_pointer (&self->text));
}

static void
append_quoted (GString *text, const char *value)
{
  g_string_append_c (text, '"');
  for (const char *at = value; *at != '\0'; at++)
    {
      if (*at == '"' || *at == '\\')
        g_string_append_c (text, '\\');
      if ((guchar) *at < ' ' || *at == '\x7f')
        g_string_append_printf (text, "\\u%04x", *at);
      else
        g_string_append_c (text, *at);
    }
  g_string_append_c (text, '"');
}

static void
break_line (PpJsonWriter *self, guint indent)
{
  g_string_append_c (self->text, '\n');
  for (guint i = 0; i < indent; i++)
    g_string_append (self->text, "  ");
}

static void
begin_value (PpJsonWriter *self, const char *key)
{
  if (self->depth == 0)
    return;

  if (self->follows_value)
    g_string_append_c (self->text, ',');
  if (self->depth <= self->spread)
    break_line (self, self->depth);
  else if (self->follows_value)
    g_string_append_c (self->text, ' ');

  if (key != NULL)
    {
      append_quoted (self->text, key);
      g_string_append (self->text, ": ");
    }
  self->follows_value = TRUE;
}

static void
open_bracket (PpJsonWriter *self, const char *key, char bracket)
{
  begin_value (self, key);
  g_string_append_c (self->text, bracket);
  self->depth++;
  self->follows_value = FALSE;
}

static void
close_bracket (PpJsonWriter *self, char bracket)
{
  if (self->follows_value && self->depth <= self->spread)
    break_line (self, self->depth - 1);
  g_string_append_c (self->text, bracket);
  self->follows_value = TRUE;

  if (--self->depth == 0)
    g_string_append_c (self->text, '\n');
}

void
pp_json_begin_object (PpJsonWriter *self, const char *key)
{
  open_bracket (self, key, '{');
}

void
pp_json_end_object (PpJsonWriter *self)
{
  close_bracket (self, '}');
}

void
pp_json_begin_list (PpJsonWriter *self, const char *key)
{
  open_bracket (self, key, '[');
}

void
pp_json_end_list (PpJsonWriter *self)
{
  close_bracket (self, ']');
}

static void
put_literal (PpJsonWriter *self, const char *key, const char *literal)
{
  begin_value (self, key);
  g_string_append (self->text, literal);
}

void
pp_json_put_int (PpJsonWriter *self, const char *key, gint64 value)
{
  char digits[sizeof "-9223372036854775808"];

  g_snprintf (digits, sizeof digits, "%" G_GINT64_FORMAT, value);
  put_literal (self, key, digits);
}

void
pp_json_put_boolean (PpJsonWriter *self, const char *key, gboolean value)
{
  put_literal (self, key, value ? "true" : "false");
}

void
pp_json_put_double (PpJsonWriter *self, const char *key, double value)
{
  char digits[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (digits, sizeof digits, "%.15g", value);
  if (g_ascii_strtod (digits, NULL) != value)
    g_ascii_dtostr (digits, sizeof digits, value);
  put_literal (self, key, isfinite (value) ? digits : "null");
}

void
pp_json_put_string (PpJsonWriter *self, const char *key, const char *value)
{
  begin_value (self, key);
  if (value != NULL)
    append_quoted (self->text, value);
  else
    g_string_append (self->text, "null");
}

static void
put_member (JsonObject *object, const char *key, JsonNode *node, gpointer self)
{
  pp_json_put_node (self, key, node);
}

static void
put_element (JsonArray *list, guint index, JsonNode *node, gpointer self)
{
  pp_json_put_node (self, NULL, node);
}

void
pp_json_put_node (PpJsonWriter *self, const char *key, JsonNode *node)
{
  GType type = json_node_get_value_type (node);

  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      pp_json_begin_object (self, key);
      json_object_foreach_member (json_node_get_object (node), put_member, self);
      pp_json_end_object (self);
    }
  else if (JSON_NODE_HOLDS_ARRAY (node))
    {
      pp_json_begin_list (self, key);
      json_array_foreach_element (json_node_get_array (node), put_element, self);
      pp_json_end_list (self);
    }
  else if (type == G_TYPE_INT64)
    pp_json_put_int (self, key, json_node_get_int (node));
  else if (type == G_TYPE_DOUBLE)
    pp_json_put_double (self, key, json_node_get_double (node));
  else if (type == G_TYPE_BOOLEAN)
    pp_json_put_boolean (self, key, json_node_get_boolean (node));
  else
    pp_json_put_string (self, key, type == G_TYPE_STRING ? json_node_get_string (node) : NULL);
}
