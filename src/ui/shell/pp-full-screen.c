/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-full-screen.h"

#include "ui/common/words/pp-text.h"
#include "ui/shell/pp-large-type.h"

static gboolean
is_on (GtkWindow *window)
{
  return gtk_widget_has_css_class (GTK_WIDGET (window), "full-screen");
}

static void
set_on (GtkWindow *window, gboolean on)
{
  pp_widget_set_css_class (window, "full-screen", on);
  pp_large_type_update (window);
}

static void
on_fullscreened (GtkWindow *window)
{
  set_on (window, gtk_window_is_fullscreen (window));
}

static void
on_classes_changed (GtkWindow *window, GParamSpec *pspec, AdwNavigationView *pages)
{
  adw_navigation_view_set_pop_on_escape (pages, !is_on (window));
}

static gboolean
on_escape (GtkWidget *window, GVariant *args, gpointer unused)
{
  if (!is_on (GTK_WINDOW (window)))
    return GDK_EVENT_PROPAGATE;

  pp_full_screen_toggle (GTK_WINDOW (window));

  return GDK_EVENT_STOP;
}

void
pp_full_screen_install (GtkWindow *window, AdwNavigationView *pages)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                        gtk_callback_action_new (on_escape, NULL, NULL)));
  gtk_widget_add_controller (GTK_WIDGET (window), keys);

  g_signal_connect (window, "notify::fullscreened", G_CALLBACK (on_fullscreened), NULL);
  g_signal_connect_object (window, "notify::css-classes", G_CALLBACK (on_classes_changed), pages,
                           G_CONNECT_DEFAULT);
}

void
pp_full_screen_toggle (GtkWindow *window)
{
  gboolean on = !is_on (window);

  /* At once, so that the type grows also where the desktop keeps the window as it is. */
  set_on (window, on);
  g_object_set (window, "fullscreened", on, NULL);
}
