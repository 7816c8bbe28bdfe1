/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Drops a click or a touch that was aimed at something no longer there: one that comes before a new
 * dialog or page can be seen, and the second of a double whose first took its own target away. It
 * would otherwise open two dialogs, start two worlds or press whatever has come up beneath it. */
void pp_click_guard_install (AdwApplicationWindow *window, AdwNavigationView *pages);

G_END_DECLS
