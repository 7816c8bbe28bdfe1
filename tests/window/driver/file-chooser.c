/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "file-chooser.h"

/* The question that nobody has answered yet. */
static GTask *question;
static FileChooserKind question_kind;

static void
dismiss (GTask *task)
{
  g_task_return_new_error (task, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED, "Dismissed");
}

static void
ask (GtkFileDialog *dialog, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) earlier = g_steal_pointer (&question);

  question = g_task_new (dialog, cancellable, callback, data);
  if (earlier != NULL)
    dismiss (earlier);
}

#define REPLACE(function, kind)                                                                    \
  void function (GtkFileDialog *self, GtkWindow *parent, GCancellable *cancellable,                \
                 GAsyncReadyCallback callback, gpointer data)                                      \
  {                                                                                                \
    question_kind = kind;                                                                          \
    ask (self, cancellable, callback, data);                                                       \
  }                                                                                                \
                                                                                                   \
  GFile *function##_finish (GtkFileDialog *self, GAsyncResult *result, GError **error)             \
  {                                                                                                \
    return g_task_propagate_pointer (G_TASK (result), error);                                      \
  }

REPLACE (gtk_file_dialog_open, FILE_CHOOSER_OPEN)
REPLACE (gtk_file_dialog_save, FILE_CHOOSER_SAVE)
REPLACE (gtk_file_dialog_select_folder, FILE_CHOOSER_FOLDER)

GtkFileDialog *
file_chooser_get_open (FileChooserKind *kind)
{
  *kind = question_kind;

  return question != NULL ? g_task_get_source_object (question) : NULL;
}

void
file_chooser_answer (const char *path)
{
  g_autoptr (GTask) task = g_steal_pointer (&question);

  if (path != NULL)
    g_task_return_pointer (task, g_file_new_for_path (path), g_object_unref);
  else
    dismiss (task);
}

static gboolean
is_asking (const char *title)
{
  return question != NULL &&
         g_strcmp0 (gtk_file_dialog_get_title (g_task_get_source_object (question)), title) == 0;
}

void
file_chooser_choose (const char *title, const char *path)
{
  driver_wait_until (is_asking (title));
  file_chooser_answer (path);
  driver_wait_frame ();
}
