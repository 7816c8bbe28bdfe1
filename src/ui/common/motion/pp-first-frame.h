/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* For a widget that has art to paint. GTK draws even what is scrolled out of the window,
 * and the window's first frame need not wait for that.
 *
 * Returns: whether @widget should draw nothing yet. It is then asked again in the next frame. */
gboolean pp_first_frame_leaves_out (GtkWidget *widget);

G_END_DECLS
