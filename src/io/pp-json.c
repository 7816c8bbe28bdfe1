/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pp-json.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"

static JsonNode *
unless_null (JsonNode *node)
{
  return node != NULL && !JSON_NODE_HOLDS_NULL (node) ? node : NULL;
}

PpJson
pp_json_root (JsonNode *node, GError **error)
{
  return (PpJson){ .node = unless_null (node), .error = error };
}

gboolean
pp_json_ok (const PpJson *self)
{
  return *self->error == NULL;
}

static char *
describe_place (const PpJson *self, const char *key)
{
  PpJson member = { .parent = self, .key = key };
  GString *place = g_string_new (NULL);

  for (const PpJson *at = key != NULL ? &member : self; at->parent != NULL; at = at->parent)
    {
      g_autofree char *key_start =
          at->key != NULL ? g_utf8_substring (at->key, 0, MIN (g_utf8_strlen (at->key, -1), 80))
                          : NULL;
      g_autofree char *step =
          at->key != NULL ? g_strconcat (at->parent->parent != NULL ? "." : "", key_start, NULL)
                          : g_strdup_printf ("[%u]", at->index);

      g_string_prepend (place, step);
    }

  return g_string_free_and_steal (place);
}

void
pp_json_fail (const PpJson *self, const char *key, const char *format, ...)
{
  g_autofree char *place = NULL;
  va_list arguments;

  if (!pp_json_ok (self))
    return;

  va_start (arguments, format);
  *self->error = g_error_new_valist (PP_ERROR, PP_ERROR_INVALID, format, arguments);
  va_end (arguments);

  place = describe_place (self, key);
  if (*place != '\0')
    g_prefix_error (self->error, "%s: ", place);
}

static JsonObject *
get_object (const PpJson *self)
{
  if (self->node == NULL)
    return NULL;
  if (JSON_NODE_HOLDS_OBJECT (self->node))
    return json_node_get_object (self->node);

  pp_json_fail (self, NULL, _ ("An object is needed"));

  return NULL;
}

static JsonNode *
find (const PpJson *self, const char *key)
{
  JsonObject *object;

  if (key == NULL)
    return self->node;

  object = get_object (self);

  return object != NULL ? unless_null (json_object_get_member (object, key)) : NULL;
}

static gboolean
holds (JsonNode *node, GType type)
{
  return node != NULL && json_node_get_value_type (node) == type;
}

PpJson
pp_json_member (const PpJson *object, const char *key)
{
  return (
      PpJson){ .node = find (object, key), .parent = object, .key = key, .error = object->error };
}

PpJson
pp_json_item (const PpJson *list, guint index)
{
  PpJson item = { .parent = list, .index = index, .error = list->error };

  if (index < pp_json_length (list, G_MAXUINT))
    item.node = unless_null (json_array_get_element (json_node_get_array (list->node), index));

  return item;
}

gboolean
pp_json_has (const PpJson *self, const char *key)
{
  return find (self, key) != NULL;
}

gboolean
pp_json_holds (const PpJson *self, GType type)
{
  return holds (self->node, type);
}

guint
pp_json_length (const PpJson *list, guint max_length)
{
  if (list->node == NULL || !pp_json_ok (list))
    return 0;

  if (!JSON_NODE_HOLDS_ARRAY (list->node))
    pp_json_fail (list, NULL, _ ("A list is needed"));
  else if (json_array_get_length (json_node_get_array (list->node)) > max_length)
    /* Translators: %u is the limit. */
    pp_json_fail (list, NULL, _ ("The list is longer than the limit of %u"), max_length);
  else
    return json_array_get_length (json_node_get_array (list->node));

  return 0;
}

GList *
pp_json_keys (const PpJson *object)
{
  JsonObject *members = get_object (object);

  return members != NULL ? json_object_get_members (members) : NULL;
}

gint64
pp_json_int (const PpJson *self, const char *key, gint64 min, gint64 max)
{
  JsonNode *node = find (self, key);

  if (holds (node, G_TYPE_INT64) && json_node_get_int (node) >= min &&
      json_node_get_int (node) <= max)
    return json_node_get_int (node);

  /* Translators: both are numbers. */
  pp_json_fail (self, key, _ ("A whole number from %lld to %lld is needed"), (long long) min,
                (long long) max);

  return min;
}

double
pp_json_double (const PpJson *self, const char *key, double min, double max)
{
  JsonNode *node = find (self, key);

  if ((holds (node, G_TYPE_INT64) || holds (node, G_TYPE_DOUBLE)) &&
      json_node_get_double (node) >= min && json_node_get_double (node) <= max)
    return json_node_get_double (node);

  /* Translators: both are numbers. */
  pp_json_fail (self, key, _ ("A number from %g to %g is needed"), min, max);

  return min;
}

const char *
pp_json_string (const PpJson *self, const char *key, guint max_characters)
{
  JsonNode *node = find (self, key);
  const char *text = holds (node, G_TYPE_STRING) ? json_node_get_string (node) : NULL;

  /* An escape can stand for half a character. */
  if (text == NULL || *text == '\0' || !g_utf8_validate (text, -1, NULL))
    pp_json_fail (self, key, _ ("Text is needed"));
  else if (strlen (text) > max_characters && g_utf8_strlen (text, -1) > max_characters)
    /* Translators: %u is the limit. */
    pp_json_fail (self, key, _ ("The text is longer than the limit of %u"), max_characters);
  else
    return text;

  return "";
}

gint64
pp_json_int_or (const PpJson *self, const char *key, gint64 min, gint64 max, gint64 fallback)
{
  return pp_json_has (self, key) ? pp_json_int (self, key, min, max) : fallback;
}

const char *
pp_json_string_or (const PpJson *self, const char *key, guint max_characters, const char *fallback)
{
  return pp_json_has (self, key) ? pp_json_string (self, key, max_characters) : fallback;
}

gboolean
pp_json_boolean_or (const PpJson *self, const char *key, gboolean fallback)
{
  JsonNode *node = find (self, key);

  if (holds (node, G_TYPE_BOOLEAN))
    return json_node_get_boolean (node);
  if (node != NULL)
    pp_json_fail (self, key, _ ("Either “true” or “false” is needed"));

  return fallback;
}
