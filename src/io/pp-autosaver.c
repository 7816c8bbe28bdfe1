/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "io/pp-autosaver.h"

#define FIRST_RETRY_MS 1000
#define LAST_RETRY_MS 30000

typedef struct
{
  GError *failure;
  guint timer;
  guint retry_ms;

  GThread *worker;
  GSource *done; /* the worker attaches it */
  GError *fault; /* the worker's */
} PpAutosaverPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (PpAutosaver, pp_autosaver, G_TYPE_OBJECT)

static guint failure_changed_signal;

static gboolean
needs_write (PpAutosaver *self)
{
  return pp_autosaver_get_failure (self) != NULL ||
         PP_AUTOSAVER_GET_CLASS (self)->has_unwritten (self);
}

static void
join (PpAutosaverPrivate *priv)
{
  g_thread_join (g_steal_pointer (&priv->worker));
  g_source_destroy (priv->done);
  g_clear_pointer (&priv->done, g_source_unref);
}

static const char *
get_message (const GError *error)
{
  return error != NULL ? error->message : "";
}

static gboolean
finish (gpointer data)
{
  g_autoptr (PpAutosaver) self = g_object_ref (data);
  PpAutosaverPrivate *priv = pp_autosaver_get_instance_private (self);
  g_autoptr (GError) before = priv->failure;

  join (priv);
  priv->failure = g_steal_pointer (&priv->fault);
  priv->retry_ms =
      priv->failure != NULL ? CLAMP (priv->retry_ms * 2, FIRST_RETRY_MS, LAST_RETRY_MS) : 0;

  PP_AUTOSAVER_GET_CLASS (self)->settle (self);
  pp_autosaver_schedule (self);
  if (!g_str_equal (get_message (before), get_message (priv->failure)))
    g_signal_emit (self, failure_changed_signal, 0);

  return G_SOURCE_REMOVE;
}

static gpointer
work (gpointer self)
{
  PpAutosaverPrivate *priv = pp_autosaver_get_instance_private (self);

  PP_AUTOSAVER_GET_CLASS (self)->write (self, &priv->fault);
  g_source_attach (priv->done, NULL);

  return NULL;
}

void
pp_autosaver_start (gpointer self)
{
  PpAutosaverPrivate *priv = pp_autosaver_get_instance_private (self);

  g_clear_handle_id (&priv->timer, g_source_remove);
  if (priv->worker != NULL || !needs_write (self))
    return;

  PP_AUTOSAVER_GET_CLASS (self)->prepare (self);
  priv->done = g_idle_source_new ();
  /* Above redrawing, which can keep a slow machine busy without a break. */
  g_source_set_priority (priv->done, G_PRIORITY_DEFAULT);
  g_source_set_callback (priv->done, finish, self, NULL);
  priv->worker = g_thread_new ("pp-autosaver", work, self);
}

void
pp_autosaver_schedule (gpointer self)
{
  PpAutosaverPrivate *priv = pp_autosaver_get_instance_private (self);

  if (priv->worker == NULL && priv->timer == 0 && needs_write (self))
    priv->timer = g_timeout_add_once (MAX (PP_AUTOSAVER_GET_CLASS (self)->delay_ms, priv->retry_ms),
                                      pp_autosaver_start, self);
}

void
pp_autosaver_wait (gpointer self)
{
  PpAutosaverPrivate *priv = pp_autosaver_get_instance_private (self);

  while (priv->worker != NULL)
    finish (self);
}

gboolean
pp_autosaver_flush (gpointer self, GError **error)
{
  pp_autosaver_wait (self);
  do
    {
      pp_autosaver_start (self);
      pp_autosaver_wait (self);
    }
  while (pp_autosaver_get_failure (self) == NULL && needs_write (self));

  /* It may be only a second copy that failed. */
  if (!PP_AUTOSAVER_GET_CLASS (self)->has_unwritten (self))
    return TRUE;

  g_propagate_error (error, g_error_copy (pp_autosaver_get_failure (self)));

  return FALSE;
}

const GError *
pp_autosaver_get_failure (gpointer self)
{
  return ((PpAutosaverPrivate *) pp_autosaver_get_instance_private (self))->failure;
}

static void
pp_autosaver_dispose (GObject *object)
{
  PpAutosaverPrivate *priv = pp_autosaver_get_instance_private (PP_AUTOSAVER (object));

  if (priv->worker != NULL)
    join (priv);
  g_clear_handle_id (&priv->timer, g_source_remove);
  g_clear_error (&priv->failure);
  g_clear_error (&priv->fault);

  G_OBJECT_CLASS (pp_autosaver_parent_class)->dispose (object);
}

static void
pp_autosaver_class_init (PpAutosaverClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = pp_autosaver_dispose;
  failure_changed_signal = g_signal_new ("failure-changed", PP_TYPE_AUTOSAVER, G_SIGNAL_RUN_LAST, 0,
                                         NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
pp_autosaver_init (PpAutosaver *self)
{
}
