/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Asks where to save @bytes, which it takes, and says in a toast how that went. */
void pp_file_saver_ask (GtkWidget *widget, const char *title, const char *name, GBytes *bytes);

G_END_DECLS
