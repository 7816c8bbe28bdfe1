/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* A dialog of @window closes the menus behind it. Once it starts to close, it takes no more clicks
 * or keys, so that a double click answers once. It also keeps its form, and outlives the frame that
 * removes it: a resize across a breakpoint cuts its animation short, and libadwaita would free it
 * in the middle of laying it out. */
void pp_dialog_guard_install (AdwApplicationWindow *window);

G_END_DECLS
