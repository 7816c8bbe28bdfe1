/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* GTK's colour button, for the colours of a design: 0xRRGGBB, and never 0. */
GtkWidget *pp_color_button_new (void);
guint32 pp_color_button_get (GtkWidget *button);
void pp_color_button_set (GtkWidget *button, guint32 color);

G_END_DECLS
