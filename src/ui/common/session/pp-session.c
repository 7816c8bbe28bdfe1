/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/session/pp-session.h"

#include "core/party/pp-party-sets.h"
#include "ui/common/drawing/pp-card-stills.h"
#include "ui/common/motion/pp-sight.h"

struct _PpSession
{
  GObject parent_instance;

  PpStore *store;
  PpDrafts *drafts;
  PpRandom random;
  PpRandom unseeded_random;
  PpRoundKind round_kind;
  GTimeSpan clock_offset;
  PpBarKeeper *bar;
  guint bar_timer;
  gboolean is_bar_paying;
  PpParty *checkpoint; /* while a step is being written */
};

G_DEFINE_FINAL_TYPE (PpSession, pp_session, G_TYPE_OBJECT)

static PpSession *default_session;
static guint changed_signal;
static guint moved_on_signal;

static void
announce_change (PpSession *self)
{
  if (pp_session_is_busy (self))
    return;

  pp_card_stills_keep_only (pp_store_get_party (self->store)->sets);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_party_changed (PpSession *self)
{
  if (!self->is_bar_paying)
    g_signal_emit (self, moved_on_signal, 0);
  announce_change (self);
}

static void
pp_session_finalize (GObject *object)
{
  PpSession *self = PP_SESSION (object);

  g_clear_handle_id (&self->bar_timer, g_source_remove);
  g_clear_object (&self->bar);
  g_clear_object (&self->store);
  g_clear_object (&self->drafts);
  g_clear_object (&self->checkpoint);

  G_OBJECT_CLASS (pp_session_parent_class)->finalize (object);
}

static void
pp_session_class_init (PpSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_session_finalize;

  changed_signal = g_signal_new ("changed", PP_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
  moved_on_signal = g_signal_new ("moved-on", PP_TYPE_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
pp_session_init (PpSession *self)
{
  g_set_weak_pointer (&default_session, self);
}

static guint64
fresh_seed (void)
{
  return (guint64) g_random_int () << 32 | g_random_int ();
}

static gboolean
on_bar_timer (gpointer self)
{
  pp_session_advance_bar (self);

  return G_SOURCE_CONTINUE;
}

PpSession *
pp_session_new (PpStore *store, const guint64 *seed)
{
  PpSession *self = g_object_new (PP_TYPE_SESSION, NULL);

  self->store = g_object_ref (store);
  self->drafts = pp_drafts_new (pp_store_get_folder (store));
  self->random = pp_random_from_seed (seed != NULL ? *seed : fresh_seed ());
  self->unseeded_random = pp_random_from_seed (fresh_seed ());
  self->round_kind = seed != NULL ? PP_ROUND_SEEDED : PP_ROUND_FAIR;
  self->bar = pp_bar_keeper_new (pp_store_get_party (store), self->round_kind,
                                 seed != NULL ? *seed : fresh_seed ());
  self->bar_timer = g_timeout_add_seconds (1, on_bar_timer, self);
  pp_session_advance_bar (self);

  g_signal_connect_object (pp_store_get_party (store), "changed", G_CALLBACK (on_party_changed),
                           self, G_CONNECT_SWAPPED);

  return self;
}

PpSession *
pp_session_get_default (void)
{
  return default_session;
}

PpStore *
pp_session_get_store (PpSession *self)
{
  return self->store;
}

PpDrafts *
pp_session_get_drafts (PpSession *self)
{
  return self->drafts;
}

PpRandom *
pp_session_get_random (PpSession *self)
{
  return &self->random;
}

PpRandom *
pp_session_get_unseeded_random (PpSession *self)
{
  return &self->unseeded_random;
}

PpRoundKind
pp_session_get_round_kind (PpSession *self)
{
  return self->round_kind;
}

PpRoundKind
pp_session_classify_round (PpSession *self, const PpRoundSetup *setup)
{
  return self->round_kind | (setup->relaxed ? PP_ROUND_RELAXED : 0);
}

gboolean
pp_session_is_relaxed (PpSession *self)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);

  return g_settings_get_boolean (settings, "relaxed-timers");
}

PpRoundSetup
pp_session_new_round_setup (PpSession *self)
{
  return (PpRoundSetup){
    .seed = pp_random_next (&self->random),
    .set = pp_party_get_active_set (pp_store_get_party (self->store)),
    .relaxed = pp_session_is_relaxed (self),
  };
}

GDateTime *
pp_session_get_now (PpSession *self)
{
  return g_date_time_new_from_unix_local_usec (g_get_real_time () + self->clock_offset);
}

void
pp_session_set_clock_offset (PpSession *self, GTimeSpan offset)
{
  self->clock_offset = offset;
}

PpBarKeeper *
pp_session_get_bar (PpSession *self)
{
  return self->bar;
}

void
pp_session_advance_bar (PpSession *self)
{
  /* Takings would show a wallet from which an unwritten purchase has been taken. */
  if (pp_session_is_busy (self))
    return;

  self->is_bar_paying = TRUE;
  pp_bar_keeper_advance (self->bar, g_get_real_time () + self->clock_offset);
  self->is_bar_paying = FALSE;
}

gboolean
pp_session_flush (PpSession *self, GError **error)
{
  gboolean is_saved;

  pp_party_emit_changed (pp_store_get_party (self->store));
  is_saved = pp_store_flush (self->store, error);

  return pp_drafts_flush (self->drafts, is_saved ? error : NULL) && is_saved;
}

PpParty *
pp_current_party (void)
{
  return pp_store_get_party (default_session->store);
}

PpPlayer *
pp_current_player (void)
{
  return pp_party_get_active_player (pp_current_party ());
}

static void
start_watching (GtkWidget *widget, GCallback refresh)
{
  g_signal_connect_object (default_session, "changed", refresh, widget, G_CONNECT_SWAPPED);
  ((void (*) (GtkWidget *)) refresh) (widget);
}

static void
stop_watching (GtkWidget *widget, GCallback refresh)
{
  g_signal_handlers_disconnect_by_func (default_session, refresh, widget);
}

void
pp_session_watch (gpointer widget, GCallback refresh)
{
  g_signal_connect (widget, "map", G_CALLBACK (start_watching), refresh);
  g_signal_connect (widget, "unmap", G_CALLBACK (stop_watching), refresh);
}

/* The bar pays on while the window is minimised, which is no reason to draw. */
static void
follow_bar (GtkWidget *widget, gpointer refresh)
{
  if (!pp_widget_is_in_sight (widget))
    {
      g_signal_handlers_disconnect_by_func (default_session->bar, refresh, widget);
      return;
    }

  g_signal_connect_object (default_session->bar, "paid", refresh, widget, G_CONNECT_SWAPPED);
  ((void (*) (GtkWidget *)) refresh) (widget);
}

void
pp_session_watch_wallet (gpointer widget, GCallback refresh)
{
  pp_session_watch (widget, refresh);
  pp_sight_watch (widget, follow_bar, refresh);
}

gboolean
pp_session_is_busy (PpSession *self)
{
  return self->checkpoint != NULL;
}

gboolean
pp_session_begin (PpSession *self)
{
  if (pp_session_is_busy (self))
    return FALSE;

  self->checkpoint = pp_party_copy (pp_store_get_party (self->store));

  return TRUE;
}

void
pp_session_cancel (PpSession *self)
{
  g_clear_object (&self->checkpoint);
}

static void
on_committed (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  PpSession *self = g_task_get_source_object (task);
  GError *error = NULL;

  g_clear_object (&self->checkpoint);

  /* The caller goes first, so that it can cover what the views are about to give away. */
  if (pp_store_commit_finish (PP_STORE (store), result, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);

  announce_change (self);
}

void
pp_session_commit_async (PpSession *self, GAsyncReadyCallback callback, gpointer data)
{
  pp_store_commit_async (self->store, self->checkpoint, on_committed,
                         g_task_new (self, NULL, callback, data));
}

void
pp_session_keep_async (PpSession *self, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (PpParty) result = pp_party_copy (pp_store_get_party (self->store));

  g_set_object (&self->checkpoint, result);
  pp_session_commit_async (self, callback, data);
}

gboolean
pp_session_commit_finish (PpSession *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}
