/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

typedef void (*PpSightFunc) (GtkWidget *widget, gpointer data);

/* Whether @widget is mapped, in a window that is neither minimised nor wholly hidden. */
gboolean pp_widget_is_in_sight (GtkWidget *widget);

/* Calls @changed, for as long as @widget lives, when it comes into sight or goes out of it. */
void pp_sight_watch (GtkWidget *widget, PpSightFunc changed, gpointer data);

G_END_DECLS
