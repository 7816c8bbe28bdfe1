/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/input/pp-stand-in-key.h"

/* Each has a code of its own, which is no place on a keyboard. */
#define KEYCODE(key) (0x10000 + (key).keyval)

static gboolean
matches (GtkShortcutTrigger *trigger, PpStandInKey key)
{
  if (GTK_IS_ALTERNATIVE_TRIGGER (trigger))
    return matches (gtk_alternative_trigger_get_first (GTK_ALTERNATIVE_TRIGGER (trigger)), key) ||
           matches (gtk_alternative_trigger_get_second (GTK_ALTERNATIVE_TRIGGER (trigger)), key);

  return GTK_IS_KEYVAL_TRIGGER (trigger) &&
         gtk_keyval_trigger_get_keyval (GTK_KEYVAL_TRIGGER (trigger)) == key.keyval &&
         gtk_keyval_trigger_get_modifiers (GTK_KEYVAL_TRIGGER (trigger)) == key.modifiers;
}

static gboolean
run_shortcuts (GListModel *shortcuts, GtkWidget *widget, PpStandInKey key)
{
  for (guint i = 0; i < g_list_model_get_n_items (shortcuts); i++)
    {
      g_autoptr (GtkShortcut) shortcut = g_list_model_get_item (shortcuts, i);

      if (matches (gtk_shortcut_get_trigger (shortcut), key) &&
          gtk_shortcut_action_activate (gtk_shortcut_get_action (shortcut),
                                        GTK_SHORTCUT_ACTION_EXCLUSIVE, widget,
                                        gtk_shortcut_get_arguments (shortcut)))
        return TRUE;
    }

  return FALSE;
}

/* A manager lists the shortcuts of other widgets, which would be run on the wrong one. */
static gboolean
has_own_shortcuts (GtkEventController *controller)
{
  const char *name = gtk_event_controller_get_name (controller);

  return GTK_IS_SHORTCUT_CONTROLLER (controller) &&
         (name == NULL || !g_str_has_prefix (name, "gtk-shortcut-manager"));
}

/* The window's controllers watch the real keyboard, and those of text need a real event. */
static gboolean
takes_keys (GtkEventController *controller, GtkWidget *widget)
{
  return GTK_IS_EVENT_CONTROLLER_KEY (controller) && !GTK_IS_WINDOW (widget) &&
         !GTK_IS_EDITABLE (widget) && !GTK_IS_TEXT_VIEW (widget);
}

static gboolean
visit (GtkWidget *widget, GtkPropagationPhase phase, PpStandInKey key, gboolean is_press)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);
  gboolean was_taken = FALSE;

  for (guint i = 0; !was_taken && i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (gtk_event_controller_get_propagation_phase (controller) != phase ||
          !gtk_widget_is_sensitive (widget))
        continue;

      if (takes_keys (controller, widget))
        g_signal_emit_by_name (controller, is_press ? "key-pressed" : "key-released", key.keyval,
                               KEYCODE (key), key.modifiers, &was_taken);
      else if (is_press && has_own_shortcuts (controller))
        was_taken = run_shortcuts (G_LIST_MODEL (controller), widget, key);
    }

  return was_taken;
}

static gboolean
deliver (PpStandInKey key, GtkWindow *window, gboolean is_press)
{
  g_autoptr (GPtrArray) path = g_ptr_array_new_with_free_func (g_object_unref);
  GtkWidget *widget = gtk_window_get_focus (window);

  /* A menu or a dialog keeps its keys from what is behind it. */
  for (widget = widget != NULL ? widget : GTK_WIDGET (window);
       !GTK_IS_NATIVE (widget) && !gtk_widget_get_limit_events (widget);
       widget = gtk_widget_get_parent (widget))
    g_ptr_array_add (path, g_object_ref (widget));
  g_ptr_array_add (path, g_object_ref (widget));

  for (guint left = path->len; left > 0; left--)
    if (visit (path->pdata[left - 1], GTK_PHASE_CAPTURE, key, is_press))
      return TRUE;
  for (guint i = 0; i < path->len; i++)
    if (visit (path->pdata[i], GTK_PHASE_BUBBLE, key, is_press))
      return TRUE;

  return FALSE;
}

gboolean
pp_stand_in_key_press (PpStandInKey key, GtkWindow *window)
{
  return deliver (key, window, TRUE);
}

void
pp_stand_in_key_release (PpStandInKey key, GtkWindow *window)
{
  deliver (key, window, FALSE);
}
