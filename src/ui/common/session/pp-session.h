/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/play/pp-bar-keeper.h"
#include "io/save/pp-store.h"
#include "io/worlds/pp-drafts.h"

G_BEGIN_DECLS

/* The game that is being played: its store, its worlds and its bar. There is one at a time. */
#define PP_TYPE_SESSION (pp_session_get_type ())
G_DECLARE_FINAL_TYPE (PpSession, pp_session, PP, SESSION, GObject)

/* @seed is %NULL unless the run is seeded. */
PpSession *pp_session_new (PpStore *store, const guint64 *seed);

gboolean pp_session_is_open (void);

/* These are all of the one that is. */
PpStore *pp_current_store (void);
PpDrafts *pp_current_drafts (void);
PpBarKeeper *pp_current_bar (void);
PpParty *pp_current_party (void);
PpPlayer *pp_current_player (void);

/* Returns: (transfer full): the local time */
GDateTime *pp_session_get_now (void);

/* Whether rounds are to run slower, by the preference. */
gboolean pp_session_is_relaxed (void);

/* The bar is run up to the present once a second. Whatever shows it does so for each frame too. */
void pp_session_advance_bar (void);

/* Saves all that is unsaved, the bar's takings too. */
gboolean pp_session_flush (GError **error);

/* Calls @refresh whenever @widget is mapped, and after each step while it is. */
void pp_session_watch (gpointer widget, GCallback refresh);

/* The same, and also whenever the bar pays, which is every few seconds. */
void pp_session_watch_wallet (gpointer widget, GCallback refresh);

G_END_DECLS
