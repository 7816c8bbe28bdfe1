/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/lists/formats/pp-json-lists.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"
#include "io/lists/formats/pp-json-rows.h"
#include "io/lists/formats/pp-loose-json.h"
#include "io/lists/pp-cell.h"
#include "io/lists/pp-heading.h"
#include "io/pp-json.h"

/* Past this many, the lists of an object are the groups of one list. */
#define MAX_SIBLINGS 200
#define MAX_NESTING 3

/* A group has few fields of its own, and several cards. A card's attacks are the other way round.
 */
#define MAX_FIELDS_OF_GROUP 5
#define LEAST_IN_GROUP 2.5

static PpJsonItem *
get_item (GArray *items, guint index)
{
  return &g_array_index (items, PpJsonItem, index);
}

static const char *
find_text (JsonNode *node, const char *key)
{
  JsonNode *member = pp_json_node_find (node, key);
  const char *text = member != NULL && json_node_get_value_type (member) == G_TYPE_STRING
                         ? json_node_get_string (member)
                         : NULL;

  return text != NULL && g_utf8_validate (text, -1, NULL) ? text : NULL;
}

static gboolean
is_cards_key (const char *key)
{
  return key != NULL && g_ascii_strcasecmp (key, "cards") == 0;
}

/* An object is a list if it holds cards by id, or rarities or other texts by name. */
static gboolean
is_list (JsonNode *node, GArray *items, const char *key)
{
  guint n_entries = 0;
  guint n_texts = 0;

  if (!JSON_NODE_HOLDS_OBJECT (node) || items->len == 0)
    return items->len > 0;

  for (guint i = 0; i < items->len; i++)
    {
      const PpJsonItem *item = get_item (items, i);
      gboolean is_text = json_node_get_value_type (item->node) == G_TYPE_STRING;

      if (is_cards_key (item->key) ||
          (is_text && pp_heading_is_name (item->key, PP_HEADING_CERTAIN)))
        return FALSE;

      n_texts += is_text;
      n_entries += pp_json_node_find (item->node, "name") != NULL ||
                   pp_json_node_find (item->node, "rarity") != NULL ||
                   (is_text && pp_cell_is_rarity (json_node_get_string (item->node), -1));
    }

  return is_cards_key (key) || (n_entries >= 2 && n_entries * 2 > items->len) ||
         (key == NULL && n_texts == items->len && n_texts >= PP_MIN_CARDS);
}

/* Whether a record's @member lists things that have names, as a team does its players. */
static gboolean
holds_named_things (const PpJsonItem *member)
{
  JsonArray *list =
      JSON_NODE_HOLDS_ARRAY (member->node) ? json_node_get_array (member->node) : NULL;
  JsonNode *first =
      list != NULL && json_array_get_length (list) > 0 ? json_array_get_element (list, 0) : NULL;

  return (JSON_NODE_HOLDS_OBJECT (member->node) && is_cards_key (member->key)) ||
         (first != NULL && (pp_json_node_find (first, "name") != NULL ||
                            pp_heading_is_name (member->key, PP_HEADING_POSSIBLE)));
}

/* Adds the items of @group to the list that @lists has for its key. */
static void
gather (GHashTable *lists, GPtrArray *keys, const PpJsonItem *group, const char *rarity)
{
  g_autoptr (GArray) items = pp_json_items_list (group->node);
  GArray *list = g_hash_table_lookup (lists, group->key);

  for (guint i = 0; i < items->len; i++)
    get_item (items, i)->rarity = rarity;

  if (list != NULL)
    g_array_append_vals (list, items->data, items->len);
  else
    {
      g_hash_table_insert (lists, (char *) group->key, g_steal_pointer (&items));
      g_ptr_array_add (keys, (char *) group->key);
    }
}

static void
put_table (PpBuilder *builder, GArray *items, const char *key, const char *title, int favour)
{
  g_autofree char *name = g_utf8_make_valid (key != NULL ? key : _ ("Top level"), -1);

  pp_json_rows_put (builder, items);
  builder->table->title = g_strdup (title);
  builder->table->favour = favour + is_cards_key (key);
  pp_builder_end_table (builder, name);
}

