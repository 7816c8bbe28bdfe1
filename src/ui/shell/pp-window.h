/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "ui/packs/theatre/pp-theatre.h"
#include "ui/shell/pp-header.h"
#include "ui/studio/import/pp-import-inbox.h"

G_BEGIN_DECLS

#define PP_TYPE_WINDOW (pp_window_get_type ())
G_DECLARE_FINAL_TYPE (PpWindow, pp_window, PP, WINDOW, AdwApplicationWindow)

PpWindow *pp_window_new (GtkApplication *application);

/* Returns: (nullable): the one window, unless it has been closed */
PpWindow *pp_window_get_default (void);

/* Whether @name is a page or a mini-game. */
gboolean pp_window_knows_page (const char *name);

/* Goes to a page, or starts a mini-game. The action `win.show` does the same. */
void pp_window_show_page (PpWindow *self, const char *name);

/* Puts @page, which has no name, on top of the one that is shown. */
void pp_window_push (PpWindow *self, AdwNavigationPage *page);

/* Whether a round or a reveal is on. */
gboolean pp_window_is_in_play (PpWindow *self);

/* Drops every page with all that it remembers, and shows a new home page. */
void pp_window_start_over (PpWindow *self);

/* Plays @opening, which it takes, in the theatre. */
void pp_window_reveal (PpWindow *self, PpOpening *opening);

PpHeader *pp_window_get_header (PpWindow *self);
PpImportInbox *pp_window_get_inbox (PpWindow *self);
PpTheatre *pp_window_get_theatre (PpWindow *self);
AdwToastOverlay *pp_window_get_toasts (PpWindow *self);

G_END_DECLS
