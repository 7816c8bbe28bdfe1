/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/input/pp-buttons.h"

#include <adwaita.h>

#include "ui/common/input/pp-window-input.h"

typedef struct
{
  GtkWidget *widget;
  PpButtonFunc pressed;
  GtkEventController *keys; /* the window's, while the widget is mapped */
  GHashTable *held;         /* the codes of keys that it took */
} Listener;

gboolean
pp_button_equal (const PpButton *a, const PpButton *b)
{
  return a->kind == b->kind && a->code == b->code;
}

static gboolean
is_covered (GtkWidget *widget)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (
      ADW_APPLICATION_WINDOW (gtk_widget_get_root (widget)));

  return dialog != NULL && !gtk_widget_is_ancestor (widget, GTK_WIDGET (dialog));
}

/* Tab, Enter and Escape stay the host's. */
static gboolean
name_key (guint keyval, PpButton *button)
{
  static const char *const arrows[] = { "←", "↑", "→", "↓" };
  gunichar letter = g_unichar_toupper (gdk_keyval_to_unicode (keyval));
  g_autofree char *name = gtk_accelerator_get_label (keyval, 0);

  if (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down)
    g_strlcpy (button->label, arrows[keyval - GDK_KEY_Left], sizeof button->label);
  else if (g_unichar_isgraph (letter))
    g_unichar_to_utf8 (letter, button->label);
  else if (keyval == GDK_KEY_space)
    g_utf8_strncpy (button->label, name, (sizeof button->label - 1) / 4);

  return *button->label != '\0';
}

static gboolean
on_key_pressed (Listener *self, guint keyval, guint keycode, GdkModifierType modifiers)
{
  PpButton button = { PP_BUTTON_KEY, keycode };

  if (g_hash_table_contains (self->held, GUINT_TO_POINTER (keycode)))
    return GDK_EVENT_STOP;
  if ((modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK | GDK_SUPER_MASK)) ||
      is_covered (self->widget) || !name_key (keyval, &button) ||
      !self->pressed (self->widget, &button))
    return GDK_EVENT_PROPAGATE;

  g_hash_table_add (self->held, GUINT_TO_POINTER (keycode));

  return GDK_EVENT_STOP;
}

static void
on_key_released (Listener *self, guint keyval, guint keycode)
{
  g_hash_table_remove (self->held, GUINT_TO_POINTER (keycode));
}

static void
on_map (Listener *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (self->widget));

  self->keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (self->keys, "key-released", G_CALLBACK (on_key_released), self);
  pp_window_input_watch (window, self->keys);

  /* A key that is let go in another window is never heard of again. */
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (g_hash_table_remove_all),
                            self->held);
}

static void
on_unmap (Listener *self)
{
  GtkWidget *window = gtk_event_controller_get_widget (self->keys);

  g_signal_handlers_disconnect_by_data (window, self->held);
  g_hash_table_remove_all (self->held);
  gtk_widget_remove_controller (window, g_steal_pointer (&self->keys));
}

static void
free_listener (gpointer data)
{
  g_hash_table_unref (((Listener *) data)->held);
  g_free (data);
}

void
pp_buttons_listen (gpointer widget, PpButtonFunc pressed)
{
  Listener *self = g_new (Listener, 1);

  *self = (Listener){ widget, pressed, .held = g_hash_table_new (NULL, NULL) };
  g_object_set_data_full (widget, "pp-button-listener", self, free_listener);
  g_signal_connect_swapped (widget, "map", G_CALLBACK (on_map), self);
  g_signal_connect_swapped (widget, "unmap", G_CALLBACK (on_unmap), self);
}
