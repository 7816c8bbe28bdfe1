/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/window/pp-click-guard.h"

#include "ui/support/pp-window-input.h"

/* One frame lays the change out, and at the start of the next GTK looks under the pointer again. */
#define FRAMES_TO_RETARGET 2

typedef struct
{
  guint frames_left;
  gboolean has_dropped_press;
} Guard;

static Guard *
get_guard (GtkWidget *window)
{
  return g_object_get_data (G_OBJECT (window), "pp-click-guard");
}

static gboolean
count_frame (GtkWidget *window, GdkFrameClock *clock, gpointer unused)
{
  return --get_guard (window)->frames_left > 0;
}

static void
on_view_changed (GtkWidget *window)
{
  Guard *guard = get_guard (window);

  if (!gtk_widget_get_mapped (window))
    return;

  if (guard->frames_left == 0)
    gtk_widget_add_tick_callback (window, count_frame, NULL, NULL);
  guard->frames_left = FRAMES_TO_RETARGET;
}

/* The release goes with its press, since a list takes a lone one for a click on its row. */
static gboolean
on_event (GtkEventControllerLegacy *controller, GdkEvent *event, Guard *guard)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS)
    guard->has_dropped_press = guard->frames_left > 0;

  return guard->has_dropped_press && (type == GDK_BUTTON_PRESS || type == GDK_BUTTON_RELEASE);
}

void
pp_click_guard_install (AdwApplicationWindow *window, AdwNavigationView *pages)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();
  Guard *guard = g_new0 (Guard, 1);

  g_object_set_data_full (G_OBJECT (window), "pp-click-guard", guard, g_free);
  g_signal_connect (window, "notify::visible-dialog", G_CALLBACK (on_view_changed), NULL);
  g_signal_connect_object (pages, "notify::visible-page", G_CALLBACK (on_view_changed), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect (controller, "event", G_CALLBACK (on_event), guard);
  pp_window_input_watch (GTK_WINDOW (window), controller);
}
