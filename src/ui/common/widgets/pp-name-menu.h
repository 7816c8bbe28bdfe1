/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Menus of what people have named, which may be many. */

/* @name is plain text. It takes @target if that is floating. */
void pp_name_menu_append (GMenu *menu, const char *name, const char *action, GVariant *target);

/* For a create-popup function. The menu opens where the window has more room, and scrolls within
 * it. */
void pp_name_menu_offer (GMenu *menu, GtkMenuButton *button);

G_END_DECLS
