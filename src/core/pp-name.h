/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* In characters. */
#define PP_MAX_PLAYER_NAME 40
#define PP_MAX_NAME 200

/**
 * pp_name_clean:
 *
 * Returns: (transfer full) (nullable): @text on one line, with no space around it and no overrides
 *   of direction, or %NULL if that is empty, not UTF-8 or longer than @max_length
 */
char *pp_name_clean (const char *text, guint max_length, GError **error);

/* Returns: (transfer full): a key that is the same for names that differ only in case */
char *pp_name_fold (const char *name);

gboolean pp_name_equal (const char *a, const char *b);

G_END_DECLS
