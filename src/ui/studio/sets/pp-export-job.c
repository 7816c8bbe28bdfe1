/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/sets/pp-export-job.h"

#include <glib/gi18n.h>

#include "core/party/pp-book.h"
#include "io/share/pp-picture-export.h"
#include "render/print/pp-print-png.h"
#include "ui/common/words/pp-toast.h"
#include "ui/studio/sets/pp-print-form.h"
#include "ui/studio/sets/pp-printer.h"

PpExportJob *
pp_export_job_new (PpCardSet *set, PpExportFormat format)
{
  PpExportJob *self = g_new0 (PpExportJob, 1);

  self->format = format;
  g_set_object (&self->print.set, set);
  self->print.cancellable = g_cancellable_new ();

  return self;
}

PpExportJob *
pp_export_job_new_for_print (const PpPrintJob *print, PpExportFormat format)
{
  PpExportJob *self = g_new0 (PpExportJob, 1);

  self->format = format;
  self->print = pp_print_job_copy (print);
  self->print.cancellable = g_cancellable_new ();

  return self;
}

static void
job_free (PpExportJob *self)
{
  if (self->goes_to_printer && self->file != NULL)
    g_file_delete (self->file, NULL, NULL);
  pp_print_job_clear (&self->print);
  g_clear_pointer (&self->pockets, g_ptr_array_unref);
  g_free (self->name);
  g_object_unref (self->parent);
  g_clear_object (&self->file);
  g_free (self);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (PpExportJob, job_free)

static const PpCard *
get_card (const PpExportJob *self)
{
  return self->print.cards != NULL ? self->print.cards->pdata[0]
                                   : pp_card_set_get_card (self->print.set, self->card_index);
}

static gboolean
write_drawing (GOutputStream *stream, gpointer data, GError **error)
{
  PpExportJob *self = data;

  if (self->pockets != NULL)
    return pp_print_binder (stream, self->pockets, error);

  return self->format == PP_EXPORT_PDF ? pp_print_pdf (stream, &self->print, error)
                                       : pp_print_png (stream, get_card (self), error);
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *unused)
{
  PpExportJob *self = data;
  const char *path = g_file_peek_path (self->file);
  GError *error = NULL;

  if (path == NULL)
    g_set_error (&error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                 _ ("Choose a folder on this computer"));
  else if (self->format == PP_EXPORT_SHOP)
    pp_export_for_shop (path, self->print.cards, pp_print_picture, &self->print, &error);
  else if (self->format == PP_EXPORT_TABLETOP)
    pp_export_for_tabletop (path, self->print.cards, pp_print_picture, &self->print, &error);
  else if (self->format == PP_EXPORT_PDF || self->format == PP_EXPORT_PNG)
    pp_export_stream (path, write_drawing, self, &error);
  else
    pp_export_set (self->print.set, self->format, self->with_pictures, path,
                   self->print.cancellable, &error);

  if (error != NULL)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

/* Returns: (nullable): where to tell the outcome, since the dialog may have closed by now */
static gpointer
find_listener (PpExportJob *self, GtkApplication *application)
{
  return gtk_widget_get_mapped (self->parent) ? (gpointer) self->parent
                                              : gtk_application_get_active_window (application);
}

static void
printed_cb (GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autoptr (PpExportJob) self = data;
  g_autoptr (GError) error = NULL;
  GApplication *application = g_application_get_default ();
  gpointer listener = find_listener (self, GTK_APPLICATION (application));

  gtk_print_dialog_print_file_finish (GTK_PRINT_DIALOG (dialog), result, &error);
  if (listener != NULL && !g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) &&
      pp_toast_if_error (listener, error))
    pp_toast (listener, _ ("Sent to the printer"));

  g_application_release (application);
}

/* GTK hands the file over open, so a sandbox's portal needs no right to its folder. */
static void
send_to_printer (PpExportJob *self)
{
  g_autoptr (GtkPrintDialog) dialog = pp_printer_create_dialog (&self->print);

  gtk_print_dialog_print_file (dialog, GTK_WINDOW (gtk_widget_get_root (self->parent)), NULL,
                               self->file, NULL, printed_cb, self);
}

static void
written_cb (GObject *application, GAsyncResult *result, gpointer data)
{
  g_autoptr (PpExportJob) self = data;
  g_autoptr (GError) error = NULL;
  g_autofree char *base = g_file_get_basename (self->file);
  g_autofree char *name = g_filename_display_name (base);
  gpointer listener = find_listener (self, GTK_APPLICATION (application));

  g_task_propagate_boolean (G_TASK (result), &error);
  if (self->notify != NULL)
    self->notify (self->parent, NULL);

  if (self->goes_to_printer && error == NULL && listener == self->parent)
    {
      send_to_printer (g_steal_pointer (&self));
      return;
    }

  if (listener != NULL && (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED) ||
                           (self->goes_to_printer && error == NULL)))
    pp_toast (listener, _ ("Export cancelled"));
  else if (listener != NULL && pp_toast_if_error (listener, error))
    /* Translators: %s is a file's name. */
    pp_toast (listener, _ ("Saved “%s”"), name);

  g_application_release (G_APPLICATION (application));
}

