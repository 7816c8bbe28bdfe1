/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/import/pp-import.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-shell.h"
#include "ui/common/words/pp-toast.h"
#include "ui/studio/import/pp-import-dialog.h"

typedef struct
{
  GtkWidget *parent;
  PpImportDone done; /* %NULL for a set of its own */
} Request;

static const char *const suffixes[] = { "packset", "csv",  "tsv", "txt",     "xlsx",
                                        "ods",     "json", "xml", "mse-set", "dck" };

gboolean
pp_import_is_named_like_list (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  const char *dot = name != NULL ? strrchr (name, '.') : NULL;

  for (guint i = 0; dot != NULL && i < G_N_ELEMENTS (suffixes); i++)
    if (g_ascii_strcasecmp (dot + 1, suffixes[i]) == 0)
      return TRUE;

  return FALSE;
}

/* The ending decides nothing about how a file is read, so any file can be chosen too. */
static GListModel *
create_filters (void)
{
  GListStore *filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) lists = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (lists, _ ("Lists and card sets"));
  gtk_file_filter_add_mime_type (lists, "text/plain");
  for (guint i = 0; i < G_N_ELEMENTS (suffixes); i++)
    gtk_file_filter_add_suffix (lists, suffixes[i]);
  g_list_store_append (filters, lists);

  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, all);

  return G_LIST_MODEL (filters);
}

/* A click can close the editor just as the preview comes up. The cards then make a set of their
 * own. */
static void
on_editor_gone (PpImportDialog *dialog)
{
  pp_import_dialog_set_receiver (dialog, NULL, NULL);
}

static void
preview_into (GtkWidget *parent, PpImportDialog *dialog, PpImportDone done, gpointer data)
{
  g_signal_connect_object (parent, "unrealize", G_CALLBACK (on_editor_gone), dialog,
                           G_CONNECT_SWAPPED);
  pp_import_dialog_set_receiver (dialog, done, data);
  adw_dialog_present (ADW_DIALOG (dialog), parent);
}

void
pp_import_file_into (GtkWidget *parent, GFile *file, PpImportDone done)
{
  preview_into (parent, pp_import_dialog_new (file, NULL), done, parent);
}

static void
on_chosen (GObject *chooser, GAsyncResult *result, gpointer data)
{
  g_autofree Request *request = data;
  g_autoptr (GtkWidget) parent = request->parent;
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_open_finish (GTK_FILE_DIALOG (chooser), result, &error);
  GtkWidget *window = pp_shell_get_window ();

  if (window == NULL)
    return;

  /* Not every desktop's chooser keeps the editor from being closed meanwhile. */
  if (file != NULL && request->done != NULL && gtk_widget_get_mapped (parent))
    pp_import_file_into (parent, file, request->done);
  else if (file != NULL)
    g_application_open (g_application_get_default (), &file, 1, "");
  else if (!g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED))
    pp_toast_if_error (window, error);
}

void
pp_import_choose_into (GtkWidget *parent, PpImportDone done)
{
  Request request = { g_object_ref (parent), done };
  g_autoptr (GtkFileDialog) chooser = gtk_file_dialog_new ();
  g_autoptr (GListModel) filters = create_filters ();

  gtk_file_dialog_set_title (chooser, _ ("Import a List or a Set"));
  gtk_file_dialog_set_filters (chooser, filters);
  gtk_file_dialog_open (chooser, GTK_WINDOW (gtk_widget_get_root (parent)), NULL, on_chosen,
                        g_memdup2 (&request, sizeof request));
}

void
pp_import_choose (GtkWidget *parent)
{
  pp_import_choose_into (parent, NULL);
}

void
pp_import_text_into (GtkWidget *parent, const char *text, PpImportDone done, gpointer data)
{
  preview_into (parent, pp_import_dialog_new (NULL, text), done, data);
}
