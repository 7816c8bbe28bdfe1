/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

#include "io/lists/formats/pp-builder.h"

G_BEGIN_DECLS

/* An item of a JSON list, or a member of an object that stands for one. */
typedef struct
{
  JsonNode *node;
  const char *key;    /* nullable */
  const char *rarity; /* nullable: that of the group which it is in */
} PpJsonItem;

/* Returns: (transfer full) (element-type PpJsonItem): none for a scalar */
GArray *pp_json_items_list (JsonNode *node);

/* Returns: (nullable): the member @key, in any case, if @node is an object */
JsonNode *pp_json_node_find (JsonNode *node, const char *key);

/* Puts a row for each of @items. Nested fields become columns such as `images.small`. */
void pp_json_rows_put (PpBuilder *builder, GArray *items);

G_END_DECLS
