/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/pp-table-private.h"

#include <glib/gi18n.h>
#include <string.h>

#include "core/pp-error.h"
#include "io/pp-json.h"

/* As in “faces.images.small”. */
#define MAX_FIELD_DEPTH 3
#define MAX_KEY_LENGTH 200

typedef struct
{
  JsonNode *node;
  const char *key;
} Item;

/* The best list so far. */
typedef struct
{
  GArray *items;
  const char *key;
  JsonObject *parent;
  guint64 rank;
  guint n_lists;
} Search;

typedef struct
{
  PpTableBuilder *builder;
  GHashTable *columns; /* from a path to its column, plus one */
  GPtrArray *header;
  GString *path;
} Flattener;

static GArray *
list_items (JsonNode *node)
{
  GArray *items = g_array_new (FALSE, FALSE, sizeof (Item));
  JsonObjectIter iter;
  Item item = { 0 };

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

/* Returns: (nullable): a scalar, or a list of them, as a cell */
static char *
format_value (JsonNode *node)
{
  char number[G_ASCII_DTOSTR_BUF_SIZE];
  GType type = JSON_NODE_HOLDS_NULL (node) ? G_TYPE_NONE : json_node_get_value_type (node);

  if (type == G_TYPE_STRING)
    {
      char *text = g_utf8_make_valid (json_node_get_string (node), -1);

      pp_table_strip_terminal_codes (text, strlen (text));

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
      g_autoptr (GArray) items = list_items (node);
      GString *text = g_string_new (NULL);

      for (guint i = 0; i < items->len; i++)
        {
          g_autofree char *part = format_value (g_array_index (items, Item, i).node);

          if (part != NULL)
            g_string_append_printf (text, text->len > 0 ? ", %s" : "%s", part);
        }

      return g_string_free_and_steal (text);
    }

  return NULL;
}

static void
put_value (PpTableBuilder *builder, gsize column, JsonNode *node)
{
  g_autofree char *text = format_value (node);

  if (text != NULL)
    pp_table_builder_put (builder, column, text, -1);
}

static gboolean
is_rarity (JsonNode *node)
{
  g_autofree char *text = JSON_NODE_HOLDS_VALUE (node) ? format_value (node) : NULL;

  return text != NULL && pp_table_is_rarity (text, -1);
}

static gboolean
is_cards_key (const char *key)
{
  return key != NULL && g_ascii_strcasecmp (key, "cards") == 0;
}

static gboolean
holds_cards (JsonNode *node)
{
  JsonNode *cards = JSON_NODE_HOLDS_OBJECT (node)
                        ? json_object_get_member (json_node_get_object (node), "cards")
                        : NULL;

  return cards != NULL && (JSON_NODE_HOLDS_ARRAY (cards) || JSON_NODE_HOLDS_OBJECT (cards));
}

static gboolean
is_group (const Item *item)
{
  return item->key != NULL && JSON_NODE_HOLDS_ARRAY (item->node) &&
         pp_table_is_rarity (item->key, -1);
}

static gboolean
is_named (JsonNode *node)
{
  return JSON_NODE_HOLDS_OBJECT (node) &&
         (json_object_has_member (json_node_get_object (node), "name") ||
          json_object_has_member (json_node_get_object (node), "Name"));
}

/* Returns: 0 for what is no list. An object is one if it holds cards by id, lists by rarity or
 * rarities by name. */
static guint64
rank_list (JsonNode *node, GArray *items, const char *key)
{
  guint n_records = 0;
  guint n_entries = 0;
  guint n_groups = 0;
  guint64 kind;

  for (guint i = 0; i < items->len; i++)
    {
      const Item *item = &g_array_index (items, Item, i);

      if (holds_cards (item->node) || is_cards_key (item->key))
        return 0;

      n_records += JSON_NODE_HOLDS_OBJECT (item->node);
      n_groups += is_group (item);
      n_entries += item->key != NULL && (is_named (item->node) || is_rarity (item->node));
    }

  if (items->len == 0 || (JSON_NODE_HOLDS_OBJECT (node) && n_groups < 2 && !is_cards_key (key) &&
                          (n_entries < 2 || n_entries * 2 <= items->len)))
    return 0;

  kind = is_cards_key (key) ? 3 : n_records + n_groups > 0 ? 2 : 1;

  return kind << 32 | items->len;
}

static void
find_list (Search *search, JsonNode *node, const char *key, JsonObject *parent)
{
  g_autoptr (GArray) items = list_items (node);
  guint64 rank = rank_list (node, items, key);

  for (guint i = 0; i < items->len && rank == 0; i++)
    find_list (search, g_array_index (items, Item, i).node, g_array_index (items, Item, i).key,
               JSON_NODE_HOLDS_OBJECT (node) ? json_node_get_object (node) : NULL);

  search->n_lists += rank > 0;
  if (rank > search->rank)
    {
      g_clear_pointer (&search->items, g_array_unref);
      *search = (Search){ g_steal_pointer (&items), key, parent, rank, search->n_lists };
    }
}

static gsize
find_column (Flattener *self, const char *path)
{
  gsize column = GPOINTER_TO_SIZE (g_hash_table_lookup (self->columns, path));

  if (column > 0)
    return column - 1;

  /* A column of nothing but nulls counts too. */
  pp_table_builder_check_room (self->builder, self->header->len);
  g_ptr_array_add (self->header, g_utf8_make_valid (path, -1));
  g_hash_table_insert (self->columns, g_strdup (path), GSIZE_TO_POINTER (self->header->len));

  return self->header->len - 1;
}

static void
flatten (Flattener *self, JsonObject *object, guint depth)
{
  gsize length = self->path->len;
  JsonObjectIter iter;
  const char *key;
  JsonNode *node;

  json_object_iter_init_ordered (&iter, object);
  while (self->builder->error == NULL && json_object_iter_next_ordered (&iter, &key, &node))
    {
      g_string_append_len (self->path, key, (gssize) MIN (strlen (key), MAX_KEY_LENGTH));

      /* Of several pictures, the first. */
      if (JSON_NODE_HOLDS_ARRAY (node) && strstr (key, "mage") != NULL &&
          json_array_get_length (json_node_get_array (node)) > 0)
        node = json_array_get_element (json_node_get_array (node), 0);

      if (JSON_NODE_HOLDS_OBJECT (node))
        {
          g_string_append_c (self->path, '.');
          if (depth < MAX_FIELD_DEPTH)
            flatten (self, json_node_get_object (node), depth + 1);
        }
      /* Nested keys may be ids, without end; they must not crowd out the cards' own fields. */
      else if (depth == 1 || self->header->len < PP_TABLE_MAX_COLUMNS / 8 ||
               g_hash_table_contains (self->columns, self->path->str))
        put_value (self->builder, find_column (self, self->path->str), node);

      g_string_truncate (self->path, length);
    }
}

static void
put_item (Flattener *self, const Item *item, const char *rarity, guint number)
{
  if (JSON_NODE_HOLDS_OBJECT (item->node))
    {
      if (item->key != NULL)
        pp_table_builder_put (self->builder,
                              find_column (self, is_named (item->node) ? "id" : "name"), item->key,
                              -1);
      flatten (self, json_node_get_object (item->node), 1);
    }
  else if (JSON_NODE_HOLDS_ARRAY (item->node))
    {
      g_autoptr (GArray) cells = list_items (item->node);

      for (guint i = 0; i < cells->len; i++)
        put_value (self->builder, i, g_array_index (cells, Item, i).node);
    }
  else if (item->key != NULL)
    {
      pp_table_builder_put (self->builder, find_column (self, "name"), item->key, -1);
      put_value (self->builder, find_column (self, "rarity"), item->node);
    }
  else if (!JSON_NODE_HOLDS_NULL (item->node))
    put_value (self->builder, find_column (self, "name"), item->node);

  if (rarity != NULL)
    pp_table_builder_put (self->builder, find_column (self, "rarity"), rarity, -1);
  pp_table_builder_end_row (self->builder, number);
}

static void
put_items (Flattener *self, GArray *items, const char *rarity)
{
  gboolean has_groups = FALSE;

  for (guint i = 0; i < items->len; i++)
    has_groups |= is_group (&g_array_index (items, Item, i));

  for (guint i = 0; i < items->len && self->builder->error == NULL; i++)
    {
      Item item = g_array_index (items, Item, i);
      g_autofree char *key = item.key != NULL ? g_utf8_make_valid (item.key, -1) : NULL;

      item.key = key;
      if (!has_groups)
        put_item (self, &item, rarity, i + 1);
      else if (JSON_NODE_HOLDS_ARRAY (item.node))
        {
          g_autoptr (GArray) group = list_items (item.node);

          put_items (self, group, key);
        }
    }
}

static void
read_list (PpTableBuilder *builder, const Search *search)
{
  g_autoptr (GHashTable) columns = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) header = g_ptr_array_new_null_terminated (0, g_free, TRUE);
  g_autoptr (GString) path = g_string_new (NULL);
  Flattener flattener = { builder, columns, header, path };
  PpTable *table = builder->table;
  guint line = 0;

  put_items (&flattener, search->items, NULL);
  table->has_header = header->len > 0 && table->rows->len > 0;
  if (table->has_header)
    {
      g_ptr_array_insert (table->rows, 0, g_ptr_array_steal (header, NULL));
      g_array_prepend_val (table->lines, line);
    }

  if (search->parent != NULL)
    {
      JsonNode *title = json_object_get_member (
          search->parent, json_object_has_member (search->parent, "name") ? "name" : "title");

      table->title = title != NULL && JSON_NODE_HOLDS_VALUE (title) ? format_value (title) : NULL;
    }

  if (search->n_lists > 1)
    {
      g_autofree char *key = g_utf8_make_valid (search->key != NULL ? search->key : "", -1);

      pp_table_builder_note (
          /* Translators: %s is a name or a heading from a list. */
          builder, _ ("The file holds several lists. Only the one under “%s” was read."), key);
    }
}

