/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "io/lists/formats/pp-json-rows.h"

#include <string.h>

#include "io/lists/formats/pp-decode.h"

/* As in “faces.images.small”. */
#define MAX_FIELD_DEPTH 3
#define MAX_KEY_LENGTH 200
#define MAX_SPREAD 8

GArray *
pp_json_items_list (JsonNode *node)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (PpJsonItem));
  JsonObjectIter iter;
  PpJsonItem item = { 0 };

  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      json_object_iter_init_ordered (&iter, json_node_get_object (node));
      while (json_object_iter_next_ordered (&iter, &item.key, &item.node))
        g_array_append_val (items, item);
    }
  else if (JSON_NODE_HOLDS_ARRAY (node))
    for (guint i = 0; i < json_array_get_length (json_node_get_array (node)); i++)
      {
        item.node = json_array_get_element (json_node_get_array (node), i);
        g_array_append_val (items, item);
      }

  return items;
}

JsonNode *
pp_json_node_find (JsonNode *node, const char *key)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *member;

  if (!JSON_NODE_HOLDS_OBJECT (node))
    return NULL;

  json_object_iter_init (&iter, json_node_get_object (node));
  while (json_object_iter_next (&iter, &name, &member))
    if (g_ascii_strcasecmp (name, key) == 0)
      return member;

  return NULL;
}

/* Returns: (transfer full) (nullable): a scalar, or a list of them, as a cell */
static char *
format_node (JsonNode *node)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  GType type = JSON_NODE_HOLDS_NULL (node) ? G_TYPE_NONE : json_node_get_value_type (node);

  if (type == G_TYPE_STRING)
    {
      char *text = g_utf8_make_valid (json_node_get_string (node), -1);

      pp_decode_strip_terminal_codes (text, strlen (text));

      return text;
    }
  if (type == G_TYPE_INT64)
    return g_strdup_printf ("%" G_GINT64_FORMAT, json_node_get_int (node));
  if (type == G_TYPE_DOUBLE)
    return g_strdup (g_ascii_formatd (number, sizeof number, "%.15g", json_node_get_double (node)));
  if (type == G_TYPE_BOOLEAN)
    return g_strdup (json_node_get_boolean (node) ? "true" : "false");

  if (type == JSON_TYPE_ARRAY)
    {
      g_autoptr (GArray) items = pp_json_items_list (node);
      GString *text = g_string_new (NULL);

      for (guint i = 0; i < items->len; i++)
        {
          g_autofree char *part = format_node (g_array_index (items, PpJsonItem, i).node);

          if (part != NULL)
            g_string_append_printf (text, text->len > 0 ? ", %s" : "%s", part);
        }

      return g_string_free_and_steal (text);
    }

  return NULL;
}

static void
put_value (PpBuilder *builder, gsize column, JsonNode *node)
{
  g_autofree char *text = format_node (node);

  if (text != NULL)
    pp_builder_put (builder, column, text, -1);
}

static void
put_member (PpBuilder *builder, GString *path, JsonNode *node, guint depth, gboolean spreads);

static void
put_members (PpBuilder *builder, GString *path, JsonNode *object, guint depth, gboolean spreads)
{
  gsize length = path->len;
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  json_object_iter_init_ordered (&iter, json_node_get_object (object));
  while (pp_builder_is_open (builder) && json_object_iter_next_ordered (&iter, &key, &node))
    {
      const char *end;

      g_utf8_validate_len (key, strnlen (key, MAX_KEY_LENGTH), &end);
      g_string_append_len (path, key, end - key);
      put_member (builder, path, node, depth, spreads);
      g_string_truncate (path, length);
    }
}

/* A list of texts in a record that has no name is its fields, as in an Anki note. */
static void
put_spread (PpBuilder *builder, GString *path, JsonArray *list)
{
  gsize length = path->len;

  for (guint i = 0; i < MIN (json_array_get_length (list), MAX_SPREAD); i++)
    {
      g_string_append_printf (path, " %u", i + 1);
      put_value (builder, pp_builder_find_column (builder, path->str),
                 json_array_get_element (list, i));
      g_string_truncate (path, length);
    }
}

static void
put_member (PpBuilder *builder, GString *path, JsonNode *node, guint depth, gboolean spreads)
{
  JsonArray *list = JSON_NODE_HOLDS_ARRAY (node) ? json_node_get_array (node) : NULL;
  JsonNode *first =
      list != NULL && json_array_get_length (list) > 0 ? json_array_get_element (list, 0) : NULL;

  /* Of several printings or pictures, the first. */
  if (first != NULL && (JSON_NODE_HOLDS_OBJECT (first) || strstr (path->str, "mage") != NULL))
    node = first;

  if (JSON_NODE_HOLDS_OBJECT (node))
    {
      if (depth < MAX_FIELD_DEPTH)
        put_members (builder, g_string_append_c (path, '.'), node, depth + 1, FALSE);
    }
  else if (spreads && first != NULL && node != first)
    {
      builder->table->has_markup |= g_str_equal (path->str, "fields");
      put_spread (builder, path, list);
    }
  /* Nested keys may be ids, without end; they must not crowd out the cards' own fields. */
  else if (depth == 1 || builder->keys->len < PP_TABLE_MAX_COLUMNS / 8 ||
           g_hash_table_contains (builder->columns, path->str))
    put_value (builder, pp_builder_find_column (builder, path->str), node);
}

static void
put_item (PpBuilder *builder, const PpJsonItem *item, GString *path)
{
  g_autofree char *key = item->key != NULL ? g_utf8_make_valid (item->key, -1) : NULL;
  gboolean is_named = pp_json_node_find (item->node, "name") != NULL;

  if (JSON_NODE_HOLDS_OBJECT (item->node))
    {
      if (key != NULL)
        pp_builder_put_field (builder, is_named ? "id" : "name", key);
      put_members (builder, path, item->node, 1, !is_named && key == NULL);
    }
  else if (key != NULL)
    {
      pp_builder_put (builder, 0, key, -1);
      put_value (builder, 1, item->node);
    }
  else if (JSON_NODE_HOLDS_ARRAY (item->node))
    for (guint i = 0; i < json_array_get_length (json_node_get_array (item->node)); i++)
      put_value (builder, i, json_array_get_element (json_node_get_array (item->node), i));
  else if (!JSON_NODE_HOLDS_NULL (item->node))
    put_value (builder, pp_builder_find_column (builder, "name"), item->node);

  if (item->rarity != NULL && builder->cells->len > 0 &&
      pp_json_node_find (item->node, "rarity") == NULL)
    pp_builder_put_field (builder, "rarity", item->rarity);
}

void
pp_json_rows_put (PpBuilder *builder, GArray *items)
{
  g_autoptr (GString) path = g_string_new (NULL);

  for (guint i = 0; i < items->len && pp_builder_is_open (builder); i++)
    {
      const PpJsonItem *item = &g_array_index (items, PpJsonItem, i);

      if (item->key != NULL && !JSON_NODE_HOLDS_OBJECT (item->node))
        builder->table->header = PP_HEADER_NONE;
      put_item (builder, item, path);
      pp_builder_end_row (builder, i + 1);
    }
}
