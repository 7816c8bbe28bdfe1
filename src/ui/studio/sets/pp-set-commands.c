/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/studio/sets/pp-set-commands.h"

#include <glib/gi18n.h>

#include "core/party/pp-editions.h"
#include "core/party/pp-party-sets.h"
#include "core/pp-sentence.h"
#include "ui/common/session/pp-lock.h"
#include "ui/common/session/pp-play.h"
#include "ui/common/session/pp-shell.h"
#include "ui/common/words/pp-alert.h"
#include "ui/common/words/pp-text.h"
#include "ui/studio/editor/pp-set-editor.h"
#include "ui/studio/sets/pp-export-dialog.h"

#define MOST_CARDS_NAMED 8

static void
present (gpointer dialog)
{
  adw_dialog_present (dialog, pp_shell_get_window ());
}

/* Handlers get the set, and then the question. */
static void
connect_answer (AdwAlertDialog *question, const char *signal, GCallback handler, PpCardSet *set)
{
  g_signal_connect_data (question, signal, handler, g_object_ref (set),
                         (GClosureNotify) (GCallback) g_object_unref, G_CONNECT_SWAPPED);
}

void
pp_set_command_edit (PpCardSet *set)
{
  pp_lock_present (pp_set_editor_new_for_set (set));
}

void
pp_set_command_share (PpCardSet *set)
{
  present (pp_export_dialog_new (set));
}

void
pp_set_command_duplicate (PpCardSet *set)
{
  g_autoptr (PpSetDraft) draft = pp_card_set_to_template (set);
  g_autofree char *name =
      pp_party_suggest_set_name (pp_current_party (), pp_card_set_get_name (set));

  g_set_str (&draft->name, name);
  pp_play_telling (NULL, PP_STEP (save_set, .draft = draft), NULL,
                   /* Translators: %s is the name of a set. */
                   _ ("Saved %s"), name);
}

static void
on_delete (PpCardSet *set)
{
  pp_play_telling (NULL, PP_STEP (delete_set, .set = set), NULL,
                   /* Translators: %s is the name of a set. */
                   _ ("Deleted %s"), pp_card_set_get_name (set));
}

static void
on_erase_set (PpCardSet *set)
{
  pp_play_telling (NULL, PP_STEP (delete_set, .set = set, .is_on = TRUE), NULL,
                   /* Translators: %s is the name of a set. */
                   _ ("Erased %s everywhere"), pp_card_set_get_name (set));
}

static AdwAlertDialog *
create_erase_question (const char *heading, const char *body)
{
  AdwAlertDialog *question = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, NULL));

  pp_alert_format_body (
      question, "%s\n\n%s", body,
      _ ("“Erase everywhere” takes the names and pictures out of every collection, the sushi bar, "
         "the automatic backup and the restore points. It cannot be undone."));
  adw_alert_dialog_add_responses (question, "close", _ ("Cancel"), "erase", _ ("Erase everywhere"),
                                  NULL);
  adw_alert_dialog_set_response_appearance (question, "erase", ADW_RESPONSE_DESTRUCTIVE);

  return question;
}

void
pp_set_command_delete (PpCardSet *set)
{
  g_autofree char *heading = pp_sentence_new (_ ("Delete %s?"), pp_card_set_get_name (set));
  AdwAlertDialog *question =
      create_erase_question (heading, _ ("Players keep the cards that they own."));

  adw_alert_dialog_add_response (question, "delete", _ ("Delete"));
  connect_answer (question, "response::delete", G_CALLBACK (on_delete), set);
  connect_answer (question, "response::erase", G_CALLBACK (on_erase_set), set);
  present (question);
}

static void
on_erase_retired (PpCardSet *set)
{
  g_autoptr (PpSetDraft) draft = pp_card_set_to_draft (set);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < pp_card_set_get_size (set); i++)
    if (pp_card_set_get_card (set, i)->retired)
      g_hash_table_add (ids, (gpointer) pp_card_set_get_card (set, i)->id);

  pp_set_draft_drop_retired (draft);
  pp_play_telling (NULL, PP_STEP (save_set, .draft = draft, .erased = ids), NULL,
                   /* Translators: %s is the name of a set. */
                   _ ("Erased the removed cards of %s"), draft->name);
}

static char *
list_retired (PpCardSet *set)
{
  GString *names = g_string_new (NULL);
  guint named = 0;

  for (guint i = 0; i < pp_card_set_get_size (set) && named <= MOST_CARDS_NAMED; i++)
    {
      const PpCard *card = pp_card_set_get_card (set, i);

      if (!card->retired)
        continue;
      g_string_append (names, named > 0 ? ", " : "");
      g_string_append (names, named++ < MOST_CARDS_NAMED ? card->name : "…");
    }

  return g_string_free_and_steal (names);
}

void
pp_set_command_erase_retired (PpCardSet *set)
{
  g_autofree char *heading =
      /* Translators: %s is the name of a set. */
      pp_sentence_new (_ ("Erase the removed cards of %s?"), pp_card_set_get_name (set));
  g_autofree char *names = list_retired (set);
  AdwAlertDialog *question = create_erase_question (heading, names);

  connect_answer (question, "response::erase",
                  pp_card_set_get_kind (set) == PP_SET_DELETED ? G_CALLBACK (on_erase_set)
                                                               : G_CALLBACK (on_erase_retired),
                  set);
  present (question);
}
