/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "ui/common/widgets/pp-line-dialog.h"

#include <glib/gi18n.h>

#include "core/pp-name.h"
#include "ui/common/words/pp-field-error.h"

#define CHECK_KEY "pp-line-check"

GtkEditable *
pp_line_dialog_get_entry (AdwAlertDialog *dialog)
{
  return GTK_EDITABLE (gtk_widget_get_first_child (adw_alert_dialog_get_extra_child (dialog)));
}

static void
on_changed (AdwAlertDialog *dialog)
{
  GtkEditable *entry = pp_line_dialog_get_entry (dialog);
  const PpLineCheck *check = g_object_get_data (G_OBJECT (dialog), CHECK_KEY);
  g_autofree char *text = pp_name_clean (gtk_editable_get_text (entry), G_MAXUINT, NULL);
  g_autoptr (GError) error = NULL;

  if (text != NULL && check != NULL)
    (*check) (dialog, text, &error);
  adw_alert_dialog_set_response_enabled (dialog, "accept",
                                         pp_field_show_error (entry, error) && text != NULL);
}

AdwDialog *
pp_line_dialog_new (const char *heading, const char *verb, const char *text, int max_length)
{
  AdwAlertDialog *dialog = ADW_ALERT_DIALOG (adw_alert_dialog_new (heading, NULL));
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", text, "max-length", max_length,
                                   "activates-default", TRUE, "height-request", 44, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  gtk_accessible_update_property (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_PROPERTY_LABEL, heading,
                                  -1);
  gtk_box_append (GTK_BOX (box), entry);
  adw_alert_dialog_set_extra_child (dialog, box);
  adw_alert_dialog_add_responses (dialog, "close", _ ("_Cancel"), "accept", verb, NULL);
  adw_alert_dialog_set_response_appearance (dialog, "accept", ADW_RESPONSE_SUGGESTED);
  adw_alert_dialog_set_default_response (dialog, "accept");
  adw_dialog_set_focus (ADW_DIALOG (dialog), entry);

  g_signal_connect_object (entry, "changed", G_CALLBACK (on_changed), dialog,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  on_changed (dialog);

  return ADW_DIALOG (dialog);
}

void
pp_line_dialog_set_check (AdwAlertDialog *dialog, PpLineCheck check)
{
  g_object_set_data_full (G_OBJECT (dialog), CHECK_KEY, g_memdup2 (&check, sizeof check), g_free);
}

char *
pp_line_dialog_dup_text (AdwAlertDialog *dialog)
{
  return g_strstrip (g_strdup (gtk_editable_get_text (pp_line_dialog_get_entry (dialog))));
}
