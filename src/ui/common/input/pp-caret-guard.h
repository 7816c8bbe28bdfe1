/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Lets an entry select its text only when the focus first arrives. Across a breakpoint, libadwaita
 * 1.9 focuses the focused entry again. That selects its whole text for the next key to replace, and
 * GTK 4.22 warns of a blinking selection. */
void pp_caret_guard_install (GtkWindow *window);

G_END_DECLS
