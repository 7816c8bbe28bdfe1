/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "file-chooser.h"

/* The question that nobody has answered yet. */
static GTask *question;

static void
ask (GtkFileDialog *dialog, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) earlier = g_steal_pointer (&question);

  question = g_task_new (dialog, cancellable, callback, data);
  if (earlier != NULL)
    g_task_return_new_error (earlier, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED, "Dismissed");
}

#define REPLACE(function)                                                                          \
  void function (GtkFileDialog *self, GtkWindow *parent, GCancellable *cancellable,                \
                 GAsyncReadyCallback callback, gpointer data)                                      \
  {                                                                                                \
    ask (self, cancellable, callback, data);                                                       \
  }                                                                                                \
                                                                                                   \
  GFile *function##_finish (GtkFileDialog *self, GAsyncResult *result, GError **error)             \
  {                                                                                                \
    return g_task_propagate_pointer (G_TASK (result), error);                                      \
  }

REPLACE (gtk_file_dialog_open)
REPLACE (gtk_file_dialog_save)
REPLACE (gtk_file_dialog_select_folder)

static gboolean
is_asking (const char *title)
{
  return question != NULL &&
         g_strcmp0 (gtk_file_dialog_get_title (g_task_get_source_object (question)), title) == 0;
}

void
file_chooser_choose (const char *title, const char *path)
{
  g_autoptr (GTask) task = NULL;

  driver_wait_until (is_asking (title));
  task = g_steal_pointer (&question);
  g_task_return_pointer (task, g_file_new_for_path (path), g_object_unref);
  driver_wait_frame ();
}
