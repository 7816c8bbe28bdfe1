/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <json-glib/json-glib.h>

G_BEGIN_DECLS

#define PP_JSON_MAX_DEPTH 64
#define PP_JSON_MAX_VALUES 2000000

/* Whether @bytes are UTF-8 with no NUL, within the limits above and @max_size. */
gboolean pp_json_check_text (GBytes *bytes, gsize max_size, GError **error);

/**
 * pp_json_parse:
 *
 * Parses what pp_json_check_text() accepts, with or without a byte order mark. An integer too large
 * for 64 bits becomes a double, so that it cannot pass for another integer.
 *
 * Returns: (transfer full) (nullable): the root
 */
JsonNode *pp_json_parse (GBytes *bytes, gsize max_size, GError **error);

/* The most items that a list called @key may have, wherever it is. */
typedef struct
{
  const char *key;
  guint max_length;
} PpJsonBound;

/* Like pp_json_parse(), but refuses a list that passes one of @bounds before any time or memory
 * goes into its items. @bounds end with an empty one. */
JsonNode *
pp_json_parse_bounded (GBytes *bytes, gsize max_size, const PpJsonBound *bounds, GError **error);

G_END_DECLS
