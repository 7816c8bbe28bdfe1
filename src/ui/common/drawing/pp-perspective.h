/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * pp_perspective_apply:
 * @yaw: degrees by which the right edge goes away from the viewer
 * @pitch: degrees by which the bottom edge does
 * @width: of the thing drawn, which sets how far away the viewer is
 *
 * Turns what is drawn next about the origin. The cairo renderer paints any 3D transform pink, so
 * there it is squeezed and sheared instead.
 */
void pp_perspective_apply (
    GtkSnapshot *snapshot, GtkWidget *widget, double yaw, double pitch, double width);

/* As gtk_snapshot_rotate(), for an angle that may dwindle. GTK 4.22 cannot invert a turn by next to
 * nothing, and its GPU renderers then leave out what is turned. */
void pp_snapshot_roll (GtkSnapshot *snapshot, double degrees);

G_END_DECLS
