/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-large-type.h"

#include <math.h>

#include "ui/common/words/pp-text.h"

/* Type is scaled until the window holds as much as one of this height, and 16 to 9. */
#define FULL_SCREEN_HEIGHT 600.0
#define WINDOW_HEIGHT 720.0

/* A window is dragged through many sizes, and each size of type restyles all of it. */
#define WINDOW_STEP 0.125

#define USUAL_DPI (96 * 1024)

static gboolean
is_large (GtkWindow *window)
{
  return gtk_widget_has_css_class (GTK_WIDGET (window), "large");
}

/* Returns: 0 for the usual type */
static double
choose_scale (GtkWindow *window)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (window));
  double height;
  double growth;

  if (surface == NULL)
    return 0;

  height = MIN (gdk_surface_get_height (surface), gdk_surface_get_width (surface) * 9 / 16.0);
  if (gtk_widget_has_css_class (GTK_WIDGET (window), "full-screen"))
    return height / FULL_SCREEN_HEIGHT;

  growth = height / WINDOW_HEIGHT - 1;

  return growth >= WINDOW_STEP ? 1 + floor (growth / WINDOW_STEP) * WINDOW_STEP : 0;
}

/* The same setting as the desktop's Large Text, so that clamps and breakpoints follow it. */
static void
set_scale (GtkWindow *window, double scale)
{
  GtkSettings *settings = gtk_widget_get_settings (GTK_WIDGET (window));
  int wanted = (int) lround (scale * USUAL_DPI);
  int dpi;

  g_object_get (settings, "gtk-xft-dpi", &dpi, NULL);
  if (is_large (window) && dpi != wanted)
    {
      gtk_settings_reset_property (settings, "gtk-xft-dpi");
      g_object_get (settings, "gtk-xft-dpi", &dpi, NULL);
    }
  if (wanted > MAX (dpi, USUAL_DPI))
    g_object_set (settings, "gtk-xft-dpi", wanted, NULL);
  pp_widget_set_css_class (window, "large", scale > 0);
}

void
pp_large_type_update (GtkWindow *window)
{
  set_scale (window, choose_scale (window));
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

  g_signal_connect_object (surface, "notify::width", G_CALLBACK (pp_large_type_update), window,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (surface, "notify::height", G_CALLBACK (pp_large_type_update), window,
                           G_CONNECT_SWAPPED);
  pp_large_type_update (window);
}

static void
on_unrealize (GtkWindow *window)
{
  set_scale (window, 0);
}

void
pp_large_type_install (GtkWindow *window)
{
  g_signal_connect (window, "notify::visible-dialog", G_CALLBACK (widen_dialog), NULL);
  g_signal_connect (window, "realize", G_CALLBACK (on_realize), NULL);
  g_signal_connect (window, "unrealize", G_CALLBACK (on_unrealize), NULL);
}