/* Near misses count, so that they are refused and not taken for names. */
static gboolean
looks_like_json (const char *text)
{
  return g_regex_match_simple ("(\\s*+(//.*+|/\\*(?s:.*?)\\*/))*+\\s*+(\\{\\s*+([\"'}/"
                               "]|\\w+\\s*:|$)|\\[\\s*+([\\[{\"'\\]/]|(null|[-\\d.]+)\\s*,|$))",
                               text, G_REGEX_ANCHORED | G_REGEX_RAW, 0);
}

gboolean
pp_table_read_json (PpTableBuilder *builder, const char *text)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (JsonNode) root = NULL;
  Search search = { 0 };

  if (!looks_like_json (text))
    return FALSE;

  bytes = pp_table_tighten_json (builder, text);
  if (builder->error != NULL)
    return TRUE;

  root = pp_json_parse (bytes, G_MAXSIZE, &builder->error);
  if (root == NULL)
    {
      g_prefix_error (&builder->error, "%s: ", _ ("The JSON cannot be read"));
      return TRUE;
    }

  find_list (&search, root, NULL, NULL);
  if (search.items != NULL)
    read_list (builder, &search);
  else
    pp_table_builder_fail (builder, PP_ERROR_INVALID, _ ("The JSON holds no list of cards"));
  g_clear_pointer (&search.items, g_array_unref);

  return TRUE;
}
