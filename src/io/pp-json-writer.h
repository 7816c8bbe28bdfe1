/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

/**
 * PpJsonWriter:
 *
 * Writes JSON straight to text. JsonBuilder would first make a tree of it, which a large collection
 * or a million packs cannot afford.
 *
 * Each value takes its key, which is %NULL in a list and for the root. Roots end with a new line,
 * and one may follow another.
 */
typedef struct
{
  GString *text;
  guint spread; /* the depth down to which each value has a line of its own */
  guint depth;
  gboolean follows_value;
} PpJsonWriter;

PpJsonWriter pp_json_writer_start (guint spread);
void pp_json_writer_clear (PpJsonWriter *self);

/* Returns: (transfer full): the text; @self is left cleared */
GBytes *pp_json_writer_finish (PpJsonWriter *self);

void pp_json_begin_object (PpJsonWriter *self, const char *key);
void pp_json_end_object (PpJsonWriter *self);
void pp_json_begin_list (PpJsonWriter *self, const char *key);
void pp_json_end_list (PpJsonWriter *self);

void pp_json_put_int (PpJsonWriter *self, const char *key, gint64 value);
void pp_json_put_boolean (PpJsonWriter *self, const char *key, gboolean value);

/* In as few digits as give the same double back; null if it is not finite. */
void pp_json_put_double (PpJsonWriter *self, const char *key, double value);

/* @value is UTF-8, or %NULL for null. */
void pp_json_put_string (PpJsonWriter *self, const char *key, const char *value);

/* A whole tree, with the members of each object in their order. */
void pp_json_put_node (PpJsonWriter *self, const char *key, JsonNode *node);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (PpJsonWriter, pp_json_writer_clear)

G_END_DECLS
