/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "printer.h"

static GBytes *document;
static GtkPrintSettings *asked;

void
gtk_print_dialog_print_file (GtkPrintDialog *self,
                             GtkWindow *parent,
                             GtkPrintSetup *setup,
                             GFile *file,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer data)
{
  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, data);

  g_clear_pointer (&document, g_bytes_unref);
  document = g_file_load_bytes (file, NULL, NULL, NULL);
  g_set_object (&asked, gtk_print_dialog_get_print_settings (self));
  g_task_return_boolean (task, TRUE);
}

gboolean
gtk_print_dialog_print_file_finish (GtkPrintDialog *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

GBytes *
printer_take_job (GtkPrintSettings **settings)
{
  *settings = g_steal_pointer (&asked);

  return g_steal_pointer (&document);
}
