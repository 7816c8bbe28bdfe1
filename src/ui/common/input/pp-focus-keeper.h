/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Keeps the focus where the player is. Left alone, GTK hands it to the header whenever the widget
 * that has it is hidden, disabled or replaced, and whenever a breakpoint is crossed. Seen with GTK
 * 4.22 and libadwaita 1.9. */
void pp_focus_keeper_install (AdwApplicationWindow *window);

/* Says what fills the window now. The focus goes there as soon as no dialog covers it. */
void pp_focus_keeper_set_page (AdwApplicationWindow *window, GtkWidget *page);

/* Does not wait for the next frame, so that a key typed ahead reaches the page. */
void pp_focus_keeper_enter_page (AdwApplicationWindow *window);

G_END_DECLS
