/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/menu/backup/pp-backup.h"

#include <glib/gi18n.h>

#include "io/save/pp-game-file.h"
#include "io/save/pp-save-archive.h"
#include "io/worlds/pp-draft-folder.h"
#include "ui/common/session/pp-lock.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/words/pp-toast.h"

typedef struct
{
  PpParty *party;
  char *folder;
  char *path;
  GHashTable *unwritten_drafts;
} Backup;

static void
backup_free (gpointer data)
{
  Backup *backup = data;

  g_object_unref (backup->party);
  g_free (backup->folder);
  g_free (backup->path);
  g_hash_table_unref (backup->unwritten_drafts);
  g_free (backup);
}

/* An alert, because a toast could be missed by someone who then trusts the backup. */
static void
report_failure (const GError *error)
{
  GtkWidget *window = pp_shell_get_window ();
  AdwDialog *dialog;

  if (window == NULL)
    {
      g_printerr ("%s\n", error->message);
      return;
    }

  dialog = adw_alert_dialog_new (_ ("Your Game Was Not Backed Up"), error->message);
  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (dialog), "close", _ ("_OK"));
  adw_dialog_present (dialog, GTK_WIDGET (window));
}

static void
put_draft (gpointer id, gpointer bytes, gpointer drafts)
{
  g_hash_table_insert (drafts, g_strdup (id), g_bytes_ref (bytes));
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Backup *backup = data;
  GError *error = NULL;
  g_autoptr (GHashTable) drafts = pp_draft_folder_read_all (backup->folder, &error);

  if (drafts != NULL)
    g_hash_table_foreach (backup->unwritten_drafts, put_draft, drafts);

  if (drafts != NULL && pp_game_file_write (backup->party, drafts, backup->path, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_written (GObject *application, GAsyncResult *result, gpointer unused)
{
  Backup *backup = g_task_get_task_data (G_TASK (result));
  g_autofree char *name = g_filename_display_basename (backup->path);
  g_autoptr (GError) error = NULL;

  if (!g_task_propagate_boolean (G_TASK (result), &error))
    report_failure (error);
  else if (pp_shell_get_window () != NULL)
    /* Translators: %s is a file's name. */
    pp_toast (NULL, _ ("Backed up to “%s”"), name);

  g_application_release (G_APPLICATION (application));
}

static void
start_writing (const char *path)
{
  g_autoptr (GTask) task = g_task_new (g_application_get_default (), NULL, on_written, NULL);
  PpDrafts *drafts = pp_current_drafts ();
  Backup *backup = g_new (Backup, 1);

  /* When the game's own disk is full, a backup to another is the way out. */
  pp_autosaver_flush (drafts, NULL);
  *backup = (Backup){ pp_party_copy (pp_current_party ()),
                      g_strdup (pp_store_get_folder (pp_current_store ())), g_strdup (path),
                      pp_drafts_encode_unwritten (drafts) };
  g_task_set_task_data (task, backup, backup_free);

  /* Closing the window must not cut the file short. */
  g_application_hold (g_application_get_default ());
  pp_toast (NULL, _ ("Backing up…"));
  g_task_run_in_thread (task, write_in_thread);
}

const char *
pp_backup_accept_answer (GFile *file, const GError *error)
{
  GtkWidget *window = pp_shell_get_window ();

  if (window == NULL || g_error_matches (error, GTK_DIALOG_ERROR, GTK_DIALOG_ERROR_DISMISSED) ||
      !pp_toast_if_error (window, error))
    return NULL;
  if (g_file_peek_path (file) == NULL)
    pp_toast (window, _ ("Choose a folder on this computer"));

  return g_file_peek_path (file);
}

static void
on_target_chosen (GObject *chooser, GAsyncResult *result, gpointer unused)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (chooser), result, &error);
  const char *path = pp_backup_accept_answer (file, error);

  if (path == NULL)
    return;

  if (pp_save_archive_check_export (pp_current_store (), path, &error))
    start_writing (path);
  else
    report_failure (error);
}

GtkFileDialog *
pp_backup_create_chooser (const char *title)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) zips = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (zips, _ ("Backups"));
  gtk_file_filter_add_suffix (zips, "zip");
  g_list_store_append (filters, zips);
  gtk_file_filter_set_name (all, _ ("All files"));
  gtk_file_filter_add_pattern (all, "*");
  g_list_store_append (filters, all);

  return g_object_new (GTK_TYPE_FILE_DIALOG, "title", title, "filters", filters, NULL);
}

static void
choose_file (void)
{
  g_autoptr (GtkFileDialog) chooser = pp_backup_create_chooser (_ ("Back Up Your Game"));
  g_autoptr (GDateTime) now = pp_session_get_now ();
  g_autofree char *name = g_date_time_format (now, "pack-party-%F.zip");

  gtk_file_dialog_set_initial_name (chooser, name);
  gtk_file_dialog_save (chooser, pp_shell_get_window (), NULL, on_target_chosen, NULL);
}

static void
on_answered (gpointer unused, gboolean is_allowed)
{
  if (is_allowed)
    choose_file ();
}

void
pp_backup_save (void)
{
  pp_lock_ask (on_answered, NULL);
}
