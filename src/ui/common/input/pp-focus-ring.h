/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Shows the focus from any key until the next click or touch. By design, and so in every version,
 * GTK hides it after a few seconds, which is less than a round or a reveal takes. */
void pp_focus_ring_install (GtkWindow *window);

/* The same from now, for input that is no event of the window's. */
void pp_focus_ring_show (GtkWindow *window);

G_END_DECLS