/* What the records of @items list under one key is a list too. */
static void
put_nested (PpBuilder *builder, GArray *items, guint nesting)
{
  g_autoptr (GHashTable) lists =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) g_array_unref);
  g_autoptr (GPtrArray) keys = g_ptr_array_new ();
  guint n_fields = 0;

  for (guint i = 0; i < items->len && nesting < MAX_NESTING; i++)
    {
      const PpJsonItem *record = get_item (items, i);
      JsonObjectIter iter;
      PpJsonItem member;

      if (!JSON_NODE_HOLDS_OBJECT (record->node))
        continue;

      json_object_iter_init_ordered (&iter, json_node_get_object (record->node));
      while (json_object_iter_next_ordered (&iter, &member.key, &member.node))
        if (JSON_NODE_HOLDS_VALUE (member.node))
          n_fields++;
        else if (holds_named_things (&member))
          {
            const char *rarity = find_text (record->node, "rarity");
            const char *name = find_text (record->node, "name");

            if (rarity == NULL)
              rarity = name != NULL && pp_cell_is_tier_heading (name) ? name : record->rarity;
            gather (lists, keys, &member,
                    pp_heading_is_name (member.key, PP_HEADING_POSSIBLE) ? rarity : NULL);
          }
    }

  for (guint i = 0; i < keys->len && builder->error == NULL; i++)
    {
      GArray *list = g_hash_table_lookup (lists, keys->pdata[i]);
      gboolean is_of_groups = pp_heading_is_name (keys->pdata[i], PP_HEADING_LIKELY) ||
                              (n_fields <= MAX_FIELDS_OF_GROUP * items->len &&
                               list->len >= LEAST_IN_GROUP * items->len);

      put_table (builder, list, keys->pdata[i],
                 items->len == 1 ? find_text (get_item (items, 0)->node, "name") : NULL,
                 is_of_groups ? 0 : -1);
      put_nested (builder, list, nesting + 1);
    }
}

/* Lists of records within a list are its parts, and so are the lists of a very large object. */
static GArray *
join_parts (JsonNode *node, GArray *items)
{
  g_autoptr (GArray) joined = g_array_new (FALSE, FALSE, sizeof (PpJsonItem));
  gboolean is_object = JSON_NODE_HOLDS_OBJECT (node);

  for (guint i = 0; i < items->len; i++)
    {
      JsonNode *part = get_item (items, i)->node;
      g_autoptr (GArray) own = JSON_NODE_HOLDS_ARRAY (part) ? pp_json_items_list (part) : NULL;

      if (own == NULL ||
          (!is_object && own->len > 0 && !JSON_NODE_HOLDS_OBJECT (get_item (own, 0)->node)))
        return NULL;
      g_array_append_vals (joined, own->data, own->len);
    }

  return joined->len > 0 && (!is_object || items->len > MAX_SIBLINGS) ? g_steal_pointer (&joined)
                                                                      : NULL;
}

static void
find_lists (PpBuilder *builder, JsonNode *node, const char *key, const char *title)
{
  g_autoptr (GArray) items = pp_json_items_list (node);
  g_autoptr (GArray) joined = join_parts (node, items);
  GArray *list = joined != NULL ? joined : is_list (node, items, key) ? items : NULL;

  if (list != NULL)
    {
      put_table (builder, list, key, title, 0);
      put_nested (builder, list, 0);
      return;
    }

  if (find_text (node, "name") != NULL || find_text (node, "title") != NULL)
    title = find_text (node, find_text (node, "name") != NULL ? "name" : "title");
  for (guint i = 0; i < items->len && builder->error == NULL; i++)
    if (!JSON_NODE_HOLDS_VALUE (get_item (items, i)->node))
      find_lists (builder, get_item (items, i)->node, get_item (items, i)->key, title);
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
pp_json_lists_read (PpBuilder *builder, const char *text)
{
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (JsonNode) root = NULL;

  if (!looks_like_json (text))
    return FALSE;

  bytes = pp_loose_json_tighten (text, PP_TABLE_MAX_ROWS);
  builder->table->is_too_long = bytes == NULL;
  if (bytes == NULL)
    return TRUE;

  root = pp_json_parse (bytes, G_MAXSIZE, &builder->error);
  if (root == NULL)
    g_prefix_error (&builder->error, "%s: ", _ ("The JSON cannot be read"));
  else
    find_lists (builder, root, NULL, NULL);
  if (builder->document->tables->len == 0)
    pp_builder_fail (builder, PP_ERROR_INVALID, _ ("The JSON holds no list of cards"));

  return TRUE;
}
