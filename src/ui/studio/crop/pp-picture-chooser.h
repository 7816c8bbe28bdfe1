/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Returns: (transfer full) */
GtkFileDialog *pp_picture_chooser_new (const char *title);

G_END_DECLS
