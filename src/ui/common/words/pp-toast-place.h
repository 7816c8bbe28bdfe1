/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* Keeps the toast that shows @title as low in its overlay as it can be without covering a control
 * or words. What can be scrolled out from under it does not count. */
void pp_toast_keep_clear (GtkWidget *title);

G_END_DECLS
