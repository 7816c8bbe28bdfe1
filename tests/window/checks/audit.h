/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Walks the accessibility tree of what is on screen under @root, as a screen reader gets it.
 * Returns: (transfer full): a line for each fault; with `--verbose`, each name is logged too */
GStrv audit_tree (GtkWidget *root);

G_END_DECLS
