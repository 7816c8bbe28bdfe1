/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Takes away the shade that @view casts between sliding pages, which would darken the backdrop.
 * Making it clear is not enough: libadwaita warns about it if a slide starts in the frame in which
 * the window crosses a breakpoint. */
void pp_navigation_view_hide_shade (AdwNavigationView *view);

G_END_DECLS
