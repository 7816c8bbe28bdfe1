/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/input/pp-focus-ring.h"

#include "ui/common/input/pp-window-input.h"

#define BY_KEYBOARD_KEY "pp-by-keyboard"

static void
keep_ring (GtkWindow *window, GParamSpec *pspec, const gboolean *by_keyboard)
{
  if (*by_keyboard && !gtk_window_get_focus_visible (window))
    gtk_window_set_focus_visible (window, TRUE);
}

/* Releases count too, since a shortcut takes its press before this sees it. */
static gboolean
on_event (GtkEventController *controller, GdkEvent *event, gboolean *by_keyboard)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if ((type == GDK_KEY_PRESS || type == GDK_KEY_RELEASE) && !gdk_key_event_is_modifier (event))
    *by_keyboard = TRUE;
  else if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN)
    *by_keyboard = FALSE;
  else
    return GDK_EVENT_PROPAGATE;

  gtk_window_set_focus_visible (GTK_WINDOW (gtk_event_controller_get_widget (controller)),
                                *by_keyboard);

  return GDK_EVENT_PROPAGATE;
}

void
pp_focus_ring_install (GtkWindow *window)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  gboolean *by_keyboard = g_new0 (gboolean, 1);

  g_object_set_data_full (G_OBJECT (window), BY_KEYBOARD_KEY, by_keyboard, g_free);
  g_signal_connect (events, "event", G_CALLBACK (on_event), by_keyboard);
  g_signal_connect (window, "notify::focus-visible", G_CALLBACK (keep_ring), by_keyboard);
  pp_window_input_watch (window, events);
}

void
pp_focus_ring_show (GtkWindow *window)
{
  *(gboolean *) g_object_get_data (G_OBJECT (window), BY_KEYBOARD_KEY) = TRUE;
  gtk_window_set_focus_visible (window, TRUE);
}
