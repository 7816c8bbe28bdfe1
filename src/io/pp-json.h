/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "io/pp-json-parse.h"

G_BEGIN_DECLS

/**
 * PpJson:
 *
 * A place in a document, kept on the stack; it must not outlive its parent. The first fault is kept
 * in the root's error and names its place, as in `players[1].coins`. Reads go on returning harmless
 * values, so a reader checks pp_json_ok() only before it relies on what it has read.
 */
typedef struct PpJson PpJson;
struct PpJson
{
  JsonNode *node; /* %NULL where it is missing or null */
  const PpJson *parent;
  const char *key; /* %NULL for an item of a list */
  guint index;
  GError **error;
};

/* @error must not be %NULL. */
PpJson pp_json_root (JsonNode *node, GError **error);
PpJson pp_json_member (const PpJson *object, const char *key);
PpJson pp_json_item (const PpJson *list, guint index);

gboolean pp_json_ok (const PpJson *self);

/* Records a fault at the member @key or, as everywhere below, at @self itself if @key is %NULL. */
void pp_json_fail (const PpJson *self, const char *key, const char *format, ...)
    G_GNUC_PRINTF (3, 4);

gboolean pp_json_has (const PpJson *self, const char *key);

/* Whether @self is there and of @type, which may be %JSON_TYPE_OBJECT or %JSON_TYPE_ARRAY too. */
gboolean pp_json_holds (const PpJson *self, GType type);

/* Returns: the length of a list; 0 if it is missing, and after any fault */
guint pp_json_length (const PpJson *list, guint max_length);

/* Returns: (transfer container) (element-type utf8): the keys of an object, in their order */
GList *pp_json_keys (const PpJson *object);

/* These need their value to be there. They give @min, or "", for a bad one. */
gint64 pp_json_int (const PpJson *self, const char *key, gint64 min, gint64 max);
double pp_json_double (const PpJson *self, const char *key, double min, double max);
const char *pp_json_string (const PpJson *self, const char *key, guint max_characters);

/* These give @fallback for a missing one. */
gint64
pp_json_int_or (const PpJson *self, const char *key, gint64 min, gint64 max, gint64 fallback);
const char *
pp_json_string_or (const PpJson *self, const char *key, guint max_characters, const char *fallback);
gboolean pp_json_boolean_or (const PpJson *self, const char *key, gboolean fallback);

G_END_DECLS
