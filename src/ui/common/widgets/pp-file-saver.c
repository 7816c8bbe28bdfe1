/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-file-saver.h"

#include <glib/gi18n.h>

#include "io/pp-file-export.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/words/pp-toast.h"

static void
on_export_chosen (GObject *chooser, GAsyncResult *result, gpointer data)
{
  g_autoptr (GBytes) bytes = data;
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (chooser), result, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *name = NULL;
  GtkWidget *window = pp_shell_get_window ();

  if (file == NULL || window == NULL)
    return;
  if (g_file_peek_path (file) == NULL)
    {
      pp_toast (window, _ ("Choose a folder on this computer"));
      return;
    }

  name = g_filename_display_basename (g_file_peek_path (file));
  if (pp_file_export (g_file_peek_path (file), bytes, &error))
    pp_toast (window, _ ("Saved “%s”"), name);
  else
    pp_toast_if_error (window, error);
}

void
pp_file_saver_ask (GtkWidget *widget, const char *title, const char *name, GBytes *bytes)
{
  g_autoptr (GtkFileDialog) chooser = gtk_file_dialog_new ();
  g_autofree char *safe_name = g_strdelimit (g_strdup (name), "/\\", '-');

  gtk_file_dialog_set_title (chooser, title);
  gtk_file_dialog_set_initial_name (chooser, safe_name);
  gtk_file_dialog_save (chooser, GTK_WINDOW (gtk_widget_get_root (widget)), NULL, on_export_chosen,
                        bytes);
}