/* Takes @self. */
static void
start_writing (PpExportJob *self)
{
  g_autoptr (GTask) task = g_task_new (g_application_get_default (), NULL, written_cb, self);

  if (self->notify != NULL)
    self->notify (self->parent, &self->print);

  g_application_hold (g_application_get_default ());
  g_task_set_task_data (task, self, NULL);
  g_task_run_in_thread (task, write_in_thread);
}

static gboolean
is_folder (const PpExportJob *self)
{
  return self->format == PP_EXPORT_SHOP || self->format == PP_EXPORT_TABLETOP;
}

/* A new folder goes in the chosen one, so that nothing there is ever replaced. */
static GFile *
finish_folder (PpExportJob *self, GtkFileDialog *chooser, GAsyncResult *result, GError **error)
{
  g_autoptr (GFile) parent = gtk_file_dialog_select_folder_finish (chooser, result, error);
  g_autofree char *path = NULL;

  if (parent == NULL || g_file_peek_path (parent) == NULL)
    return g_steal_pointer (&parent);

  path = pp_export_find_free_folder (g_file_peek_path (parent),
                                     pp_card_set_get_name (self->print.set));

  return g_file_new_for_path (path);
}

static void
chosen_cb (GObject *chooser, GAsyncResult *result, gpointer data)
{
  g_autoptr (PpExportJob) self = data;
  g_autoptr (GError) error = NULL;

  self->file = is_folder (self)
                   ? finish_folder (self, GTK_FILE_DIALOG (chooser), result, &error)
                   : gtk_file_dialog_save_finish (GTK_FILE_DIALOG (chooser), result, &error);
  if (!gtk_widget_get_mapped (self->parent))
    return;

  if (self->file != NULL)
    start_writing (g_steal_pointer (&self));
  else if (g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_FAILED))
    pp_toast_if_error (self->parent, error);
}

static const char *
get_name (const PpExportJob *self)
{
  if (self->name != NULL)
    return self->name;

  return self->format == PP_EXPORT_PNG ? get_card (self)->name
                                       : pp_card_set_get_name (self->print.set);
}

void
pp_export_job_start (PpExportJob *self, GtkWidget *parent)
{
  g_autoptr (GtkFileDialog) chooser = gtk_file_dialog_new ();
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));
  g_autofree char *name = NULL;

  self->parent = g_object_ref (parent);
  if (is_folder (self))
    {
      gtk_file_dialog_set_title (chooser, _ ("Export into"));
      gtk_file_dialog_select_folder (chooser, window, NULL, chosen_cb, self);
      return;
    }

  name = pp_export_suggest_name (get_name (self), self->format);
  gtk_file_dialog_set_title (chooser, _ ("Export as"));
  gtk_file_dialog_set_initial_name (chooser, name);
  gtk_file_dialog_save (chooser, window, NULL, chosen_cb, self);
}

void
pp_export_job_print (PpExportJob *self, GtkWidget *parent)
{
  g_autoptr (GFileIOStream) stream = NULL;
  g_autoptr (GError) error = NULL;

  self->parent = g_object_ref (parent);
  self->goes_to_printer = TRUE;
  self->file = g_file_new_tmp ("pack-party-XXXXXX.pdf", &stream, &error);
  if (pp_toast_if_error (parent, error))
    start_writing (self);
  else
    job_free (self);
}

void
pp_export_card (const PpCard *card, PpExportFormat format, GtkWidget *parent)
{
  PpExportJob *job = pp_export_job_new (card->set, format);

  job->print.cards = g_ptr_array_new ();
  g_ptr_array_add (job->print.cards, (gpointer) card);
  job->print.sheet.paper = pp_print_form_recall_paper ();
  job->name = pp_book_dup_title (card);
  pp_export_job_start (job, parent);
}

void
pp_export_binder (GPtrArray *pockets, const char *name, GtkWidget *parent)
{
  PpExportJob *job = pp_export_job_new (NULL, PP_EXPORT_PNG);

  job->pockets = g_ptr_array_ref (pockets);
  job->name = g_strdup (name);
  pp_export_job_start (job, parent);
}
