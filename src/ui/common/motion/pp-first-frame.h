/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* For a widget that has art to paint. A window's first frame spends long on GTK's shaders, so it
 * goes without the art, which the worker draws meanwhile.
 *
 * Returns: whether @widget should draw nothing yet. It is then asked again in the next frame. */
gboolean pp_first_frame_leaves_out (GtkWidget *widget);

G_END_DECLS
