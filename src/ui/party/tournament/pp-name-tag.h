/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* A player's portrait and name in a capsule, with a nullable @note after them. */
GtkWidget *pp_name_tag_new (const char *name, const char *note);

G_END_DECLS
