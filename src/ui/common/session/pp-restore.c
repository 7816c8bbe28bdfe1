/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/session/pp-restore.h"

#include <glib/gi18n.h>

#include "core/pp-error.h"
#include "io/save/pp-history.h"

typedef struct
{
  char *folder;
  char *path;
  guint point;
} Source;

static void
source_free (gpointer data)
{
  Source *source = data;

  g_free (source->folder);
  g_free (source->path);
  g_free (source);
}

static void
read_in_thread (GTask *task, gpointer unused, gpointer data, GCancellable *cancellable)
{
  Source *source = data;
  GError *error = NULL;
  PpGameCopy *game = source->path != NULL ? pp_game_file_read (source->path, source->folder, &error)
                                          : pp_history_read (source->folder, source->point, &error);

  if (source->path != NULL && error != NULL && error->domain == PP_ERROR)
    {
      g_autofree char *name = g_filename_display_name (source->path);

      /* Translators: the reason follows. */
      g_prefix_error (&error, _ ("“%s” cannot be restored: "), name);
    }

  if (game != NULL)
    g_task_return_pointer (task, game, (GDestroyNotify) pp_game_copy_free);
  else
    g_task_return_error (task, error);
}

void
pp_restore_read_async (const char *path, guint point, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, NULL, callback, data);
  Source source = { g_strdup (pp_store_get_folder (pp_current_store ())), g_strdup (path), point };

  g_task_set_task_data (task, g_memdup2 (&source, sizeof source), source_free);
  g_task_run_in_thread (task, read_in_thread);
}

PpGameCopy *
pp_restore_read_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

PpStep *
pp_restore_create_step (PpGameCopy *game, const char *path, GError **error)
{
  g_autofree char *name = path != NULL ? g_filename_display_basename (path) : NULL;

  /* The backup's worlds are compared with those on the disk. */
  if (!pp_autosaver_flush (pp_current_drafts (), error))
    return NULL;

  return pp_step_copy (
      PP_STEP (restore, .game = game->party, .worlds = game->drafts, .text = name));
}
