/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Once a dialog of @window starts to close, it takes no more clicks, so that a double click answers
 * once. It also stays a sheet or a floating box: libadwaita frees it while still using it if a
 * resize changes that. */
void pp_dialog_guard_install (AdwApplicationWindow *window);

G_END_DECLS
