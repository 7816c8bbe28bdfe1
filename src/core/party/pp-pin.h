/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

#define PP_MIN_PIN 4
#define PP_MAX_PIN 12

/* Returns: (transfer full) (nullable): what to store for the digits @typed, which it does not give
 *   away. @salt is new random text with no `$`. */
char *pp_pin_hash (const char *typed, const char *salt, GError **error);

gboolean pp_pin_matches (const char *hash, const char *typed);

/* The seconds until the next guess, after @n_wrong in a row, the last of them @seconds_ago. */
gint64 pp_pin_get_wait (guint n_wrong, gint64 seconds_ago);

G_END_DECLS
