/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/session/pp-session.h"

#include "ui/common/drawing/pp-card-stills.h"
#include "ui/common/motion/pp-sight.h"

struct _PpSession
{
  GObject parent_instance;

  PpStore *store;
  PpDrafts *drafts;
  PpBarKeeper *bar;
  guint bar_timer;
};

G_DEFINE_FINAL_TYPE (PpSession, pp_session, G_TYPE_OBJECT)

static PpSession *session;

static void
pp_session_finalize (GObject *object)
{
  PpSession *self = PP_SESSION (object);

  g_clear_handle_id (&self->bar_timer, g_source_remove);
  g_clear_object (&self->bar);
  g_clear_object (&self->store);
  g_clear_object (&self->drafts);

  G_OBJECT_CLASS (pp_session_parent_class)->finalize (object);
}

static void
pp_session_class_init (PpSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_session_finalize;
}

static void
pp_session_init (PpSession *self)
{
  g_set_weak_pointer (&session, self);
}

static gboolean
on_bar_timer (gpointer unused)
{
  pp_session_advance_bar ();

  return G_SOURCE_CONTINUE;
}

static void
on_stepped (PpSession *self, PpOutcome *outcome)
{
  if (outcome->step->worlds != NULL)
    pp_drafts_refresh (self->drafts);
  /* News of the old game's takings must not greet a player of the new one. */
  if (outcome->happened && outcome->step->kind == &pp_step_restore && outcome->step->game != NULL)
    pp_bar_keeper_take_absence (self->bar);
  pp_bar_keeper_follow (self->bar);
  pp_card_stills_keep_only (pp_current_party ()->sets);
  /* For a player who has just become active. */
  pp_store_begin_day (self->store);
}

PpSession *
pp_session_new (PpStore *store, const guint64 *seed)
{
  PpSession *self = g_object_new (PP_TYPE_SESSION, NULL);
  PpChance *chance = pp_store_get_chance (store);

  if (seed != NULL)
    *chance = (PpChance){ PP_SEEDED_PLAY, pp_random_from_seed (*seed), chance->unseeded };
  self->store = g_object_ref (store);
  self->drafts = pp_drafts_new (pp_store_get_folder (store));
  self->bar = pp_bar_keeper_new (pp_store_get_party (store), seed != NULL,
                                 seed != NULL ? *seed : pp_random_next (&chance->random));
  self->bar_timer = g_timeout_add_seconds (1, on_bar_timer, NULL);
  g_signal_connect_object (store, "stepped::play", G_CALLBACK (on_stepped), self,
                           G_CONNECT_SWAPPED);
  pp_session_advance_bar ();

  return self;
}

gboolean
pp_session_is_open (void)
{
  return session != NULL;
}

PpStore *
pp_current_store (void)
{
  return session->store;
}

PpDrafts *
pp_current_drafts (void)
{
  return session->drafts;
}

PpBarKeeper *
pp_current_bar (void)
{
  return session->bar;
}

PpParty *
pp_current_party (void)
{
  return pp_store_get_party (session->store);
}

PpPlayer *
pp_current_player (void)
{
  return pp_party_get_active_player (pp_current_party ());
}

GDateTime *
pp_session_get_now (void)
{
  return g_date_time_new_from_unix_local_usec (pp_store_get_time (session->store));
}

gboolean
pp_session_is_relaxed (void)
{
  g_autoptr (GSettings) settings = g_settings_new (PP_APP_ID);

  return g_settings_get_boolean (settings, "relaxed-timers");
}

void
pp_session_advance_bar (void)
{
  PpStep step;

  /* The keeper goes by the party, which a step under way may yet take back. */
  if (pp_store_is_running (session->store, NULL))
    return;

  pp_store_begin_day (session->store);
  step = pp_bar_keeper_advance (session->bar, pp_store_get_time (session->store));
  pp_store_run (session->store, &step, NULL, NULL);
}

gboolean
pp_session_flush (GError **error)
{
  gboolean is_saved;

  pp_autosaver_wait (session->store);
  pp_store_run (session->store, PP_STEP (save_bar, .until = pp_current_party ()->bar_settled_at),
                NULL, NULL);
  is_saved = pp_autosaver_flush (session->store, error);

  return pp_autosaver_flush (session->drafts, is_saved ? error : NULL) && is_saved;
}

static void
disconnect (const char *detail, gpointer refresh, GtkWidget *widget)
{
  g_signal_handlers_disconnect_matched (
      session->store, G_SIGNAL_MATCH_DETAIL | G_SIGNAL_MATCH_FUNC | G_SIGNAL_MATCH_DATA, 0,
      g_quark_from_static_string (detail), NULL, refresh, widget);
}

static void
start_watching (GtkWidget *widget, GCallback refresh)
{
  g_signal_connect_object (session->store, "stepped::play", refresh, widget, G_CONNECT_SWAPPED);
  ((void (*) (GtkWidget *)) refresh) (widget);
}

static void
stop_watching (GtkWidget *widget, GCallback refresh)
{
  disconnect ("play", refresh, widget);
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
      disconnect ("takings", refresh, widget);
      return;
    }

  g_signal_connect_object (session->store, "stepped::takings", refresh, widget, G_CONNECT_SWAPPED);
  ((void (*) (GtkWidget *)) refresh) (widget);
}

void
pp_session_watch_wallet (gpointer widget, GCallback refresh)
{
  pp_session_watch (widget, refresh);
  pp_sight_watch (widget, follow_bar, refresh);
}
