/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/motion/pp-sight.h"

/* Wayland never says that a window is minimised, only that it is suspended. */
#define HIDDEN (GDK_TOPLEVEL_STATE_MINIMIZED | GDK_TOPLEVEL_STATE_SUSPENDED)

typedef struct
{
  GtkWidget *widget;
  PpSightFunc changed;
  gpointer data;
  gboolean was_in_sight;
  GdkSurface *surface; /* while the widget is mapped */
  gulong state_handler;
} Watch;

static GdkSurface *
get_window_surface (GtkWidget *widget)
{
  return gtk_native_get_surface (GTK_NATIVE (gtk_widget_get_root (widget)));
}

gboolean
pp_widget_is_in_sight (GtkWidget *widget)
{
  GdkSurface *surface;

  if (!gtk_widget_get_mapped (widget))
    return FALSE;

  surface = get_window_surface (widget);

  return !GDK_IS_TOPLEVEL (surface) ||
         (gdk_toplevel_get_state (GDK_TOPLEVEL (surface)) & HIDDEN) == 0;
}

static void
look (Watch *self)
{
  if (self->was_in_sight == pp_widget_is_in_sight (self->widget))
    return;

  self->was_in_sight = !self->was_in_sight;
  self->changed (self->widget, self->data);
}

static void
on_map (Watch *self)
{
  self->surface = get_window_surface (self->widget);
  if (self->state_handler == 0)
    self->state_handler =
        g_signal_connect_swapped (self->surface, "notify::state", G_CALLBACK (look), self);
  look (self);
}

static void
on_unmap (Watch *self)
{
  if (self->surface != NULL)
    g_clear_signal_handler (&self->state_handler, self->surface);
  self->surface = NULL;
  look (self);
}

static void
free_watch (gpointer self, GClosure *closure)
{
  g_free (self);
}

void
pp_sight_watch (GtkWidget *widget, PpSightFunc changed, gpointer data)
{
  GConnectFlags flags = G_CONNECT_SWAPPED | G_CONNECT_AFTER;
  Watch *self = g_new (Watch, 1);

  *self = (Watch){ widget, changed, data, pp_widget_is_in_sight (widget) };
  g_signal_connect_data (widget, "map", G_CALLBACK (on_map), self, NULL, flags);
  g_signal_connect_data (widget, "unmap", G_CALLBACK (on_unmap), self, free_watch, flags);
  if (gtk_widget_get_mapped (widget))
    on_map (self);
}
