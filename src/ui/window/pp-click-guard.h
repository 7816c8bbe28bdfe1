/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Drops a click that comes after the dialog or the page on top has changed, and before that can be
 * seen. GTK would send it to the button that was there before, and so a double click on a busy
 * machine would open two dialogs or start two worlds. */
void pp_click_guard_install (AdwApplicationWindow *window, AdwNavigationView *pages);

G_END_DECLS
