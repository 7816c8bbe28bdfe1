/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-key-guard.h"

#include "ui/common/input/pp-key-places.h"
#include "ui/common/input/pp-window-input.h"

typedef struct
{
  guint keycode;
  gboolean has_pressed_button;
} HeldKey;

/* A menu's grab would keep the key's release from the window. */
static gboolean
may_open_menu (GtkWidget *widget)
{
  return GTK_IS_TOGGLE_BUTTON (widget) || GTK_IS_LIST_BOX_ROW (widget);
}

static gboolean
is_push_button (GtkWidget *widget)
{
  return widget != NULL && !GTK_IS_TOGGLE_BUTTON (widget) &&
         gtk_accessible_get_accessible_role (GTK_ACCESSIBLE (widget)) == GTK_ACCESSIBLE_ROLE_BUTTON;
}

/* A dialog takes the focus a frame or two after it is presented. */
static gboolean
is_behind_dialog (AdwApplicationWindow *window, GtkWidget *widget)
{
  GtkWidget *dialog = GTK_WIDGET (adw_application_window_get_visible_dialog (window));

  return dialog != NULL && widget != NULL && widget != dialog &&
         !gtk_widget_is_ancestor (widget, dialog);
}

static gboolean
on_pressed (
    GtkEventController *keys, guint keyval, guint keycode, GdkModifierType state, HeldKey *held)
{
  GtkWidget *window = gtk_event_controller_get_widget (keys);
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (window));

  if (!pp_key_activates (keyval))
    return GDK_EVENT_PROPAGATE;
  if (is_behind_dialog (ADW_APPLICATION_WINDOW (window), focus))
    return GDK_EVENT_STOP;
  if (held->keycode == keycode)
    return held->has_pressed_button || is_push_button (focus);

  if (is_push_button (focus) || !may_open_menu (focus))
    *held = (HeldKey){ keycode, is_push_button (focus) };

  return GDK_EVENT_PROPAGATE;
}

static void
on_released (
    GtkEventController *keys, guint keyval, guint keycode, GdkModifierType state, HeldKey *held)
{
  if (held->keycode == keycode)
    held->keycode = 0;
}

static void
forget (HeldKey *held)
{
  held->keycode = 0;
}

void
pp_key_guard_install (AdwApplicationWindow *window)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  HeldKey *held = g_new0 (HeldKey, 1);

  g_object_set_data_full (G_OBJECT (window), "pp-held-key", held, g_free);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_pressed), held);
  g_signal_connect (keys, "key-released", G_CALLBACK (on_released), held);
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (forget), held);
  pp_window_input_watch (GTK_WINDOW (window), keys);
}
