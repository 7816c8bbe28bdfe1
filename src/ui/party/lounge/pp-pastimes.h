/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Returns: a grid of buttons, one for each thing that a room can do together */
GtkWidget *pp_pastimes_new (void);

G_END_DECLS
