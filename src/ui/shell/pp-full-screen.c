/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-full-screen.h"

#include <math.h>

#include "ui/common/words/pp-text.h"

/* Type is scaled until the screen holds as much as a window of this size. */
#define PAGE_WIDTH 1066.0
#define PAGE_HEIGHT 600.0
#define USUAL_DPI (96 * 1024)

static gboolean
is_large (GtkWindow *window)
{
  return gtk_widget_has_css_class (GTK_WIDGET (window), "large");
}

/* The same setting as the desktop's Large Text, so that clamps and breakpoints follow it. */
static void
scale_type (GtkWindow *window)
{
  GtkSettings *settings = gtk_widget_get_settings (GTK_WIDGET (window));
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  double scale;
  int dpi;

  if (surface == NULL || !is_large (window))
    return;

  scale = MIN (gdk_surface_get_width (surface) / PAGE_WIDTH,
               gdk_surface_get_height (surface) / PAGE_HEIGHT);
  gtk_settings_reset_property (settings, "gtk-xft-dpi");
  g_object_get (settings, "gtk-xft-dpi", &dpi, NULL);
  if (scale * USUAL_DPI > MAX (dpi, USUAL_DPI))
    g_object_set (settings, "gtk-xft-dpi", (int) lround (scale * USUAL_DPI), NULL);
}

static void
set_large (GtkWindow *window, gboolean large)
{
  if (large == is_large (window))
    return;

  pp_widget_set_css_class (window, "large", large);
  if (large)
    scale_type (window);
  else
    gtk_settings_reset_property (gtk_widget_get_settings (GTK_WIDGET (window)), "gtk-xft-dpi");
}

static void
on_fullscreened (GtkWindow *window)
{
  set_large (window, gtk_window_is_fullscreen (window));
}

/* A dialog's size is given in pixels, for the usual type. */
static void
widen_dialog (GtkWindow *window)
{
  AdwDialog *dialog = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window));
  double scale = adw_length_unit_to_px (ADW_LENGTH_UNIT_SP, 1, NULL);

  if (dialog == NULL || !is_large (window) || ADW_IS_ALERT_DIALOG (dialog) ||
      g_object_get_data (G_OBJECT (dialog), "pp-widened") != NULL)
    return;

  g_object_set_data (G_OBJECT (dialog), "pp-widened", dialog);
  if (adw_dialog_get_content_width (dialog) > 0)
    adw_dialog_set_content_width (dialog, (int) (scale * adw_dialog_get_content_width (dialog)));
  if (adw_dialog_get_content_height (dialog) > 0)
    adw_dialog_set_content_height (dialog, (int) (scale * adw_dialog_get_content_height (dialog)));
}

static void
on_realize (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));

  g_signal_connect_object (surface, "notify::width", G_CALLBACK (scale_type), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (surface, "notify::height", G_CALLBACK (scale_type), window,
                           G_CONNECT_SWAPPED);
}

static void
on_unrealize (GtkWindow *window)
{
  set_large (window, FALSE);
}

static void
on_classes_changed (GtkWindow *window, GParamSpec *pspec, AdwNavigationView *pages)
{
  adw_navigation_view_set_pop_on_escape (pages, !is_large (window));
}

static gboolean
on_escape (GtkWidget *window, GVariant *args, gpointer unused)
{
  if (!is_large (GTK_WINDOW (window)))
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
  g_signal_connect (window, "notify::visible-dialog", G_CALLBACK (widen_dialog), NULL);
  g_signal_connect (window, "realize", G_CALLBACK (on_realize), NULL);
  g_signal_connect (window, "unrealize", G_CALLBACK (on_unrealize), NULL);
  g_signal_connect_object (window, "notify::css-classes", G_CALLBACK (on_classes_changed), pages,
                           G_CONNECT_DEFAULT);
}

void
pp_full_screen_toggle (GtkWindow *window)
{
  gboolean large = !is_large (window);

  /* At once, so that the type grows also where the desktop keeps the window as it is. */
  set_large (window, large);
  g_object_set (window, "fullscreened", large, NULL);
}
