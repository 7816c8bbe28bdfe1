/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/packs/theatre/pp-theatre.h"
#include "ui/studio/import/pp-import-inbox.h"

G_BEGIN_DECLS

#define PP_TYPE_WINDOW (pp_window_get_type ())
G_DECLARE_FINAL_TYPE (PpWindow, pp_window, PP, WINDOW, AdwApplicationWindow)

PpWindow *pp_window_new (GtkApplication *application);

/* Whether @name is a page or a mini-game. */
gboolean pp_window_knows_page (const char *name);

/* Goes to a page, or starts a mini-game. The action `win.show` does the same. */
void pp_window_show_page (PpWindow *self, const char *name);

PpImportInbox *pp_window_get_inbox (PpWindow *self);
PpTheatre *pp_window_get_theatre (PpWindow *self);

G_END_DECLS
