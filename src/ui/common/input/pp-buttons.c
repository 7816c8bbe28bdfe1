/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/input/pp-buttons.h"

#include <adwaita.h>
#include <glib/gi18n.h>

#include "ui/common/input/pp-key-names.h"
#include "ui/common/input/pp-pads.h"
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
  return a->kind == b->kind && a->code == b->code && a->handset == b->handset;
}

gboolean
pp_button_is_unplugged (const PpButton *self)
{
  return self->kind == PP_BUTTON_PAD && !pp_pads_is_plugged (self->code);
}

static gboolean
is_covered (GtkWidget *widget)
{
  GtkRoot *window = gtk_widget_get_root (widget);
  AdwDialog *dialog = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window));
  GtkWidget *focus = gtk_root_get_focus (window);

  return (dialog != NULL && !gtk_widget_is_ancestor (widget, GTK_WIDGET (dialog))) ||
         (focus != NULL && gtk_widget_get_mapped (focus) &&
          GTK_IS_POPOVER (gtk_widget_get_native (focus)));
}

/* Tab, Enter and Escape stay the host's. */
static gboolean
name_key (guint keyval, PpButton *button)
{
  static const char *const arrows[] = { "←", "↑", "→", "↓" };
  gunichar letter = g_unichar_toupper (gdk_keyval_to_unicode (keyval));
  g_autofree char *name = keyval == GDK_KEY_space ? pp_accelerator_dup_name ("space") : NULL;

  if (keyval >= GDK_KEY_Left && keyval <= GDK_KEY_Down)
    g_strlcpy (button->label, arrows[keyval - GDK_KEY_Left], sizeof button->label);
  else if (g_unichar_isgraph (letter))
    g_unichar_to_utf8 (letter, button->label);
  else if (name != NULL)
    g_strlcpy (button->label, name, sizeof button->label);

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

static gboolean
on_pad_pressed (Listener *self, const PpPadPress *press)
{
  PpButton button = { PP_BUTTON_PAD, press->pad, .handset = press->handset,
                      .is_back = press->control == PP_PAD_B };

  if (press->handset > 0)
    /* Translators: one of the four handsets of a set of quiz buzzers. Keep it short. */
    g_snprintf (button.label, sizeof button.label, _ ("Buzzer %u"), press->handset);
  else
    /* Translators: the number of a gamepad. Keep it short. */
    g_snprintf (button.label, sizeof button.label, _ ("Pad %u"), press->pad);

  return press->control < PP_PAD_START && !is_covered (self->widget) &&
         self->pressed (self->widget, &button);
}

static void
on_map (Listener *self)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (self->widget));

  self->keys = gtk_event_controller_key_new ();
  g_signal_connect_swapped (self->keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (self->keys, "key-released", G_CALLBACK (on_key_released), self);
  pp_window_input_watch (window, self->keys);
  g_signal_connect_swapped (pp_pads_get (), "pressed", G_CALLBACK (on_pad_pressed), self);

  /* A key that is let go in another window is never heard of again. */
  g_signal_connect_swapped (window, "notify::is-active", G_CALLBACK (g_hash_table_remove_all),
                            self->held);
}

static void
on_unmap (Listener *self)
{
  GtkWidget *window = gtk_event_controller_get_widget (self->keys);

  g_signal_handlers_disconnect_by_data (pp_pads_get (), self);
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
