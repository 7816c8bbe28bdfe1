/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/editor/pp-set-editor-private.h"

#include <glib/gi18n.h>

#include "core/party/pp-editions.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-undo.h"
#include "ui/common/words/pp-field-error.h"
#include "ui/common/words/pp-toast.h"

static void
on_saved (PpSetEditor *self, PpOutcome *outcome)
{
  /* Translators: %s is the name of a set. */
  g_autofree char *message = pp_sentence_new (_ ("Saved %s"), pp_card_set_get_name (outcome->set));

  pp_undo_offer (NULL, message, outcome);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    adw_dialog_force_close (ADW_DIALOG (self));
}

static void
save (PpSetEditor *self)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (PpSetDraft) draft =
      pp_set_editor_read_text (self, &error) ? pp_set_edit_finish (self->edit, &error) : NULL;

  if (!pp_toast_if_error (self, error) || draft == NULL)
    return;

  pp_party_check_set_name (pp_current_party (), draft->id, draft->name, &error);
  if (!pp_field_show_error (self->name, error))
    return;

  if (pp_set_edit_get_promised_id (self->edit) != NULL)
    pp_party_give_ids (pp_current_party (), draft, pp_set_edit_get_promised_id (self->edit));

  /* The step would refuse it too, but only after asking for the PIN. */
  pp_set_draft_check_size (draft, &error);
  if (pp_toast_if_error (self, error) &&
      !pp_store_is_running (pp_current_store (), &pp_step_save_set))
    pp_play (self,
             PP_STEP (save_set, .draft = draft, .erased = pp_set_edit_get_erased_ids (self->edit),
                      .is_on = TRUE),
             G_CALLBACK (on_saved));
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
