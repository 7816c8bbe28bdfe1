/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/backup/pp-restore.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"
#include "io/save/pp-history.h"

struct _PpRestore
{
  GObject parent_instance;

  PpSession *session;
  char *folder;
  char *path;
  guint point;
  PpGameCopy *game;
};

G_DEFINE_FINAL_TYPE (PpRestore, pp_restore, G_TYPE_OBJECT)

static void
pp_restore_finalize (GObject *object)
{
  PpRestore *self = PP_RESTORE (object);

  g_clear_weak_pointer (&self->session);
  g_clear_pointer (&self->game, pp_game_copy_free);
  g_free (self->folder);
  g_free (self->path);

  G_OBJECT_CLASS (pp_restore_parent_class)->finalize (object);
}

static void
pp_restore_class_init (PpRestoreClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = pp_restore_finalize;
}

static void
pp_restore_init (PpRestore *self)
{
}

PpRestore *
pp_restore_new (PpSession *session, const char *path, guint point)
{
  PpRestore *self = g_object_new (PP_TYPE_RESTORE, NULL);

  g_set_weak_pointer (&self->session, session);
  self->folder = g_strdup (pp_store_get_folder (pp_session_get_store (session)));
  self->path = g_strdup (path);
  self->point = point;

  return self;
}

/* Takes @error, which is %NULL on success. */
static void
conclude (GTask *task, GError *error)
{
  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

static void
read_in_thread (GTask *task, gpointer source, gpointer unused, GCancellable *cancellable)
{
  PpRestore *self = source;
  GError *error = NULL;

  self->game = self->path != NULL ? pp_game_file_read (self->path, self->folder, &error)
                                  : pp_history_read (self->folder, self->point, &error);
  if (self->path != NULL && error != NULL && error->domain == PP_ERROR)
    {
      g_autofree char *name = g_filename_display_name (self->path);

      /* Translators: the reason follows. */
      g_prefix_error (&error, _ ("“%s” cannot be restored: "), name);
    }
  conclude (task, error);
}

void
pp_restore_read_async (PpRestore *self, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);

  g_task_run_in_thread (task, read_in_thread);
}

static void
on_committed (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  PpRestore *self = g_task_get_source_object (task);
  GError *error = NULL;
  gboolean is_restored = pp_session_commit_finish (PP_SESSION (session), result, &error);

  pp_drafts_refresh (pp_session_get_drafts (PP_SESSION (session)));

  /* News of the old game's takings must not greet a player of the new one. */
  if (is_restored && self->game->party != NULL)
    pp_bar_keeper_take_absence (pp_session_get_bar (PP_SESSION (session)));

  conclude (task, error);
}

void
pp_restore_install_async (PpRestore *self, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);
  g_autofree char *name = self->path != NULL ? g_filename_display_basename (self->path) : NULL;
  PpStore *store = pp_session_get_store (self->session);
  GError *error = NULL;

  /* The backup's drafts are compared with those on the disk. */
  if (pp_drafts_flush (pp_session_get_drafts (self->session), &error) &&
      !pp_session_begin (self->session))
    g_set_error (&error, PP_ERROR, PP_ERROR_BUSY,
                 _ ("The game is being saved. Try again in a moment."));
  if (error != NULL)
    {
      conclude (task, error);
      return;
    }

  pp_store_replace_game (store, self->game, name);
  pp_session_commit_async (self->session, on_committed, g_steal_pointer (&task));
}

gboolean
pp_restore_finish (PpRestore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

PpGameCopy *
pp_restore_get_game (PpRestore *self)
{
  return self->game;
}
