/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/input/pp-caret-guard.h"

#define SELECT_ON_FOCUS "gtk-entry-select-on-focus"

typedef struct
{
  GtkSettings *settings;
  GtkWidget *last_focus; /* weak */
  GSignalGroup *entry_signals;
  guint arrival_id;
  gboolean has_changed_setting;
} Guard;

static void
allow_selecting (Guard *self)
{
  g_clear_handle_id (&self->arrival_id, g_source_remove);
  if (self->has_changed_setting)
    g_object_set (self->settings, SELECT_ON_FOCUS, TRUE, NULL);
  self->has_changed_setting = FALSE;
}

static gboolean
on_arrived (gpointer data)
{
  Guard *self = data;

  self->arrival_id = 0;
  g_object_get (self->settings, SELECT_ON_FOCUS, &self->has_changed_setting, NULL);
  g_object_set (self->settings, SELECT_ON_FOCUS, FALSE, NULL);

  return G_SOURCE_REMOVE;
}

/* A dialog may turn into a sheet in the very frame in which it first gives the focus. */
static void
on_entry_hidden (Guard *self)
{
  if (self->arrival_id == 0)
    return;

  g_source_remove (self->arrival_id);
  on_arrived (self);
}

/* An entry reads the setting just after this. */
static void
on_focus_moved (GtkWindow *window, GParamSpec *pspec, Guard *self)
{
  GtkWidget *focus = gtk_window_get_focus (window);

  if (focus == NULL || !g_set_weak_pointer (&self->last_focus, focus))
    return;

  allow_selecting (self);
  g_signal_group_set_target (self->entry_signals, GTK_IS_TEXT (focus) ? focus : NULL);
  if (GTK_IS_TEXT (focus))
    self->arrival_id = g_idle_add_full (G_PRIORITY_HIGH, on_arrived, self, NULL);
}

static void
guard_free (gpointer data, GClosure *closure)
{
  Guard *self = data;

  allow_selecting (self);
  g_clear_weak_pointer (&self->last_focus);
  g_object_unref (self->entry_signals);
  g_object_unref (self->settings);
  g_free (self);
}

void
pp_caret_guard_install (GtkWindow *window)
{
  Guard *self = g_new0 (Guard, 1);

  self->settings = g_object_ref (gtk_widget_get_settings (GTK_WIDGET (window)));
  self->entry_signals = g_signal_group_new (GTK_TYPE_TEXT);
  g_signal_group_connect_swapped (self->entry_signals, "unmap", G_CALLBACK (on_entry_hidden), self);
  g_signal_connect_data (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), self,
                         guard_free, G_CONNECT_DEFAULT);
}
