/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns: (transfer full) (nullable): strict JSON for @text, which may have comments, spare
 * commas, single quotes, bare keys and several documents; %NULL if a list has over @max_items */
GBytes *pp_loose_json_tighten (const char *text, guint max_items);

G_END_DECLS
