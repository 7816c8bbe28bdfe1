/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-dialog-guard.h"

static gboolean
do_nothing (gpointer unused)
{
  return G_SOURCE_REMOVE;
}

static void
outlive_frame (AdwDialog *dialog)
{
  g_idle_add_full (G_PRIORITY_HIGH, do_nothing, g_object_ref (dialog), g_object_unref);
}

static gboolean
swallow_key (GtkEventControllerLegacy *controller, GdkEvent *event)
{
  return gdk_event_get_event_type (event) == GDK_KEY_PRESS;
}

/* Keys go to the focus, which may still be in @widget. Clicks that were aimed at it already are
 * the click guard's. */
static void
refuse_input (GtkWidget *widget)
{
  GtkEventController *controller = gtk_event_controller_legacy_new ();

  gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_CAPTURE);
  g_signal_connect (controller, "event", G_CALLBACK (swallow_key), NULL);
  gtk_widget_add_controller (widget, controller);
  gtk_widget_set_can_target (widget, FALSE);
}

static void
on_closing (AdwDialog *dialog)
{
  gboolean is_sheet = gtk_widget_has_css_class (GTK_WIDGET (dialog), "bottom-sheet");

  adw_dialog_set_presentation_mode (dialog,
                                    is_sheet ? ADW_DIALOG_BOTTOM_SHEET : ADW_DIALOG_FLOATING);
  refuse_input (GTK_WIDGET (dialog));
  g_signal_connect (dialog, "unrealize", G_CALLBACK (outlive_frame), NULL);
}

/* A file can be opened from outside while a menu is up, which would keep its grab. */
static void
close_menus_behind (GtkWidget *widget, AdwDialog *dialog)
{
  if (!gtk_widget_get_mapped (widget) || widget == GTK_WIDGET (dialog))
    return;

  if (GTK_IS_POPOVER (widget))
    {
      /* A context menu is freed as it hides, which GTK does not expect. */
      g_autoptr (GtkPopover) menu = g_object_ref (GTK_POPOVER (widget));

      gtk_popover_popdown (menu);
      return;
    }

  /* A menu may leave its parent as it closes. */
  for (GtkWidget *child = gtk_widget_get_first_child (widget), *next; child != NULL; child = next)
    {
      next = gtk_widget_get_next_sibling (child);
      close_menus_behind (child, dialog);
    }
}

static void
on_visible_dialog_changed (AdwApplicationWindow *window)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (window);

  if (dialog == NULL)
    return;

  close_menus_behind (GTK_WIDGET (window), dialog);

  /* It may have been on top before. */
  g_signal_handlers_disconnect_by_func (dialog, on_closing, NULL);
  g_signal_connect (dialog, "closed", G_CALLBACK (on_closing), NULL);
}

void
pp_dialog_guard_install (AdwApplicationWindow *window)
{
  g_signal_connect (window, "notify::visible-dialog", G_CALLBACK (on_visible_dialog_changed), NULL);
}
