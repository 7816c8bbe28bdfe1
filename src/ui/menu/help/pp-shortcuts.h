/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* One table gives both the accelerators and the dialog that lists them. */

void pp_shortcuts_install (GtkApplication *application);
AdwDialog *pp_shortcuts_create_dialog (void);

G_END_DECLS
