/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Takes @controller, and has it see input before any widget in @window does. That includes dialogs,
 * which otherwise keep their events from the window, but not a menu that holds a grab. */
static inline void
pp_window_input_watch (GtkWindow *window, GtkEventController *controller)
{
  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_limit (controller, GTK_LIMIT_NONE);
  gtk_widget_add_controller (GTK_WIDGET (window), controller);
}

G_END_DECLS
