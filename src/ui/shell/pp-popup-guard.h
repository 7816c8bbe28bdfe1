/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Has every menu and tooltip painted twice. With GTK 4.22 on Mesa 22's software GL a popup's first
 * frame is black, and one that does not fade in would have no second. */
void pp_popup_guard_install (void);

G_END_DECLS
