/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Asks for the side of a world's grid, starting from the first that is at least @size. Its response
 * is `accept`. */
AdwDialog *pp_size_dialog_new (const char *heading, const char *verb, guint size);
guint pp_size_dialog_get_size (AdwAlertDialog *dialog);

G_END_DECLS
