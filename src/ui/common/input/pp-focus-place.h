/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/*
 * Where the focus was in a page, a dialog or the theatre, which are called its scope here. The
 * place outlives the widget, so a list may be rebuilt under it.
 */

/* Whether @widget is on screen and would take a key. */
gboolean pp_focus_is_usable (GtkWidget *widget);

/* Sets whether @widget is sensitive. GTK 4.22 does not tell an entry in it that the focus has left,
 * and then warns. */
void pp_focus_set_sensitive (GtkWidget *widget, gboolean sensitive);

/* Unlike gtk_widget_grab_focus(), it leaves the selection of an entry alone. */
gboolean pp_focus_give_back (GtkWidget *widget);

void pp_focus_place_remember (GtkWidget *scope, GtkWidget *focus);
void pp_focus_place_forget (GtkWidget *scope);
gboolean pp_focus_place_is_known (GtkWidget *scope);

/* Returns: (nullable): the remembered widget, if it is still in @scope */
GtkWidget *pp_focus_place_get_widget (GtkWidget *scope);

/*
 * Focuses the remembered widget, or what stands in its place, or its nearest neighbour. Where
 * nothing is remembered it is the widget of the style class `landing`, or else the first.
 *
 * Returns: whether anything in @scope took the focus
 */
gboolean pp_focus_place_restore (GtkWidget *scope);

/* Focuses the widget of the style class `landing`, if @scope shows one. */
gboolean pp_focus_land (GtkWidget *scope);

G_END_DECLS
