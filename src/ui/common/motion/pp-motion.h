/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Whether the desktop, the preference or the command line asks for less motion. */
gboolean pp_motion_is_reduced (void);

/* Asks for less motion whatever the desktop says. */
void pp_motion_set_reduced (gboolean reduced);

/* Calls @changed on @widget, for as long as it lives, when pp_motion_is_reduced() may differ. */
void pp_motion_watch (GtkWidget *widget, void (*changed) (GtkWidget *widget));

/* How many game seconds pass in a real one. Only tests change it. */
double pp_motion_get_speed (void);
void pp_motion_set_speed (double speed);

G_END_DECLS
