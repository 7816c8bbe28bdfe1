/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-popup-guard.h"

/* GTK paints only what has changed, so something has to. */
#define FIRST_OPACITY 0.99

static void
on_painted (GtkWidget *popup, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, on_painted, popup);
  gtk_widget_set_opacity (popup, 1);
}

static gboolean
on_any_mapped (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_NATIVE (widget) && !GTK_IS_WINDOW (widget))
    {
      gtk_widget_set_opacity (widget, FIRST_OPACITY);
      g_signal_connect_object (gtk_widget_get_frame_clock (widget), "after-paint",
                               G_CALLBACK (on_painted), widget, G_CONNECT_SWAPPED);
    }

  return G_SOURCE_CONTINUE;
}

void
pp_popup_guard_install (void)
{
  static gulong hook;

  if (hook == 0)
    hook = g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_any_mapped,
                                       NULL, NULL);
}
