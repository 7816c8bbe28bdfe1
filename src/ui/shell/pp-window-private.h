/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/shell/pp-window.h"

G_BEGIN_DECLS

/* Installs the `win.` actions, which the window turns on and off as its view changes. */
void pp_window_install_actions (GtkWidgetClass *widget_class);

/* Returns: (transfer none): the page called @name, shown or not */
AdwNavigationPage *pp_window_ensure_page (PpWindow *self, const char *name);

AdwNavigationView *pp_window_get_pages (PpWindow *self);

G_END_DECLS
