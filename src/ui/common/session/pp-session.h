/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "core/bar/pp-bar-keeper.h"
#include "core/games/pp-game.h"
#include "io/save/pp-store.h"
#include "io/worlds/pp-drafts.h"

G_BEGIN_DECLS

/**
 * PpSession:
 *
 * The game that is being played: its store, and the clock and randomness that the core is handed.
 * There is one at a time. It emits `moved-on` at each change that is not the bar's.
 */
#define PP_TYPE_SESSION (pp_session_get_type ())
G_DECLARE_FINAL_TYPE (PpSession, pp_session, PP, SESSION, GObject)

/* @seed is %NULL unless the run is seeded. */
PpSession *pp_session_new (PpStore *store, const guint64 *seed);
PpSession *pp_session_get_default (void);

PpStore *pp_session_get_store (PpSession *self);
PpDrafts *pp_session_get_drafts (PpSession *self);
PpRandom *pp_session_get_random (PpSession *self);

/* For what tickets buy, which no seed may decide. */
PpRandom *pp_session_get_unseeded_random (PpSession *self);
PpRoundKind pp_session_get_round_kind (PpSession *self);

/* The same for a round that is played with @setup. */
PpRoundKind pp_session_classify_round (PpSession *self, const PpRoundSetup *setup);

/* Whether rounds are to run slower, by the preference. */
gboolean pp_session_is_relaxed (PpSession *self);

/* A new seed, the set that the active player plays with, and the pace that is preferred. */
PpRoundSetup pp_session_new_round_setup (PpSession *self);

/* Returns: (transfer full): the local time */
GDateTime *pp_session_get_now (PpSession *self);

/* Puts the game's clock ahead of the machine's. Only tests do. */
void pp_session_set_clock_offset (PpSession *self, GTimeSpan offset);

/* The bar is run up to the present once a second. Whatever shows it does so for each frame too. */
PpBarKeeper *pp_session_get_bar (PpSession *self);
void pp_session_advance_bar (PpSession *self);

/* Saves all that is unsaved, the bar's takings too. */
gboolean pp_session_flush (PpSession *self, GError **error);

/* The party of the default session, and its active player. */
PpParty *pp_current_party (void);
PpPlayer *pp_current_player (void);

/* Calls @refresh whenever @widget is mapped, and after each change of the party while it is. */
void pp_session_watch (gpointer widget, GCallback refresh);

/* The same, and also whenever the bar pays, which is every few seconds. */
void pp_session_watch_wallet (gpointer widget, GCallback refresh);

/**
 * pp_session_begin:
 *
 * Starts a step that is shown only once it is written, and undone if it cannot be. End it with
 * pp_session_commit_async(), or with pp_session_cancel() if the core refused it.
 *
 * Returns: %FALSE if another is still being written
 */
gboolean pp_session_begin (PpSession *self);
void pp_session_cancel (PpSession *self);
void pp_session_commit_async (PpSession *self, GAsyncReadyCallback callback, gpointer data);
/* The same, but if the write fails the step stands, in memory, until one works. */
void pp_session_keep_async (PpSession *self, GAsyncReadyCallback callback, gpointer data);
gboolean pp_session_commit_finish (PpSession *self, GAsyncResult *result, GError **error);
gboolean pp_session_is_busy (PpSession *self);

G_END_DECLS
