/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/backup/pp-restore.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"
#include "io/pp-zip.h"
#include "io/save/pp-save-archive.h"

struct _PpRestore
{
  GObject parent_instance;

  PpSession *session;
  char *folder;
  char *path;
  PpParty *party;
  GHashTable *drafts;
  PpParty *replaced;
  PpSaveHandover *handover;
};

G_DEFINE_FINAL_TYPE (PpRestore, pp_restore, G_TYPE_OBJECT)

static void
pp_restore_finalize (GObject *object)
{
  PpRestore *self = PP_RESTORE (object);

  g_clear_weak_pointer (&self->session);
  g_clear_object (&self->party);
  g_clear_object (&self->replaced);
  g_hash_table_unref (self->drafts);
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
  self->drafts = pp_zip_entries_new ();
}

PpRestore *
pp_restore_new (PpSession *session, const char *path)
{
  PpRestore *self = g_object_new (PP_TYPE_RESTORE, NULL);

  g_set_weak_pointer (&self->session, session);
  self->folder = g_strdup (pp_store_get_folder (pp_session_get_store (session)));
  self->path = g_strdup (path);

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

  self->party = pp_save_archive_read (self->path, self->folder, self->drafts, &error);
  if (error != NULL && error->domain == PP_ERROR)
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

  pp_save_handover_end (g_steal_pointer (&self->handover), is_restored);

  /* News of the old game's takings must not greet a player of the new one. */
  if (is_restored)
    pp_bar_keeper_take_absence (pp_session_get_bar (PP_SESSION (session)));

  conclude (task, error);
}

static void
hand_over_in_thread (GTask *task, gpointer source, gpointer unused, GCancellable *cancellable)
{
  PpRestore *self = source;
  GError *error = NULL;

  self->handover =
      pp_save_handover_begin (self->folder, self->replaced, self->party, self->drafts, &error);
  conclude (task, error);
}

static void
on_handed_over (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GTask) task = data;
  PpRestore *self = PP_RESTORE (source);
  GError *error = NULL;

  if (!pp_restore_finish (self, result, &error))
    {
      if (self->session != NULL)
        pp_session_cancel (self->session);
      conclude (task, error);
    }
  else if (self->session == NULL)
    {
      pp_save_handover_end (g_steal_pointer (&self->handover), FALSE);
      g_task_return_new_error_literal (task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "The game has quit");
    }
  else
    {
      pp_party_restore (pp_store_get_party (pp_session_get_store (self->session)), self->party);
      pp_session_commit_async (self->session, on_committed, g_steal_pointer (&task));
    }
}

void
pp_restore_install_async (PpRestore *self, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, data);
  g_autoptr (GTask) handover = NULL;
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

  if (self->folder != NULL && !pp_store_is_blank (store))
    self->replaced = pp_party_copy (pp_store_get_party (store));

  handover = g_task_new (self, NULL, on_handed_over, g_steal_pointer (&task));
  g_task_run_in_thread (handover, hand_over_in_thread);
}

gboolean
pp_restore_finish (PpRestore *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), FALSE);

  return g_task_propagate_boolean (G_TASK (result), error);
}

PpParty *
pp_restore_get_party (PpRestore *self)
{
  return self->party;
}

gboolean
pp_restore_has_kept (PpRestore *self)
{
  return self->replaced != NULL;
}
