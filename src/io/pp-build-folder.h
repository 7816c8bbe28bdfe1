/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Returns: (nullable): the path of @name in Meson's build folder, if this program runs from there
 */
char *pp_build_folder_find (const char *name);

G_END_DECLS
