/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Type that grows with @window, so that a room can read along: while the window has the CSS class
 * `full-screen`, or the visible one of @pages has `for-room`. The window has `large` meanwhile. */
void pp_large_type_install (GtkWindow *window, AdwNavigationView *pages);

/* Call when `full-screen` has come or gone. */
void pp_large_type_update (GtkWindow *window);

G_END_DECLS
