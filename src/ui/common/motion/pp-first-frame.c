/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/motion/pp-first-frame.h"

#define PAINTED_KEY "pp-first-frame-painted"

static void
on_painted (GtkWidget *widget, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, on_painted, widget);
  g_object_set_data (G_OBJECT (clock), PAINTED_KEY, clock);
  gtk_widget_queue_draw (widget);
}

gboolean
pp_first_frame_leaves_out (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);

  if (clock == NULL || g_object_get_data (G_OBJECT (clock), PAINTED_KEY) != NULL)
    return FALSE;

  g_signal_connect_object (clock, "after-paint", G_CALLBACK (on_painted), widget,
                           G_CONNECT_SWAPPED);

  return TRUE;
}
