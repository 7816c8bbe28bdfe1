/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/shell/pp-save-guard.h"

#include <glib/gi18n.h>

#include "ui/common/session/pp-session.h"
#include "ui/menu/backup/pp-backup.h"

/* By then Home is up and warm. */
#define AUDIT_DELAY_MS 3000

/* A banner has little room, and a long path would push the cause out of it. */
static const char *
describe_failure (const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    return _ ("The disk is full, so your game cannot be saved");
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_READ_ONLY) ||
      g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return _ ("The save folder is read-only, so your game cannot be saved");

  return error->message;
}

static void
update_banner (AdwBanner *banner)
{
  const GError *failure = pp_autosaver_get_failure (pp_current_store ());

  if (failure == NULL)
    failure = pp_autosaver_get_failure (pp_current_drafts ());
  if (failure != NULL)
    adw_banner_set_title (banner, describe_failure (failure));
  adw_banner_set_revealed (banner, failure != NULL);
}

static void
retry (void)
{
  pp_autosaver_start (pp_current_store ());
  pp_autosaver_start (pp_current_drafts ());
}

void
pp_save_guard_install (AdwBanner *banner)
{
  g_signal_connect_object (pp_current_store (), "failure-changed", G_CALLBACK (update_banner),
                           banner, G_CONNECT_SWAPPED);
  g_signal_connect_object (pp_current_drafts (), "failure-changed", G_CALLBACK (update_banner),
                           banner, G_CONNECT_SWAPPED);
  g_signal_connect (banner, "button-clicked", retry, NULL);
  update_banner (banner);
}

static void
present_notice (GtkWindow *window, const char *notice)
{
  AdwDialog *dialog = adw_alert_dialog_new (_ ("There Was a Problem With Your Save"), notice);

  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (dialog), "close", _ ("_OK"));
  adw_dialog_present (dialog, GTK_WIDGET (window));
}

/* The last write may come as the window goes. */
static void
on_mended (GtkWindow *window, const char *notice)
{
  if (gtk_widget_get_visible (GTK_WIDGET (window)))
    present_notice (window, notice);
  else
    g_printerr ("%s\n", notice);
}

static void
begin_audit (gpointer unused)
{
  if (pp_session_is_open ())
    pp_store_begin_audit (pp_current_store ());
}

void
pp_save_guard_watch_files (GtkWindow *window)
{
  PpStore *store = pp_current_store ();

  if (pp_store_get_notice (store) != NULL)
    present_notice (window, pp_store_get_notice (store));
  g_signal_connect_object (store, "mended", G_CALLBACK (on_mended), window, G_CONNECT_SWAPPED);
  g_timeout_add_once (AUDIT_DELAY_MS, begin_audit, NULL);
}

gboolean
pp_save_guard_allow_close (GtkWindow *window)
{
  g_autoptr (GError) error = NULL;
  AdwDialog *dialog;

  if (pp_autosaver_flush (pp_current_store (), &error) &&
      pp_autosaver_flush (pp_current_drafts (), &error))
    return TRUE;

  dialog = adw_alert_dialog_new (_ ("Your Latest Progress Is Not Saved"), error->message);
  adw_alert_dialog_add_responses (ADW_ALERT_DIALOG (dialog), "close", _ ("_Stay"), "quit",
                                  _ ("_Quit Anyway"), "back-up", _ ("_Back Up Elsewhere…"), NULL);
  g_signal_connect_swapped (dialog, "response::back-up", G_CALLBACK (pp_backup_save), window);
  adw_alert_dialog_set_response_appearance (ADW_ALERT_DIALOG (dialog), "quit",
                                            ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_swapped (dialog, "response::quit", G_CALLBACK (gtk_window_destroy), window);
  adw_dialog_present (dialog, GTK_WIDGET (window));

  return FALSE;
}
