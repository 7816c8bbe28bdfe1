/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Full screen with type that grows with the screen, so that a room can read along. The window
 * has the CSS class `large` meanwhile, and Escape leaves full screen instead of going back in
 * @pages. */
void pp_full_screen_install (GtkWindow *window, AdwNavigationView *pages);

void pp_full_screen_toggle (GtkWindow *window);

G_END_DECLS
