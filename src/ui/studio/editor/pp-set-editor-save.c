/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/editor/pp-set-editor-private.h"

#include <glib/gi18n.h>

#include "core/party/pp-party-sets.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-session.h"
#include "ui/common/session/pp-undo.h"
#include "ui/common/words/pp-toast.h"
#include "ui/shell/pp-window.h"

static void
on_written (GObject *session, GAsyncResult *result, gpointer data)
{
  g_autoptr (PpSetEditor) self = data;
  g_autoptr (GError) error = NULL;
  gboolean is_written = pp_session_commit_finish (PP_SESSION (session), result, &error);

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  if (is_written)
    {
      g_autofree char *message = pp_sentence_new (_ ("Saved %s"), self->draft->name);

      pp_undo_offer (pp_window_get_default (), message);
      adw_dialog_force_close (ADW_DIALOG (self));
    }
  else
    pp_toast (self, "%s\n%s", _ ("Nothing was changed, because the game could not be saved"),
              error->message);
}

static gboolean
save_draft (PpSetDraft *draft, GHashTable *erased_ids, GError **error)
{
  PpCardSet *old = pp_party_find_set (pp_current_party (), draft->id);
  g_autoptr (PpErasure) erasure =
      old != NULL && g_hash_table_size (erased_ids) > 0 ? pp_erasure_new (old, erased_ids) : NULL;

  if (pp_party_save_set_erasing (pp_current_party (), draft, erased_ids, error) == NULL)
    return FALSE;

  if (erasure != NULL)
    pp_store_erase_everywhere (pp_session_get_store (pp_session_get_default ()),
                               g_steal_pointer (&erasure));

  return TRUE;
}

static void
save (PpSetEditor *self)
{
  PpSession *session = pp_session_get_default ();
  g_autoptr (GError) error = NULL;
  g_autoptr (PpSetDraft) draft =
      pp_set_editor_read_text (self, &error) ? pp_set_edit_finish (self->edit, &error) : NULL;

  if (draft != NULL && pp_session_begin (session))
    {
      if (save_draft (draft, pp_set_edit_get_erased_ids (self->edit), &error))
        pp_session_commit_async (session, on_written, g_object_ref (self));
      else
        pp_session_cancel (session);
    }

  pp_toast_if_error (self, error);
}

void
pp_set_editor_save_action (GtkWidget *widget, const char *action, GVariant *unused)
{
  save (PP_SET_EDITOR (widget));
}

void
pp_set_editor_on_close_attempt (PpSetEditor *self)
{
  AdwAlertDialog *question;

  if (pp_set_editor_read_text (self, NULL) && !pp_set_edit_is_changed (self->edit))
    {
      adw_dialog_force_close (ADW_DIALOG (self));
      return;
    }

  question = ADW_ALERT_DIALOG (adw_alert_dialog_new (
      _ ("Save your changes?"), _ ("Changes that are not saved will be lost.")));
  adw_alert_dialog_add_responses (question, "close", _ ("Keep editing"), "discard", _ ("Discard"),
                                  "save", _ ("Save"), NULL);
  adw_alert_dialog_set_response_appearance (question, "discard", ADW_RESPONSE_DESTRUCTIVE);
  adw_alert_dialog_set_response_appearance (question, "save", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (question, "save");
  g_signal_connect_object (question, "response::discard", G_CALLBACK (adw_dialog_force_close), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (question, "response::save", G_CALLBACK (save), self, G_CONNECT_SWAPPED);
  adw_dialog_present (ADW_DIALOG (question), GTK_WIDGET (self));
}
