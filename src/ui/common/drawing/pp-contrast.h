/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Whether the desktop asks for high contrast. */
gboolean pp_contrast_is_high (void);

/* Calls @changed on @widget, for as long as it lives, when pp_contrast_is_high() changes. */
void pp_contrast_watch (GtkWidget *widget, void (*changed) (GtkWidget *widget));

/* Gives @window the class "high-contrast" whenever that is so. GTK 4.18 has no media queries. */
void pp_contrast_install (GtkWindow *window);

G_END_DECLS
