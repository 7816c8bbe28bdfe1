/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns: (transfer full): a place name that depends on @seed alone, and so is not translated */
char *pp_island_name (const char *seed);

G_END_DECLS
