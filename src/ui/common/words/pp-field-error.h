/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows @error (nullable) under @field until that is edited, and takes the focus there. The field
 * is an entry in a vertical box, or the only row of a list in one.
 * Returns: whether there was none */
gboolean pp_field_show_error (GtkEditable *field, const GError *error);

G_END_DECLS
