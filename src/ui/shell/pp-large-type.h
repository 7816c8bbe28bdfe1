/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Type that grows with @window, and the pages with it: most while the window has the CSS class
 * `full-screen`. A grown window has `large`. */
void pp_large_type_install (GtkWindow *window);

/* Call when `full-screen` has come or gone. */
void pp_large_type_update (GtkWindow *window);

G_END_DECLS
