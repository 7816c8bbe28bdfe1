/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* In full screen the window has the CSS class `full-screen`, and Escape leaves it instead of going
 * back in @pages. */
void pp_full_screen_install (GtkWindow *window, AdwNavigationView *pages);

void pp_full_screen_toggle (GtkWindow *window);

G_END_DECLS
