/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Returns: (transfer full): what is printed on the key at @keycode in the layout in use, if any */
char *pp_key_dup_name_at (guint keycode);

/* Returns: (transfer full): @accelerator in the game's language. One such as "0x18" names a key by
 * its place. */
char *pp_accelerator_dup_name (const char *accelerator);

G_END_DECLS
