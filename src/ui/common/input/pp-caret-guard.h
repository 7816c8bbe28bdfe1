/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Across a breakpoint, libadwaita focuses the focused entry again, which selects its whole text for
 * the next key to replace. This lets an entry select its text only when the focus first arrives. */
void pp_caret_guard_install (GtkWindow *window);

G_END_DECLS
